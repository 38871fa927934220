//! What answers at each port. Each device looks at only a few of the address's bits.

use beamsmith_timing::{Address, CycleKind, TStates};

use super::beam::fetched_at;
use super::bus::{Bus, LOCKED, SECOND_SCREEN};
use super::signal::Signal;
use super::{AyWrite, Colour, Fault, FaultKind, Keys};

/// A device's usual port, and the bits in which an address must equal it.
#[derive(Clone, Copy)]
struct Decoder(u16, u16);

const ULA: Decoder = Decoder(0x00FE, 0x0001);
const KEMPSTON: Decoder = Decoder(0x001F, 0x00E0);
const AY_SELECT: Decoder = Decoder(0xFFFD, 0xC002);
const AY_DATA: Decoder = Decoder(0xBFFD, 0xC002);
const SECOND_PAGING: Decoder = Decoder(0x1FFD, 0xF002);

/// The bits that each register of the AY has. The others read as 0, as MAME's `ay8910.cpp` reports of real chips.
const AY_BITS: [u8; 16] = [255, 15, 255, 15, 255, 15, 31, 255, 31, 31, 31, 255, 255, 15, 255, 255];

/// In the ULA's port.
const SPEAKER: u8 = 0x10;
const TAPE_INPUT: u8 = 0x40;

impl Decoder {
    fn answers(self, port: u16) -> bool {
        (port ^ self.0) & self.1 == 0
    }
}

pub(super) struct Devices {
    pub keys: Keys,
    pub kempston: bool,
    pub border: Colour,
    pub ay: [u8; 16],
    pub signal: Signal,
    ay_selected: u8,
    speaker: bool,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            keys: Keys::NONE,
            kempston: true,
            border: 0,
            ay: [0; 16],
            signal: Signal::default(),
            ay_selected: 0,
            speaker: false,
        }
    }
}

impl Bus {
    fn paging_port(&self) -> Decoder {
        Decoder(0x7FFD, self.timing.paging_mask)
    }

    pub fn read_port(&mut self, port: u16) -> u8 {
        self.spend(CycleKind::In, Address(port));
        if self.timing.ferranti && self.paging_port().answers(port) {
            self.frame.faults.push(Fault { t: self.t, port, kind: FaultKind::PagingPortRead });
        }
        let devices = &mut self.devices;
        if ULA.answers(port) {
            // A Ferranti ULA has one pin for both.
            let is_high = self.timing.ferranti && devices.speaker || devices.signal.is_high(self.t);
            let idle = if is_high { 0xFF } else { !TAPE_INPUT };
            idle & !devices.keys.in_half_rows(!(port >> 8) as u8)
        } else if KEMPSTON.answers(port) && devices.kempston {
            devices.keys.joystick()
        } else if AY_SELECT.answers(port) || self.timing.ay_data_reads && AY_DATA.answers(port) {
            let register = usize::from(devices.ay_selected);
            AY_BITS.get(register).map_or(0xFF, |bits| devices.ay[register] & bits)
        } else {
            // A Ferranti ULA leaves on the bus whatever it fetches in the cycle's last T-state.
            let fetch = fetched_at(self.timing, self.t - TStates(1)).filter(|_| self.timing.ferranti);
            fetch.map_or(0xFF, |offset| self.shown()[offset])
        }
    }

    pub fn write_port(&mut self, port: u16, value: u8) {
        let (start, access) = (self.t, self.access(Address(port)));
        let t = self.timing.latch(start, access);
        self.spend(CycleKind::Out, Address(port));
        if ULA.answers(port) {
            (self.devices.border, self.devices.speaker) = (value & 7, value & SPEAKER != 0);
        }
        if AY_SELECT.answers(port) {
            self.devices.ay_selected = value;
        } else if AY_DATA.answers(port) {
            let register = self.devices.ay_selected;
            if let Some(stored) = self.devices.ay.get_mut(usize::from(register)) {
                *stored = value;
                self.frame.ay_writes.push(AyWrite { t, register, value });
            }
        } else if self.paging_port().answers(port) {
            if self.paging & LOCKED == 0 {
                if (self.paging ^ value) & SECOND_SCREEN != 0 {
                    self.frame.switches.push(self.timing.switch(start, access));
                }
                self.page(value, t);
            }
        } else if SECOND_PAGING.answers(port) {
            // Only a +2A or a Scorpion gets here: the others take these addresses for port 0x7FFD.
            self.frame.faults.push(Fault { t, port, kind: FaultKind::SecondPagingPortWritten });
        }
    }
}
