//! What the rules read, in the forms that their modules describe.

use beamsmith_game_api::{Home, Module, Pose};
use beamsmith_kit_rules::hero::animation::STEP_BYTES;
use beamsmith_kit_rules::text::{page, signs};
use beamsmith_kit_rules::tiles::level::NO_MORE_DOORS;
use beamsmith_kit_rules::{Settings, State};
use beamsmith_z80::prelude::*;

use super::context::{Context, Links};
use super::mechanics;
use super::routines::{RESTORE_SETTINGS, SETTINGS};
use super::world;
use crate::asm::when;
use crate::hero::Hero;
use crate::level::objects::Role as ObjectRole;
use crate::level::terrain::Job;
use crate::objects::entry::{LEVEL_OBJECTS, trigger_data};
use crate::screens::{FIRST_SIGN_LINE, Page, Screens};
use crate::state::{KIT_STATE, setting};
use crate::text::Line;

/// The state, with a label for each variable.
pub fn variables() -> Code {
    let mut code = code! { label KIT_STATE; };
    for member in State::MEMBERS {
        z80! { code; label Label::named(member.name); bytes vec![0; member.bytes]; }
    }
    code
}

/// The settings that change in play, and the routine that restores them. The others are in the code.
pub fn tuned_settings(settings: Settings, links: &Links) -> [Module; 2] {
    let mut usual = Vec::new();
    settings.store(|byte| usual.push(byte));
    let (mut variables, mut restore) = (code! { label SETTINGS; }, code! { label RESTORE_SETTINGS; });
    let mut end = 0;
    for member in links.tuned() {
        let (label, bytes) = (setting(member.name), &usual[member.offset..][..member.bytes]);
        z80! { variables; bytes &usual[end..member.offset]; label label; bytes bytes; }
        (0..).zip(bytes).for_each(|(place, &byte)| z80! { restore; ld A, byte; ld [label + place], A; });
        end = member.offset + member.bytes;
    }
    z80! { restore; ret; }
    [Module::new("kit", Home::Always, variables), Module::new("kit", Home::Game, restore)]
}

/// The hero's speed at each pace short of the whole run-up.
pub fn run_up(hero: &Hero) -> Code {
    let mut code = code! { label Label::named("kit_run_up"); };
    (1..hero.run_up)
        .for_each(|pace| code.dw(u32::from(hero.speed) * u32::from(pace) / u32::from(hero.run_up)));
    code
}

/// The steps of the hero's animations.
pub fn hero_steps(context: &Context) -> Code {
    let (game, mut code) = (context.game, code! { label Label::named("kit_hero_steps"); });
    for look in context.setup.hero.looks().iter().filter(|look| look.is_first) {
        let (sprite, count) = (look.animation.sprite, look.animation.steps.len() as u16);
        for (after, &(frame, pictures)) in (1..).zip(&look.animation.steps) {
            let next = if look.plays_once { (count - 1).min(after) } else { after % count };
            let [right, left] = [false, game.sprites[sprite].mirrors]
                .map(|mirrored| game.handle(Pose { sprite, frame, mirrored }));
            z80! { code; db pictures; dw right, left, look.start + next * STEP_BYTES; }
        }
    }
    code! { append code; append mechanics::blade_frames(context); }
}

pub fn pages(screens: &Screens) -> impl Iterator<Item = Code> {
    screens.pages().into_iter().map(|(name, page)| {
        code! { label Label::global(format!("kit_page_{name}")); append pieces(page); }
    })
}

fn pieces(page: &Page) -> Code {
    let (mut code, mut texts) = (Code::new(), Code::new());
    for (number, line) in &page.lines {
        for (column, codes) in if page.is_on_a_picture { line.phrases() } else { vec![(0, &line.codes[..])] }
        {
            z80! { code; db page::TEXT, *number, column; dw texts.here("text"); }
            z80! { texts; bytes codes; db 0; }
        }
        line.fields.iter().for_each(|&(field, column)| z80! { code; db field.bit(), *number, column; dw 0; });
    }
    code! { append code; db page::END; append texts; }
}

/// What entering a level writes afresh. The objects' own data follows it.
pub fn level(context: &Context, number: usize) -> Module {
    locals!(doors);
    let level = &context.levels[number];
    let (actions, (x, y)) = (&level.actions, level.ways.entrances[0]);
    let [head, lists] = world::of_level(context, number).map(|code| when(world::is_connected(context), code));
    let mut code = code! {
        dw LEVEL_OBJECTS, x, y, actions.pickups, doors;
        db actions.tile_size.0, actions.tile_size.1, context.screens.stories[number];
        append head;
    };
    level.rules.actions.iter().for_each(|&action| code.append(mechanics::action(context.game, action)));
    code.append(mechanics::level_data(context, level));
    code.label(doors);
    actions.doors.iter().for_each(|(key, tiles)| z80! { code; db *key; append job(tiles); });
    z80! { code; db NO_MORE_DOORS; append lists; }
    for (place, object) in level.objects.list.iter().enumerate() {
        match &object.role {
            ObjectRole::Figure(_) | ObjectRole::Actor(_) => {}
            ObjectRole::Sign(lines) => z80! { code; label trigger_data(place); append sign(lines); },
            ObjectRole::Switch(tiles) => z80! { code; label trigger_data(place); append job(tiles); },
            ObjectRole::Door(door) => {
                z80! { code; label trigger_data(place); append world::goal(door.goal); db door.control; }
            }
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
