/* A code bank in window 1. Each call to the blits takes that window away and gives it back. */
#define ROBOT_NO_TABLE
#include "bsblit.h"
#include "robot.h"

#define STEPS 96

__sfr __at(0xC9) shown_screen;
__sfr __banked __at(0x7FFE) space_row;

extern bs_atlas robot;
void set_video_mode(uint8_t mode, uint8_t screen);

static void walkers(uint8_t step, uint8_t erase) {
    uint8_t screen = step & 1, frame = ROBOT_ROBOT + (step >> 2 & 3);
    if (erase) {
        bs_erase(&robot, frame, 100 + 2 * step, 108, screen);
        bs_erase(&robot, frame, 190 - 2 * step, 150, screen | BS_MIRRORED);
    } else {
        bs_draw(&robot, frame, 100 + 2 * step, 108, screen);
        bs_draw(&robot, frame, 190 - 2 * step, 150, screen | BS_MIRRORED);
    }
}

uint8_t play(void) __banked {
    uint8_t error = bs_load(&robot, "ROBOT.BLT");
    if (error) return error;
    set_video_mode(0x81, 1);
    set_video_mode(0x81, 0);
    bs_set_palette(&robot);
    for (uint8_t screen = 0; screen < 2; screen++) {
        for (int16_t y = 0; y < 256; y += 32)
            for (int16_t x = 0; x < 320; x += 32) bs_stamp(&robot, ROBOT_WALL, x, y, screen);
        bs_draw(&robot, ROBOT_ROBOT, 144, 40, screen);
    }

    bs_clip(16, 112, 304, 184);
    for (uint8_t step = 0; step < STEPS; step++) {
        if (step >= 2) walkers(step - 2, 1);
        walkers(step, 0);
        __asm__("ei\n halt");
        shown_screen = step & 1;
    }

    while (space_row & 1) {}
    bs_free(&robot);
    set_video_mode(3, 0);
    return BS_OK;
}
