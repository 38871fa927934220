//! What the keys of the AT keyboard, the Spectrum matrix and the joystick mean.

use beamsmith_pop_rules::{
    Command, Keys,
    control::{Controls, Request},
};

use super::system::{Keyboard, PRESSED};

const NO_CONTROLS: Controls = Controls { keys: Keys::NONE, request: Request::None };

/// A key, and what it does when held and when pressed alone, with Shift and with Ctrl.
struct Binding {
    key: u8,
    held: Keys,
    pressed: [Request; 3],
}

const fn holds(key: u8, held: Keys) -> Binding {
    Binding { key, held, pressed: [Request::None; 3] }
}

const fn asks(key: u8, request: Request) -> Binding {
    Binding { key, held: Keys::NONE, pressed: [request, request, Request::None] }
}

const fn gives(key: u8, command: Command) -> Binding {
    asks(key, Request::Game(command))
}

const fn idle(key: u8) -> Binding {
    holds(key, Keys::NONE)
}

impl Binding {
    const fn shifted(mut self, command: Command) -> Self {
        self.pressed[1] = Request::Game(command);
        self
    }

    #[inline(never)]
    fn apply(&self, state: u8, modifier: u8, controls: &mut Option<Controls>) {
        let (controls, request) = (controls.get_or_insert(NO_CONTROLS), self.pressed[usize::from(modifier)]);
        if request == Request::None {
            controls.keys = controls.keys | self.held;
        } else if state & PRESSED != 0 {
            controls.request = request;
        }
    }

    const fn with_ctrl(mut self, request: Request) -> Self {
        self.pressed[2] = request;
        self
    }
}

/// The index of an AT key from its make code in set 2, with 0xE0 above it if it is extended.
const fn at(code: u16) -> u8 {
    code as u8 | if code > 0xFF { 0x80 } else { 0 }
}

/// The keys of the matrix. Caps Shift is `^`, Symbol Shift is `$` and Enter is `\n`.
pub const HALF_ROWS: &[u8; 40] = b"^ZXCVASDFGQWERT1234509876POIUY\nLKJH $MNB";

/// The index of a key of the matrix.
pub const fn zx(name: char) -> u8 {
    let mut index = 0;
    while HALF_ROWS[index] != name as u8 {
        index += 1;
    }
    index as u8
}

/// Binds every key of the matrix, by its name and its AT code, and then any further keys. The board copies
/// the AT keyboard onto the matrix, so a key must mean the same on both.
macro_rules! bindings {
    ($key:ident; $($own:expr),* $(,)?) => {[
        gives($key!(' ', 0x29), Command::ShowTime),
        gives($key!('\n', 0x5A), Command::Continue),
        gives($key!('C', 0x21), Command::ShowRooms).shifted(Command::ShowCorners),
        gives($key!('G', 0x34), Command::GiveSword),
        gives($key!('I', 0x43), Command::Immortal).shifted(Command::Flip),
        gives($key!('N', 0x31), Command::LookDown),
        gives($key!('R', 0x2D), Command::Revive).with_ctrl(Request::Titles),
        gives($key!('U', 0x3C), Command::LookUp),
        idle($key!('B', 0x32)).shifted(Command::HideScenery).with_ctrl(Request::Game(Command::LookBack)),
        idle($key!('S', 0x1B)).shifted(Command::Heal).with_ctrl(Request::Mute),
        idle($key!('T', 0x2C)).shifted(Command::Grow),
        idle($key!('W', 0x1D)).shifted(Command::Float),
        holds($key!('O', 0x44), Keys::LEFT),
        holds($key!('P', 0x4D), Keys::RIGHT),
        holds($key!('Q', 0x15), Keys::UP).with_ctrl(Request::Quit),
        holds($key!('A', 0x1C), Keys::DOWN).with_ctrl(Request::Game(Command::Restart)),
        holds($key!('M', 0x3A), Keys::ACTION),
        holds($key!('5', 0x2E), Keys::LEFT),
        holds($key!('8', 0x3E), Keys::RIGHT),
        holds($key!('7', 0x3D), Keys::UP),
        holds($key!('6', 0x36), Keys::DOWN).with_ctrl(Request::Save),
        holds($key!('0', 0x45), Keys::ACTION),
        idle($key!('9', 0x46)).with_ctrl(Request::Load),
        holds($key!('Z', 0x1A), Keys::NUDGE_LEFT),
        holds($key!('X', 0x22), Keys::NUDGE_RIGHT),
        asks($key!('1', 0x16), Request::Pause),
        asks($key!('2', 0x1E), Request::Step),
        gives($key!('H', 0x33), Command::LookLeft).with_ctrl(Request::Game(Command::LessTime)),
        gives($key!('J', 0x3B), Command::LookRight).with_ctrl(Request::Game(Command::PreviousRoom)),
        gives($key!('K', 0x42), Command::KillOpponent).with_ctrl(Request::Game(Command::MoreTime)),
        idle($key!('L', 0x4B)).shifted(Command::SkipLevel).with_ctrl(Request::Game(Command::NextRoom)),
        $($own),*
    ]};
}

