//! A game's manifest and levels as the rules' settings.

use beamsmith_art::Hue;
use beamsmith_game_api::{Cues, Event};
use beamsmith_kit_rules::flow::{NO_STILL, TITLE_TUNE};
use beamsmith_kit_rules::mechanics::ground;
use beamsmith_kit_rules::tiles::Sort;
use beamsmith_kit_rules::{Following, Settings};

use super::context::Context;
use crate::actor::Notice;
use crate::level::objects::Role;
use crate::screens::{FIRST_SIGN_LINE, Page};
use crate::stage::Axis;
use crate::state::{CAMERA_HOLDS, HOLD_PICTURE, KIT_STATE};
use beamsmith_kit_rules::text::Field;

const DYING_SECONDS: f64 = 1.2;
const EXIT_SECONDS: f64 = 0.7;
const DEAF_SECONDS: f64 = 1.0;
/// A drift and the hero's longest move must together stay below 128.
const LONGEST_DRIFT: i32 = 96;
const NO_MUSIC: u8 = 255;
const _: () = assert!(NO_STILL == beamsmith_game_api::entry::NO_STILL);

pub fn settings(context: &Context) -> Settings {
    let (stage, links) = (context.setup.stage, context.links);
    let Cues { level_done, game_over, ending } = links.cues;
    let exit_tune_time =
        level_done.map_or(0, |cue| cue.frames.div_ceil(context.game.display.frames_per_picture.into()));
    let can_stop = links.used.contains(&HOLD_PICTURE);
    let is_directed = links.has_hook(Event::Controls) || can_stop;
    let mut settings = Settings {
        is_platformer: context.setup.is_platformer(),
        cell_shift: stage.tile.ilog2() as u8,
        unit: stage.unit() as u8,
        has_large_screen: !context.game.display.has_byte_positions,
        blink: stage.blink(),
        following: [leading(context, Axis::X), following_down(context)],
        lives: context.lives,
        collects_all: context.manifest.collect_all,
        dying_time: stage.pictures(DYING_SECONDS),
        exit_time: exit_tune_time.max(stage.pictures(EXIT_SECONDS).into()),
        deaf_time: stage.pictures(DEAF_SECONDS),
        is_directed,
        // Own code finds the variables by their offsets, so it may use any.
        steers_camera: is_directed
            && [CAMERA_HOLDS, KIT_STATE].iter().any(|label| links.used.contains(label)),
        can_stop,
        is_tuned_in_play: links.tuned().next().is_some(),
        has_talkers: context.setup.classes.iter().any(|class| class.hears(Notice::Talk)),
        has_music: links.play_music.is_some(),
        has_exit_tune: level_done.is_some(),
        exit_tune: level_done.map_or(NO_MUSIC, |cue| cue.tune),
        game_over_tune: game_over.map_or(NO_MUSIC, |cue| cue.tune),
        ending_tune: ending.map_or(TITLE_TUNE, |cue| cue.tune),
        is_heard: std::array::from_fn(|event| links.hears(Event::ALL[event])),
        mechanics: super::mechanics::settings(context),
        ..Settings::default()
    };
    add_hero(context, &mut settings);
    add_levels(context, &mut settings);
    add_text(context, &mut settings);
    super::world::add_settings(context, &mut settings);
    settings
}

fn add_hero(context: &Context, settings: &mut Settings) {
    let (hero, stage) = (context.setup.hero, context.setup.stage);
    let pace = 256.0 * stage.pace() / stage.rate;
    let looks = hero.looks();
    let start_of = |role: &str| looks.iter().find(|look| look.name == role).map_or(0, |look| look.start);
    let tumble_hop = (2.5 * pace) as u16;
    *settings = Settings {
        width: hero.body.width as u8,
        height: hero.body.height as u8,
        margin_x: hero.body.x as u8,
        margin_y: hero.body.y as u8,
        speed: hero.speed,
        diagonal_speed: (f64::from(hero.speed) / std::f64::consts::SQRT_2).round() as u16,
        run_up: hero.run_up,
        jump_speed: hero.jump_speed,
        gravity: hero.gravity,
        fall_speed: hero.fall_speed,
        climb_speed: hero.climb_speed,
        edge_time: hero.edge_time,
        early_jump_time: hero.early_jump_time,
        jump_with: hero.powers.jump_with,
        health: hero.health,
        safe_time: hero.safe_time,
        takes_long_steps: settings.is_directed
            || settings.is_tuned_in_play
            || hero.longest_step() + 2 * stage.unit() > stage.tile,
        animations: beamsmith_kit_rules::Role::NAMES.map(start_of),
        has_gun: hero.has_gun(),
        has_dying_animation: hero.animations.contains_key("die"),
        tumble_hop,
        tumble_gravity: tumble_hop / u16::from(stage.pictures(DYING_SECONDS / 4.0)),
        tumble_speed: (3.0 * pace) as u16,
        ..*settings
    };
}

