//! What a unit is told about the code and data round it.

use beamsmith_codegen::{Signature, Unit, no_gate};
use beamsmith_llvm_z80::read;
use beamsmith_z80::module::{Home, defines, refers_to};
use beamsmith_z80::prelude::*;

use crate::cpu::{self, Cpu};
use crate::{BLOCK, flat_map};

fn start(unit: Unit, own: Code) -> Cpu {
    Cpu::with_sections(unit.compile().unwrap().place(&flat_map(), &cpu::gate).unwrap().sections, own)
}

fn describe(unit: &mut Unit, name: &str, signature: Signature) {
    let function = unit.function_named(Label::global(name)).unwrap();
    unit.declaration_mut(function).signature = Some(signature);
}

const WITH_SETTINGS: &str = "
    @settings = external global [3 x i8]
    define i8 @scaled(i8 %x) {
      %is_noisy = load i8, ptr @settings
      %quiet = icmp eq i8 %is_noisy, 0
      br i1 %quiet, label %scale, label %ring
    ring:
      call void @bell()
      br label %scale
    scale:
      %shift = load i8, ptr getelementptr (i8, ptr @settings, i16 1)
      %extra = load i8, ptr getelementptr (i8, ptr @settings, i16 2)
      %shifted = shl i8 %x, %shift
      %sum = add i8 %shifted, %extra
      ret i8 %sum
    }";

#[test]
fn assumed_bytes_fold_away_and_the_others_are_still_read() {
    let assuming = |bytes: [Option<u8>; 3]| {
        let mut unit = read("rust", WITH_SETTINGS, &["scaled"]).unwrap();
        unit.assume(Label::named("settings"), bytes.to_vec());
        unit
    };
    let modules = assuming([Some(0), Some(2), Some(1)]).compile().unwrap().modules(&no_gate);
    assert!(!refers_to(&modules, Label::named("bell")) && !refers_to(&modules, Label::named("settings")));
    assert_eq!(modules[0].code.size(), 4);

    let mut own = Code::new();
    own.equ(Label::named("settings"), BLOCK);
    let mut cpu = start(assuming([Some(0), Some(2), None]), own);
    cpu.bus.bytes(BLOCK, 3).copy_from_slice(&[9, 9, 30]);
    cpu.z80.regs.set_acc(3);
    assert_eq!((cpu.call("scaled"), cpu.z80.regs.get_acc()), (Ok(()), 42));
}

#[test]
fn a_function_keeps_its_frame_while_z80_code_calls_another() {
    let ir = "
        define i8 @outer(i8 %x) {
          %kept = alloca i8
          store volatile i8 %x, ptr %kept
          call void @relay()
          %y = load volatile i8, ptr %kept
          ret i8 %y
        }
        define i8 @inner() {
          %other = alloca i8
          store volatile i8 99, ptr %other
          %y = load volatile i8, ptr %other
          ret i8 %y
        }";
    let mut own = Code::new();
    z80! { own; label Label::named("relay"); jp Label::named("inner"); }
    let mut cpu = start(read("rust", ir, &["outer", "inner"]).unwrap(), own);
    cpu.z80.regs.set_acc(7);
    assert_eq!((cpu.call("outer"), cpu.z80.regs.get_acc()), (Ok(()), 7));
}

#[test]
fn a_signature_names_registers_and_the_carry_both_ways() {
    let ir = "
        define i8 @is_even(i8 %x) {
          %odd = call i8 @is_odd(i8 %x)
          %even = xor i8 %odd, -1
          ret i8 %even
        }";
    let (mut unit, mut own) = (read("rust", ir, &["is_even"]).unwrap(), Code::new());
    describe(&mut unit, "is_even", Signature { inputs: vec![Reg8::L], results: Vec::new(), carry: true });
    describe(&mut unit, "is_odd", Signature { inputs: vec![Reg8::D], results: Vec::new(), carry: true });
    z80! { own; label Label::named("is_odd"); srl D; ret; }
    let mut cpu = start(unit, own);
    for number in 4..6 {
        cpu.z80.regs.set_hl(number);
        assert_eq!((cpu.call("is_even"), cpu.z80.regs.get_flags() & 1 == 1), (Ok(()), number == 4));
    }
}

#[test]
fn a_table_lies_where_all_its_users_see_it() {
    let home_of_table = |entry_home| {
        let mut unit = read("rust", crate::SAMPLE, &["look_up"]).unwrap();
        let entry = unit.function_named(Label::named("look_up")).unwrap();
        unit.declaration_mut(entry).home = entry_home;
        let mut modules = unit.compile().unwrap().modules(&no_gate).into_iter();
        modules.find(|module| defines(std::slice::from_ref(module), Label::named("rust.TABLE"))).unwrap().home
    };
    assert_eq!(
        [Home::Always, Home::Level(2), Home::Paged].map(home_of_table),
        [Home::Always, Home::Level(2), Home::Game]
    );
}
