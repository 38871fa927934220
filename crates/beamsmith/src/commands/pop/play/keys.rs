//! What each key means.

use beamsmith_play::host::Button;
use beamsmith_pop_rules::{
    Command, Keys,
    control::{Key as StoryKey, Request},
};

use crate::window::{self, Key, Press};

/// Held to run the game backwards.
pub const REWIND: Key = Key::Backspace;

/// The key that each button of a gamepad stands for.
pub const GAMEPAD: [(Button, Key); 10] = [
    (Button::Left, Key::ArrowLeft),
    (Button::Right, Key::ArrowRight),
    (Button::Up, Key::ArrowUp),
    (Button::Down, Key::ArrowDown),
    (Button::South, Key::ShiftLeft),
    (Button::East, Key::ArrowUp),
    (Button::West, Key::ArrowDown),
    (Button::North, Key::Enter),
    (Button::Select, Key::Space),
    (Button::Start, Key::Escape),
];

/// The game's keys that are down.
pub fn held(keyboard: &window::Keys) -> Keys {
    let bindings: [(Keys, &[Key]); 7] = [
        (Keys::LEFT, &[Key::ArrowLeft, Key::Numpad4, Key::Home, Key::Numpad7]),
        (Keys::RIGHT, &[Key::ArrowRight, Key::Numpad6, Key::PageUp, Key::Numpad9]),
        (Keys::UP, &[Key::ArrowUp, Key::Numpad8, Key::Home, Key::Numpad7, Key::PageUp, Key::Numpad9]),
        (Keys::DOWN, &[Key::ArrowDown, Key::Numpad2, Key::Numpad5]),
        (Keys::ACTION, &[Key::ShiftLeft, Key::ShiftRight]),
        (Keys::NUDGE_LEFT, &[Key::BracketLeft]),
        (Keys::NUDGE_RIGHT, &[Key::BracketRight]),
    ];
    let down = bindings.into_iter().filter(|(_, keys)| keys.iter().any(|&key| keyboard.is_down(key)));
    down.fold(Keys::NONE, |all, (one, _)| all | one)
}

/// What a press asks for, if anything.
pub fn request(Press { key, shift, ctrl, .. }: Press) -> Option<Request> {
    match (key, ctrl) {
        (Key::Escape | Key::KeyP, _) => Some(Request::Pause),
        (Key::Period, _) => Some(Request::Step),
        (Key::Comma, _) => Some(Request::StepBack),
        (Key::F6, _) => Some(Request::Save),
        (Key::F9, _) => Some(Request::Load),
        (Key::KeyS, true) => Some(Request::Mute),
        (Key::KeyQ, true) => Some(Request::Quit),
        (Key::KeyR, true) => Some(Request::Titles),
        (Key::KeyA, true) => Some(Request::Game(Command::Restart)),
        (Key::KeyB, true) => Some(Request::Game(Command::LookBack)),
        (_, true) => None,
        (_, false) => command(key, shift).map(Request::Game),
    }
}

/// What a press is to the story.
pub fn in_story(press: Press) -> StoryKey {
    match (press.key, request(press), press.text) {
        (_, Some(request @ (Request::Load | Request::Mute | Request::Titles | Request::Quit)), _) => {
            StoryKey::Asks(request)
        }
        (Key::Enter | Key::NumpadEnter, ..) => StoryKey::Enter,
        (Key::Backspace | Key::Delete, ..) => StoryKey::Erase,
        (Key::Escape, ..) => StoryKey::Clear,
        (
            Key::ControlLeft
            | Key::ControlRight
            | Key::AltLeft
            | Key::AltRight
            | Key::SuperLeft
            | Key::SuperRight,
            ..,
        ) => StoryKey::Ignored,
        (Key::CapsLock | Key::NumLock | Key::ScrollLock | Key::F8 | Key::F11, ..) => StoryKey::Ignored,
        (.., Some(character @ ' '..='~')) if !press.ctrl => StoryKey::Typed(character as u8),
        _ => StoryKey::Other,
    }
}

fn command(key: Key, shift: bool) -> Option<Command> {
    Some(match (key, shift) {
        (Key::Space, _) => Command::ShowTime,
        (Key::Enter | Key::NumpadEnter, _) => Command::Continue,
        (Key::KeyL, true) => Command::SkipLevel,
        (Key::KeyS, true) => Command::Heal,
        (Key::KeyT, true) => Command::Grow,
        (Key::KeyW, true) => Command::Float,
        (Key::KeyI, true) => Command::Flip,
        (Key::KeyB, true) => Command::HideScenery,
        (Key::KeyC, true) => Command::ShowCorners,
        (Key::KeyC, false) => Command::ShowRooms,
        (Key::KeyI, false) => Command::Immortal,
        (Key::KeyR, _) => Command::Revive,
        (Key::KeyK, _) => Command::KillOpponent,
        (Key::KeyG, _) => Command::GiveSword,
        (Key::KeyH, _) => Command::LookLeft,
        (Key::KeyJ, _) => Command::LookRight,
        (Key::KeyU, _) => Command::LookUp,
        (Key::KeyN, _) => Command::LookDown,
        (Key::Equal, _) => Command::NextRoom,
        (Key::Minus, _) => Command::PreviousRoom,
        (Key::NumpadAdd, _) => Command::MoreTime,
        (Key::NumpadSubtract, _) => Command::LessTime,
        _ => return None,
    })
}
