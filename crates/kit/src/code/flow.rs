//! The course of a game: the title, levels, lives, the pause and the ending.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::input::{Control, READ_INPUT};
use beamsmith_z80::prelude::*;

use super::camera::{CUT_TO_HERO, FOLLOW_HERO};
use super::chores::{self, DO_CHORE, FIRST_SIGN_LINE};
use super::hero::{self, DRAW_HERO};
use super::level_data::header;
use super::printing::print_page;
use super::variables::*;
use super::{Context, Library, far};
use crate::Event;
use crate::objects::entry::{FOLLOW_CAMERA, RESET_OBJECTS, RUN_OBJECTS};
use crate::stage::{Axis, Direction};
use crate::state::*;

/// Plays until the game's state changes.
const PLAY: Label = Label::named("kit_play");
/// From cold code: one picture in which everything but the hero goes on.
const LOOK_ON: Label = Label::named("kit_look_on");
const READ_CONTROLS: Label = Label::named("kit_read_controls");
/// Shows still pictures, with the hero if D is not zero: B of them, and then until a control in C is pressed.
const WAIT: Label = Label::named("kit_wait");
/// Puts the hero and the camera at the checkpoint, as a life begins.
const PLACE_HERO: Label = Label::named("kit_place_hero");
const PRINT_STATUS: Label = Label::named("kit_print_status");

const DYING_SECONDS: f64 = 1.2;
const EXIT_SECONDS: f64 = 0.7;
/// A player who is still hammering fire should get to read the last words.
const DEAF_SECONDS: f64 = 1.0;

fn set_state(state: GameState) -> Code {
    code! { ld A, state as u8; ld [GAME_STATE], A; }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(code! {
        label READ_CONTROLS; call READ_INPUT;
        ld HL, CONTROLS_HELD; ld C, A; xor [HL]; and C; ld [HL], C; inc HL; ld [HL], A; ret;
    });
    library.hot(code! { label CUT; ret; });
    library.hot(play(context));
    library.cold(wait(context));
    library.cold(place_hero(context));
    library.cold(code! { label PRINT_STATUS; append print_page(&context.screens.status); });
}

fn start_picture() -> Code {
    code! { ld DE, [CAMERA_X]; ld HL, [CAMERA_Y]; call START_PICTURE; }
}

fn play(context: &Context) -> Code {
    locals!(next_picture, pause, draw, no_chores, stop);
    code! {
        label PLAY; call CUT; call PAGE_MAP;
        label next_picture; call READ_CONTROLS; and Control::Pause.mask(); jr NZ, pause;
        append hero::live(context); call FOLLOW_HERO; call FOLLOW_CAMERA; call draw;
        ld A, [GAME_STATE]; cp GameState::Playing as u8; jp Z, next_picture;
        label stop; jp PAGE_GAME;
        label pause; append set_state(GameState::Paused); jr stop;
        label LOOK_ON; call PAGE_MAP; call READ_CONTROLS; call draw; jr stop;

        label draw; append start_picture(); call RUN_OBJECTS; call DRAW_HERO;
        append context.announce(Event::Picture); call SHOW_PICTURE;
        comment "A chore is paid for by the picture after the one that caused it.";
        ld A, [CHORES]; or A; jr Z, no_chores; append far(DO_CHORE);
        label no_chores; ret;
    }
}

fn wait(context: &Context) -> Code {
    code! {
        label WAIT; push BC; push DE; append start_picture(); pop AF; push AF; or A; call NZ, DRAW_HERO;
        append context.announce(Event::Picture); call SHOW_PICTURE; call READ_CONTROLS; pop DE; pop BC;
        djnz WAIT; and C; ret NZ; inc B; jr WAIT;
    }
}

fn call_wait(shows_hero: bool, pictures: u8, controls: u8) -> Code {
    code! { ld D, u8::from(shows_hero); ld BC, u16::from_le_bytes([controls, pictures]); call CUT; call WAIT; }
}

