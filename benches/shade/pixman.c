/* Times our shadows beside pixman blending ready-made, tightly cropped bitmaps of them, in one run.
 * pixman is given its masks already worked out, and the faster of two ways to blend. */
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "beamsmith_shade.h"

typedef struct {
    pixman_image_t *colour, *alpha;
    int x, y, width, height;
} piece;

static int cells, tile;
static uint8_t *walls, *masks;
static shade_canvas canvas;
static shade_style style;
static shade_map map;
static pixman_image_t *screen, *black;
static piece pieces[8][2];

static bool casts(void *user, uint32_t x, uint32_t y) {
    return ((const uint8_t *)user)[y * cells + x];
}

static piece cut_out(int mask, int x, int y, int width, int height) {
    piece made = {pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, NULL, 0),
                  pixman_image_create_bits(PIXMAN_a8, width, height, NULL, 0), x, y, width, height};
    uint32_t *colour = pixman_image_get_data(made.colour);
    uint8_t *alpha = (uint8_t *)pixman_image_get_data(made.alpha);
    memset(colour, 255, width * height * 4);
    shade_draw_cell(&(shade_canvas){(uint8_t *)colour, width, height, width * 4}, &style, -x, -y, mask);
    for (int n = 0; n < width * height; n++) {
        colour[n] = ~colour[n] << 24;
        alpha[n / width * pixman_image_get_stride(made.alpha) + n % width] = colour[n] >> 24;
    }
    return made;
}

static void blend(bool solid) {
    for (int y = 0; y < cells; y++)
        for (int x = 0; x < cells; x++) {
            const piece *first = pieces[masks[y * cells + x]];
            for (const piece *p = first; p < first + 2 && p->colour; p++)
                pixman_image_composite32(PIXMAN_OP_OVER, solid ? black : p->colour, solid ? p->alpha : NULL, screen,
                                         0, 0, 0, 0, x * tile + p->x, y * tile + p->y, p->width, p->height);
        }
}

static void draw(int way) {
    if (way == 0) shade_draw_view(&canvas, &style, &map, 0, 0);
    else blend(way == 2);
}

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void prepare(int depth) {
    int side = cells * tile;
    walls = malloc(cells * cells), masks = malloc(cells * cells);
    canvas = (shade_canvas){aligned_alloc(64, (size_t)side * side * 4), side, side, side * 4};
    style = (shade_style){tile, tile, depth, SHADE_TOP_LEFT, {0.6f, 0.1f}};
    map = (shade_map){cells, cells, casts, walls};
    for (int n = 0; n < cells * cells; n++) walls[n] = rand() % 100 < 35;
    for (int n = 0; n < cells * cells; n++) masks[n] = shade_mask(&map, style.light, n % cells, n / cells);
    screen = pixman_image_create_bits(PIXMAN_a8r8g8b8, side, side, (uint32_t *)canvas.pixels, side * 4);
    black = pixman_image_create_solid_fill(&(pixman_color_t){0, 0, 0, 0xffff});
    for (int mask = 1; mask < 8; mask++) {
        bool inner = (mask & 5) == 5;
        pieces[mask][0] = cut_out(mask, 0, 0, mask & 4 ? tile : depth, mask & 1 && !inner ? tile : depth);
        if (inner) pieces[mask][1] = cut_out(mask, 0, depth, depth, tile - depth);
    }
}

static void check_that_all_agree(void) {
    size_t length = canvas.stride * canvas.height;
    uint8_t *ours = malloc(length);
    for (int way = 0; way < 3; way++) {
        for (size_t n = 0; n < length; n++) canvas.pixels[n] = n % 4 == 3 ? 255 : n * 7;
        draw(way);
        if (way == 0) memcpy(ours, canvas.pixels, length);
        for (size_t n = 0; n < length; n++)
            if (abs(ours[n] - canvas.pixels[n]) > 1) fputs("the pictures differ\n", stderr), exit(1);
    }
    free(ours);
}

static void compare(int map_cells, int tile_side, int depth, int rounds) {
    double times[3][rounds];
    cells = map_cells, tile = tile_side;
    prepare(depth);
    check_that_all_agree();
    for (int round = 0; round < rounds; round++)
        for (int way = 0; way < 3; way++) {
            double start = now_ms();
            draw(way);
            times[way][round] = now_ms() - start;
        }
    for (int way = 0; way < 3; way++) qsort(times[way], rounds, sizeof(double), ascending);
    double ours = times[0][rounds / 2], colour = times[1][rounds / 2], solid = times[2][rounds / 2];
    double theirs = colour < solid ? colour : solid;
    printf("%3dx%-3d cells of %2d pixels, depth %2d: ours %.4f ms, pixman %.4f ms, %.2fx\n", cells, cells, tile,
           depth, ours, theirs, theirs / ours);
}

int main(void) {
    compare(64, 16, 5, 501);
    compare(128, 32, 5, 31);
    compare(128, 32, 10, 31);
    compare(20, 16, 5, 1001);
    compare(100, 8, 3, 201);
    compare(45, 24, 7, 201);
    return 0;
}
