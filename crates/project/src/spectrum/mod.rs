//! Building a project for the ZX Spectrum 128.

mod brightness;
mod debuggers;
mod formats;
mod refusal;
mod report;
mod reserve;
mod time_picture;

use beamsmith_game_api::{Module, input::Joysticks};
use beamsmith_sound::Sound;
use beamsmith_spectrum::{
    Compiled, Family, Hue, Look, Memory, Packer, Settings, SpectrumError, VECTORS, compile, display,
};

use crate::error::ProjectError;
use crate::load::Project;
use crate::manifest::Named;
use crate::target::Platform;
pub use formats::Format;
pub use report::SpectrumReport;

pub(crate) const PLATFORM: Platform = Platform {
    name: "Spectrum",
    own_keys: &["border", "loading_screen"],
    display: |manifest| {
        display(Look {
            frames_per_picture: manifest.frames_per_picture(),
            bright: manifest.is_bright(),
            has_both: manifest.has_both_brightnesses(),
            panel_lines: manifest.panel.as_ref().map_or(0, |lines| *lines.get_ref()),
            has_narrow_text: manifest.text_columns.as_ref().is_some_and(|columns| *columns.get_ref() == 64),
        })
    },
    check: |text, manifest| crate::load::cards::check(text, manifest, (&[32, 64], "32 or 64")),
    most_tiles: 256,
    joysticks: Joysticks::Spectrum,
    sound: beamsmith_sound::Machine::Spectrum,
    vectors: VECTORS,
    prepare: |_| {},
    build: |project, packer| Ok(crate::Build::Spectrum(SpectrumBuild::new(project, packer)?.into())),
};

/// A project built for the Spectrum.
#[derive(Debug)]
pub struct SpectrumBuild {
    /// The programs, with their symbols.
    pub compiled: Compiled,
    /// The `.tap` file.
    pub tape: Vec<u8>,
    /// What it costs.
    pub report: SpectrumReport,
}

impl SpectrumBuild {
    /// Builds a project. `packer` remembers its work, so that building again is quicker.
    pub fn new(project: &Project, packer: &mut Packer) -> Result<Self, ProjectError> {
        brightness::check(project)?;
        let settings =
            Settings { bright: project.manifest.is_bright(), border: border(project)?, sound: None };
        let explain = |error| refusal::explain(project, error);
        let (compiled, sound) = compile_with_sound(project, settings, packer).map_err(explain)?;
        let tape =
            compiled.tape(project.name(), project.loading_screen.as_deref(), packer).map_err(explain)?;
        let bytes = tape.to_bytes();
        let report = SpectrumReport {
            name: project.name().into(),
            fps: project.game.display.fps(),
            tape_bytes: bytes.len(),
            loading_seconds: tape.seconds(),
            costs: compiled.report.clone(),
            shadow_tiles: project.levels.iter().map(|level| level.shadow_tiles).collect(),
            kit_tstates: reserve::wishes(project, (!sound.is_silent()).then_some(sound.worst_tick))
                .into_iter()
                .map(|wish| Some(wish?.0))
                .collect(),
            sound: (!sound.is_silent()).then_some(sound.report),
        };
        Ok(Self { compiled, tape: bytes, report })
    }

    /// Each output's file name and contents, the tape first.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let name = &self.report.name;
        vec![
            (format!("{name}.tap"), self.tape.clone()),
            (format!("{name}.lst"), self.listing().into()),
            (format!("{name}.sym"), self.compiled.program(Family::Sinclair).symbol_file().into()),
            (format!("{name}-dezog.list"), debuggers::dezog(self.compiled.program(Family::Sinclair)).into()),
            (format!("{name}-fuse.txt"), debuggers::fuse(self.compiled.program(Family::Sinclair)).into()),
            (format!("{name}-report.txt"), self.report.to_string().into()),
            (format!("{name}-time.png"), time_picture::draw(&self.report.costs).to_png()),
            (format!("{name}-memory.png"), self.memory_picture().to_png()),
        ]
    }

    fn memory_picture(&self) -> beamsmith_art::Picture {
        let part = |bank: &beamsmith_spectrum::report::BankUse| beamsmith_game_api::runtime::MemoryUse {
            name: format!("Bank {}", bank.bank),
            free: bank.free,
            contents: bank.contents.clone(),
        };
        let banks: Vec<_> = self.report.costs.banks.iter().map(part).collect();
        let free = crate::words::thousands(banks.iter().map(|bank| bank.free).sum::<usize>());
        let title = format!("Bytes in each bank of 16,384, by the 128K's numbers. {free} are free.");
        crate::memory_picture::draw(&title, &banks)
    }

    fn listing(&self) -> String {
        let mut listing =
            "; The program as a 128K has it. Other models differ inside the renderer.\n\n".to_owned();
        listing += &self.compiled.program(Family::Sinclair).listing();
        for (number, level) in self.compiled.levels.iter().enumerate() {
            listing += &format!("\n; What entering level {number} unpacks.\n\n{}", level.listing());
        }
        listing
    }
}

fn border(project: &Project) -> Result<Hue, ProjectError> {
    let Some(border) = &project.manifest.border else { return Ok(Hue::new(0)) };
    let number = match border.get_ref() {
        Named::Number(number) => Some(*number as usize).filter(|&number| number < Hue::NAMES.len()),
        Named::Word(word) => Hue::NAMES.iter().position(|name| name.eq_ignore_ascii_case(word)),
    };
    let advice = || format!("it is a number from 0 to 7, or one of: {}", Hue::NAMES.join(", "));
    number
        .map(|number| Hue::new(number as u8))
        .ok_or_else(|| project.text.error(border.span(), "`border` is not a colour", advice()))
}

/// Compiles the game with the quickest form of its sound that leaves it enough memory.
fn compile_with_sound(
    project: &Project,
    settings: Settings,
    packer: &mut Packer,
) -> Result<(Compiled, Sound), SpectrumError> {
    let is_sound = |module: &Module| project.sound.modules.iter().any(|own| own.name == module.name);
    let bytes = |sound: &Sound| sound.modules.iter().map(|module| module.code.size()).sum::<usize>();
    let mut shortage: Option<(SpectrumError, usize)> = None;
    for sound in std::iter::successors(Some(project.sound.clone()), Sound::leaner) {
        // Packing the whole game again takes long, so a form that cannot save enough is only counted.
        let even_so =
            |(error, before): &(SpectrumError, usize)| error.even_with(before.saturating_sub(bytes(&sound)));
        if let Some(error) = shortage.as_ref().and_then(even_so) {
            shortage = shortage.map(|(_, before)| (error, before.min(bytes(&sound))));
            continue;
        }
        let others = project.modules.iter().filter(|module| !is_sound(module));
        let modules: Vec<Module> = sound.modules.iter().chain(others).cloned().collect();
        let settings = Settings { sound: (!sound.is_silent()).then_some(sound.worst_tick), ..settings };
        let wishes = reserve::wishes(project, settings.sound);
        match reserve::compile_reserving(project, &wishes, |game| compile(game, &modules, settings, packer)) {
            Ok(compiled) => return Ok((compiled, sound)),
            Err(error @ SpectrumError::NoRoom(_, Memory::Art | Memory::Any)) => {
                shortage = Some((error, bytes(&sound)))
            }
            Err(error) => return Err(shortage.map_or(error, |(first, _)| first)),
        }
    }
    Err(shortage.expect("the first form was tried").0)
}
