//! The Z80 player, and its times as read from its own instructions.
//!
//! A tick plays the four streams, which send two channels and the envelope straight to the chip.
//! The borrowed channel, the mixer and the noise period are only noted. They are sent last, from
//! those notes or from an effect, so the music is back the moment that the effect ends.
//!
//! Throughout, C is the ports' low byte, D is [`SELECT`] and E is [`CALL`].

mod path;
mod stream;

use beamsmith_z80::prelude::*;

pub(crate) use self::stream::{CallTimes, Transfer};
use self::stream::{StepTimes, StreamCode};
use crate::{
    SOUND_TICK,
    pack::steps::{CALL, Stream},
};

/// 0 when there is none. Otherwise one more than the tune's place in [`TUNE_TABLE`].
pub(crate) const MUSIC_REQUEST: Label = Label::named("sound_music_request");
/// Silence is first in [`TUNE_TABLE`].
pub(crate) const SILENCE_REQUEST: u8 = 1;
/// 0 when there is none. Otherwise the low byte of the effect's entry in [`EFFECT_TABLE`].
pub(crate) const EFFECT_REQUEST: Label = Label::named("sound_effect_request");
/// The address of each tune's header.
pub(crate) const TUNE_TABLE: Label = Label::named("sound_tunes");
/// A page of entries in rising priority: an effect's address, a spare byte, and the lowest request
/// that may interrupt it.
pub(crate) const EFFECT_TABLE: Label = Label::named("sound_effects");
/// An effect with no ticks.
pub(crate) const NO_EFFECT: Label = Label::named("sound_no_effect");

// The instructions whose operands hold the music's notes for the last part of the tick.
const VOLUME_NOW: Label = Label::named("sound_volume");
const TONE_HIGH_NOW: Label = Label::named("sound_tone_high");
const TONE_LOW_NOW: Label = Label::named("sound_tone_low");
const MIXER_NOW: Label = Label::named("sound_mixer");
const NOISE_NOW: Label = Label::named("sound_noise");

const PORT: u8 = 0xFD;
/// The high byte of the port that selects a register.
const SELECT: u8 = 0xFF;
/// The high byte of the port that writes to it. `outi` counts B down first, so it starts at [`CALL`].
const WRITE: u8 = CALL - 1;
const MIXER_BITS: u8 = 0x3F;

mod register {
    pub const NOISE: u8 = 6;
    pub const MIXER: u8 = 7;
    pub const ENVELOPE_LOW: u8 = 11;

    pub fn tone_high(channel: usize) -> u8 {
        2 * channel as u8 + 1
    }

    pub fn volume(channel: usize) -> u8 {
        8 + channel as u8
    }
}

/// Selects register A.
fn select() -> Code {
    Code::from_iter([instr!(ld B, D), instr!(out[C], A)])
}

/// Sends the byte at HL to register A, and moves HL on.
fn send() -> Code {
    let mut code = select();
    z80! { code; ld B, E; outi; }
    code
}

/// Sends A to the selected register.
fn write() -> Code {
    Code::from_iter([instr!(ld B, WRITE), instr!(out[C], A)])
}

/// The player's times in T-states, without waits for memory or ports.
pub(crate) struct Times {
    pub streams: [StepTimes; 4],
    pub calls: CallTimes,
    /// The most that a tick takes outside the streams.
    pub fixed: u32,
    /// The most that a tick takes if it starts a tune.
    pub start: u32,
}

/// The player, built with only the parts that a game needs.
pub(crate) struct Player {
    streams: [StreamCode; 4],
    /// The channel that effects borrow.
    channel: usize,
    has_music: bool,
    has_effects: bool,
}

const NEW_TUNE: Label = Label::named("sound_new_tune");
const STREAMS: Label = Label::named("sound_streams");
const LAST_PART: Label = Label::named("sound_last_part");
const LOWEST_REQUEST: Label = Label::named("sound_lowest_request");
const OLD_EFFECT: Label = Label::named("sound_old_effect");
const EFFECT_TICK: Label = Label::named("sound_effect_tick");
const MUSICS_NOISE: Label = Label::named("sound_musics_noise");
const EXIT: Label = Label::named("sound_exit");

impl Player {
    pub fn new(channel: usize, has_music: bool, has_effects: bool) -> Self {
        let streams = Stream::ALL.map(|stream| StreamCode::new(stream, stream == Stream::Channel(channel)));
        Self { streams, channel, has_music, has_effects }
    }