fn add_levels(context: &Context, settings: &mut Settings) {
    let (levels, stage) = (context.levels, context.setup.stage);
    settings.levels = levels.len() as u8;
    for level in levels {
        settings.meanings |= level.rules.flags();
        level.rules.actions.iter().for_each(|action| settings.sorts |= action.sort.bit());
        settings.has_large_tiles |= level.actions.tile_size != (1, 1);
        settings.has_platforms |=
            level.census.kinds.iter().any(|&kind| context.setup.kinds[kind].enemy.is_none());
        for object in &level.objects.list {
            if let Role::Sign(lines) = &object.role {
                settings.sign_lines = settings.sign_lines.max(lines.len() as u8);
            }
        }
    }
    // A spring, the view's edge, a slope or standing up can move the hero further than any of its own speeds.
    settings.takes_long_steps |= settings.sorts & Sort::Spring.bit() != 0
        || settings.mechanics.grounds & (ground::SCROLLING | ground::SLOPES) != 0
        || u32::from(settings.mechanics.crouch_depth) > stage.tile;
    // A lift that is faster than the hero carries the hero further in a picture.
    settings.takes_long_steps |=
        settings.has_platforms && crate::kind::fastest(stage) + 2 * stage.unit() > stage.tile;
    let view = |middle: Option<(i32, i32)>| {
        let corner = |middle| {
            Axis::BOTH.map(|axis| (axis.of::<i32>(middle) - stage.screen_along(axis) as i32 / 2) as u16)
        };
        (middle.is_some(), middle.map(corner).unwrap_or_default())
    };
    (settings.has_title_view, settings.title_view) = view(levels[0].objects.title);
    (settings.has_ending_view, settings.ending_view) = view(levels[levels.len() - 1].objects.ending);
}

fn add_text(context: &Context, settings: &mut Settings) {
    let (screens, manifest) = (&context.screens, context.manifest);
    let (stage, display) = (context.setup.stage, &context.game.display);
    let fields = |page: &Page| {
        page.lines.iter().flat_map(|(_, line)| &line.fields).fold(0, |bits, (field, _)| bits | field.bit())
    };
    let paper = manifest.paper.unwrap_or(Hue::Black);
    let usual_ink = manifest.ink.unwrap_or(if paper == Hue::White { Hue::Black } else { Hue::White });
    let ink = |wanted: Hue| if wanted == paper { usual_ink } else { wanted } as u8;
    // A key that is named after a colour shows in it.
    let key_ink =
        |key| ink(context.keys.get(key).and_then(|name: &String| Hue::named(name)).unwrap_or(Hue::Yellow));
    let [heart, lost_heart, key_sign] = screens.signs;
    *settings = Settings {
        fields: screens.pages().iter().fold(0, |bits, (_, page)| bits | fields(page)),
        status_fields: fields(&screens.status),
        hearts: context.setup.hero.health,
        counts_hearts: screens.counts_hearts,
        pickup_digits: screens.widths[Field::Pickups as usize] as u8,
        level_digits: screens.widths[Field::Level as usize] as u8,
        keys: context.keys.len() as u8,
        key_inks: std::array::from_fn(key_ink),
        heart_ink: ink(Hue::Red),
        ink: usual_ink as u8,
        paper: paper as u8,
        heart,
        lost_heart,
        key_sign,
        first_sign_line: FIRST_SIGN_LINE,
        has_panel: stage.has_panel,
        title_still: screens.title.still,
        game_over_still: screens.game_over.still,
        ending_still: screens.ending.still,
        has_stories: screens.stories.iter().any(|&still| still != NO_STILL),
        // A panel's lines are longer, and its letters quicker to write.
        letters_typed: if stage.has_panel { display.frames_per_picture } else { 1 },
        letters_rubbed: display.frames_per_picture,
        ..*settings
    };
}

/// The first row of the screen that the status bar leaves, or its first column.
fn first_seen(context: &Context, axis: Axis) -> i32 {
    let stage = context.setup.stage;
    if axis == Axis::Y && !stage.has_panel && !context.screens.status.lines.is_empty() {
        (stage.screen.1 / stage.text.1) as i32
    } else {
        0
    }
}

/// The hero is in the middle, less the camera's lead.
fn leading(context: &Context, axis: Axis) -> Following {
    let (setup, lead) = (context.setup, context.look_ahead);
    let room = first_seen(context, axis) + setup.stage.screen_along(axis) as i32 - setup.hero.body.size(axis);
    let centred = (room / 2).max(i32::from(lead) + 1) as u8;
    Following { longest_drift: 4 * lead, resting_drift: 2 * lead, distance: centred + lead }
}

/// A platformer's hero rests a little below the middle, and can rise most of the way to the top before the
/// camera does.
fn following_down(context: &Context) -> Following {
    if !context.setup.is_platformer() {
        return leading(context, Axis::Y);
    }
    let (top, height) = (first_seen(context, Axis::Y), context.setup.stage.screen.1 as i32);
    let resting = (top + (height - top) * 11 / 20 - context.setup.hero.body.height / 2).max(1);
    let drift = (resting - top - height / 16).clamp(0, LONGEST_DRIFT.min(resting - 1)) as u8;
    Following { longest_drift: drift, resting_drift: drift, distance: resting as u8 - drift }
}
