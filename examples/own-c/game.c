/* Swim with Q, A, O and P, and gather the four fry. */

#include "beamsmith.h"

#define SOLID 1 /* the tileset's `meaning` properties */
#define TREASURE 2
#define FRY 4
#define SAYING_BYTES 16 /* a line of sayings.txt */

struct fish {
    int x, y; /* its middle, in map pixels */
    unsigned char facing;
};

static struct fish hero = {30, 30, 0};
static struct fish fry[FRY] = {{60, 30, 0}, {90, 22, 0}, {130, 40, 0}, {170, 24, 0}};
static unsigned char gathered;
static int camera_x, camera_y;

static void say(unsigned char number) {
    static char text[SAYING_BYTES];
    bs_read_data(text, SAYING_BYTES - 1, BS_DATA_SAYINGS, number * SAYING_BYTES);
    bs_print(1, 0, text);
}

static void steer(void) {
    unsigned char input = bs_read_input(), meaning;
    int x = hero.x, y = hero.y;
    if (input & BS_INPUT_RIGHT) x++, hero.facing = 0;
    if (input & BS_INPUT_LEFT) x--, hero.facing = BS_MIRRORED;
    if (input & BS_INPUT_DOWN) y++;
    if (input & BS_INPUT_UP) y--;
    if (x < 0 || x >= (int)bs_last_camera_x() + BS_SCREEN_WIDTH) return;

    meaning = bs_tile_meaning(x >> 3, y >> 3);
    if (meaning & SOLID) return;
    if (meaning & TREASURE && bs_change_tile(x >> 3, y >> 3, BS_NO_TILE)) bs_play_effect(BS_EFFECT_KEY);
    hero.x = x;
    hero.y = y;
}

static unsigned char is_near(const struct fish *a, const struct fish *b) {
    return (unsigned)(a->x - b->x + 8) <= 16 && (unsigned)(a->y - b->y + 3) <= 6;
}

/* Each gathered fry follows the one before it. */
static void school(void) {
    const struct fish *leader = &hero;
    struct fish *next = fry;
    for (; next < fry + gathered; leader = next++) {
        if (is_near(next, leader)) continue;
        next->facing = leader->x < next->x ? BS_MIRRORED : 0;
        next->x += (leader->x > next->x) - (leader->x < next->x);
        next->y += (leader->y > next->y) - (leader->y < next->y);
    }
    if (gathered < FRY && is_near(next, &hero)) {
        bs_play_effect(BS_EFFECT_PICKUP);
        say(++gathered);
    }
}

static int clamp(int value, int last) {
    return value < 0 ? 0 : value > last ? last : value;
}

static void draw(void) {
    unsigned char frame = bs_frames() >> 3 & 1;
    const struct fish *next;
    camera_x = clamp(hero.x - BS_SCREEN_WIDTH / 2, bs_last_camera_x());
    camera_y = clamp(hero.y - BS_SCREEN_HEIGHT / 2, bs_last_camera_y());
    bs_start_picture(camera_x, camera_y);
    for (next = fry; next < fry + FRY; next++)
        bs_draw_sprite(next->x - camera_x - 3, next->y - camera_y - 1, BS_SPRITE_FRY, frame + next->facing);
    bs_draw_sprite(hero.x - camera_x - 5, hero.y - camera_y - 3, BS_SPRITE_CLOWNFISH, frame + hero.facing);
    bs_show_picture();
}

void main(void) {
    bs_text_colours(6, 0);
    say(0);
    for (;;) {
        steer();
        school();
        draw();
    }
}
