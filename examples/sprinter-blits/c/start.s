; The .EXE header, the loading of one code bank into window 1, and the calls to DSS.

    .globl _main
    .area _HEADER (ABS)
    .org 0x7F00
    .ascii "EXE"
    .db 0
    .dw 512, 0              ; where the code is in the file
    .dw 0x1000              ; how much of it DSS loads
    .dw 0, 0, 0
    .dw 0x8100, start, 0xBFFE

    .area _CODE
start:
    ld a,-3(ix)             ; DSS leaves the file open
    ld (file),a
    ld bc,#0x013D           ; allocate a page
    rst 0x10
    ld b,#1
    jr c,exit
    ld (block),a
    ld bc,#0x0039           ; show it in window 1
    rst 0x10
    in a,(0xA2)
    ld (bank_page),a
    ld a,(file)
    ld hl,#0x4000
    ld de,#0x2000
    ld c,#0x13              ; read
    rst 0x10
    ld a,(file)
    ld c,#0x12              ; close
    rst 0x10
    call _main
    push af
    ld a,(block)
    ld c,#0x3E              ; free
    rst 0x10
    pop bc
exit:
    ld c,#0x41
    rst 0x10

; SDCC calls these around each banked function. With one bank there is nothing to remember.
get_bank::
    ld a,#1
    ret
set_bank::
    ld a,(bank_page)
    out (0xA2),a
    ret

; void set_video_mode(uint8_t mode, uint8_t screen)
_set_video_mode::
    push ix
    ld b,l
    ld c,#0x50
    rst 0x10
    pop ix
    ret

file:       .db 0
block:      .db 0
bank_page:  .db 0

    .area _HOME
    .area _DATA
