//! What the page needs to know of a game's keys.

use std::collections::BTreeMap;

use beamsmith_game_api::input::Control;
use beamsmith_play::{Playable, host};
use serde_json::{Value, json};

/// `Controls` in game.js.
pub fn describe(game: &Playable) -> Value {
    let keyboard: BTreeMap<String, u64> = host::keyboard().map(|(code, keys)| (code, keys.bits())).collect();
    let gamepads = host::gamepads(&game.keys).map(|pad| -> BTreeMap<u8, u64> {
        pad.into_iter().map(|(button, keys)| (button as u8, keys.bits())).collect()
    });
    json!({
        "keyboard": keyboard,
        "gamepads": gamepads,
        "stickThreshold": host::STICK_THRESHOLD,
        "legend": legend(game),
    })
}

/// Each thing to do, and the keys that do it.
fn legend(game: &Playable) -> Vec<(&'static str, String)> {
    let keys = |control| game.keys.names(control).into_iter().map(on_host);
    let directions = [Control::Up, Control::Down, Control::Left, Control::Right];
    let directions: Vec<&str> = directions.into_iter().filter_map(|control| keys(control).next()).collect();
    let buttons = [("Fire", Control::Fire), ("Pause", Control::Pause)];
    let buttons = buttons.map(|(deed, control)| (deed, keys(control).collect::<Vec<_>>().join(" or ")));
    let moving = ("Move", format!("arrows or {}", directions.join(" ")));
    [moving].into_iter().chain(buttons).filter(|(_, keys)| !keys.is_empty()).collect()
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
