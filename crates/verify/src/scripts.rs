//! What a game's scripts print, and their mistakes. The player finds them, with the keys that the rest is verified with.

use beamsmith_play::{Keys, Lateness, Model, PlayError, Playable, Player, Printed, Start};
use rayon::prelude::*;

use crate::outcome::{Failure, Violation};
use crate::play::Play;

/// What the scripts did on one model.
#[derive(Default)]
pub struct Rehearsal {
    pub printed: Vec<Printed>,
    pub lateness: Option<Lateness>,
}

/// One for each model, if the game has scripts.
pub fn rehearse(game: &Playable, play: &Play) -> Result<Vec<Rehearsal>, Box<Failure>> {
    let models: &[Model] = match (game.has_scripts(), game.is_spectrum()) {
        (false, _) => &[],
        (true, true) => &Model::ALL,
        (true, false) => &[Model::default()],
    };
    let rehearsals: Vec<_> = models.par_iter().map(|&model| on_model(game, model, play)).collect();
    rehearsals.into_iter().collect()
}

/// Any other fault is left to the machine's witness, which says more about it.
fn on_model(game: &Playable, model: Model, play: &Play) -> Result<Rehearsal, Box<Failure>> {
    let Ok(mut player) = Player::start(game, Start { model, ..play.start() }) else {
        return Ok(Rehearsal::default());
    };
    let mut played = Ok(());
    while played.is_ok() && player.is_replaying() && player.exit_code().is_none() {
        played = player.run_frame(Keys::NONE);
    }
    let (model, printed) =
        (if game.is_spectrum() { model.name() } else { "sprinter" }, player.take_printed());
    match played {
        Err(PlayError::Script(mistake)) => {
            let failure = Failure::new(model, play.case, Violation::new(&mistake, player.frames()));
            Err(Box::new(Failure { printed, mistake: Some(mistake), ..failure }))
        }
        _ => Ok(Rehearsal { printed, lateness: player.lateness().cloned() }),
    }
}