fn place_hero(context: &Context) -> Code {
    let facing = if context.is_platformer() { Direction::Right } else { Direction::Down };
    code! {
        label PLACE_HERO; append clear(HERO_VY, LIVES); append clear(LIFE_START, LIFE_END);
        ld HL, CHECKPOINT_X; ld DE, HERO_X; ld BC, 4; ldir;
        ld A, facing.mask(); ld [HERO_FACING], A; ld A, context.kit.hero.health; ld [HERO_HEALTH], A;
        call CUT_TO_HERO; append context.play(if context.is_platformer() { "idle" } else { "idle_down" });
    }
}

/// Points the camera at the middle of a view, if there is one.
fn look_at(context: &Context, middle: Option<(i32, i32)>) -> Code {
    let mut code = Code::new();
    for (axis, middle) in middle.into_iter().flat_map(|middle| Axis::BOTH.map(|axis| (axis, axis.of(middle))))
    {
        z80! { code; ld HL, middle - context.stage.screen_along(axis) as i32 / 2; ld [camera_position(axis)], HL; }
    }
    code
}

pub(super) fn main(context: &Context) -> Code {
    locals!(title, enter, begin_level, begin_life, resume, dying, level_done, game_over, ending, again);
    locals!(print_title, print_paused, print_game_over, print_ending);
    let (kit, screens, fire) = (context.kit, &context.screens, Control::Fire.mask());
    let (title_view, ending_view) =
        (kit.levels[0].objects.title, kit.levels[kit.levels.len() - 1].objects.ending);
    let (hide_text, deaf) =
        (code! { ld A, ALL_LINES; call HIDE_LINE; }, context.stage.pictures(DEAF_SECONDS));
    let from_the_start =
        code! { ld HL, header::HERO.address(); ld DE, CHECKPOINT_X; ld BC, 4; ldir; call PLACE_HERO; };
    code! {
        label GAME_MAIN; call USUAL_COLOURS; append context.announce(Event::Boot);
        label title; append set_state(GameState::Title); ld [CURRENT_LEVEL], A; append context.play_music();
        ld A, kit.lives; ld [LIVES], A; append &from_the_start; append look_at(context, title_view);
        call print_title; append context.announce(Event::Title); append call_wait(title_view.is_none(), 1, fire);
        ld HL, 0; ld [SCORE], HL; append context.announce(Event::Start);
        ld A, [CURRENT_LEVEL]; or A; jr Z, begin_level;

        label enter; ld [CURRENT_LEVEL], A; call ENTER_LEVEL;
        label begin_level; append from_the_start; append level_variables(context);
        append blank_sign_lines(context); append &hide_text; append context.announce(Event::Level);
        label begin_life; call CUT_TO_HERO; call RESET_OBJECTS; call PRINT_STATUS;
        label resume; append set_state(GameState::Playing); call PLAY;
        ld A, [GAME_STATE]; cp GameState::Dying as u8; branch Z, dying; branch NC, level_done;

        append context.announce(Event::Pause); call print_paused; append call_wait(true, 1, Control::Pause.mask() | fire);
        append hide_pause(context); branch resume;

        label dying; ld HL, LIVES; dec [HL]; xor A; ld [HERO_HEALTH], A; call REFRESH_STATUS;
        append context.announce(Event::Die); append die(context);
        ld A, [LIVES]; or A; branch Z, game_over;
        call PLACE_HERO; ld A, kit.hero.safe_time; ld [HERO_SAFE], A; branch begin_life;

        label level_done; xor A; ld [HERO_SAFE], A; append look_on(context, EXIT_SECONDS, Code::new());
        ld A, [NEXT_LEVEL]; cp kit.levels.len(); branch C, enter;

        label ending; append set_state(GameState::Ending); xor A; append context.play_music();
        append &hide_text; append look_at(context, ending_view); call print_ending; append context.announce(Event::Ending);
        append call_wait(ending_view.is_none(), deaf, fire); jr again;

        label game_over; append set_state(GameState::GameOver); append context.stop_music();
        append hide_text; call PRINT_STATUS; call print_game_over; append context.announce(Event::GameOver);
        append call_wait(false, deaf, fire);
        label again; xor A; call ENTER_LEVEL; jp title;

        label print_title; append print_page(&screens.title);
        label print_paused; append print_page(&screens.paused);
        label print_game_over; append print_page(&screens.game_over);
        label print_ending; append print_page(&screens.ending);
    }
}

