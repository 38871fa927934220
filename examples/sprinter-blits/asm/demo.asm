; Everything lives in window 2, so the blits may borrow windows 1 and 3.

STEPS   equ 96

        org 0x8100 - 22
        db "EXE", 0
        dw 22, 0                ; where the code is in the file
        dw 0, 0, 0, 0           ; DSS loads all of it
        dw start, start, 0xBFFE

start:  ld hl, robot
        ld de, name
        call bs_load
        or a
        jp nz, exit
        ld a, 0x81
        ld b, 1
        call video_mode
        ld a, 0x81
        ld b, 0
        call video_mode
        ld hl, robot
        call bs_set_palette
        ld ix, robot
        xor a
        call scenery
        ld a, BS_SCREEN_1
        call scenery

        ld de, 16
        ld hl, 304
        call bs_clip_columns
        ld de, 112
        ld hl, 184
        call bs_clip_rows
walk:   ld a, (step)
        sub 2
        ld hl, bs_erase
        call nc, walkers
        ld a, (step)
        ld hl, bs_draw
        call walkers
        ei
        halt
        ld hl, step
        ld a, (hl)
        and 1
        out (0xC9), a           ; show the screen just drawn
        inc (hl)
        ld a, (hl)
        cp STEPS
        jr c, walk

wait:   ld a, 0x7F              ; Space
        in a, (0xFE)
        rra
        jr c, wait
        ld hl, robot
        call bs_free
        ld a, 3
        ld b, 0
        call video_mode
        xor a
exit:   ld b, a
        ld c, 0x41
        rst 0x10

; Sets mode A on screen B.
video_mode:
        ld c, 0x50
        rst 0x10
        ret

; Covers screen A with the wall, and stands a robot in front of it.
scenery:
        ld bc, 256 - 32
row:    ld de, 320 - 32
tile:   push af
        push bc
        push de
        ld hl, ROBOT_WALL
        call bs_stamp
        pop hl
        ld de, -32
        add hl, de
        ex de, hl
        pop bc
        pop af
        bit 7, d
        jr z, tile
        ld hl, -32
        add hl, bc
        ld b, h
        ld c, l
        jr c, row
        ld hl, ROBOT_ROBOT
        ld de, 144
        ld bc, 40
        jp bs_draw

; Calls the routine at HL for both walkers as they are at step A.
walkers:
        ld (action + 1), hl
        push af
        ld l, a
        ld h, 0
        add hl, hl
        push hl
        ld de, 100
        add hl, de
        ld bc, 108
        ld e, 0
        call walker
        pop de
        pop af
        ld hl, 190
        or a
        sbc hl, de
        ld bc, 150
        ld e, BS_MIRRORED

; HL = x, BC = y, A = step, E = flags.
walker: ld d, a
        and 1
        or e
        push af
        ld a, d
        rrca
        rrca
        and 3
        add a, ROBOT_ROBOT
        ex de, hl
        ld l, a
        ld h, 0
        pop af
action: jp 0

name:   db "ROBOT.BLT", 0
step:   db 0

        include "bsblit.asm"
        include "robot.inc"

robot:  ds BS_ATLAS_BYTES
