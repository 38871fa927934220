/* Shades a room, knocks a wall down, and draws again only the cells that depended on it.
 *
 *     cargo build --release -p beamsmith-shade-c
 *     cc -I crates/shade-c/include crates/shade-c/examples/falling_wall.c \
 *         target/release/libbeamsmith_shade_c.a -o falling_wall
 */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "beamsmith_shade.h"

enum { COLUMNS = 8, ROWS = 4, TILE = 4, WIDTH = COLUMNS * TILE, HEIGHT = ROWS * TILE, STRIDE = WIDTH * 4 };

static char room[ROWS][COLUMNS + 1] = {"########", "#..##...", "#.......", "#......."};

static bool is_wall(void *cells, uint32_t x, uint32_t y) {
    return ((char(*)[COLUMNS + 1])cells)[y][x] == '#';
}

static const shade_map map = {COLUMNS, ROWS, is_wall, room};
static const shade_style style = {TILE, TILE, 3, SHADE_TOP_LEFT, {0.7f, 0.25f}};

/* The game's own tile drawing. */
static void draw_tile(const shade_canvas *canvas, uint32_t x, uint32_t y) {
    for (uint32_t row = y * TILE; row < (y + 1) * TILE; row++)
        memset(canvas->pixels + row * STRIDE + x * TILE * 4, is_wall(room, x, y) ? 0 : 255, TILE * 4);
}

static void draw_room(const shade_canvas *canvas) {
    for (uint32_t cell = 0; cell < COLUMNS * ROWS; cell++) draw_tile(canvas, cell % COLUMNS, cell / COLUMNS);
    shade_draw_view(canvas, &style, &map, 0, 0);
}

static void show(const char *title, const uint8_t *pixels) {
    static const char *const greys[] = {"##", "%%", "++", "..", "  "};
    puts(title);
    for (int n = 0; n < WIDTH * HEIGHT; n++) printf("%s%s", greys[pixels[n * 4] / 52], (n + 1) % WIDTH ? "" : "\n");
}

int main(void) {
    static uint8_t pixels[HEIGHT * STRIDE], fresh[HEIGHT * STRIDE];
    const shade_canvas canvas = {pixels, WIDTH, HEIGHT, STRIDE}, other = {fresh, WIDTH, HEIGHT, STRIDE};
    draw_room(&canvas);
    show("The room:", pixels);

    room[1][4] = '.';
    shade_cell cells[4];
    size_t count = shade_dependents(&map, style.light, 4, 1, cells);
    for (const shade_cell *cell = cells; cell < cells + count; cell++) {
        /* Shadows multiply, so the tile is drawn afresh first. */
        draw_tile(&canvas, cell->x, cell->y);
        uint8_t mask = shade_mask(&map, style.light, cell->x, cell->y);
        shade_draw_cell(&canvas, &style, cell->x * TILE, cell->y * TILE, mask);
    }
    show("A wall fell, and four cells were drawn again:", pixels);
    draw_room(&other);
    assert(memcmp(pixels, fresh, sizeof pixels) == 0);

    /* The primitives draw other shapes too: here, the shadow of a table. */
    shade_horizontal_strip(&canvas, &(shade_strip){22, 12, 6, 2, 1, 1, style.dim});
    shade_vertical_strip(&canvas, &(shade_strip){28, 9, 2, 3, 1, 1, style.dim});
    show("With a table:", pixels);
    return 0;
}
