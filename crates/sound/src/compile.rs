//! From the manifest's settings to sections for the linker.

use std::{path::Path, sync::Arc};

use beamsmith_game_api::{Cues, Home, Module};
use beamsmith_z80::prelude::*;

use crate::{
    Machine, Registers, SoundError, SoundReport, Tune, TuneReport,
    budget::{Budget, Placed, Thrift},
    effect::{self, Effect},
    pack::{USUAL_REPEAT_BYTES, Unpacked},
    player::{Player, TUNE_TABLE},
    playlist::{Moment, Playlist, Track},
    requests,
    settings::{Music, Settings},
    store::{ROOM, Store},
};

/// The effects' table starts a page, so the room before it ends on one.
const PAGE_BYTES: usize = 256;
const SILENT_TUNE: Label = Label::named("sound_silence");

/// A game's sound, ready to link.
#[derive(Clone, Debug)]
pub struct Sound {
    /// The routines for game code, in [`Home::Always`], with `tune_NAME` and `effect_NAME` defined
    /// as numbers. Then the player, its variables, the effects and each tune, in [`Home::Sound`].
    /// Tunes that do not all fit there are in [`Home::Paged`].
    /// A game with neither music nor effects has routines that only return, and no player.
    pub modules: Vec<Module>,
    /// The most that `sound_tick` takes, with its `ret` and without waits for memory or ports.
    pub worst_tick: TStates,
    /// The effects, in the order of their numbers.
    pub effects: Vec<Effect>,
    /// The tunes that the kit plays at the end of a level or of the game.
    pub cues: Cues,
    /// For each level, the number of the first level's tune that is the same.
    pub level_tunes: Vec<u8>,
    /// The figures for the build's report.
    pub report: SoundReport,
    score: Arc<Score>,
    thrift: Thrift,
}

impl Sound {
    /// Whether the game has neither music nor effects, and so no `sound_tick`.
    pub fn is_silent(&self) -> bool {
        self.report.bank_bytes == 0
    }

    /// The same sound in less of its bank, for a game that is short of memory. It has the same labels and
    /// numbers, but its ticks may take longer, or its tunes may have to be fetched.
    pub fn leaner(&self) -> Option<Self> {
        let further =
            [Thrift::SmallTunes, Thrift::StoredTunes].into_iter().filter(|&thrift| thrift > self.thrift);
        let mut sounds = further.filter_map(|thrift| assemble(&self.score, thrift).ok());
        sounds.find(|sound| sound.report.bank_bytes < self.report.bank_bytes)
    }
}

/// All that the manifest asks for, with its files read.
#[derive(Debug)]
struct Score {
    music: Music,
    playlist: Playlist,
    effects: Vec<Effect>,
    machine: Machine,
}

/// Compiles the sound of a game with so many `levels`, whose files are named from `folder`.
pub fn compile(
    settings: &Settings,
    folder: &Path,
    levels: usize,
    machine: Machine,
) -> Result<Sound, SoundError> {
    let music = settings.music.clone().unwrap_or_default();
    let playlist = Playlist::load(&music, levels, machine, folder)?;
    let effects = effect::load(settings.effects.as_ref(), machine, folder)?;
    assemble(&Arc::new(Score { music, playlist, effects, machine }), Thrift::None)
}

/// Compiles tunes that play once, each given as the registers for every one of `machine`'s own ticks. They are
/// numbered from 0. There are no modules if one is empty, or if they do not all fit the player's bank.
pub fn compile_ticks(
    tunes: impl IntoIterator<Item = Vec<Registers>>,
    machine: Machine,
) -> Option<Vec<Module>> {
    let mut playlist = Playlist::default();
    for (number, ticks) in tunes.into_iter().enumerate() {
        let (file, tune) = (number.to_string(), Tune::from_dump(ticks, 0).ok()?.once());
        playlist.numbers.push((file.clone(), Some(number)));
        playlist.tracks.push(Track { file, tune, plays_once: true, moment: Moment::Cued });
    }
    let score = Score { music: Music::default(), playlist, effects: Vec::new(), machine };
    let sound = assemble(&Arc::new(score), Thrift::SmallTunes).ok()?;
    (sound.report.room_bytes == 0).then_some(sound.modules)
}

