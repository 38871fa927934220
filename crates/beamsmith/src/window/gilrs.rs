//! Gamepads through `gilrs`, on systems other than Linux.

use beamsmith_play::host::Button;
use gilrs::{Axis, Gamepad, Gilrs};

const BUTTONS: [(Button, gilrs::Button); 10] = [
    (Button::South, gilrs::Button::South),
    (Button::East, gilrs::Button::East),
    (Button::West, gilrs::Button::West),
    (Button::North, gilrs::Button::North),
    (Button::Select, gilrs::Button::Select),
    (Button::Start, gilrs::Button::Start),
    (Button::Up, gilrs::Button::DPadUp),
    (Button::Down, gilrs::Button::DPadDown),
    (Button::Left, gilrs::Button::DPadLeft),
    (Button::Right, gilrs::Button::DPadRight),
];

/// The gamepads that are plugged in, if the system has a way to read them.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// What is down on each.
    pub fn held(&mut self) -> Vec<Vec<Button>> {
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        // Taking the events is what brings the library's state up to date.
        while gilrs.next_event().is_some() {}
        gilrs.gamepads().map(|(_, pad)| read(pad)).collect()
    }
}

fn read(pad: Gamepad) -> Vec<Button> {
    let buttons = BUTTONS.into_iter().filter(|&(_, theirs)| pad.is_pressed(theirs));
    let stick = [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)];
    buttons.map(|(button, _)| button).chain(Button::of_stick(stick)).collect()
}
