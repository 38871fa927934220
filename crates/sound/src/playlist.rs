//! The tunes that the manifest names, each read once, and their numbers.

use std::path::Path;

use beamsmith_files::limits::TUNES;
use beamsmith_game_api::{Cue, Cues};

use crate::{
    Machine, SoundError, Tune, folder,
    settings::{Music, TuneSetting, check_name},
};

/// When a tune is asked for. Those that come later in this list can better afford to be fetched first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    /// By the kit, in the midst of play.
    Cued,
    /// By the user's code, or at the ending: under a picture, but not often.
    Named,
    /// Between levels.
    Scene,
}

/// One tune, as the machine plays it.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub file: String,
    pub tune: Tune,
    pub plays_once: bool,
    pub moment: Moment,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Playlist {
    pub tracks: Vec<Track>,
    /// The name of each tune number, and which track it plays.
    pub numbers: Vec<(String, Option<usize>)>,
    pub cues: Cues,
    pub level_tunes: Vec<u8>,
}

impl Playlist {
    pub fn load(music: &Music, levels: usize, machine: Machine, folder: &Path) -> Result<Self, SoundError> {
        if music.levels.len() > levels {
            return Err(SoundError::SpareTunes { tunes: music.levels.len(), levels });
        }
        let silence = TuneSetting::default();
        let mut playlist = Self::default();
        let mut add = |name: String, setting: &TuneSetting, moment: Moment, once: bool| {
            let track = playlist.track(setting, moment, setting.once.unwrap_or(once), machine, folder)?;
            if playlist.numbers.iter().any(|(known, _)| *known == name) {
                return Err(SoundError::NameTaken(name));
            }
            playlist.numbers.push((name, track));
            let frames = track.map_or(0, |track| playlist.tracks[track].frames_to_its_end());
            Ok(Cue { tune: (playlist.numbers.len() - 1) as u8, frames })
        };
        add("title".into(), &music.title, Moment::Scene, false)?;
        for (level, setting) in
            (1..=levels).zip(music.levels.iter().cycle().chain(std::iter::repeat(&silence)))
        {
            add(format!("level_{level}"), setting, Moment::Scene, false)?;
        }
        for (name, setting) in &music.named {
            check_name(name)?;
            add(name.clone(), setting, Moment::Named, false)?;
        }
        // These come last, so that adding one changes no number that the user's code was built with.
        let mut cue = |name: &str, setting: &Option<TuneSetting>, moment: Moment| {
            setting.as_ref().map(|setting| add(name.into(), setting, moment, true)).transpose()
        };
        playlist.cues = Cues {
            level_done: cue("level_done", &music.level_done, Moment::Cued)?,
            game_over: cue("game_over", &music.game_over, Moment::Cued)?,
            ending: cue("ending", &music.ending, Moment::Named)?,
        };
        let of_levels = &playlist.numbers[1..=levels];
        let first_like = |track| 1 + of_levels.iter().take_while(|(_, other)| other != track).count() as u8;
        playlist.level_tunes = of_levels.iter().map(|(_, track)| first_like(track)).collect();
        if playlist.numbers.len() > TUNES && !playlist.tracks.is_empty() {
            return Err(SoundError::TooManyTunes(playlist.numbers.len()));
        }
        Ok(playlist)
    }

    /// Finds or adds the track that `setting` names, unless that is silence.
    fn track(
        &mut self,
        setting: &TuneSetting,
        moment: Moment,
        plays_once: bool,
        machine: Machine,
        folder: &Path,
    ) -> Result<Option<usize>, SoundError> {
        let (file, tracks) = (&setting.file, &mut self.tracks);
        if file.is_empty() {
            return Ok(None);
        }
        let index =
            match tracks.iter().position(|known| known.file == *file && known.plays_once == plays_once) {
                Some(index) => index,
                None => {
                    let written = folder::read(folder, file, Tune::read)?;
                    let tune = if plays_once { written.once() } else { written }.for_machine(machine);
                    let twin =
                        tracks.iter().position(|known| known.tune == tune && known.plays_once == plays_once);
                    twin.unwrap_or_else(|| {
                        tracks.push(Track { file: file.clone(), tune, plays_once, moment });
                        tracks.len() - 1
                    })
                }
            };
        tracks[index].moment = moment.min(tracks[index].moment);
        Ok(Some(index))
    }
}

impl Track {
    /// 0 if it has no end.
    fn frames_to_its_end(&self) -> u16 {
        if self.plays_once { self.tune.loop_start() as u16 } else { 0 }
    }
}
