/* Soft shadows from walls, for top-down tile maps, drawn into your own pixel buffer.
 *
 * Build the library with `cargo build --release -p beamsmith-shade-c`, and link beamsmith_shade_c.
 * No function allocates or keeps a pointer, and all of them clip. MIT OR Apache-2.0.
 */
#ifndef BEAMSMITH_SHADE_H
#define BEAMSMITH_SHADE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Pixels of four bytes with alpha last (RGBA or BGRA), in rows that start `stride` bytes apart. */
typedef struct {
    uint8_t *pixels;
    uint32_t width, height;
    size_t stride;
} shade_canvas;

/* How much light the first and last lines lose, from 0 (none) to 1 (all). */
typedef struct {
    float first, last;
} shade_dim;

/* Parallel lines: rows in a horizontal strip, columns in a vertical one. The steps are added to the
 * start and the end of each successive line, and so cut the strip diagonally. */
typedef struct {
    int32_t x, y, width, height;
    int32_t start_step, end_step;
    shade_dim dim;
} shade_strip;

enum { SHADE_TOP_LEFT, SHADE_TOP_RIGHT, SHADE_BOTTOM_LEFT, SHADE_BOTTOM_RIGHT };

/* A kind of shadow. The depth is in pixels, from 1 to the tile's shorter side. */
typedef struct {
    uint16_t tile_width, tile_height, depth, light;
    shade_dim dim;
} shade_style;

/* A map's size in cells. `casts` is given `user`, and is asked only about cells inside the map. */
typedef struct {
    uint32_t width, height;
    bool (*casts)(void *user, uint32_t x, uint32_t y);
    void *user;
} shade_map;

typedef struct {
    uint32_t x, y;
} shade_cell;

/* Each drawing function returns false, having drawn nothing, if a pointer is null, the stride is
 * shorter than a row, or the style is out of range. */

/* Darkens rows, with a gradient from the top down. */
bool shade_horizontal_strip(const shade_canvas *canvas, const shade_strip *strip);

/* Darkens columns, with a gradient from left to right. */
bool shade_vertical_strip(const shade_canvas *canvas, const shade_strip *strip);

/* Draws the shadow of a cell whose top left is at (x, y) on the canvas. */
bool shade_draw_cell(const shade_canvas *canvas, const shade_style *style, int32_t x, int32_t y, uint8_t mask);

/* Draws every shadow in view. The camera is the map's pixel at the canvas's top left. */
bool shade_draw_view(const shade_canvas *canvas, const shade_style *style, const shade_map *map,
                     int32_t camera_x, int32_t camera_y);

/* A cell's mask: 1 for a caster beside it toward the light, plus 2 for one on the diagonal, plus 4 for
 * one above or below. It is 0 for a caster. */
uint8_t shade_mask(const shade_map *map, uint16_t light, uint32_t x, uint32_t y);

/* Writes the cells to draw again when (x, y) starts or stops casting, and returns how many they are. */
size_t shade_dependents(const shade_map *map, uint16_t light, uint32_t x, uint32_t y, shade_cell cells[4]);

#ifdef __cplusplus
}
#endif

#endif
