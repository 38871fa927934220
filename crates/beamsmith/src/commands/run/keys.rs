//! The machine's keys, from the command line and from the window.

use std::ops::RangeInclusive;
use std::str::FromStr;

use beamsmith_play::{Keys, ScanCode};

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

/// The host's key for each of [`Keys::NAMES`].
#[rustfmt::skip]
const HOST_KEYS: [Key; Keys::NAMES.len()] = {
    use Key::*;
    [
        LeftShift, Z, X, C, V,
        A, S, D, F, G,
        Q, W, E, R, T,
        Key1, Key2, Key3, Key4, Key5,
        Key0, Key9, Key8, Key7, Key6,
        P, O, I, U, Y,
        Enter, L, K, J, H,
        Space, LeftCtrl, M, N, B,
        Right, Left, Down, Up, LeftAlt,
    ]
};
const SECOND_KEYS: [(Key, &str); 4] = [
    (Key::RightShift, "CAPS"),
    (Key::RightCtrl, "SYM"),
    (Key::RightAlt, "FIRE"),
    (Key::NumPadEnter, "ENTER"),
];

/// The keys that only a Sprinter has.
pub const AT_KEYS: [(Key, ScanCode); 3] =
    [(Key::Escape, ScanCode::ESCAPE), (Key::F6, ScanCode::F6), (Key::F9, ScanCode::F9)];

/// The machine's keys that are down on the host.
pub fn held(host: &window::Keys) -> Keys {
    matching(|key| host.is_down(key))
}

/// Those that have just gone down.
pub fn pressed(host: &window::Keys) -> Keys {
    matching(|key| host.presses.iter().any(|press| press.key == key))
}

fn matching(is_wanted: impl Fn(Key) -> bool) -> Keys {
    let names = HOST_KEYS.into_iter().zip(Keys::NAMES).chain(SECOND_KEYS);
    let down = names.filter(|&(key, _)| is_wanted(key)).filter_map(|(_, name)| name.parse::<Keys>().ok());
    down.fold(Keys::NONE, |keys, key| keys | key)
}

#[cfg(test)]
mod tests {
    use super::*;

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
