//! What each key means.

use beamsmith_pop_rules::{Command, Keys};

use crate::window::{self, Key, Press};

/// Held to run the game backwards.
pub const REWIND: Key = Key::Backspace;

/// What a press asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    /// Part of the next tick's input. The rules ignore cheats that are not allowed.
    Game(Command),
    Pause,
    Step,
    StepBack,
    Save,
    Load,
    Mute,
    Quit,
}

/// The game's keys that are down.
pub fn held(keyboard: &window::Keys) -> Keys {
    let bindings: [(Keys, &[Key]); 7] = [
        (Keys::LEFT, &[Key::Left, Key::NumPad4, Key::Home, Key::NumPad7]),
        (Keys::RIGHT, &[Key::Right, Key::NumPad6, Key::PageUp, Key::NumPad9]),
        (Keys::UP, &[Key::Up, Key::NumPad8, Key::Home, Key::NumPad7, Key::PageUp, Key::NumPad9]),
        (Keys::DOWN, &[Key::Down, Key::NumPad2, Key::NumPad5]),
        (Keys::ACTION, &[Key::LeftShift, Key::RightShift]),
        (Keys::NUDGE_LEFT, &[Key::LeftBracket]),
        (Keys::NUDGE_RIGHT, &[Key::RightBracket]),
    ];
    let down = bindings.into_iter().filter(|(_, keys)| keys.iter().any(|&key| keyboard.is_down(key)));
    down.fold(Keys::NONE, |all, (one, _)| all | one)
}

/// What a press asks for, if anything.
pub fn request(Press { key, shift, ctrl }: Press) -> Option<Request> {
    match (key, ctrl) {
        (Key::Escape | Key::P, _) => Some(Request::Pause),
        (Key::Period, _) => Some(Request::Step),
        (Key::Comma, _) => Some(Request::StepBack),
        (Key::F6, _) => Some(Request::Save),
        (Key::F9, _) => Some(Request::Load),
        (Key::S, true) => Some(Request::Mute),
        (Key::Q, true) => Some(Request::Quit),
        (Key::A, true) => Some(Request::Game(Command::Restart)),
        (Key::B, true) => Some(Request::Game(Command::LookBack)),
        (_, true) => None,
        (_, false) => command(key, shift).map(Request::Game),
    }
}

fn command(key: Key, shift: bool) -> Option<Command> {
    Some(match (key, shift) {
        (Key::Space, _) => Command::ShowTime,
        (Key::Enter | Key::NumPadEnter, _) => Command::Continue,
        (Key::L, true) => Command::SkipLevel,
        (Key::S, true) => Command::Heal,
        (Key::T, true) => Command::Grow,
        (Key::W, true) => Command::Float,
        (Key::I, true) => Command::Flip,
        (Key::B, true) => Command::HideScenery,
        (Key::C, true) => Command::ShowCorners,
        (Key::C, false) => Command::ShowRooms,
        (Key::I, false) => Command::Immortal,
        (Key::R, _) => Command::Revive,
        (Key::K, _) => Command::KillOpponent,
        (Key::G, _) => Command::GiveSword,
        (Key::H, _) => Command::LookLeft,
        (Key::J, _) => Command::LookRight,
        (Key::U, _) => Command::LookUp,
        (Key::N, _) => Command::LookDown,
        (Key::Equal, _) => Command::NextRoom,
        (Key::Minus, _) => Command::PreviousRoom,
        (Key::NumPadPlus, _) => Command::MoreTime,
        (Key::NumPadMinus, _) => Command::LessTime,
        _ => return None,
    })
}
