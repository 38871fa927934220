//! Gamepads through Linux's own event devices, so that building needs no libudev.
//!
//! The codes are those of <https://docs.kernel.org/input/gamepad.html>.

use std::{
    collections::HashSet,
    fs::{self, DirEntry},
    io,
    os::unix::fs::DirEntryExt,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use beamsmith_play::host::Button;
use evdev::{AbsoluteAxisCode as Axis, KeyCode, raw_stream::RawDevice};

const SEARCH_INTERVAL: Duration = Duration::from_secs(1);

/// Each button's codes: a gamepad's, and then those of a joystick, as many cheap gamepads claim to be.
const BUTTONS: [(Button, &[KeyCode]); 10] = [
    (Button::South, &[KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER]),
    (Button::East, &[KeyCode::BTN_EAST, KeyCode::BTN_THUMB]),
    (Button::West, &[KeyCode::BTN_WEST, KeyCode::BTN_THUMB2]),
    (Button::North, &[KeyCode::BTN_NORTH, KeyCode::BTN_TOP]),
    (Button::Select, &[KeyCode::BTN_SELECT, KeyCode::BTN_BASE3]),
    (Button::Start, &[KeyCode::BTN_START, KeyCode::BTN_BASE4]),
    (Button::Up, &[KeyCode::BTN_DPAD_UP]),
    (Button::Down, &[KeyCode::BTN_DPAD_DOWN]),
    (Button::Left, &[KeyCode::BTN_DPAD_LEFT]),
    (Button::Right, &[KeyCode::BTN_DPAD_RIGHT]),
];
/// The left stick and the direction pad, each across and then down.
const STICKS: [[Axis; 2]; 2] = [[Axis::ABS_X, Axis::ABS_Y], [Axis::ABS_HAT0X, Axis::ABS_HAT0Y]];

/// The gamepads that are plugged in.
pub struct Gamepads {
    devices: Vec<RawDevice>,
    found: Receiver<Vec<RawDevice>>,
}

impl Gamepads {
    /// Trying a device can take longer than a frame, so another thread looks for them.
    pub fn open() -> Self {
        let (sender, found) = mpsc::channel();
        thread::spawn(move || {
            let mut tried = HashSet::new();
            while sender.send(new_gamepads(&mut tried)).is_ok() {
                thread::sleep(SEARCH_INTERVAL);
            }
        });
        Self { devices: Vec::new(), found }
    }

    /// What is down on each. One that cannot be read has been unplugged.
    pub fn held(&mut self) -> Vec<Vec<Button>> {
        self.devices.extend(self.found.try_iter().flatten());
        let mut pads = Vec::new();
        self.devices.retain(|device| read(device).map(|buttons| pads.push(buttons)).is_ok());
        pads
    }
}

/// `tried` holds inodes, since a device that is plugged in again has a new one but may have its old name.
fn new_gamepads(tried: &mut HashSet<u64>) -> Vec<RawDevice> {
    let mut entries: Vec<_> = fs::read_dir("/dev/input").into_iter().flatten().flatten().collect();
    entries.retain(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"));
    entries.sort_by_key(DirEntry::ino);
    let open = |entry: &DirEntry| {
        // One that may not be opened is tried again: permission is given a moment after it appears.
        let device = (!tried.contains(&entry.ino())).then(|| RawDevice::open(entry.path()))?.ok()?;
        tried.insert(entry.ino());
        let (_, first_button) = BUTTONS[0];
        first_button
            .iter()
            .any(|&code| device.supported_keys().is_some_and(|keys| keys.contains(code)))
            .then_some(device)
    };
    entries.iter().filter_map(open).collect()
}

fn read(device: &RawDevice) -> io::Result<Vec<Button>> {
    let (keys, axes) = (device.get_key_state()?, device.get_abs_state()?);
    let buttons = BUTTONS.iter().filter(|(_, codes)| codes.iter().any(|&code| keys.contains(code)));
    let axis = |axis: Axis| {
        let state = axes[usize::from(axis.0)];
        lean(state.value, state.minimum, state.maximum)
    };
    let directions = STICKS.into_iter().flat_map(|stick| Button::of_stick(stick.map(axis)));
    Ok(buttons.map(|&(button, _)| button).chain(directions).collect())
}

/// From -1 to 1. An axis that the device lacks has no range, and is in the middle.
fn lean(value: i32, minimum: i32, maximum: i32) -> f32 {
    let [value, minimum, maximum] = [value, minimum, maximum].map(|number| number as f32);
    (2.0 * value - minimum - maximum) / (maximum - minimum).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sticks_and_hats_of_any_range_give_directions() {
        let directions = |x, y| Button::of_stick([x, y]).collect::<Vec<_>>();
        assert_eq!(directions(lean(255, 0, 255), lean(140, 0, 255)), [Button::Right]);
        assert_eq!(directions(lean(-1, -1, 1), lean(-30000, -32768, 32767)), [Button::Left, Button::Up]);
        assert_eq!(directions(lean(0, 0, 0), lean(0, -1, 1)), []);
    }
}
