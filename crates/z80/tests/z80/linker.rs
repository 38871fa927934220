//! Placing, resolving and listing, and each way that they fail.

use beamsmith_z80::LinkError;
use beamsmith_z80::prelude::*;

const X: Label = Label::named("x");
const Y: Label = Label::named("y");
const TOP: Address = Address(0xC000);

macro_rules! code {
    ($($lines:tt)*) => {{
        let mut code = Code::new();
        z80! { code; $($lines)* }
        code
    }};
}

fn fault(code: Code) -> String {
    assemble(&code, 0x8000).unwrap_err().to_string()
}

#[test]
fn sections_go_first_fit_round_the_fixed_ones() {
    let regions = [Region::new(Bank(0), TOP, 0x300), Region::to_end(Bank(4), TOP)];
    let program = link([
        Section::within("large", regions, code!(label X; ds 0x200;)),
        Section::within("small", regions, code!(db X.bank(), X.high(); ds 2; db 9;)),
        Section::within("page", regions, code!(nop; align 256; label Y;)),
        Section::fixed("fixed", Bank(0), TOP + 0x110, code!(dw Y;)),
        Section::within("next", regions, code!(db 8;)),
    ])
    .unwrap();
    let places: Vec<_> =
        program.sections().iter().map(|section| (section.bank.0, section.address.0)).collect();
    assert_eq!(places, [(4, 0xC000), (0, 0xC000), (0, 0xC200), (0, 0xC110), (0, 0xC005)]);
    let bank = program.bank(Bank(0)).unwrap();
    assert_eq!(bank.initialised, [0..2, 4..6, 0x110..0x112, 0x200..0x201]);
    assert_eq!((&bank.bytes[..6], bank.used), (&[4, 0xC0, 0, 0, 9, 8][..], 5 + 256 + 2 + 1));
    assert_eq!(bank.bytes[0x110..0x112], [0x00, 0xC3]);
}

#[test]
fn a_section_may_span_banks() {
    let code = code!(db 1, 2; label X; db 3;);
    let program =
        link([Section::spanning("wide", [Bank(5), Bank(2)], Address(0x7FFE), code.clone())]).unwrap();
    assert_eq!(program.symbol(X).unwrap().bank, Some(Bank(2)));
    assert_eq!(program.bank(Bank(5)).unwrap().bytes[0x3FFE..], [1, 2]);
    assert_eq!(program.bank(Bank(2)).unwrap().bytes[..2], [3, 0]);
    let refused = link([Section::fixed("wide", Bank(5), Address(0x7FFE), code)]).unwrap_err();
    assert_eq!(refused, LinkError::DoesNotFit { section: "wide".into(), size: 3, room: 2 });
}

#[test]
fn an_equation_may_come_before_its_inputs() {
    let patch = Label::local("patch");
    let code = code!(equ X, Y.low() + 1; equ Y, patch + 1; ld [Y], A; label patch; ld B, X;);
    let program = assemble(&code, 0x8000).unwrap();
    assert_eq!(program.bytes(), [0x32, 0x04, 0x80, 0x06, 0x05]);
    assert_eq!([X, Y].map(|label| program.symbol(label).unwrap().bank), [None, Some(Bank(2))]);
    assert_eq!(Label::global(String::from("x")), X);
}

#[test]
fn a_branch_is_short_exactly_when_it_reaches() {
    let first_byte = |code: Code| assemble(&code, 0).unwrap().bytes().iter().copied().find(|&byte| byte != 0);
    assert_eq!(first_byte(code!(branch X; ds 127; label X;)), Some(0x18));
    assert_eq!(first_byte(code!(branch X; ds 128; label X;)), Some(0xC3));
    assert_eq!(first_byte(code!(label X; ds 126; branch Z, X;)), Some(0x28));
    assert_eq!(first_byte(code!(label X; ds 127; branch Z, X;)), Some(0xCA));
    // The second branch grows, which puts the first out of reach.
    assert_eq!(first_byte(code!(branch X; branch Z, Y; ds 125; label X; ds 9; label Y;)), Some(0xC3));
}

#[test]
fn errors_name_what_is_wrong() {
    let cases = [
        (code!(jp X;), "label `x`, which is not defined"),
        (code!(label X; label X;), "`x` is defined in section \"code\" and again"),
        (code!(equ X, Y; equ Y, X + 1;), "in terms of itself"),
        (code!(jr X; ds 128; label X;), "cannot reach `x`: the distance is 128"),
        (code!(ld A, 256;), "is 256, which does not fit in 8 bits"),
        (code!(ld HL, usize::MAX;), "does not fit in 16 bits"),
        (code!(ld A, [IX + 128];), "no instruction `ld a,(ix+128)`"),
        (code!(bit 8, A;), "no instruction `bit 8,a`"),
        (code!(jr Condition::M, 0x8000;), "no instruction `jr m,0x8000`"),
        (code!(ld IXH, Reg8::L;), "no instruction `ld ixh,l`"),
        (code!(label X; dw X + X;), "too complex"),
        (code!(equ X, 5; db X.bank();), "is a constant"),
        (code!(align 3;), "not a power of two"),
        (code!(ds usize::MAX; align 2; nop;), "the most room left for it is 32768"),
    ];
    for (code, expected) in cases {
        let message = fault(code);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_bank_is_the_same_memory_at_any_address() {
    let sections = [("low", 0x4000), ("high", 0xC003)]
        .map(|(name, address)| Section::fixed(name, Bank(5), Address(address), code!(ds 4;)));
    let expected =
        LinkError::Overlap { first: "low".into(), second: "high".into(), bank: Bank(5), address: TOP + 3 };
    assert_eq!(link(sections).unwrap_err(), expected);
}

#[test]
fn a_full_region_reports_its_largest_gap() {
    let error = link([
        Section::fixed("middle", Bank(0), TOP + 30, code!(ds 20;)),
        Section::within("late", [Region::new(Bank(0), TOP, 90)], code!(ds 41;)),
    ]);
    assert_eq!(error.unwrap_err(), LinkError::DoesNotFit { section: "late".into(), size: 41, room: 40 });
}

#[test]
fn the_listing_does_not_depend_on_when_labels_were_made() {
    let program = |first: Label, second: Label| {
        let code = code!(label X; label first; djnz second; note "line 4"; label second; ld [IX + 1], 2;);
        assemble(&code, 0x8000).unwrap()
    };
    let (one, two) = (Label::local("top"), Label::local("top"));
    let expected = "                      ; code: bank 2, 6 bytes
                          org 0x8000
                      x:
                      top_1:
8000  1000      13/8      djnz top_2                  ; line 4
                      top_2:
8002  DD360102    19      ld (ix+1),2

";
    assert_eq!(program(one, two).listing(), expected);
    assert_eq!(program(two, one).listing(), expected);
    assert_eq!(program(one, two).symbol_file(), "x equ 0x8000 ; bank 2\n");
}
