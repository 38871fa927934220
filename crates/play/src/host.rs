//! What a player's own keyboard and gamepads press on the machine. The window and the web page both go by this.

use beamsmith_game_api::input::{Control, KEY_NAMES, KeyMap};

use crate::Keys;

/// How far a stick must lean to count, of its whole travel.
pub const STICK_THRESHOLD: f32 = 0.5;

/// The keys that are neither letters nor digits, by their codes.
const OTHER_KEYS: [(&str, &str); 13] = [
    ("Enter", "ENTER"),
    ("NumpadEnter", "ENTER"),
    ("Space", "SPACE"),
    ("ShiftLeft", "CAPS"),
    ("ShiftRight", "CAPS"),
    ("ControlLeft", "SYM"),
    ("ControlRight", "SYM"),
    ("ArrowLeft", "LEFT"),
    ("ArrowRight", "RIGHT"),
    ("ArrowUp", "UP"),
    ("ArrowDown", "DOWN"),
    ("AltLeft", "FIRE"),
    ("AltRight", "FIRE"),
];

/// Each key of the host that presses something, by its code in <https://www.w3.org/TR/uievents-code/>.
pub fn keyboard() -> impl Iterator<Item = (String, Keys)> {
    let alike = Keys::NAMES.into_iter().filter_map(|name| match name.as_bytes() {
        [b'A'..=b'Z'] => Some((format!("Key{name}"), name)),
        [b'0'..=b'9'] => Some((format!("Digit{name}"), name)),
        _ => None,
    });
    alike.chain(OTHER_KEYS.map(|(code, name)| (code.into(), name))).map(|(code, name)| (code, named(name)))
}

fn named(name: &str) -> Keys {
    name.parse().expect("it is one of the machine's keys")
}

/// A gamepad's button, with its number in <https://www.w3.org/TR/gamepad/#remapping>.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the four under the right thumb go by the compass, since their letters vary")]
pub enum Button {
    South = 0,
    East = 1,
    West = 2,
    North = 3,
    Select = 8,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl Button {
    /// The directions of a stick that leans so far to the right and down, each from -1 to 1.
    pub fn of_stick([across, down]: [f32; 2]) -> impl Iterator<Item = Self> {
        let leans = [(Self::Left, -across), (Self::Right, across), (Self::Up, -down), (Self::Down, down)];
        leans.into_iter().filter(|&(_, lean)| lean > STICK_THRESHOLD).map(|(direction, _)| direction)
    }
}

/// What the buttons of each player's gamepad press, in a game with these keys.
pub fn gamepads(keys: &KeyMap) -> [Vec<(Button, Keys)>; 2] {
    // The Kempston joystick's switches, and the keys of the Sinclair joystick that a second player has.
    let buttons = [
        (Button::Left, Control::Left, ["LEFT", "1"]),
        (Button::Right, Control::Right, ["RIGHT", "2"]),
        (Button::Down, Control::Down, ["DOWN", "3"]),
        (Button::Up, Control::Up, ["UP", "4"]),
        (Button::South, Control::Fire, ["FIRE", "5"]),
        (Button::East, Control::Fire2, ["SYM", "X"]),
        // Up is a platformer's jump.
        (Button::West, Control::Up, ["UP", "4"]),
        (Button::North, Control::Up, ["UP", "4"]),
    ];
    let pause = keys.names(0, Control::Pause).next().map(|name| (Button::Start, named(name)));
    [0, 1].map(|player| {
        let bind = |(button, control, usual): (Button, Control, [&'static str; 2])| {
            // The manifest may have given a joystick's key to another control, but it cannot take a switch.
            let (usual, mut own) = (usual[player], keys.names(player, control));
            let is_usual =
                !KEY_NAMES.contains(&usual) || keys.names(player, control).any(|name| name == usual);
            (button, named(own.next().filter(|_| !is_usual).unwrap_or(usual)))
        };
        buttons.into_iter().map(bind).chain(pause).collect()
    })
}
