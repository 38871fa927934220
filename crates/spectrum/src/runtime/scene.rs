//! Playing a scene. Its sprite lists are made at build time, so that a row costs only a copy.

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Call, Home, Launch, Module, Pose, Scene, ScenePicture};
use beamsmith_z80::prelude::*;

use super::picture::{self, AIM_CAMERA};
use super::records::LevelRoster;
use super::roster::Roster;
use super::sprites::LIST_NEXT;
use super::{always, effects, longest_time, paging, tiles};
use crate::buffer::WIDTH;
use crate::design::Design;
use crate::renderer::paging;
use crate::sprites::data::routines::TO_RESOLVER;
use crate::sprites::{Form, Part};

/// The most that the game's time is charged for a row that places the camera or a sprite.
const ROW_TIME: TStates = TStates(110);
/// A script is cut into chunks of about this size, which fill the gaps in any bank.
const CHUNK_BYTES: usize = 1024;
const SCRIPT: Label = Label::named("scene");

/// A script's commands, each followed by its operands.
#[derive(Clone, Copy)]
enum Command {
    /// The camera's y and x, the list's length in bytes, and the list.
    Picture,
    /// A bank and an address.
    Jump,
    /// A level.
    Level,
    /// A column, a row and a tile's number.
    Tile,
    /// A routine, and what it takes in BC, DE and HL. H goes into A too.
    Launch,
    /// A routine, what it takes in A and DE, and a length and the bytes that HL points to.
    Call,
    End,
}

/// How much of a list is copied at a time: a whole entry, if all are of one size.
fn step_bytes(design: &Design) -> usize {
    match [Form::Code, Form::Data].map(|form| design.entry_bytes(form)) {
        [_, data] if !design.requests.has_code => data,
        [code, data] if !design.requests.has_data || code == data => code,
        _ => 2,
    }
}

fn copy_step(design: &Design, again: Label) -> Code {
    let mut code: Code = vec![instr!(ldi); step_bytes(design)].into_iter().collect();
    z80! { code; jp PE, again; }
    code
}

/// The player for pictures, jumps and the end. It goes to `other` with any other command in A.
fn core(design: &Design, next: Label, other: Label) -> Code {
    let [page, copy, show, no_picture] = ["page", "copy", "show", "no_picture"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label PLAY_SCENE; ld A, [PAGED_BANK]; push AF; ld A, SCRIPT.bank(); ld HL, SCRIPT;
        label page; call PAGE_BANK;
        label next; ld A, [HL]; inc HL; or A; jr NZ, no_picture;
        ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld A, [HL]; inc HL; push HL; ld H, [HL]; ld L, A;
        call AIM_CAMERA; pop HL; inc HL;
        ld C, [HL]; inc HL; ld B, [HL]; inc HL; ld A, B; or C; jr Z, show; ld DE, [LIST_NEXT];
        label copy; append copy_step(design, copy); ld [LIST_NEXT], DE;
        label show; push HL; call SHOW_PICTURE; pop HL; jr next;
        label no_picture; cp Command::Jump as u8; jr NZ, other;
        ld A, [HL]; inc HL; ld E, [HL]; inc HL; ld D, [HL]; ex DE, HL; jr page;
    }
    code
}

