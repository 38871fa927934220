//! What the rules read, in the forms that their modules describe.

use beamsmith_game_api::{Home, Module, Pose};
use beamsmith_kit_rules::hero::animation::STEP_BYTES;
use beamsmith_kit_rules::text::{page, signs};
use beamsmith_kit_rules::tiles::level::NO_MORE_DOORS;
use beamsmith_kit_rules::{Role, Settings, State};
use beamsmith_z80::prelude::*;

use super::context::Context;
use super::routines::SETTINGS;
use crate::animation::{Animation, PLAYED_ONCE};
use crate::hero::Hero;
use crate::level::LevelPlan;
use crate::level::objects::Role as ObjectRole;
use crate::level::terrain::Job;
use crate::objects::entry::{LEVEL_OBJECTS, trigger_data};
use crate::screens::{FIRST_SIGN_LINE, Page, Screens};
use crate::state::KIT_STATE;
use crate::text::Line;

/// The state, with a label for each variable.
pub fn variables() -> Code {
    let mut code = code! { label KIT_STATE; };
    for member in State::MEMBERS {
        z80! { code; label Label::named(member.name); bytes vec![0; member.bytes]; }
    }
    code
}

/// The settings, for a game in which some of them change in play.
pub fn settings(settings: Settings) -> Code {
    let mut code = code! { label SETTINGS; };
    settings.store(|byte| code.db(byte));
    code
}

/// The hero's speed at each pace short of the whole run-up.
pub fn run_up(hero: &Hero) -> Code {
    let mut code = code! { label Label::named("kit_run_up"); };
    (1..hero.run_up)
        .for_each(|pace| code.dw(u32::from(hero.speed) * u32::from(pace) / u32::from(hero.run_up)));
    code
}

/// The hero's animations.
pub struct HeroSteps {
    pub code: Code,
    /// Where each role's starts.
    pub first: [u16; Role::NAMES.len()],
}

impl HeroSteps {
    pub fn of(context: &Context) -> Self {
        let mut steps = Self { code: code! { label Label::named("kit_hero_steps"); }, first: [0; _] };
        let (mut written, mut end): (Vec<((&Animation, bool), u16)>, u16) = (Vec::new(), 0);
        for (first, role) in steps.first.iter_mut().zip(Role::NAMES) {
            let Some(animation) = context.setup.hero.animations.get(role) else { continue };
            let look = (animation, PLAYED_ONCE.contains(&role));
            *first = written.iter().find(|(known, _)| *known == look).map_or(end, |&(_, start)| start);
            if *first == end {
                steps.code.append(chain(context, look, end));
                written.push((look, end));
                end += animation.steps.len() as u16 * STEP_BYTES;
            }
        }
        steps
    }
}

/// An animation's steps, the first of which is at `start`.
fn chain(context: &Context, (animation, plays_once): (&Animation, bool), start: u16) -> Code {
    let (game, sprite, count) = (context.game, animation.sprite, animation.steps.len() as u16);
    let mut code = Code::new();
    for (after, &(frame, pictures)) in (1..).zip(&animation.steps) {
        let next = if plays_once { (count - 1).min(after) } else { after % count };
        let [right, left] = [false, game.sprites[sprite].mirrors]
            .map(|mirrored| game.handle(Pose { sprite, frame, mirrored }));
        z80! { code; db pictures; dw right, left, start + next * STEP_BYTES; }
    }
    code
}

pub fn pages(screens: &Screens) -> impl Iterator<Item = Code> {
    screens.pages().into_iter().map(|(name, page)| {
        code! { label Label::global(format!("kit_page_{name}")); append pieces(page); }
    })
}

fn pieces(page: &Page) -> Code {
    let (mut code, mut texts) = (Code::new(), Code::new());
    for (number, line) in page {
        z80! { code; db page::TEXT, *number, 0; dw texts.here("text"); }
        z80! { texts; bytes &line.codes; db 0; }
        line.fields.iter().for_each(|&(field, column)| z80! { code; db field.bit(), *number, column; dw 0; });
    }
    code! { append code; db page::END; append texts; }
}

/// What entering a level writes afresh. The objects' own data follows it.
pub fn level(level: &LevelPlan, number: usize) -> Module {
    locals!(doors);
    let (actions, (x, y)) = (&level.actions, level.objects.hero);
    let mut code = code! {
        dw LEVEL_OBJECTS, x, y, actions.pickups, doors;
        db actions.tile_size.0, actions.tile_size.1;
    };
    level.rules.actions.iter().for_each(|action| code.bytes(action.to_bytes()));
    code.label(doors);
    actions.doors.iter().for_each(|(key, tiles)| z80! { code; db *key; append job(tiles); });
    code.db(NO_MORE_DOORS);
    for (place, object) in level.objects.list.iter().enumerate() {
        match &object.role {
            ObjectRole::Figure(_) | ObjectRole::Actor(_) => {}
            ObjectRole::Sign(lines) => z80! { code; label trigger_data(place); append sign(lines); },
            ObjectRole::Switch(tiles) => z80! { code; label trigger_data(place); append job(tiles); },
        }
    }
    Module::new("kit: the level's actions", Home::Level(number), code)
}

fn job(tiles: &Job) -> Code {
    let cells: Vec<u8> = tiles.iter().flat_map(|&(column, row)| [column as u8, row as u8]).collect();
    code! { db tiles.len(); bytes cells; }
}

fn sign(lines: &[Line]) -> Code {
    let mut bytes = Vec::new();
    for (number, line) in (FIRST_SIGN_LINE..).zip(lines) {
        let letters = (0..).zip(&line.codes).filter(|&(_, &code)| code != b' ');
        for (place, (column, &code)) in letters.enumerate() {
            bytes.extend([number + if place == 0 { signs::OPENS_LINE } else { 0 }, column, code]);
        }
    }
    code! { bytes bytes; db signs::END; }
}
