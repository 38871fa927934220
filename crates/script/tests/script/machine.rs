//! A bare Z80 with 64 KB, which runs `main` and watches the probes.

use std::collections::HashMap;

use beamsmith_game_api::probe::{Observation, Probe};
use beamsmith_script::{Host, Script, ScriptError, compile};
use beamsmith_z80::prelude::*;
use beamsmith_z80::{Program, Whereabouts};
use rustzx_z80::{Z80, Z80Bus};

const ORIGIN: u16 = 0x4000;
const RETURNED: u16 = 0x3000;
const MOST_TSTATES: usize = 400_000_000;

#[derive(Debug, Default)]
pub struct Run {
    /// Each line, and the time at which it was printed.
    pub printed: Vec<(String, usize)>,
    /// The line and the message of the mistake that stopped it.
    pub stopped: Option<(u32, String)>,
    pub bytes: usize,
}

struct Bus {
    memory: Vec<u8>,
    tstates: usize,
}

impl Run {
    pub fn output(&self) -> String {
        self.printed.iter().map(|(line, _)| format!("{line}\n")).collect()
    }
}

pub fn build(text: &str) -> Result<Script, Box<ScriptError>> {
    compile("game.lua".as_ref(), text, &Host::default())
}

pub fn run(text: &str) -> Run {
    run_script(&build(text).unwrap_or_else(|error| panic!("{error}: {:?}\n{text}", error.advice)))
}

pub fn run_script(script: &Script) -> Run {
    let code: Code = script.modules.iter().flat_map(|module| module.code.items.clone()).collect();
    let program = assemble(&code, ORIGIN).unwrap_or_else(|error| panic!("{error}"));
    if std::env::var_os("LISTING").is_some() {
        println!("{}", program.source());
    }
    let address = |label| program.address(label).map(|address| address.0);
    let mut probes: HashMap<u16, Vec<&Probe>> = HashMap::new();
    script
        .probes
        .probes
        .iter()
        .for_each(|probe| probes.entry(address(probe.label).unwrap()).or_default().push(probe));
    let mut is_watched = vec![false; 0x10000];
    probes.keys().for_each(|&at| is_watched[usize::from(at)] = true);

    let (mut z80, mut bus) = (Z80::default(), Bus { memory: vec![0xA5; 0x10000], tstates: 0 });
    bus.memory[ORIGIN.into()..][..program.bytes().len()].copy_from_slice(program.bytes());
    bus.memory[usize::from(RETURNED) - 2..][..2].copy_from_slice(&RETURNED.to_le_bytes());
    z80.regs.set_sp(RETURNED - 2);
    z80.regs.set_pc(address(Label::named("script_main")).unwrap());
    let (mut run, stop) =
        (Run { bytes: program.bytes().len(), ..Run::default() }, address(Label::named("script_stop")));
    while z80.regs.get_pc() != RETURNED {
        let at = z80.regs.get_pc();
        for probe in is_watched[usize::from(at)].then(|| &probes[&at]).into_iter().flatten() {
            let bytes: Vec<u8> = probe.bytes.iter().map(|&byte| read(byte, &z80, &bus, &program)).collect();
            match script.probes.observe(probe, &bytes) {
                Some(Observation::Printed(line)) => run.printed.push((line, bus.tstates)),
                Some(Observation::Stopped(message)) => {
                    return Run { stopped: Some((probe.at.line, message)), ..run };
                }
                None => {}
            }
        }
        if Some(at) == stop {
            return Run { stopped: Some((0, "halted".into())), ..run };
        }
        assert!(bus.tstates < MOST_TSTATES, "it does not end");
        z80.emulate(&mut bus);
    }
    run
}

fn read(byte: Whereabouts, z80: &Z80, bus: &Bus, program: &Program) -> u8 {
    let registers = &z80.regs;
    match byte {
        Whereabouts::Known(value) => program.evaluate(value).unwrap() as u8,
        Whereabouts::Memory(address) => bus.memory[program.evaluate(address).unwrap() as usize],
        Whereabouts::Register(register) => match register {
            Reg8::A => registers.get_acc(),
            Reg8::B => registers.get_b(),
            Reg8::C => registers.get_c(),
            Reg8::D => registers.get_d(),
            Reg8::E => registers.get_e(),
            Reg8::H => registers.get_h(),
            Reg8::L => registers.get_l(),
        },
    }
}

impl Z80Bus for Bus {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }
    fn write_internal(&mut self, address: u16, data: u8) {
        self.memory[usize::from(address)] = data;
    }
    fn wait_mreq(&mut self, _: u16, clocks: usize) {
        self.tstates += clocks;
    }
    fn wait_no_mreq(&mut self, _: u16, clocks: usize) {
        self.tstates += clocks;
    }
    fn wait_internal(&mut self, clocks: usize) {
        self.tstates += clocks;
    }
    fn read_io(&mut self, _: u16) -> u8 {
        0xFF
    }
    fn write_io(&mut self, _: u16, _: u8) {}
    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }
    fn reti(&mut self) {}
    fn halt(&mut self, _: bool) {}
    fn int_active(&self) -> bool {
        false
    }
    fn nmi_active(&self) -> bool {
        false
    }
    fn pc_callback(&mut self, _: u16) {}
}
