; Steer the submarine with Q, A, O and P, and bring up both treasures.

        include "beamsmith.inc"

SOLID    equ 1                  ; the tileset's `meaning` properties
TREASURE equ 2

        org BS_ORIGIN

start:  ld hl,40 * 256 + 40
        ld (position),hl
        ld a,2
        ld (treasures),a
        ld de,1 * 256 + 7       ; white on blue
        call bs_text_colours
        ld hl,orders
        call say

picture:
        call bs_read_input
        call steer
        call salvage
        call draw
        call draw_depth_gauge
        call bs_show_picture
        ld a,(treasures)
        or a
        jr nz,picture

        ld hl,praise
        call say
wait:   call draw
        call bs_show_picture
        call bs_read_input
        and BS_INPUT_FIRE
        jr z,wait
        xor a
        call bs_enter_level     ; puts the treasures back
        jr start

; Prints the text at HL on the top line.
say:    push hl
        xor a
        call bs_clear_line
        pop hl
        ld de,0 * 256 + 1
        jp bs_print

; Moves by the controls in A, unless that leads into something solid or off the map.
steer:  ld hl,(position)
        ld b,a
        and BS_INPUT_RIGHT
        jr z,not_right
        inc l
        xor a
        ld (facing),a
not_right:
        ld a,b
        and BS_INPUT_LEFT
        jr z,not_left
        dec l
        ld a,BS_MIRRORED
        ld (facing),a
not_left:
        ld a,b
        and BS_INPUT_DOWN
        jr z,not_down
        inc h
not_down:
        ld a,b
        and BS_INPUT_UP
        jr z,not_up
        dec h
not_up: ld a,l
        sub 8
        cp 176
        ret nc
        push hl
        call cell_at
        call bs_tile_meaning
        pop hl
        and SOLID
        ret nz
        ld (position),hl
        ret

; The column and row of pixel (L, H), in E and D.
cell_at:
        ld e,l
        ld d,h
        srl e
        srl e
        srl e
        srl d
        srl d
        srl d
        ret

salvage:
        ld hl,(position)
        call cell_at
        push de
        call bs_tile_meaning
        pop de
        and TREASURE
        ret z
        ld hl,BS_NO_TILE
        call bs_change_tile
        ld hl,treasures
        dec (hl)
        ld a,BS_EFFECT_PICKUP
        jp bs_play_effect

; Starts a picture centred on the submarine, and draws it.
draw:   call bs_last_camera_x
        ld a,(position)
        ld b,BS_SCREEN_WIDTH / 2
        call follow
        sub BS_SPRITE_SUBMARINE_WIDTH / 2
        call widen
        push bc                 ; the sprite's x
        push hl                 ; the camera's
        call bs_last_camera_y
        ld a,(position + 1)
        ld b,BS_SCREEN_HEIGHT / 2
        call follow
        sub BS_SPRITE_SUBMARINE_HEIGHT - 5
        call widen
        pop de
        push bc
        call bs_start_picture
        call bs_frames
        rrca
        rrca
        and 1
        ld hl,facing
        or (hl)
        ld l,a
        ld h,BS_SPRITE_SUBMARINE
        pop bc
        pop de
        jp bs_draw_sprite

; For position A, half a screen in B and the camera's limit in HL: the camera in HL, and A on screen.
follow: ld c,a
        sub b
        jr nc,not_before
        xor a
not_before:
        cp l
        jr nc,held
        ld l,a
held:   ld a,c
        sub l
        ret

; Signed A in BC.
widen:  ld c,a
        rla
        sbc a,a
        ld b,a
        ret

; Marks the depth with two white pixels on the right edge of the last picture.
draw_depth_gauge:
        call bs_open_buffer
        ld de,BS_SCREEN_WIDTH / 2 - 1
        add hl,de
        ld a,(position + 1)
        srl a
        ld b,a
        ld de,BS_BUFFER_PITCH
down:   add hl,de
        djnz down
        ld (hl),%01111111       ; BRIGHT, the right pixel and the left
        ret

orders:    db "FIND 2 THINGS",0
praise:    db "DONE! FIRE",0
position:  dw 0                 ; x and y of the submarine's middle, in map pixels
facing:    db 0
treasures: db 0
