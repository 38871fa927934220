//! Runs the same functions natively and on a Z80, and gives the translator what it must refuse.

mod cpu;
mod generated;
mod kernels;
mod linking;
mod refusals;
#[allow(unexpected_cfgs, clippy::manual_is_multiple_of, reason = "it is also compiled alone, for msp430")]
mod sample;

use beamsmith_codegen::{MemoryMap, Placed};
use beamsmith_llvm_z80::{TranslateError, read};
use beamsmith_z80::prelude::*;
use cpu::{Cpu, Panicked};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const SAMPLE: &str = include_str!("sample.ll");
const BLOCK: u16 = 0xF0E0;

/// Translates every function that `ir` exports.
fn translate(ir: &str, map: &MemoryMap) -> Result<Placed, TranslateError> {
    let exported = ir.lines().filter(|line| line.contains("define") && !line.contains("internal"));
    let names = exported.filter_map(|line| line.split(['@', '(']).nth(1)).map(|name| name.trim_matches('"'));
    translate_only(ir, &names.collect::<Vec<_>>(), map)
}

fn translate_only(ir: &str, entries: &[&str], map: &MemoryMap) -> Result<Placed, TranslateError> {
    Ok(read("rust", ir, entries)?.compile()?.place(map, &cpu::gate)?)
}

fn flat_map() -> MemoryMap {
    MemoryMap::new([Region::to_end(Bank(0), Address(0x0100)), Region::to_end(Bank(2), Address(0x8000))])
}

/// So little resident room, and such small banks, that most calls cross from one to another.
fn banked_map() -> MemoryMap {
    let regions = (4..32).map(|bank| Region::new(Bank(bank), Address(0x4000), 4000)).collect();
    let mut map = flat_map();
    map.resident = vec![Region::new(Bank(0), Address(0x0100), 2400)];
    map.banks = regions;
    map
}

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(80),
        failure_persistence: None,
        ..Config::default()
    })
}