pub fn player(scene: Option<&Scene>, design: &Design) -> Module {
    let (mut code, [next, other]) = (Code::new(), ["next_command", "other_command"].map(Label::local));
    let Some(scene) = scene else {
        z80! { code; label PLAY_SCENE; ret; }
        return always("no scene", code);
    };
    z80! { code; append core(design, next, other); label other; }
    if scene.pictures.iter().any(|picture| picture.enters) {
        let skip = Label::local("not_level");
        z80! { code;
            cp Command::Level as u8; jr NZ, skip;
            ld A, [HL]; inc HL; push HL; call ENTER_LEVEL; pop HL; jp next; label skip;
        }
    }
    if scene.pictures.iter().any(|picture| !picture.tiles.is_empty()) {
        let skip = Label::local("not_tile");
        z80! { code;
            cp Command::Tile as u8; jr NZ, skip;
            ld E, [HL]; inc HL; ld D, [HL]; inc HL; ld A, [HL]; inc HL; push HL; ld H, [HL]; ld L, A;
            call CHANGE_TILE; pop HL; inc HL; jp next; label skip;
        }
    }
    if scene.pictures.iter().any(|picture| !picture.writing.is_empty()) {
        let [skip, routine] = ["not_call", "routine"].map(Label::local);
        z80! { code;
            cp Command::Call as u8; jr NZ, skip;
            ld DE, routine + 1; ldi; ldi;
            ld A, [HL]; inc HL; ld E, [HL]; inc HL; ld D, [HL]; inc HL;
            ld C, [HL]; inc HL; ld B, 0;
            push HL; add HL, BC; ex [SP], HL;            // The next command waits on the stack.
            label routine; call 0;
            pop HL; jp next;
            label skip;
        }
    }
    if scene.pictures.iter().any(|picture| !picture.launches.is_empty()) {
        let [skip, routine] = ["not_launch", "launcher"].map(Label::local);
        z80! { code;
            cp Command::Launch as u8; jr NZ, skip;
            ld DE, routine + 1; ldi; ldi;
            ld C, [HL]; inc HL; ld B, [HL]; inc HL;
            ld E, [HL]; inc HL; ld D, [HL]; inc HL;
            ld A, [HL]; inc HL; push HL; ld H, [HL]; ld L, A; ld A, H;
            label routine; call LAUNCH_SHOT;
            pop HL; inc HL; jp next;
            label skip;
        }
    }
    z80! { code; pop AF; jp PAGE_BANK; }
    if scene.prints() {
        // The script is made after the routines are chosen.
        z80! { code; dw PRINT; }
    }
    always("scene player", code)
}

/// What playing one level's pictures takes at worst.
#[derive(Clone, Copy, Debug, Default)]
pub struct SceneTime {
    /// The most by which placing a picture's camera and sprites passes its rows' allowance.
    pub excess: TStates,
    /// The longest that a picture takes, with its changes of tile.
    pub slowest: TStates,
}

pub fn time(roster: &Roster, scene: &Scene, design: &Design, level: usize) -> SceneTime {
    let art = roster.art;
    let calls = [picture::aim_camera(design), picture::show_picture(design), paging()];
    let once =
        longest_time(&core(design, SCRIPT, SCRIPT)) + calls.iter().map(|call| longest_time(&call.code)).sum();
    let each_step = longest_time(&copy_step(design, SCRIPT));
    /// More than finding a tile's command and reading it take.
    const TILE_COMMAND: TStates = TStates(200);
    let each_change = TILE_COMMAND + tiles::change_time(art.game, design, &art.game.levels[level].map);
    let of_effects = effects::time(art.game, design);
    let mut time = SceneTime::default();
    for picture in scene.pictures.iter().filter(|picture| picture.level == level) {
        let bytes: usize = visible_parts(roster, picture).map(|part| design.entry_bytes(part.form)).sum();
        let drawing = once + each_step * (bytes / step_bytes(design)) as u32;
        let [hand_over, launch] = super::specks::TIMES;
        let launching = hand_over * u32::from(design.specks.any()) + launch * picture.launches.len() as u32;
        let allowance = ROW_TIME * picture.rows as u32;
        time.excess = time.excess.max(TStates(drawing.0.saturating_sub(allowance.0)));
        time.slowest =
            time.slowest.max(drawing + of_effects + launching + each_change * picture.tiles.len() as u32);
    }
    time
}

/// A part of a sprite, and where on the screen it is.
struct VisiblePart {
    pose: Pose,
    reel: usize,
    form: Form,
    part: usize,
    x: i32,
    y: i32,
}

