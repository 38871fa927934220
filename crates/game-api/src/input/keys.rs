//! Which key does what: the manifest's `[keys]`, and the usual keys.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Control, Joysticks, Needs};

/// The keyboard's eight half-rows, each from bit 0.
#[rustfmt::skip]
pub const KEY_NAMES: [&str; 40] = [
    "CAPS", "Z", "X", "C", "V",
    "A", "S", "D", "F", "G",
    "Q", "W", "E", "R", "T",
    "1", "2", "3", "4", "5",
    "0", "9", "8", "7", "6",
    "P", "O", "I", "U", "Y",
    "ENTER", "L", "K", "J", "H",
    "SPACE", "SYM", "M", "N", "B",
];
/// For each player, the keys of each control when the manifest names none.
const USUAL_KEYS: [[&[&str]; 7]; 2] = [
    [&["P"], &["O"], &["A"], &["Q"], &["SPACE"], &["H", "ENTER"], &["M"]],
    [&["F"], &["S"], &["D"], &["E"], &["Z"], &[], &["X"]],
];
/// The keys that the two Sinclair joysticks press, for each control.
const SINCLAIR_KEYS: [[&str; 5]; 2] = [["7", "6", "8", "9", "0"], ["2", "1", "3", "4", "5"]];
/// It is the second button of whoever plays with a joystick.
const JOYSTICK_FIRE2: &str = "SYM";
/// A player must have a key for each of these.
const NEEDED: &[Control] = Control::ALL.split_at(5).0;

/// A key, and the control that it is for one of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Binding {
    /// Its place in [`KEY_NAMES`].
    pub key: u8,
    /// 0 or 1.
    pub player: usize,
    pub control: Control,
}

/// Keys and what they do, with each control's chief key before its others.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "KeyTable")]
pub struct KeyMap {
    pub(super) bindings: Vec<Binding>,
    pub(super) has_second_player: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeyTable {
    right: Option<KeyNames>,
    left: Option<KeyNames>,
    down: Option<KeyNames>,
    up: Option<KeyNames>,
    fire: Option<KeyNames>,
    pause: Option<KeyNames>,
    fire2: Option<KeyNames>,
    player2: Option<Box<KeyTable>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a key's name in quotes, or a list of them")]
enum KeyNames {
    One(String),
    Several(Vec<String>),
}

fn key_named(name: &str) -> Option<u8> {
    KEY_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim())).map(|place| place as u8)
}

impl Binding {
    /// Its control, as the manifest has it.
    fn purpose(self) -> String {
        format!("`{}{}`", ["", "player2."][self.player], self.control.name())
    }
}

impl TryFrom<KeyTable> for KeyMap {
    type Error = String;

    fn try_from(mut first: KeyTable) -> Result<Self, String> {
        let second = first.player2.take();
        if second.as_ref().is_some_and(|second| second.pause.is_some() || second.player2.is_some()) {
            return Err("`player2` has the keys left, right, up, down, fire and fire2".into());
        }
        let mut keys = Self { bindings: Vec::new(), has_second_player: second.is_some() };
        for (player, table) in [first].into_iter().chain(second.map(|second| *second)).enumerate() {
            let chosen =
                [table.right, table.left, table.down, table.up, table.fire, table.pause, table.fire2];
            for (control, names) in Control::ALL.into_iter().zip(chosen) {
                let names = match names {
                    Some(KeyNames::One(name)) => vec![name],
                    Some(KeyNames::Several(names)) => names,
                    None => continue,
                };
                names.iter().try_for_each(|name| keys.choose(name, player, control))?;
            }
        }
        keys.clone().with_usual_keys(keys.has_second_player, false).map(|_| keys)
    }
}

impl KeyMap {
    /// The keys of a game for one player whose manifest names none.
    pub fn usual() -> Self {
        Self::default().with_usual_keys(false, true).expect("no two usual keys are the same")
    }

    fn choose(&mut self, name: &str, player: usize, control: Control) -> Result<(), String> {
        let key = key_named(name).ok_or_else(|| {
            format!("there is no key {name:?}: use a letter, a digit, SPACE, ENTER, CAPS or SYM")
        })?;
        let binding = Binding { key, player, control };
        if let Some(other) = self.bindings.iter().find(|other| other.key == key && **other != binding) {
            return Err(format!("the key {name:?} is both {} and {}", other.purpose(), binding.purpose()));
        }
        self.add_if_free(name, player, control);
        Ok(())
    }

    fn add_if_free(&mut self, name: &str, player: usize, control: Control) {
        let key = key_named(name).filter(|&key| self.bindings.iter().all(|other| other.key != key));
        self.bindings.extend(key.map(|key| Binding { key, player, control }));
    }

    /// The names of the keys of a control, for player 0 or 1.
    pub fn names(&self, player: usize, control: Control) -> impl Iterator<Item = &'static str> {
        self.keys(player, control).map(|key| KEY_NAMES[usize::from(key)])
    }

    pub(super) fn keys(&self, player: usize, control: Control) -> impl Iterator<Item = u8> {
        let is_its = move |binding: &&Binding| (binding.player, binding.control) == (player, control);
        self.bindings.iter().filter(is_its).map(|binding| binding.key)
    }

    fn with_usual_keys(mut self, has_second_player: bool, has_second_button: bool) -> Result<Self, String> {
        self.has_second_player = has_second_player;
        for (player, usual) in USUAL_KEYS.into_iter().enumerate().take(1 + usize::from(has_second_player)) {
            for (control, names) in Control::ALL.into_iter().zip(usual) {
                if self.keys(player, control).count() == 0 && (has_second_button || control != Control::Fire2)
                {
                    names.iter().for_each(|name| self.add_if_free(name, player, control));
                }
            }
            if let Some(&control) = NEEDED.iter().find(|&&control| self.keys(player, control).count() == 0) {
                let purpose = Binding { key: 0, player, control }.purpose();
                return Err(format!("{purpose} has lost its usual key to another control: give it one"));
            }
        }
        Ok(self)
    }

    /// All of a game's keys: these, the usual ones, and those that its joysticks press.
    pub fn complete(&self, needs: Needs) -> Result<Self, String> {
        let has_second_player = needs.has_second_player || self.has_second_player;
        let mut keys = self.clone().with_usual_keys(has_second_player, needs.has_second_button)?;
        for (player, names) in [0, usize::from(has_second_player)].into_iter().zip(SINCLAIR_KEYS) {
            if needs.joysticks == Joysticks::Spectrum || player == 1 {
                NEEDED.iter().zip(names).for_each(|(&control, name)| keys.add_if_free(name, player, control));
            }
        }
        if needs.has_second_button || self.keys(0, Control::Fire2).count() > 0 {
            keys.add_if_free(JOYSTICK_FIRE2, 0, Control::Fire2);
        }
        Ok(keys)
    }

    pub(super) fn in_row(&self, row: u8) -> BTreeMap<u8, Binding> {
        let bindings = self.bindings.iter().filter(|binding| binding.key / 5 == row);
        bindings.map(|&binding| (binding.key % 5, binding)).collect()
    }
}
