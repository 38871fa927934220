//! Reading the keyboard and the joysticks, all at once.

use std::collections::BTreeMap;

use beamsmith_z80::prelude::*;
use serde::Deserialize;

use crate::{Home, Module};

/// Returns in A the controls that are held, as the bits of [`Control`]. Changes AF and BC.
pub const READ_INPUT: Label = Label::named("read_input");

/// Something that the player can press. Its number is its bit, in the order of a Kempston joystick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Control {
    Right,
    Left,
    Down,
    Up,
    Fire,
    Pause,
}

impl Control {
    /// Every control, from bit 0.
    pub const ALL: [Self; 6] = [Self::Right, Self::Left, Self::Down, Self::Up, Self::Fire, Self::Pause];

    /// Its bit's number.
    pub const fn bit(self) -> u8 {
        self as u8
    }

    /// Its bit's value.
    pub const fn mask(self) -> u8 {
        1 << self.bit()
    }
}

/// The keyboard's half-rows, each from bit 0.
const MATRIX: [[&str; 5]; 8] = [
    ["CAPS", "Z", "X", "C", "V"],
    ["A", "S", "D", "F", "G"],
    ["Q", "W", "E", "R", "T"],
    ["1", "2", "3", "4", "5"],
    ["0", "9", "8", "7", "6"],
    ["P", "O", "I", "U", "Y"],
    ["ENTER", "L", "K", "J", "H"],
    ["SPACE", "SYM", "M", "N", "B"],
];
/// The keys of each control when the manifest names none.
const USUAL_KEYS: [&[&str]; 6] = [&["P"], &["O"], &["A"], &["Q"], &["SPACE"], &["H", "ENTER"]];
/// The keys that the two Sinclair joysticks press, for each control.
const SINCLAIR_KEYS: [[&str; 2]; 5] = [["7", "2"], ["6", "1"], ["8", "3"], ["9", "4"], ["0", "5"]];
const KEYBOARD_PORT: u8 = 0xFE;
const JOYSTICK_PORT: u8 = 0x1F;
/// The Sprinter turns a read of the usual port into one of this, but not in code that runs from fast RAM.
const SPRINTER_JOYSTICK_PORT: u8 = 0x07;
const FIVE_SWITCHES: u8 = 0x1F;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    row: u8,
    bit: u8,
}

impl Key {
    fn named(name: &str) -> Option<Self> {
        let place = MATRIX.as_flattened().iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?;
        Some(Self { row: place as u8 / 5, bit: place as u8 % 5 })
    }
}

/// The keys that the manifest's `[keys]` table chooses.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "KeyTable")]
pub struct KeyMap(BTreeMap<Key, Control>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyTable {
    right: Option<KeyNames>,
    left: Option<KeyNames>,
    down: Option<KeyNames>,
    up: Option<KeyNames>,
    fire: Option<KeyNames>,
    pause: Option<KeyNames>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a key's name in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Several(Vec<String>),
}

impl TryFrom<KeyTable> for KeyMap {
    type Error = String;

    fn try_from(table: KeyTable) -> Result<Self, String> {
        let mut keys = BTreeMap::new();
        let chosen = [table.right, table.left, table.down, table.up, table.fire, table.pause];
        for (control, names) in Control::ALL.into_iter().zip(chosen) {
            let names = match names {
                Some(KeyNames::One(name)) => vec![name],
                Some(KeyNames::Several(names)) => names,
                None => continue,
            };
            for name in names {
                let key = Key::named(&name).ok_or_else(|| {
                    format!("there is no key {name:?}: use a letter, a digit, SPACE, ENTER, CAPS or SYM")
                })?;
                if let Some(other) = keys.insert(key, control).filter(|&other| other != control) {
                    return Err(format!("the key {name:?} is both {other:?} and {control:?}"));
                }
            }
        }
        let usual = Self(keys.clone()).with_usual_keys();
        match Control::ALL[..5].iter().find(|&control| !usual.values().any(|used| used == control)) {
            Some(control) => {
                Err(format!("{control:?} has lost its usual key to another control: give it one"))
            }
            None => Ok(Self(keys)),
        }
    }
}

impl KeyMap {
    /// The names of a control's keys, without the joysticks'.
    pub fn names(&self, control: Control) -> Vec<&'static str> {
        let keys = self.with_usual_keys().into_iter().filter(|&(_, its)| its == control);
        keys.map(|(key, _)| MATRIX[usize::from(key.row)][usize::from(key.bit)]).collect()
    }

    fn with_usual_keys(&self) -> BTreeMap<Key, Control> {
        let mut keys = self.0.clone();
        for (control, names) in Control::ALL.into_iter().zip(USUAL_KEYS) {
            if !self.0.values().any(|&chosen| chosen == control) {
                add_free_keys(&mut keys, names, control);
            }
        }
        keys
    }
}

