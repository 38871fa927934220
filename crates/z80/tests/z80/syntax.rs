//! What each way of writing an operand means.

use beamsmith_z80::Place;
use beamsmith_z80::prelude::*;

fn text(code: &Code) -> String {
    code.instrs().map(Instr::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn lines_read_as_assembly() {
    let table = Label::named("table");
    let mut code = Code::new();
    z80! { code;
        ld A, [HL]; ld [IX + 5], 3; ld [IY - 2 + 1], H; ld C, [IX]; ld HL, table + 2; ld [table], A; ld A, [DE];
        ld [BC], A; ld SP, [table]; ld [table], IY; ld SP, IX; ld IXH, IXL; ld B, IYH; ld I, A; ld A, R;
        add HL, DE; add IX, IX; sbc HL, SP; add A, C; sub A, 1; sub C; xor A; cp [HL]; inc IYL; dec DE; sll E;
        bit 7, [IY]; res 0, A; set 1, B; push AF; pop IX; ex DE, HL; ex AF, AF; ex [SP], HL; out [C], C;
        out [0xFE], A; in_ A, [0xFE]; in_ D, [C]; jp C, table; jp [HL]; jr NC, table; call M, 0x556; ret Z; ret;
        rst 0x38; im 2; djnz table;
    }
    let expected = "ld a,(hl); ld (ix+5),3; ld (iy-1),h; ld c,(ix+0); ld hl,table+2; ld (table),a; ld a,(de); \
        ld (bc),a; ld sp,(table); ld (table),iy; ld sp,ix; ld ixh,ixl; ld b,iyh; ld i,a; ld a,r; \
        add hl,de; add ix,ix; sbc hl,sp; add a,c; sub 1; sub c; xor a; cp (hl); inc iyl; dec de; sll e; \
        bit 7,(iy+0); res 0,a; set 1,b; push af; pop ix; ex de,hl; ex af,af'; ex (sp),hl; out (c),c; \
        out (0xFE),a; in a,(0xFE); in d,(c); jp c,table; jp (hl); jr nc,table; call m,0x0556; ret z; ret; \
        rst 0x38; im 2; djnz table";
    assert_eq!(text(&code), expected);
}

#[test]
fn registers_can_be_chosen_at_run_time() {
    let mut code = Code::new();
    for pair in Pair::ALL {
        z80! { code; ld pair.high(), pair.low(); ld A, [pair]; push pair; }
    }
    let (index, place) = (Index::IY, Place::from([HL]));
    z80! { code; ld index.low(), 7_usize; ld B, [index + 3_u8]; inc place; ret !Condition::C; ret None; }
    let expected = "ld b,c; ld a,(bc); push bc; ld d,e; ld a,(de); push de; ld h,l; ld a,(hl); push hl; \
        ld iyl,7; ld b,(iy+3); inc (hl); ret nc; ret";
    assert_eq!(text(&code), expected);
}

#[test]
fn straight_code_has_a_time_and_a_size() {
    let mut code = Code::new();
    z80! { code; ld B, 3; push BC; jr Z, 0; ldi; comment "free"; }
    assert_eq!((code.tstates(), code.size()), (TStates(7 + 11 + 7 + 16), 7));
    assert_eq!(instr!(jr Z, 0).tstates_taken(), TStates(12));
}
