//! The objects' code alone in 64 KB. The host stands in for the rules and the renderer, and spoils every register
//! that they may change.

use std::collections::HashMap;

use beamsmith_game_api::entry::*;
use beamsmith_game_api::{Event, Home, Module, Pose, needed};
use beamsmith_z80::Program;
use beamsmith_z80::prelude::*;
use rustzx_z80::{Z80, Z80Bus};

use super::games::{Game, View};
use crate::actor::{self, ACTORS, RECORD_BYTES};
use crate::asm::when;
use crate::objects::entry::*;
use crate::objects::{Context, modules};
use crate::script::ActorVariables;
use crate::state::*;

/// Records must have the highest bit of their addresses set, as in the game's bank.
pub const ORIGIN: u16 = 0x8000;
const FIRST_HANDLE: u16 = 0x4000;
const STAND_INS: [Label; 14] = [
    DRAW_FRAME,
    DRAW_OBJECT,
    PAGE_GAME,
    PAGE_MAP,
    HURT_HERO,
    ADD_SCORE,
    STOMP,
    MEET_PLATFORM,
    TOUCH_SIGN,
    TOUCH_SWITCH,
    HIT,
    SHOT,
    RETURNED,
    CAMERA_LIMITS,
];
const HIT: Label = Label::named("announce_hit");
const SHOT: Label = Label::named("announce_shoot");
const RETURNED: Label = Label::named("returned");
/// Each actor has two bytes of a script's.
static VARIABLES: ActorVariables =
    ActorVariables { bytes: 2, lasting: 2, spawned: Vec::new(), placed: Vec::new(), handlers: Vec::new() };

/// What the objects ask of the rest of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A pose, of which some is on screen, with its top left in map pixels.
    Draw(Pose, [i32; 2]),
    Hurt,
    Stomp,
    Score(u16),
    Event(Event),
    /// The bytes of [`PLATFORM`].
    Deck([u8; 5]),
    /// With the object's number.
    Sign(usize),
    Switch(usize),
}

impl Happening {
    pub const SORTS: usize = 8;

    /// A draw, unless it is off screen.
    pub fn draw(context: &Context, view: View, pose: Pose, corner: [i32; 2]) -> Option<Self> {
        let (screen, reach) = (context.stage().screen, 16 * context.stage().tile as i32 / 8);
        let is_near =
            |axis: usize, side: u32| (-reach..side as i32).contains(&(corner[axis] - view.camera[axis]));
        (is_near(0, screen.0) && is_near(1, screen.1)).then_some(Self::Draw(pose, corner))
    }
}

pub struct Bench<'a> {
    game: &'a Game,
    program: Program,
    cpu: Z80,
    memory: Memory,
    stand_ins: HashMap<u16, Label>,
    view: View,
    /// Whether the rules take a stomp for one, and throw a switch.
    pub rules_agree: bool,
}

fn handle(_: usize, pose: Pose) -> Option<Value> {
    Some((FIRST_HANDLE + (256 * pose.sprite + 2 * pose.frame) as u16 + u16::from(pose.mirrored)).into())
}

fn announce(event: Event) -> Code {
    code! { call if event == Event::Hit { HIT } else { SHOT }; }
}

fn context(game: &Game) -> Context<'_> {
    let (setup, levels) = (game.kit.setup(), game.kit.levels());
    Context {
        setup,
        levels,
        level: None,
        find_pose: &handle,
        announce: &announce,
        variables: &VARIABLES,
        can_stop: true,
        shots: None,
    }
}

/// The map, the variables and the routines that the objects expect of others.
fn surroundings(game: &Game) -> Code {
    locals!(cells);
    let (columns, rows, stage) = (game.cells[0].len(), game.cells.len(), game.kit.stage);
    let mut code =
        code! { align 256; label TILE_MEANINGS; bytes (0..=255).collect::<Vec<u8>>(); label MAP_ROWS; };
    (0..256).for_each(|row| code.db((cells + row.min(rows) * columns).low()));
    (0..256).for_each(|row| code.db((cells + row.min(rows) * columns).high()));
    z80! { code;
        label cells; bytes game.cells.concat(); bytes [0; 256];
        label MAP_LAST; db columns - 1, rows - 1;
        label LEVEL_DATA; dw LEVEL_OBJECTS;
    }
    for label in [HERO_X, HERO_Y, CAMERA_X, CAMERA_Y, HERO_FACING, CONTROLS_HELD, CONTROLS_PRESSED] {
        z80! { code; label label; dw 0; }
    }
    STAND_INS
        .into_iter()
        .for_each(|label| z80! { code; label label; append when(label != CAMERA_LIMITS, code! { ret; }); });
    z80! { code; dw game.size()[0] - stage.screen.0 as i32, game.size()[1] - stage.screen.1 as i32; }
    (0..game.kit.levels()[0].objects.list.len()).for_each(|object| code.equ(trigger_data(object), object));
    code
}