fn agrees_with_native_code(cpu: Cpu, cases: u32) {
    let cpu = std::cell::RefCell::new(cpu);
    let byte =
        prop_oneof![2 => any::<u8>(), 1 => prop::sample::select(&[0, 0, 0, 1, 0x7F, 0x80, 0xFF, 0xFF][..])];
    let outcome = runner(cases).run(&prop::collection::vec(byte, 64), |input| {
        let mut cpu = cpu.borrow_mut();
        for (name, native) in sample::CASES {
            let mut expected: sample::Block = input[..].try_into().unwrap();
            native(&mut expected);
            cpu.bus.bytes(BLOCK, 64).copy_from_slice(&input);
            cpu.z80.regs.set_hl(BLOCK);
            prop_assert_eq!(cpu.call(name), Ok(()), "{}", name);
            prop_assert_eq!(&*cpu.bus.bytes(BLOCK, 64), &expected, "{}", name);
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn translated_functions_agree_with_native_ones() {
    agrees_with_native_code(Cpu::new(SAMPLE, &flat_map(), Code::new()), 400);
}

#[test]
fn functions_spread_over_banks_agree_too() {
    let regions = translate(SAMPLE, &banked_map()).unwrap().regions;
    assert!(regions[1..].iter().filter(|bank| bank.code > 0).count() >= 4, "{regions:?}");
    agrees_with_native_code(Cpu::new(SAMPLE, &banked_map(), Code::new()), 30);
}

#[test]
fn functions_that_are_paged_out_of_a_game_agree_too() {
    let names: Vec<&str> = sample::CASES.iter().map(|case| case.0).collect();
    let cpu = Cpu::in_banks(SAMPLE, &names, Code::new());
    let in_game_bank = cpu.program.bank(Bank(1)).unwrap().used;
    assert!(cpu.program.banks().len() > 5 && in_game_bank < 1000, "{in_game_bank} bytes are left");
    agrees_with_native_code(cpu, 10);
}

#[test]
fn the_report_has_the_linked_size_of_each_region() {
    let cpu = Cpu::new(SAMPLE, &banked_map(), Code::new());
    for usage in translate(SAMPLE, &banked_map()).unwrap().regions {
        let sections = cpu.program.sections().iter().filter(|section| section.bank == usage.region.bank);
        assert_eq!(sections.map(|section| section.size).sum::<usize>(), usage.code + usage.data);
    }
}

#[test]
fn an_index_out_of_range_goes_to_the_panic_label() {
    let mut cpu = Cpu::new(SAMPLE, &flat_map(), Code::new());
    cpu.z80.regs.set_acc(2);
    assert_eq!(cpu.call("look_up"), Ok(()));
    assert_eq!(cpu.z80.regs.get_hl() as i16, sample::look_up(2));
    cpu.z80.regs.set_acc(8);
    assert_eq!(cpu.call("look_up"), Err(Panicked));
}

#[test]
fn external_functions_and_statics_are_the_callers() {
    let ir = "
        @limit = external global i8
        define i16 @outer(i8 %x, i16 %y) {
          %limit = load i8, ptr @limit
          %twice = call i16 @double(i16 %y)
          %wide = zext i8 %limit to i16
          %more = zext i8 %x to i16
          %sum = add i16 %twice, %wide
          %all = add i16 %sum, %more
          ret i16 %all
        }";
    let mut own = Code::new();
    z80! { own; equ Label::named("limit"), BLOCK; label Label::named("double"); add HL, HL; xor A; ld [BLOCK], A; ld BC, 0; ld DE, 0; ld IY, 0; ret; }
    let mut cpu = Cpu::new(ir, &flat_map(), own);
    cpu.bus.bytes(BLOCK, 1)[0] = 30;
    cpu.z80.regs.set_acc(4);
    cpu.z80.regs.set_hl(1100);
    assert_eq!(cpu.call("outer"), Ok(()));
    assert_eq!(cpu.z80.regs.get_hl(), 2234);
}

#[test]
fn only_what_the_entries_use_is_translated() {
    let has_table = |entry| {
        let modules = read("rust", SAMPLE, &[entry]).unwrap().compile().unwrap().modules(&cpu::gate);
        beamsmith_z80::module::defines(&modules, Label::named("rust.TABLE"))
    };
    assert!(has_table("look_up") && !has_table("sorting"));
    assert!(read("rust", SAMPLE, &["absent"]).unwrap_err().to_string().contains("`absent`"));
}

#[test]
fn the_same_ir_gives_the_same_code() {
    let source = || Cpu::new(SAMPLE, &banked_map(), Code::new()).program.source();
    assert!(source() == source());
}

#[test]
fn a_truth_is_returned_whole_by_a_conditional_return() {
    let ir = "
        define internal i1 @is_small(i8 %x, i8 %y) {
          %negative = icmp slt i8 %x, 0
          br i1 %negative, label %no, label %more
        more:
          store volatile i8 %y, ptr inttoptr (i16 -3872 to ptr)
          %zero = icmp eq i8 %y, 0
          br i1 %zero, label %no, label %yes
        yes:
          ret i1 true
        no:
          ret i1 false
        }
        define i8 @either(i8 %x, i8 %y) {
          %first = call i1 @is_small(i8 %x, i8 %y)
          %second = call i1 @is_small(i8 %y, i8 %x)
          %any = or i1 %first, %second
          %byte = zext i1 %any to i8
          ret i8 %byte
        }";
    let mut cpu = Cpu::new(ir, &flat_map(), Code::new());
    for (x, y, expected) in [(200, 200, 0), (0, 0, 0), (1, 200, 1), (200, 1, 1)] {
        cpu.z80.regs.set_acc(x);
        cpu.z80.regs.set_bc(y);
        assert_eq!((cpu.call("either"), cpu.z80.regs.get_acc()), (Ok(()), expected), "{x} and {y}");
    }
}
