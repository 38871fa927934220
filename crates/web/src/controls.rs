//! What the page needs to know of a game's keys.

use std::collections::BTreeMap;

use beamsmith_game_api::input::{Control, KeyMap};
use beamsmith_play::host;
use serde_json::{Value, json};

/// `Controls` in game.js.
pub fn describe(keys: &KeyMap, has_second_button: bool) -> Value {
    let keyboard: BTreeMap<String, u64> = host::keyboard().map(|(code, keys)| (code, keys.bits())).collect();
    let gamepads = host::gamepads(keys).map(|pad| -> BTreeMap<u8, u64> {
        pad.into_iter().map(|(button, keys)| (button as u8, keys.bits())).collect()
    });
    json!({
        "keyboard": keyboard,
        "gamepads": gamepads,
        "stickThreshold": host::STICK_THRESHOLD,
        "legend": legend(keys, has_second_button),
        "hasSecondButton": has_second_button,
    })
}

/// Each thing to do, and the keys that do it.
fn legend(keys: &KeyMap, has_second_button: bool) -> Vec<(&'static str, String)> {
    let chief_keys = |player, controls: &[Control]| {
        let used = controls.iter().filter(|&&control| has_second_button || control != Control::Fire2);
        used.filter_map(|&control| keys.names(player, control).next())
            .map(on_host)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let directions = [Control::Up, Control::Down, Control::Left, Control::Right];
    let mut legend = vec![
        ("Move", format!("arrows or {}", chief_keys(0, &directions))),
        ("Fire", chief_keys(0, &[Control::Fire])),
        ("Fire 2", chief_keys(0, &[Control::Fire2])),
        ("Pause", chief_keys(0, &[Control::Pause])),
        ("Player 2: move", chief_keys(1, &directions)),
        ("fire", chief_keys(1, &[Control::Fire, Control::Fire2])),
    ];
    legend.retain(|(_, keys)| !keys.is_empty());
    legend
}

/// What is written on the player's own key.
fn on_host(name: &str) -> &str {
    match name {
        "CAPS" => "Shift",
        "SYM" => "Ctrl",
        "SPACE" => "Space",
        "ENTER" => "Enter",
        letter => letter,
    }
}
