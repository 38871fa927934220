/* The resident part, in window 2. */
#include "bsblit.h"

uint8_t play(void) __banked;

/* A handle must lie outside the windows that the blits borrow. */
bs_atlas robot;

uint8_t main(void) {
    return play();
}