impl<'a> Bench<'a> {
    pub fn new(game: &'a Game) -> Self {
        let objects = modules(&context(game));
        let entries = code! {
            dw RESET_OBJECTS, FOLLOW_CAMERA, RUN_OBJECTS, DRAW_OBJECTS, FIND_PLATFORM, TALK;
            append when(game.kit.hero.has_gun(), code! { dw SHOOT; });
            dw actor::NEXT_NOTICE, actor::SPAWN, actor::REMOVE, actor::HURT, actor::SET_TIMER, actor::DUE;
        };
        let used =
            needed(objects.roots.iter().chain([&Module::new("", Home::Game, entries)]), objects.library);
        let mut code = surroundings(game);
        for module in objects.roots.into_iter().chain(used) {
            z80! { code; align module.alignment; append module.code; }
        }
        let program = assemble(&code, ORIGIN).unwrap();
        let mut memory = Memory { bytes: vec![0xAA; 0x10000], time: 0 };
        memory.bytes[ORIGIN.into()..][..program.bytes().len()].copy_from_slice(program.bytes());
        let stand_ins = STAND_INS.map(|label| (program.address(label).unwrap().0, label)).into();
        Self {
            game,
            program,
            cpu: Z80::default(),
            memory,
            stand_ins,
            view: View::default(),
            rules_agree: false,
        }
    }