    pub fn code(&self) -> Code {
        let mut code = Code::new();
        z80! { code;
            label SOUND_TICK;
            ld [EXIT + 1], SP; ld C, PORT; ld DE, u16::from_be_bytes([SELECT, CALL]);
        }
        if self.has_music {
            z80! { code; ld A, [MUSIC_REQUEST]; or A; jp NZ, NEW_TUNE; label STREAMS; }
            self.streams.iter().for_each(|stream| code.append(stream.main()));
        }
        code.label(LAST_PART);
        if self.has_effects {
            self.effect(&mut code);
        }
        self.borrowed_music(&mut code);
        if self.has_music {
            self.new_tune(&mut code);
            self.streams.iter().for_each(|stream| code.append(stream.aside()));
        }
        code
    }

    /// The streams' stacks.
    pub fn variables(&self) -> Code {
        self.streams.iter().filter(|_| self.has_music).flat_map(|stream| stream.stack().items).collect()
    }

    /// The tune's first notes follow on the next tick.
    fn new_tune(&self, code: &mut Code) {
        z80! { code;
            label NEW_TUNE;
            ld L, A; xor A; ld H, A; ld [MUSIC_REQUEST], A;
            ld SP, TUNE_TABLE - 2; add HL, HL; add HL, SP; ld SP, HL; pop HL; ld SP, HL;
        }
        self.streams.iter().for_each(|stream| code.append(stream.start()));
        z80! { code; jp LAST_PART; }
    }

    /// Starts an effect if its priority allows, and plays a tick of whichever is under way.
    fn effect(&self, code: &mut Code) {
        let (tone_off, noise_off) = (1_u8 << self.channel, 8_u8 << self.channel);
        z80! { code;
            ld HL, EFFECT_REQUEST; ld A, [HL]; ld [HL], 0;
            label LOWEST_REQUEST; cp 1; jr C, OLD_EFFECT;
            ld L, A; ld H, EFFECT_TABLE.high(); ld SP, HL; pop HL; pop AF; ld [LOWEST_REQUEST + 1], A;
            label EFFECT_TICK;
            ld A, register::volume(self.channel); append send();
            ld A, register::tone_high(self.channel); append send();
            dec A; append send();
            ld A, register::MIXER; append select();
            label MIXER_NOW; ld A, MIXER_BITS;
            and MIXER_BITS ^ tone_off ^ noise_off; or [HL]; inc HL; append write();
            and noise_off; ld A, register::NOISE; append select(); jr NZ, MUSICS_NOISE;
            ld B, E; outi; ld [OLD_EFFECT + 1], HL; ld SP, [EXIT + 1]; ret;
            label OLD_EFFECT; ld HL, NO_EFFECT; ld A, [HL]; cp E; jr C, EFFECT_TICK;
            ld A, 1; ld [LOWEST_REQUEST + 1], A;
        }
    }

    /// Sends what the music noted.
    fn borrowed_music(&self, code: &mut Code) {
        let tone_high = register::tone_high(self.channel);
        let volume = register::volume(self.channel);
        for (number, held) in
            [(volume, VOLUME_NOW), (tone_high, TONE_HIGH_NOW), (tone_high - 1, TONE_LOW_NOW)]
        {
            z80! { code; ld A, number; append select(); label held; ld A, 0; append write(); }
        }
        z80! { code; ld A, register::MIXER; append select(); }
        if self.has_effects {
            z80! { code; ld A, [MIXER_NOW + 1]; }
        } else {
            z80! { code; label MIXER_NOW; ld A, MIXER_BITS; }
        }
        z80! { code; and MIXER_BITS; append write(); ld A, register::NOISE; append select(); }
        if self.has_effects {
            z80! { code; label MUSICS_NOISE; ld [OLD_EFFECT + 1], HL; }
        }
        z80! { code; label NOISE_NOW; ld A, 0; append write(); label EXIT; ld SP, 0; ret; }
    }

    pub fn times(&self) -> Times {
        let code = self.code();
        let ways: &[&[Label]] = match self.has_effects {
            true => &[&[], &[MUSICS_NOISE], &[OLD_EFFECT], &[OLD_EFFECT, EFFECT_TICK, MUSICS_NOISE]],
            false => &[&[]],
        };
        let last_part = ways.iter().map(|taken| path::time(&code, LAST_PART, taken, None)).max().unwrap_or(0);
        let (before, start) = match self.has_music {
            true => (STREAMS, path::time(&code, SOUND_TICK, &[NEW_TUNE], Some(LAST_PART)) + last_part),
            false => (LAST_PART, 0),
        };
        let streams: Code = self
            .streams
            .iter()
            .flat_map(|stream| [stream.main(), stream.aside()])
            .flat_map(|code| code.items)
            .collect();
        Times {
            streams: self.streams.each_ref().map(|stream| stream.step_times(&streams)),
            calls: self.streams[0].call_times(&streams),
            fixed: path::time(&code, SOUND_TICK, &[], Some(before)) + last_part,
            start,
        }
    }
}