/// The parts of a picture's sprites that are on screen.
fn visible_parts<'a>(roster: &'a Roster, picture: &'a ScenePicture) -> impl Iterator<Item = VisiblePart> {
    picture.sprites.iter().flat_map(move |placed| {
        let (pose, reel) = (placed.pose, roster.art.reel_of(placed.pose).expect("the scene was checked"));
        let form = roster.plan.form(picture.level, reel).expect("the scene was checked");
        let on_screen = move |part: usize| {
            let Part { x, y, width, height } = roster.art.reels[reel].part(part, pose.mirrored);
            let (x, y) = (placed.x + x as i32, placed.y + y as i32);
            let is_seen = (1 - width as i32..WIDTH as i32).contains(&x)
                && (1 - height as i32..roster.art.game.display.view.height as i32).contains(&y);
            is_seen.then_some(VisiblePart { pose, reel, form, part, x, y })
        };
        (0..roster.art.reels[reel].parts.len()).filter_map(on_screen)
    })
}

/// A picture's sprites as [`DRAW_FRAME`] would list them.
fn list(picture: &ScenePicture, &LevelRoster { roster, design, placed, .. }: &LevelRoster) -> Code {
    let mut list = Code::new();
    for VisiblePart { pose, reel, form, part, x, y } in visible_parts(roster, picture) {
        let spec = &roster.art.reels[reel];
        if form == Form::Code {
            let parts =
                &roster.art.code[reel].poses[spec.poses.binary_search(&pose).expect("it is of this reel")];
            let routines = placed.code[&reel][parts[part]];
            design.is_banked.then(|| list.dw(paging::pager(routines.bank)));
            z80! { list; dw routines.addresses[x as usize % 2], design.buffer.pixel(picture.camera, x, y); }
        } else {
            design.requests.has_code.then(|| list.dw(TO_RESOLVER));
            z80! { list; db x, y; dw roster.part_handle(reel, form, part, spec.place_of(pose), pose.mirrored); }
        }
    }
    list
}

/// The command that makes one of a picture's calls for text, a still or an effect.
fn command(call: &Call) -> Code {
    let (routine, [a, e, d], text) = match *call {
        Call::ShowStill(still) => (SHOW_STILL, [still, 0, 0], vec![]),
        Call::HideLine(line) => (HIDE_LINE, [line, 0, 0], vec![]),
        Call::TextColours { ink, paper } => (TEXT_COLOURS, [0, ink, paper], vec![]),
        Call::Print { column, line, ref text } => (PRINT, [0, column, line], [text, &[0][..]].concat()),
        Call::Effect(effect) => {
            let (routine, a, e) = effect.call();
            (routine, [a, e, 0], vec![])
        }
        _ => unreachable!("a scene has no other writing"),
    };
    let mut code = Code::new();
    z80! { code; db Command::Call as u8; dw routine; db a, e, d, text.len(); bytes text; }
    code
}

/// The script, given where each level keeps its sprites.
pub fn script(scene: &Scene, levels: &[LevelRoster]) -> Vec<Module> {
    let (mut chunks, mut chunk) = (Vec::new(), Code::new());
    chunk.label(SCRIPT);
    for (number, picture) in scene.pictures.iter().enumerate() {
        if chunk.size() >= CHUNK_BYTES {
            let next = Label::local("scene");
            z80! { chunk; db Command::Jump as u8, next.bank(); dw next; }
            chunks.push(std::mem::take(&mut chunk));
            chunk.label(next);
        }
        chunk.comment(format!("picture {number}"));
        if picture.enters {
            z80! { chunk; db Command::Level as u8, picture.level; }
        }
        picture.writing.iter().for_each(|call| chunk.append(command(call)));
        for &Launch { place, speed, colour, life } in &picture.launches {
            z80! { chunk;
                db Command::Launch as u8; dw life.map_or(LAUNCH_SHOT, |_| LAUNCH_PARTICLE);
                db speed[0], speed[1], place[0], place[1], life.unwrap_or(0), colour;
            }
        }
        for tile in &picture.tiles {
            z80! { chunk; db Command::Tile as u8, tile.column, tile.row; dw tile.number; }
        }
        let list = list(picture, &levels[picture.level]);
        z80! { chunk; db Command::Picture as u8; dw picture.camera.1, picture.camera.0, list.size(); append list; }
    }
    chunk.db(Command::End as u8);
    chunks.into_iter().chain([chunk]).map(|chunk| Module::new("scene", Home::Paged, chunk)).collect()
}