    pub fn context(&self) -> Context<'a> {
        Context { level: Some(0), ..context(self.game) }
    }

    pub fn address(&self, label: Label) -> u16 {
        self.program.address(label).unwrap().0
    }

    pub fn read(&self, address: u16, length: usize) -> &[u8] {
        &self.memory.bytes[address.into()..][..length]
    }

    pub fn write(&mut self, address: u16, bytes: &[u8]) {
        self.memory.bytes[address.into()..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn poke(&mut self, label: Label, bytes: &[u8]) {
        self.write(self.address(label), bytes);
    }

    /// The T-states so far, without those of the stand-ins.
    pub fn time(&self) -> usize {
        self.memory.time
    }

    fn look(&mut self, view: View, routine: Label) {
        self.view = view;
        for (label, pixel) in
            [HERO_X, HERO_Y, CAMERA_X, CAMERA_Y].into_iter().zip([view.hero, view.camera].concat())
        {
            self.poke(label, &(pixel as u16).to_le_bytes());
        }
        assert_eq!(self.call(routine), []);
    }

    pub fn reset(&mut self, view: View) {
        self.look(view, RESET_OBJECTS);
    }

    pub fn follow(&mut self, view: View) {
        self.look(view, FOLLOW_CAMERA);
    }

    pub fn find_platform(&mut self, slot: u8) -> [u8; 4] {
        self.call_with(FIND_PLATFORM, slot, 0, 0);
        self.read(self.address(PLATFORM), 4).try_into().unwrap()
    }

    /// The addresses of the records that are not free.
    pub fn actors(&self) -> Vec<u16> {
        let stride = u16::from(RECORD_BYTES) + VARIABLES.bytes as u16;
        let all =
            (0..self.game.kit.actor_count() as u16).map(|number| self.address(ACTORS) + number * stride);
        all.filter(|&address| self.record_bytes(address)[usize::from(actor::CLASS)] != 0).collect()
    }

    /// With the script's bytes.
    pub fn record_bytes(&self, address: u16) -> &[u8] {
        self.read(address, usize::from(RECORD_BYTES) + VARIABLES.bytes)
    }

    /// Calls a routine with A, HL and DE, and returns A and HL.
    pub fn call_with(&mut self, routine: Label, a: u8, hl: u16, de: u16) -> (u8, u16) {
        self.spoil(true);
        self.cpu.regs.set_acc(a);
        self.cpu.regs.set_hl(hl);
        self.cpu.regs.set_de(de);
        self.run(routine);
        (self.cpu.regs.get_acc(), self.cpu.regs.get_hl())
    }

    pub fn call(&mut self, routine: Label) -> Vec<Happening> {
        self.spoil(true);
        self.run(routine)
    }

    fn run(&mut self, routine: Label) -> Vec<Happening> {
        const STACK: u16 = 0xFFFE;
        self.write(STACK, &self.address(RETURNED).to_le_bytes());
        self.cpu.regs.set_sp(STACK);
        self.cpu.regs.set_pc(self.address(routine));
        let mut happenings = Vec::new();
        for _ in 0..1_000_000 {
            match self.stand_ins.get(&self.cpu.regs.get_pc()) {
                Some(&RETURNED) if self.cpu.regs.get_sp() == 0 => return happenings,
                Some(&label) => happenings.extend(self.stand_in(label)),
                None => {}
            }
            self.cpu.emulate(&mut self.memory);
        }
        panic!("{} never returns", routine.name());
    }

    fn spoil(&mut self, index_registers_too: bool) {
        let (regs, noise) = (&mut self.cpu.regs, (self.memory.time * 40_503) as u16);
        regs.set_af(noise);
        regs.set_bc(!noise);
        regs.set_de(noise ^ 0x5555);
        regs.set_hl(noise ^ 0x3333);
        if index_registers_too {
            regs.set_ix(noise);
            regs.set_iy(noise);
        }
    }

    fn stand_in(&mut self, label: Label) -> Option<Happening> {
        let regs = &self.cpu.regs;
        let (bc, de, hl, camera) = (regs.get_bc(), regs.get_de(), regs.get_hl(), self.view.camera);
        let draw = |handle: u16, from_camera: [i32; 2]| {
            let number = usize::from(handle - FIRST_HANDLE);
            let pose = Pose { sprite: number / 256, frame: number % 256 / 2, mirrored: number % 2 == 1 };
            Happening::draw(
                &self.context(),
                self.view,
                pose,
                [0, 1].map(|axis| camera[axis] + from_camera[axis]),
            )
        };
        let happening = match label {
            DRAW_FRAME => draw(hl, [de, bc].map(|word| (word as i16).into())),
            DRAW_OBJECT => draw(
                de,
                [0, 1].map(|axis| (bc.to_be_bytes()[axis].wrapping_sub(camera[axis] as u8) as i8).into()),
            ),
            HURT_HERO => Some(Happening::Hurt),
            ADD_SCORE => Some(Happening::Score(de)),
            STOMP => Some(Happening::Stomp),
            MEET_PLATFORM => Some(Happening::Deck(self.read(self.address(PLATFORM), 5).try_into().unwrap())),
            TOUCH_SIGN => Some(Happening::Sign(hl.into())),
            TOUCH_SWITCH => Some(Happening::Switch(hl.into())),
            HIT => return Some(Happening::Event(Event::Hit)),
            SHOT => return Some(Happening::Event(Event::Shoot)),
            _ => None,
        };
        let is_rust = [STOMP, MEET_PLATFORM, TOUCH_SIGN, TOUCH_SWITCH].contains(&label);
        self.spoil(is_rust);
        let regs = &mut self.cpu.regs;
        match label {
            PAGE_GAME | PAGE_MAP => _ = (regs.set_de(de), regs.set_hl(hl)),
            HURT_HERO => _ = (regs.set_bc(bc), regs.set_de(de), regs.set_hl(hl)),
            ADD_SCORE => _ = (regs.set_bc(bc), regs.set_de(de)),
            STOMP | TOUCH_SWITCH => _ = regs.set_acc(self.rules_agree.into()),
            _ => {}
        }
        happening
    }
}

pub struct Memory {
    pub bytes: Vec<u8>,
    pub time: usize,
}

impl Z80Bus for Memory {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }
    fn write_internal(&mut self, address: u16, byte: u8) {
        assert!(address >= ORIGIN, "a stray write");
        self.bytes[usize::from(address)] = byte;
    }
    fn wait_mreq(&mut self, _: u16, time: usize) {
        self.time += time;
    }
    fn wait_no_mreq(&mut self, _: u16, time: usize) {
        self.time += time;
    }
    fn wait_internal(&mut self, time: usize) {
        self.time += time;
    }
    fn read_io(&mut self, _: u16) -> u8 {
        0
    }
    fn write_io(&mut self, _: u16, _: u8) {}
    fn read_interrupt(&mut self) -> u8 {
        0
    }
    fn reti(&mut self) {}
    fn halt(&mut self, _: bool) {}
    fn int_active(&self) -> bool {
        false
    }
    fn nmi_active(&self) -> bool {
        false
    }
    fn pc_callback(&mut self, _: u16) {}
}
