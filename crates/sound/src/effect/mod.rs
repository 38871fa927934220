//! Sound effects: one channel's settings on each tick.

mod ayfx;
mod presets;
mod synth;

use std::path::Path;

use beamsmith_files::limits::SOUND_EFFECTS;
use beamsmith_game_api::Event;
use beamsmith_z80::prelude::*;

use crate::{
    Machine, SoundError, folder,
    pack::steps::CALL,
    player::{EFFECT_TABLE, NO_EFFECT},
    settings::{EffectSetting, Effects, Recipe, check_name},
};

/// The priority of an effect that is not the kit's and states none.
const USUAL_PRIORITY: u8 = 5;
const ENTRY_BYTES: usize = 4;

/// One tick of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectTick {
    /// From 0 to 15.
    pub volume: u8,
    /// The tone period, if there is a tone.
    pub tone: Option<u16>,
    /// The noise period, if there is noise.
    pub noise: Option<u8>,
}

/// An effect as the machine plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// Its key in `[effects]`.
    pub name: String,
    /// It interrupts an effect whose priority is no higher.
    pub priority: u8,
    /// Empty if it is turned off.
    pub ticks: Vec<EffectTick>,
}

/// The kit's effects and then the user's, in the order of their numbers. With no table, all are off.
pub(crate) fn load(
    settings: Option<&Effects>,
    machine: Machine,
    folder: &Path,
) -> Result<Vec<Effect>, SoundError> {
    let mut names: Vec<&str> = Event::with_effects().map(Event::name).collect();
    let own = settings
        .into_iter()
        .flat_map(Effects::keys)
        .map(String::as_str)
        .filter(|name| Event::named(name).and_then(Event::effect).is_none());
    names.extend(own);
    if names.len() > SOUND_EFFECTS {
        return Err(SoundError::TooManyEffects(names.len()));
    }
    let mut effects = Vec::new();
    for name in names {
        check_name(name)?;
        let wrong = |problem: String| SoundError::Effect { name: name.into(), problem };
        let recipe = match settings.map(|settings| settings.get(name)) {
            None | Some(Some(EffectSetting::Off)) => None,
            Some(Some(EffectSetting::Recipe(recipe))) => Some(recipe.clone()),
            Some(None) => Some(Recipe::default()),
        };
        let priority = (recipe.as_ref().and_then(|recipe| recipe.priority))
            .or_else(|| presets::preset(name)?.priority)
            .unwrap_or(USUAL_PRIORITY);
        let ticks = match &recipe {
            None => Vec::new(),
            Some(recipe @ Recipe { file: Some(file), .. }) => {
                synth::check_unused(recipe).map_err(wrong)?;
                folder::read(folder, file, |bytes| ayfx::read(bytes, &extension(file), recipe.pick.as_ref()))?
            }
            Some(recipe) => synth::ticks(name, recipe).map_err(wrong)?,
        };
        effects.push(Effect { name: name.into(), priority, ticks: for_machine(ticks, machine) });
    }
    Ok(effects)
}

fn extension(file: &str) -> String {
    Path::new(file).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn for_machine(ticks: Vec<EffectTick>, machine: Machine) -> Vec<EffectTick> {
    (ticks.into_iter().enumerate())
        .filter(|&(index, _)| machine.surplus(index + 1) == machine.surplus(index))
        .map(|(_, tick)| EffectTick { tone: tick.tone.map(|period| machine.period(period)), ..tick })
        .collect()
}

/// The effects' table and ticks, which must start a page, and the request that starts each effect.
///
/// A tick is its volume, the tone's high and low bytes, the channel's bits of the mixer, and then
/// the noise period if there is noise. A byte of 0xC0 ends the effect.
pub(crate) fn code(effects: &[Effect], channel: usize) -> (Code, Vec<u8>) {
    let mut ranked: Vec<usize> =
        (0..effects.len()).filter(|&number| !effects[number].ticks.is_empty()).collect();
    ranked.sort_by_key(|&number| effects[number].priority);
    let request = |rank: usize| (ENTRY_BYTES * (rank + 1)) as u8;
    let mut requests = vec![0; effects.len()];
    let (mut table, mut data) = (Code::new(), Code::new());
    let mut stored: Vec<(&[EffectTick], Label)> = Vec::new();
    z80! { table; label EFFECT_TABLE; label NO_EFFECT; bytes [CALL; ENTRY_BYTES]; }
    for (rank, &number) in ranked.iter().enumerate() {
        let Effect { name, priority, ticks } = &effects[number];
        let label =
            stored.iter().find(|(known, _)| known == ticks).map(|&(_, label)| label).unwrap_or_else(|| {
                let label = Label::global(format!("sound_ticks_of_{name}"));
                z80! { data; label label; bytes tick_bytes(ticks, channel); }
                label
            });
        stored.push((ticks, label));
        let first_equal = ranked.partition_point(|&other| effects[other].priority < *priority);
        z80! { table; dw label; db 0, request(first_equal); }
        requests[number] = request(rank);
    }
    table.append(data);
    (table, requests)
}

fn tick_bytes(ticks: &[EffectTick], channel: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for tick in ticks {
        let [low, high] = tick.tone.unwrap_or(0).to_le_bytes();
        let mixer = u8::from(tick.tone.is_none()) | u8::from(tick.noise.is_none()) << 3;
        bytes.extend([tick.volume, high, low, mixer << channel]);
        bytes.extend(tick.noise);
    }
    bytes.push(CALL);
    bytes
}