fn level_variables(context: &Context) -> Code {
    code! {
        append clear(LIFE_END, LEVEL_END); append clear(KEYS_HELD, CURRENT_LEVEL);
        ld HL, [header::PICKUPS.address()]; ld [PICKUPS_LEFT], HL;
        ld A, [CURRENT_LEVEL]; inc A; ld [NEXT_LEVEL], A; append context.play_music();
    }
}

/// Signs are typed a letter at a time, on lines that must start blank.
fn blank_sign_lines(context: &Context) -> Code {
    let lines = FIRST_SIGN_LINE..FIRST_SIGN_LINE + chores::sign_lines(context);
    lines.flat_map(|line| [instr!(ld A, line), instr!(call CLEAR_LINE)]).collect()
}

fn hide_pause(context: &Context) -> Code {
    context
        .screens
        .paused
        .iter()
        .flat_map(|&(line, _)| [instr!(ld A, line), instr!(call HIDE_LINE)])
        .collect()
}

/// Lets the world go on for a while. `each` is called before each picture, with the pictures left in B.
fn look_on(context: &Context, seconds: f64, each: Code) -> Code {
    locals!(next_picture);
    code! {
        ld B, context.stage.pictures(seconds);
        label next_picture; push BC; append each; call LOOK_ON; pop BC; djnz next_picture;
    }
}

/// A hero with no animation for it tumbles off the screen, or in a top-down game blinks.
fn die(context: &Context) -> Code {
    locals!(act, start, has_fallen);
    let (has_animation, pace) =
        (context.kit.hero.animations.contains_key("die"), context.stage.pace() / context.stage.rate);
    let (hop, fastest) = ((2.5 * 256.0 * pace) as i32, (3.0 * 256.0 * pace) as i32);
    let tumble = tumble(hop / i32::from(context.stage.pictures(DYING_SECONDS / 4.0)), fastest);
    let acting = match (context.is_platformer(), has_animation) {
        (true, true) => {
            code! { ld A, [HAS_FALLEN]; or A; jr NZ, has_fallen; append context.play("die"); label has_fallen; append tumble; ret; }
        }
        (true, false) => code! { append tumble; append context.play("fall"); },
        (false, true) => context.play("die"),
        (false, false) => code! { ld A, B; ld [HERO_SAFE], A; ret; },
    };
    code! {
        ld HL, -hop; ld A, [HAS_FALLEN]; or A; jr Z, start; ld HL, fastest; jr start;
        label act; append acting;
        label start; ld [HERO_VY], HL; xor A; ld [HERO_SAFE], A;
        append look_on(context, DYING_SECONDS, code! { call act; });
    }
}

/// One picture of a fall that nothing stops.
fn tumble(gravity: i32, fastest: i32) -> Code {
    locals!(is_fastest);
    code! {
        ld HL, [HERO_VY]; ld A, H; sub fastest >> 8; jp P, is_fastest; ld DE, gravity; add HL, DE; ld [HERO_VY], HL;
        label is_fastest; ld A, [HERO_FRACTIONS + 1]; add A, L; ld [HERO_FRACTIONS + 1], A; ld A, H; adc A, 0;
        ld E, A; rla; sbc A, A; ld D, A; ld HL, [HERO_Y]; add HL, DE; ld [HERO_Y], HL;
    }
}
