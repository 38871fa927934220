//! Our bytes against what the assembler pasmo makes of our text.

use std::fs;
use std::process::Command;

use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;

fn assert_pasmo_agrees(program: &Program) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.asm"), program.source()).unwrap();
    let run = Command::new("pasmo").args(["in.asm", "out.bin"]).current_dir(&folder).output().expect("pasmo");
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let theirs = fs::read(folder.path().join("out.bin")).unwrap();
    let mut rest = &theirs[..];
    for (address, item, ours) in program.sections()[0].items() {
        assert_eq!(Some(ours), rest.split_off(..ours.len()), "{item:?} at {address}");
    }
    assert!(rest.is_empty());
}

#[test]
#[ignore = "needs pasmo"]
fn every_encoding_matches() {
    let mut code = Code::new();
    let near = Label::local("near");
    let (jumps, others): (Vec<_>, _) = crate::every::instructions(near.into())
        .into_iter()
        .partition(|instr| instr.value() == Some(near.into()));
    code.label(near);
    code.extend(jumps.into_iter().chain(others));
    assert_pasmo_agrees(&assemble(&code, 0x8000).unwrap());
}

#[test]
#[ignore = "needs pasmo"]
fn expressions_data_and_awkward_text_match() {
    let names = ["end", "HL", "9 lives", "9_lives", "a\nb: nop", "", "top_1", "é"].map(Label::named);
    let (top, size) = (Label::local("top"), Label::named("size"));
    let mut code = Code::new();
    z80! { code;
        label top; equ size, names[0] - top;
        ld A, top.high() + 1; ld B, (top + 300).low() - 1; ld C, top.high(); ld D, top.bank() + 0x10;
        ld HL, size - 3; ld DE, Value::number(5) - top + 0x8000; ld A, [top - 1]; ld E, -5; ld BC, -300;
        in_ A, [top.low()]; out [top.high() - 1], A; ld [IX - 1], size.low(); cp top.low() + 1;
        note "one\n nop"; comment "two\n nop\r nop";
        db 1, -1, size.high(); dw top, -1; bytes [7; 19]; ds 3; align 16; branch NZ, top; branch PE, top;
    }
    for name in names {
        z80! { code; label name; jp name; }
    }
    assert_pasmo_agrees(&assemble(&code, 0x8123).unwrap());
}
