
    .globl _main, s__DATA, l__DATA, s__INITIALIZER, l__INITIALIZER, s__INITIALIZED
start:
    ld hl, #s__DATA
    ld bc, #l__DATA
clear:
    ld a, b
    or a, c
    jr z, cleared
    ld (hl), #0
    cpi
    jr clear
cleared:
    ld bc, #l__INITIALIZER
    ld a, b
    or a, c
    jr z, copied
    ld hl, #s__INITIALIZER
    ld de, #s__INITIALIZED
    ldir
copied:
    call initialise
    jp _main

    .area _GSINIT
initialise:
    .area _GSFINAL
    ret

; A byte after the variables makes the binary span them, so that the build can tell whether they fit.
    .area _LAST
    .db 0