fn add_free_keys(keys: &mut BTreeMap<Key, Control>, names: &[&str], control: Control) {
    for key in names.iter().filter_map(|name| Key::named(name)) {
        keys.entry(key).or_insert(control);
    }
}

/// The joysticks that a machine may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joysticks {
    /// Two Sinclair joysticks, and perhaps a Kempston interface.
    Spectrum,
    /// One that is always there.
    Sprinter,
}

/// The module that defines [`READ_INPUT`].
pub fn module(keys: &KeyMap, joysticks: Joysticks) -> Module {
    let (mut keys, mut code, mut after) = (keys.with_usual_keys(), Code::new(), Code::new());
    code.label(READ_INPUT);
    match joysticks {
        Joysticks::Sprinter => z80! { code; in_ A, [SPRINTER_JOYSTICK_PORT]; and FIVE_SWITCHES; ld C, A; },
        Joysticks::Spectrum => {
            for (control, names) in Control::ALL.into_iter().zip(SINCLAIR_KEYS) {
                add_free_keys(&mut keys, &names, control);
            }
            kempston(&mut code, &mut after);
        }
    }
    let in_row = |row: u8| keys.iter().filter(move |(key, _)| key.row == row);
    let is_in_play = |&row: &u8| {
        let controls = || in_row(row).filter(|&(_, &control)| control != Control::Pause);
        (1..5).contains(&controls().count())
    };
    let (in_play, others): (Vec<u8>, _) = (0..8).filter(|&row| in_row(row).count() > 0).partition(is_in_play);
    let read = |code: &mut Code, row: u8| {
        z80! { code; ld A, !(1u8 << row); in_ A, [KEYBOARD_PORT]; }
        let mut shifted = 0;
        for (key, control) in in_row(row) {
            let is_up = Label::local("is_up");
            code.extend(vec![instr!(rra); usize::from(key.bit + 1 - shifted)]);
            z80! { code; jr C, is_up; set control.bit(), C; label is_up; }
            shifted = key.bit + 1;
        }
    };
    in_play.iter().for_each(|&row| read(&mut code, row));
    if !others.is_empty() {
        let rows: u8 = others.iter().map(|row| 1 << row).sum();
        z80! { code;
            comment "One read finds out whether the rows of the pause key and the Sinclair joysticks are idle.";
            ld A, !rows; in_ A, [KEYBOARD_PORT]; cpl; and FIVE_SWITCHES; ld A, C; ret Z;
        }
        others.iter().for_each(|&row| read(&mut code, row));
    }
    z80! { code; ld A, C; ret; append after; }
    Module::new("input", Home::Always, code)
}

/// Reads the joystick into C. The first call finds out whether there is one.
///
/// Without an interface the port floats: it gives bytes of the screen, and 0xFF in between. No joystick
/// can point all four ways, so one such reading in a few scan lines' worth shuts the port out for good.
fn kempston(code: &mut Code, after: &mut Code) {
    const READINGS: u8 = 32;
    let [first_call, read, mask, detect, again, decided] =
        ["first_call", "read", "mask", "find_kempston", "again", "decided"].map(Label::local);
    z80! { code;
        label first_call; jp detect;
        label read; xor A; in_ A, [JOYSTICK_PORT]; label mask; and FIVE_SWITCHES; ld C, A;
    }
    z80! { after;
        label detect; ld B, READINGS;
        label again; xor A; in_ A, [JOYSTICK_PORT]; cpl; and 0x0F; jr Z, decided; djnz again;
        ld A, FIVE_SWITCHES;
        label decided; ld [mask + 1], A;
        push HL; ld HL, read; ld [first_call + 1], HL; ex [SP], HL; ret;
    }
}