fn assemble(score: &Arc<Score>, thrift: Thrift) -> Result<Sound, SoundError> {
    let Score { music, playlist, effects, machine } = &**score;
    let (channel, has_music) = (music.effects_channel as usize, !playlist.tracks.is_empty());
    let has_effects = effects.iter().any(|effect| !effect.ticks.is_empty());
    let player = Player::new(channel, has_music, has_effects);
    let times = player.times();
    let (effect_data, effect_requests) = effect::code(effects, channel);
    let (mut modules, mut report) = (Vec::new(), SoundReport::default());
    if has_effects {
        report.effects_bytes = effect_data.size();
        modules.push(Module::new("sound effects", Home::Sound, effect_data).aligned(PAGE_BYTES));
    }
    if has_music || has_effects {
        let (mut code, variables) = (player.code(), player.variables());
        report.worst_tick_tstates = times.fixed.max(times.start);
        if has_music {
            let silence = Unpacked::new(&Tune::silence(), &times).pack(0, USUAL_REPEAT_BYTES);
            report.worst_tick_tstates = report.worst_tick_tstates.max(times.fixed + silence.worst);
            z80! { code; label TUNE_TABLE; dw SILENT_TUNE; }
            playlist.numbers.iter().for_each(|(_, track)| code.dw(track.map_or(SILENT_TUNE, track_label)));
            code.append(silence.code(SILENT_TUNE));
        }
        report.player_bytes = code.size() + variables.size();
        modules.push(Module::new("sound player", Home::Sound, code));
        modules.push(Module::new("sound variables", Home::Sound, variables));
    }

    let fetching_bytes = Store::new(*machine).overhead(playlist.tracks.len(), 1 + playlist.numbers.len())
        + if has_effects { PAGE_BYTES } else { 0 };
    let budget = Budget { times: &times, rest: &report, fetching_bytes, most: music.tstates, thrift };
    let tunes = budget.pack(&playlist.tracks)?;
    let slowest = tunes.iter().map(|tune| times.fixed + tune.packed.worst);
    report.worst_tick_tstates = slowest.fold(report.worst_tick_tstates, u32::max);
    add_tunes(score, &tunes, &mut modules, &mut report);

    let in_bank = modules.iter().filter(|module| module.home == Home::Sound);
    report.bank_bytes = in_bank.map(|module| module.code.size()).sum();
    report.tune_numbers = playlist.numbers.iter().map(|(name, _)| name.clone()).zip(0..=u8::MAX).collect();
    report.effect_numbers = effects.iter().map(|effect| effect.name.clone()).zip(0..=u8::MAX).collect();
    let mut requests =
        requests::music(has_music.then_some(playlist.numbers.len()), report.room_bytes != 0, *machine);
    requests.append(requests::effect(has_effects.then_some(&effect_requests)));
    report.constants().for_each(|(name, number)| requests.equ(Label::global(name), number));
    modules.insert(0, Module::new("sound requests", Home::Always, requests));
    Ok(Sound {
        modules,
        worst_tick: TStates(report.worst_tick_tstates),
        effects: effects.clone(),
        cues: playlist.cues,
        level_tunes: playlist.level_tunes.clone(),
        report,
        score: Arc::clone(score),
        thrift,
    })
}

fn track_label(index: usize) -> Label {
    Label::global(format!("sound_tune_{index}"))
}

/// Adds each tune to the bank or to the store.
fn add_tunes(score: &Score, tunes: &[Placed], modules: &mut Vec<Module>, report: &mut SoundReport) {
    let (mut store, mut records, mut in_room) = (Store::new(score.machine), Vec::new(), Code::new());
    for (index, (Placed { packed, is_stored }, track)) in tunes.iter().zip(&score.playlist.tracks).enumerate()
    {
        let name = format!("tune {}", track.file);
        let stored = is_stored.then(|| store.add(&name, packed));
        match stored {
            Some(_) => in_room.equ(track_label(index), ROOM),
            None => modules.push(Module::new(name, Home::Sound, packed.code(track_label(index)))),
        }
        records.push(stored.map(|(record, _)| record));
        report.tunes.push(TuneReport {
            file: track.file.clone(),
            bytes: packed.size(),
            stored_bytes: stored.map(|(_, bytes)| bytes),
            seconds: (track.tune.ticks().len() as f64 / score.machine.tick_hertz() * 10.0).round() / 10.0,
            plays_once: track.plays_once,
        });
    }
    report.room_bytes = store.room_bytes();
    if report.room_bytes != 0 {
        let by_number = score.playlist.numbers.iter().map(|&(_, track)| records[track?]);
        let (mut room, rest) = store.modules([None].into_iter().chain(by_number));
        room.code.append(in_room);
        report.player_bytes += rest[0].code.size();
        modules.insert(0, room);
        modules.extend(rest);
    }
}
