//! The port map.

use beamsmith_timing::sprinter::{BELOW_PICTURE, FRAME, Memory};

use super::board::Board;

const IN_A_N: u16 = 0xDB;

fn window_of(port: u8) -> usize {
    usize::from(port >> 5 & 3)
}

impl Board {
    pub fn read_port(&mut self, port: u16) -> u8 {
        match port as u8 {
            low @ (0x82 | 0xA2 | 0xC2 | 0xE2) => self.memory.pages[window_of(low)],
            0x89 => self.memory.row,
            0xC9 => self.video.rgmod,
            0xFE => self.read_matrix(port),
            0x18 => self.keyboard.read(),
            0x19 => self.keyboard.status(),
            // The board rewrites the operand of `in a,(0x1F)` as it is fetched from main RAM.
            0x1F if self.opcode == IN_A_N && self.memory.speed(self.pc) == Memory::Main => {
                self.read_joystick()
            }
            0x07 => self.read_joystick(),
            low @ (0xFB | 0x7B) => {
                self.memory.fast = low == 0xFB;
                self.memory.remap();
                0xFF
            }
            0xFD if port == 0xFFFD => self.sound.read_ay(),
            _ => {
                self.not_modelled(format!("reading port {port:#06X}"));
                0xFF
            }
        }
    }

    pub fn write_port(&mut self, port: u16, value: u8) {
        let now = self.clock.0;
        match port as u8 {
            low @ (0x82 | 0xA2 | 0xC2 | 0xE2) => {
                self.memory.pages[window_of(low)] = value;
                self.memory.remap();
            }
            0x89 => {
                self.memory.row = value;
                self.memory.remap();
            }
            0xC9 => {
                self.video.scan_to(now);
                self.video.rgmod = value;
            }
            0xFE => {} // the border is outside the picture
            0xFD if port == 0xFFFD => self.sound.ay_register = value,
            0xFD if port == 0xBFFD => self.sound.write_ay(value, now),
            0x4E if port == 0x004E && value & 0x60 == 0 => {
                self.sound.set_control(value, now);
                self.reschedule();
            }
            0x4E if port == 0x004E => self.not_modelled("stereo or 16-bit sampled sound".into()),
            0x4F | 0xFB => self.sound.push_sample(value, now),
            _ => self.not_modelled(format!("writing port {port:#06X}")),
        }
    }

    fn read_joystick(&self) -> u8 {
        self.keys.joystick() | 0xE0
    }

    fn read_matrix(&mut self, port: u16) -> u8 {
        let keys = !self.keys.in_half_rows(!(port >> 8) as u8) & 0x1F;
        if !self.sound.is_on() {
            return keys | 0xA0;
        }
        let below = self.clock.0 % FRAME >= BELOW_PICTURE;
        keys | u8::from(below) << 5 | self.sound.half(self.clock.0)
    }
}
