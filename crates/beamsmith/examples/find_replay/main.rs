//! Finds a new replay for a game made with the kit, when a change has spoilt its old one.
//!
//! ```sh
//! beamsmith build crates/beamsmith/templates/platformer --out out
//! cargo run --example find_replay out/burrow.tap crates/beamsmith/templates/platformer/finish.replay
//! ```
//!
//! The replay has a comment for each level, such as `# route: 10,6 16,7`. It lists the columns and rows of
//! cells that lead to the exit, by way of each key and switch. The keys are rewritten, and the routes stay.

mod game;
mod search;

use std::path::PathBuf;

use beamsmith_kit::state::{GAME_STATE, GameState};
use beamsmith_machine::spectrum::Keys;
use beamsmith_play::{Place, Replay};

use game::Game;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const ROUTE: &str = "# route:";
/// How long the title and the ending are looked at.
const PICTURES_TO_READ: usize = 25;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, replay] = &paths[..] else { return Err("usage: find_replay PROGRAM REPLAY".into()) };
    let text = beamsmith_files::read_text(replay)?;
    let routes: Vec<&str> = text.lines().filter(|line| line.starts_with(ROUTE)).collect();

    let mut pictures = [vec![Keys::NONE; PICTURES_TO_READ], vec!["SPACE".parse()?; 2]].concat();
    for (level, route) in (1..).zip(&routes) {
        let game = play_until(Game::load(program)?, &mut pictures, GameState::Playing)?;
        let found = search::finish_level(game, &cells(route)?);
        pictures.extend(found.map_err(|error| format!("level {level}: {error}"))?);
        eprintln!("Level {level} is done at picture {}", pictures.len());
    }
    play_until(Game::load(program)?, &mut pictures, GameState::Ending)?;
    pictures.extend([Keys::NONE; PICTURES_TO_READ]);
    let routes = routes.join("\n");
    let found = Replay { from: Some(Place::Start), pictures, reaches: vec![Place::Ending] };
    let text = format!("{found}# Cells on the way through each level, as column,row:\n{routes}\n");
    Ok(std::fs::write(replay, text)?)
}

fn cells(route: &str) -> Result<Vec<(i32, i32)>> {
    let cell = |word: &str| {
        let (column, row) = word.split_once(',').ok_or("a cell is COLUMN,ROW")?;
        Ok((column.parse()?, row.parse()?))
    };
    route[ROUTE.len()..].split_whitespace().map(cell).collect()
}

/// Plays `pictures`, and adds idle ones until the game is in `state`.
fn play_until(mut game: Game, pictures: &mut Vec<Keys>, state: GameState) -> Result<Game> {
    const PATIENCE: usize = 200;
    pictures.iter().try_for_each(|&keys| game.make_picture(keys))?;
    for _ in 0..PATIENCE {
        if game.byte(GAME_STATE) == state as u8 {
            return Ok(game);
        }
        game.make_picture(Keys::NONE)?;
        pictures.push(Keys::NONE);
    }
    Err(format!("the game did not reach the state {state:?}").into())
}
