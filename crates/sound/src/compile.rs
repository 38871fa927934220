//! From the manifest's settings to sections for the linker.

use std::path::{Path, PathBuf};

use beamsmith_files::limits::TUNES;
use beamsmith_game_api::{Home, Module};
use beamsmith_z80::prelude::*;

use crate::{
    Machine, Report, SoundError, Tune, TuneReport,
    budget::Budget,
    effect::{self, Effect},
    folder::Folder,
    pack::{Packed, Unpacked},
    player::{Player, TUNE_TABLE},
    requests,
    settings::{Music, Settings, check_name},
};

const SILENT_TUNE: Label = Label::named("sound_silence");

/// A game's sound, ready to link.
#[derive(Clone, Debug)]
pub struct Sound {
    /// The routines for game code, in [`Home::Always`], with `tune_NAME` and `effect_NAME` defined
    /// as numbers. Then the player, its variables, the effects and each tune, in [`Home::Sound`].
    /// A game with neither music nor effects has routines that only return, and no player.
    pub modules: Vec<Module>,
    /// The most that `sound_tick` takes, with its `ret` and without waits for memory or ports.
    pub worst_tick: TStates,
    /// The effects, in the order of their numbers.
    pub effects: Vec<Effect>,
    /// The figures for the build's report.
    pub report: Report,
    /// The files that were read.
    pub sources: Vec<PathBuf>,
}

impl Sound {
    /// Whether the game has neither music nor effects, and so no `sound_tick`.
    pub fn is_silent(&self) -> bool {
        self.report.bank_bytes == 0
    }
}

/// Compiles the sound of a game with so many `levels`, whose files are named from `folder`.
pub fn compile(
    settings: &Settings,
    folder: &Path,
    levels: usize,
    machine: Machine,
) -> Result<Sound, SoundError> {
    let mut folder = Folder::new(folder);
    let music = settings.music.clone().unwrap_or_default();
    let playlist = Playlist::load(&music, levels, &mut folder)?;
    let effects = effect::load(settings.effects.as_ref(), machine, &mut folder)?;
    let mut sound = assemble(&music, &playlist, effects, machine)?;
    sound.sources = folder.sources.into_iter().collect();
    Ok(sound)
}

/// The tunes, each once, and which of them each tune number plays.
struct Playlist {
    tunes: Vec<(String, Tune)>,
    numbers: Vec<(String, Option<usize>)>,
}

impl Playlist {
    fn load(music: &Music, levels: usize, folder: &mut Folder) -> Result<Self, SoundError> {
        if music.levels.len() > levels {
            return Err(SoundError::SpareTunes { tunes: music.levels.len(), levels });
        }
        let mut files = vec![("title".to_owned(), music.title.as_str())];
        let level_files = music.levels.iter().map(String::as_str).cycle().chain(std::iter::repeat(""));
        files.extend((1..=levels).map(|level| format!("level_{level}")).zip(level_files));
        for (name, file) in &music.named {
            check_name(name)?;
            if files.iter().any(|(known, _)| known == name) {
                return Err(SoundError::NameTaken(name.clone()));
            }
            files.push((name.clone(), file));
        }
        let mut playlist = Self { tunes: Vec::new(), numbers: Vec::new() };
        if files.len() > TUNES && files.iter().any(|(_, file)| !file.is_empty()) {
            return Err(SoundError::TooManyTunes(files.len()));
        }
        for (name, file) in files {
            let mut index = playlist.tunes.iter().position(|(known, _)| known == file);
            if index.is_none() && !file.is_empty() {
                let tune = folder.read(file, Tune::read)?;
                index = playlist.tunes.iter().position(|(_, known)| *known == tune).or_else(|| {
                    playlist.tunes.push((file.into(), tune));
                    Some(playlist.tunes.len() - 1)
                });
            }
            playlist.numbers.push((name, index));
        }
        Ok(playlist)
    }

    fn label(index: usize) -> Label {
        Label::global(format!("sound_tune_{index}"))
    }

    /// The table that starts with silence, and the data of that silence.
    fn table(&self, silence: &Packed) -> Code {
        let mut code = Code::new();
        z80! { code; label TUNE_TABLE; dw SILENT_TUNE; }
        self.numbers.iter().for_each(|(_, index)| code.dw(index.map_or(SILENT_TUNE, Self::label)));
        code.append(silence.code(SILENT_TUNE));
        code
    }
}

fn assemble(
    music: &Music,
    playlist: &Playlist,
    effects: Vec<Effect>,
    machine: Machine,
) -> Result<Sound, SoundError> {
    let (channel, has_music) = (music.effects_channel as usize, !playlist.tunes.is_empty());
    let has_effects = effects.iter().any(|effect| !effect.ticks.is_empty());
    let player = Player::new(channel, has_music, has_effects);
    let times = player.times();
    let (effect_data, effect_requests) = effect::code(&effects, channel);
    let (mut modules, mut report) = (Vec::new(), Report::default());
    if has_effects {
        report.effects_bytes = effect_data.size();
        modules.push(Module::new("sound effects", Home::Sound, effect_data).aligned(256));
    }
    if has_music || has_effects {
        let (mut code, variables) = (player.code(), player.variables());
        report.worst_tick_tstates = times.fixed.max(times.start);
        if has_music {
            let silence = Unpacked::new(&Tune::silence(), &times).pack(0);
            report.worst_tick_tstates = report.worst_tick_tstates.max(times.fixed + silence.worst);
            code.append(playlist.table(&silence));
        }
        report.player_bytes = code.size() + variables.size();
        modules.push(Module::new("sound player", Home::Sound, code));
        modules.push(Module::new("sound variables", Home::Sound, variables));
    }

    let tunes: Vec<Tune> = playlist.tunes.iter().map(|(_, tune)| tune.for_machine(machine)).collect();
    let files: Vec<&str> = playlist.tunes.iter().map(|(file, _)| file.as_str()).collect();
    let packed = Budget { times: &times, rest: &report, most: music.tstates }.pack(&tunes, &files)?;
    for (index, (packed, file)) in packed.iter().zip(files).enumerate() {
        modules.push(Module::new(format!("tune {file}"), Home::Sound, packed.code(Playlist::label(index))));
        let seconds = (tunes[index].ticks().len() as f64 / machine.tick_hertz() * 10.0).round() / 10.0;
        report.tunes.push(TuneReport { file: file.into(), bytes: packed.size(), seconds });
        report.worst_tick_tstates = report.worst_tick_tstates.max(times.fixed + packed.worst);
    }

    report.bank_bytes = modules.iter().map(|module| module.code.size()).sum();
    report.tune_numbers = playlist.numbers.iter().map(|(name, _)| name.clone()).zip(0..=u8::MAX).collect();
    report.effect_numbers = effects.iter().map(|effect| effect.name.clone()).zip(0..=u8::MAX).collect();
    let mut requests =
        requests::code(has_music.then_some(playlist.numbers.len()), has_effects.then_some(&effect_requests));
    report.constants().for_each(|(name, number)| requests.equ(Label::global(name), number));
    modules.insert(0, Module::new("sound requests", Home::Always, requests));
    Ok(Sound {
        modules,
        worst_tick: TStates(report.worst_tick_tstates),
        effects,
        report,
        sources: Vec::new(),
    })
}
