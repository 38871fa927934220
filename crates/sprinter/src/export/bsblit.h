#ifndef BSBLIT_H
#define BSBLIT_H

#include <stdint.h>

/* The handle of a loaded atlas. One that is all zeros, failed to load or was freed draws nothing. */
typedef struct {
    uint8_t block;
    uint16_t frame_count;
    uint8_t first_color, color_count;
    uint16_t palette_address;
    uint8_t palette_page;
    uint8_t pages[@PAGES@ + 1];
} bs_atlas;

/* What bs_load returns. */
#define BS_OK 0
#define BS_CANNOT_OPEN 1
#define BS_WRONG_FILE 2 /* not a .blt file, or baked for other windows or by another version */
#define BS_NO_MEMORY 3
#define BS_CUT_SHORT 4

/* Flags for drawing. */
#define BS_SCREEN_0 0
#define BS_SCREEN_1 1
#define BS_MIRRORED 2

#define BS_CALL __sdcccall(0) __z88dk_callee

/* These two call DSS, which must be in window 0 and may turn interrupts on. */
uint8_t bs_load(bs_atlas *atlas, const char *file) __sdcccall(1);
void bs_free(bs_atlas *atlas) __sdcccall(1);

/* Sets the atlas's colours on both screens. */
void bs_set_palette(const bs_atlas *atlas) __sdcccall(1);

/* Nothing is drawn outside this rectangle, which leaves out right and bottom. It starts as the whole screen. */
void bs_clip(int16_t left, int16_t top, int16_t right, int16_t bottom) BS_CALL;

/* x and y are the untrimmed frame's top left, and may be off the screen. */
void bs_draw(const bs_atlas *atlas, uint16_t frame, int16_t x, int16_t y, uint8_t flags) BS_CALL;

/* Puts the background back where bs_draw with the same arguments drew. */
void bs_erase(const bs_atlas *atlas, uint16_t frame, int16_t x, int16_t y, uint8_t flags) BS_CALL;

/* Draws into the background. Sprites beneath may be erased. */
void bs_stamp(const bs_atlas *atlas, uint16_t frame, int16_t x, int16_t y, uint8_t flags) BS_CALL;

#endif
