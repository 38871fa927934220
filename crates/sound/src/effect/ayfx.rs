//! Files of Shiru's AY Sound FX Editor: single effects (.afx) and banks (.afb).

use beamsmith_files::limits::EFFECT_TICKS;

use super::EffectTick;
use crate::{Fault, settings::Pick};

const TONE_OFF: u8 = 0x10;
const NEW_TONE: u8 = 0x20;
const NEW_NOISE: u8 = 0x40;
const NOISE_OFF: u8 = 0x80;
/// The noise period that ends an effect.
const END: u8 = 0x20;

/// The formats have no signature, so the file's `extension` tells them apart.
pub(super) fn read(file: &[u8], extension: &str, pick: Option<&Pick>) -> Result<Vec<EffectTick>, Fault> {
    let effects = match extension {
        "afx" => vec![file],
        "afb" => bank(file)?,
        _ => return Err(Fault::NotEffects),
    };
    let names: Vec<String> = effects.iter().map(|effect| name(effect)).collect();
    let index = match pick {
        None => (effects.len() == 1).then_some(0),
        Some(Pick::Number(number)) => number.checked_sub(1).filter(|&index| index < effects.len()),
        Some(Pick::Name(wanted)) => names.iter().position(|name| name.eq_ignore_ascii_case(wanted)),
    };
    let index = index.ok_or_else(|| {
        let wanted = match pick {
            None => "chosen".into(),
            Some(Pick::Number(number)) => number.to_string(),
            Some(Pick::Name(name)) => format!("{name:?}"),
        };
        let named = names.iter().filter(|name| !name.is_empty()).take(8).map(|name| format!(", or {name:?}"));
        Fault::NotInBank {
            wanted,
            choices: format!("a number from 1 to {}{}", names.len(), String::from_iter(named)),
        }
    })?;
    let (mut ticks, _) = effect(effects[index])?;
    // As in the editor, an effect ends with its last sound.
    ticks.truncate(ticks.iter().rposition(|tick| tick.volume != 0).ok_or(Fault::Empty)? + 1);
    if ticks.len() > EFFECT_TICKS { Err(Fault::EffectTooLong) } else { Ok(ticks) }
}

/// The bytes of each effect, with its name if it has one.
fn bank(file: &[u8]) -> Result<Vec<&[u8]>, Fault> {
    let cut_short = || Fault::CutShort("its table of effects");
    let count = usize::from(file.first().ok_or_else(cut_short)?.wrapping_sub(1)) + 1;
    let (table, _) = file.get(1..=2 * count).ok_or_else(cut_short)?.as_chunks();
    // An offset counts from its own second byte.
    let start = |index: usize| 2 * index + 2 + usize::from(u16::from_le_bytes(table[index]));
    let end = |index: usize| {
        (0..count).map(start).filter(|&other| other > start(index)).fold(file.len(), usize::min)
    };
    (0..count).map(|index| file.get(start(index)..end(index)).ok_or(Fault::CutShort("an effect"))).collect()
}

fn name(bytes: &[u8]) -> String {
    let rest = effect(bytes).map_or(&[][..], |(_, rest)| rest);
    String::from_utf8_lossy(rest.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
}

/// The ticks, and the bytes after them.
fn effect(bytes: &[u8]) -> Result<(Vec<EffectTick>, &[u8]), Fault> {
    /// The editor's own limit, with the silence that may trail an effect.
    const MOST_TICKS: usize = 4096;
    let mut rest = bytes.iter();
    let (mut ticks, mut tone, mut noise) = (Vec::new(), 0, 0);
    while ticks.len() <= MOST_TICKS {
        let mut take = || rest.next().copied().ok_or(Fault::CutShort("an effect"));
        let flags = take()?;
        if flags & NEW_TONE != 0 {
            tone = u16::from_le_bytes([take()?, take()?]) & 0xFFF;
        }
        if flags & NEW_NOISE != 0 {
            noise = take()?;
        }
        if noise >= END {
            return Ok((ticks, rest.as_slice()));
        }
        ticks.push(EffectTick {
            volume: flags & 0x0F,
            tone: (flags & TONE_OFF == 0).then_some(tone),
            noise: (flags & NOISE_OFF == 0).then_some(noise),
        });
    }
    Err(Fault::EffectTooLong)
}