macro_rules! at_key {
    ($name:literal, $code:literal) => {
        at($code)
    };
}

macro_rules! zx_key {
    ($name:literal, $code:literal) => {
        zx($name)
    };
}

pub const AT_SHIFTS: [u8; 2] = [at(0x12), at(0x59)];
pub const AT_CTRLS: [u8; 2] = [at(0x14), at(0xE014)];
const UP_LEFT: Keys = Keys(Keys::UP.0 | Keys::LEFT.0);
const UP_RIGHT: Keys = Keys(Keys::UP.0 | Keys::RIGHT.0);

const AT_BINDINGS: &[Binding] = &bindings![at_key;
    holds(at(0xE06B), Keys::LEFT),
    holds(at(0xE074), Keys::RIGHT),
    holds(at(0xE075), Keys::UP),
    holds(at(0xE072), Keys::DOWN),
    holds(at(0xE06C), UP_LEFT),  // Home
    holds(at(0xE07D), UP_RIGHT), // Page Up
    holds(at(0x6B), Keys::LEFT), // the keypad
    holds(at(0x74), Keys::RIGHT),
    holds(at(0x75), Keys::UP),
    holds(at(0x72), Keys::DOWN),
    holds(at(0x73), Keys::DOWN),
    holds(at(0x6C), UP_LEFT),
    holds(at(0x7D), UP_RIGHT),
    gives(at(0x79), Command::MoreTime),
    gives(at(0x7B), Command::LessTime),
    holds(at(0x54), Keys::NUDGE_LEFT),  // [
    holds(at(0x5B), Keys::NUDGE_RIGHT), // ]
    gives(at(0x55), Command::NextRoom), // =
    gives(at(0x4E), Command::PreviousRoom), // -
    asks(at(0x76), Request::Pause), // Esc
    asks(at(0x49), Request::Step),  // .
    asks(at(0x0B), Request::Save),  // F6
    asks(at(0x01), Request::Load),  // F9
];

const MATRIX_BINDINGS: &[Binding] = &bindings![zx_key;];

const JOYSTICK: [Keys; 5] = [Keys::RIGHT, Keys::LEFT, Keys::DOWN, Keys::UP, Keys::ACTION];
const FIRST_SWITCH: u8 = 40;

/// Takes what the player has done.
#[inline(never)]
pub fn read() -> Controls {
    let is_down = |keys: [u8; 2]| Keyboard::AT.take(keys[0]) | Keyboard::AT.take(keys[1]) != 0;
    let at = read_keyboard(Keyboard::AT, AT_BINDINGS, is_down(AT_SHIFTS), is_down(AT_CTRLS));
    let (caps, symbol) = (Keyboard::MATRIX.take(const { zx('^') }), Keyboard::MATRIX.take(const { zx('$') }));
    let matrix = read_keyboard(Keyboard::MATRIX, MATRIX_BINDINGS, caps != 0, symbol != 0);
    // The board copies the AT keyboard onto the matrix, where an arrow is Caps Shift with a digit.
    let mut controls = at.or(matrix).unwrap_or(NO_CONTROLS);
    for (switch, keys) in JOYSTICK.iter().enumerate() {
        if Keyboard::MATRIX.take(FIRST_SWITCH + switch as u8) != 0 {
            controls.keys = controls.keys | *keys;
        }
    }
    controls
}

/// `None` if no key that we know has been down. Of several presses, the last in the table counts.
#[inline(always)]
fn read_keyboard(keyboard: Keyboard, bindings: &[Binding], shift: bool, ctrl: bool) -> Option<Controls> {
    let mut controls = (shift || ctrl)
        .then_some(Controls { keys: if shift { Keys::ACTION } else { Keys::NONE }, ..NO_CONTROLS });
    let modifier = if ctrl { 2 } else { u8::from(shift) };
    for binding in bindings {
        if keyboard.has_been_down(binding.key) {
            binding.apply(keyboard.take(binding.key), modifier, &mut controls);
        }
    }
    controls
}
