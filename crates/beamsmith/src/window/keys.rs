//! What is held on the keyboard and the gamepads.

use beamsmith_play::host::Button;

use super::Key;

#[rustfmt::skip]
const LETTERS: [Key; 26] = {
    use winit::keyboard::KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// A key going down, with the modifiers that were held at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The key.
    pub key: Key,
    /// The character that it types.
    pub text: Option<char>,
    /// Whether either Shift was held.
    pub shift: bool,
    /// Whether either Ctrl was held.
    pub ctrl: bool,
}

/// The keyboard and the gamepads since they were last read.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// Keys that went down, in order and without the keyboard's own repeats.
    pub presses: Vec<Press>,
    /// Keys that are down.
    pub held: Vec<Key>,
    /// The buttons that are down on each gamepad, in the order that they were plugged in.
    pub pads: Vec<Vec<Button>>,
    /// The buttons that were down on any of them at the reading before.
    earlier_buttons: Vec<Button>,
}

impl Keys {
    /// Whether `key` is down, or was tapped too briefly to be seen down.
    pub fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key) || self.presses.iter().any(|press| press.key == key)
    }

    /// The same with the buttons of every gamepad standing in for keys.
    pub fn with_buttons_as(mut self, keys: &[(Button, Key)]) -> Self {
        let buttons = self.pads.concat();
        for &(button, key) in keys.iter().filter(|(button, _)| buttons.contains(button)) {
            self.held.push(key);
            if !self.earlier_buttons.contains(&button) {
                self.presses.push(Press { key, text: None, shift: false, ctrl: false });
            }
        }
        self
    }
}

/// Takes key events as they arrive, since polling would miss a short tap.
#[derive(Default)]
pub struct Input {
    presses: Vec<Press>,
    /// Where each held key is on the keyboard, and which it counts as.
    held: Vec<(Key, Key)>,
    buttons: Vec<Button>,
}

impl Input {
    /// A Latin letter is itself wherever the layout has it. Any other key goes by its place.
    pub fn press(&mut self, place: Key, legend: Option<&str>, text: Option<char>) {
        let key = match legend.map(str::as_bytes) {
            Some(&[letter @ b'a'..=b'z']) => LETTERS[usize::from(letter - b'a')],
            _ => place,
        };
        let either = |keys: [Key; 2]| self.held.iter().any(|(_, held)| keys.contains(held));
        let (shift, ctrl) =
            (either([Key::ShiftLeft, Key::ShiftRight]), either([Key::ControlLeft, Key::ControlRight]));
        self.presses.push(Press { key, text, shift, ctrl });
        self.held.push((place, key));
    }

    pub fn release(&mut self, place: Key) {
        self.held.retain(|&(other, _)| other != place);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn take(&mut self, pads: Vec<Vec<Button>>) -> Keys {
        Keys {
            presses: std::mem::take(&mut self.presses),
            held: self.held.iter().map(|&(_, key)| key).collect(),
            earlier_buttons: std::mem::replace(&mut self.buttons, pads.concat()),
            pads,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_tap_counts_once_and_keeps_its_modifiers() {
        let mut input = Input::default();
        input.press(Key::ShiftLeft, None, None);
        input.press(Key::KeyL, Some("l"), Some('L'));
        input.release_all();
        let keys = input.take(Vec::new());
        assert_eq!(keys.presses[1..], [Press { key: Key::KeyL, text: Some('L'), shift: true, ctrl: false }]);
        assert!(keys.is_down(Key::KeyL) && !input.take(Vec::new()).is_down(Key::KeyL));
    }

    #[test]
    fn letters_follow_a_french_layout_and_keep_their_places_in_a_russian_one() {
        let mut input = Input::default();
        input.press(Key::KeyQ, Some("a"), None);
        input.press(Key::KeyP, Some("з"), None);
        assert_eq!(input.take(Vec::new()).held, [Key::KeyA, Key::KeyP]);
        input.release(Key::KeyQ);
        assert_eq!(input.take(Vec::new()).held, [Key::KeyP]);
    }

    #[test]
    fn a_held_button_is_one_press_of_its_key() {
        let mut input = Input::default();
        let mut read =
            || input.take(vec![vec![Button::Start]]).with_buttons_as(&[(Button::Start, Key::KeyP)]);
        let (first, second) = (read(), read());
        assert_eq!((first.presses.len(), second.presses.len()), (1, 0));
        assert!(second.is_down(Key::KeyP));
    }
}
