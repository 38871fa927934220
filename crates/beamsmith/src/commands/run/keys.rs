//! The machine's keys, from the command line and from the window.

use std::ops::RangeInclusive;
use std::str::FromStr;

use beamsmith_play::{Keys, Playable, ScanCode, host};

use crate::window::{self, Key};

/// Keys that are held in some frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hold {
    keys: Keys,
    frames: RangeInclusive<u64>,
}

impl Hold {
    pub fn keys_in(&self, frame: u64) -> Keys {
        if self.frames.contains(&frame) { self.keys } else { Keys::NONE }
    }
}

impl FromStr for Hold {
    type Err = String;

    /// Keys with no frames are held throughout.
    fn from_str(text: &str) -> Result<Self, String> {
        let (names, frames) = text.split_once('@').unwrap_or((text, "0-"));
        let (first, last) = frames.split_once('-').unwrap_or((frames, frames));
        let frame = |text: &str| {
            text.trim().parse().map_err(|_| format!("{text:?} is not a frame: write as in P+SPACE@10-40"))
        };
        let frames = frame(first)?..=if last.is_empty() { u64::MAX } else { frame(last)? };
        if frames.is_empty() {
            return Err(format!("frame {first} comes after frame {last}"));
        }
        Ok(Self { keys: names.parse().map_err(|unknown| format!("{unknown}"))?, frames })
    }
}

/// The keys that only a Sprinter has.
pub const AT_KEYS: [(Key, ScanCode); 3] =
    [(Key::Escape, ScanCode::ESCAPE), (Key::F6, ScanCode::F6), (Key::F9, ScanCode::F9)];

/// The machine's keys that are down on the host's keyboard and gamepads.
pub fn held(input: &window::Keys, game: &Playable) -> Keys {
    let pads = host::gamepads(&game.keys).into_iter().zip(&input.pads);
    let on_pads = pads.flat_map(|(pad, down)| pad.into_iter().filter(|(button, _)| down.contains(button)));
    on_pads.fold(pressed(input) | of_keyboard(&input.held), |all, (_, keys)| all | keys)
}

/// Those that have just gone down on its keyboard.
pub fn pressed(input: &window::Keys) -> Keys {
    of_keyboard(input.presses.iter().map(|press| &press.key))
}

fn of_keyboard<'a>(down: impl IntoIterator<Item = &'a Key>) -> Keys {
    // winit names its keys by their standard codes.
    let codes: Vec<String> = down.into_iter().map(|key| format!("{key:?}")).collect();
    host::keyboard().filter(|(code, _)| codes.contains(code)).fold(Keys::NONE, |all, (_, keys)| all | keys)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_windows_keys_press_the_machines() {
        let down = [Key::KeyP, Key::Digit0, Key::ArrowLeft, Key::AltRight, Key::ControlLeft, Key::F1];
        assert_eq!(Ok(of_keyboard(&down)), "P+0+LEFT+FIRE+SYM".parse());
    }

    #[test]
    fn a_hold_has_one_frame_a_range_or_no_end() {
        for (text, frames) in [("p@3", 3..=3), ("P@3-9", 3..=9), ("P@3-", 3..=u64::MAX), ("P", 0..=u64::MAX)]
        {
            assert_eq!(text.parse(), Ok(Hold { keys: "P".parse().unwrap(), frames }));
        }
        for text in ["P@", "P@9-3", "P@-3", "JUMP@1", "@1", "P@x"] {
            assert!(text.parse::<Hold>().is_err(), "{text}");
        }
    }
}
