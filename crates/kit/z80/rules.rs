//! The kit's rules in the world of a Z80, as Rust that is translated for each game.
//!
//! `src/rules/routines.rs` says where each function that is named here lies, and which registers it uses.
//! Run `scripts/generate-ir` after a change here or in the rules. Cargo builds this only to check it.
#![no_std]
#![allow(unsafe_code, reason = "it talks to Z80 code, and to memory that the linker places")]

use core::ops::{Deref, DerefMut};

use beamsmith_kit_rules::grid::{Axis, Cell, X};
use beamsmith_kit_rules::mechanics::{Moves, Works};
use beamsmith_kit_rules::{
    Address, CellFacts, Event, Page, Platform, Settings, State, World, directing, flow, hero, play, text,
    tiles, travel, with_events,
};

const ALL_LINES: u8 = 255;

unsafe extern "C" {
    static mut kit_state: State;
    static mut kit_moves: Moves;
    static mut kit_works: Works;
    static mut kit_platform: Platform;
    static mut map_last: [u8; 2];
    static mut camera_limits: [u16; 2];
    static mut kit_settings: Settings;
    static mut last_tune: u8;
    // Only the addresses of these are known here.
    static mut kit_run_up: u16;
    static mut kit_hero_steps: u8;
    static mut level_data: u8;
    static mut kit_memory: u8;
    static mut kit_page_title: u8;
    static mut kit_page_paused: u8;
    static mut kit_page_game_over: u8;
    static mut kit_page_ending: u8;
    static mut kit_page_status: u8;

    safe fn kit_far_play();
    safe fn kit_far_look_on();
    safe fn kit_far_act(column: u8, row: u8);
    safe fn kit_far_tend_tiles();
    safe fn kit_far_do_chore();
    safe fn kit_far_travel();
    safe fn kit_meaning(column: u8, row: u8) -> u8;
    safe fn kit_meanings_across(column: u8, row: u8, count: u8) -> u8;
    safe fn kit_meanings_down(column: u8, row: u8, count: u8) -> u8;
    safe fn kit_cut();
    safe fn kit_restore_settings();

    safe fn get_meaning(column: u8, row: u8) -> u8;
    /// The tile's number, then its action and its `touch` property.
    safe fn get_tile(column: u8, row: u8) -> u32;
    /// Returns 0 unless it was refused.
    safe fn change_tile(column: u8, row: u8, tile: u16) -> u8;
    safe fn enter_level(level: u8);
    safe fn read_input() -> u8;
    safe fn start_picture(y: u16, x: u16);
    safe fn draw_frame(frame: u16, x: u16, y: u16);
    safe fn show_picture();
    safe fn show_still(still: u8);
    safe fn fade_out(colour: u8, pictures: u8);
    safe fn fade_in(colour: u8, pictures: u8);
    safe fn text_colours(ink: u8, paper: u8);
    fn print(column: u8, line: u8, text: *const u8);
    safe fn clear_line(line: u8);
    safe fn hide_line(line: u8);
    safe fn play_music(tune: u8);
    safe fn blank_for_tune(level: u8);

    safe fn kit_reset_objects();
    safe fn kit_follow_camera();
    safe fn kit_run_objects();
    safe fn kit_draw_objects();
    safe fn kit_talk();
    safe fn kit_shoot();
    safe fn kit_find_platform(slot: u8);
}

/// All that it has is at addresses that the linker fills in.
struct Z80;

impl Deref for Z80 {
    type Target = State;

    #[inline(always)]
    fn deref(&self) -> &State {
        // SAFETY: no interrupt touches the state, and other code runs only within calls that need `&mut self`.
        unsafe { (&raw const kit_state).as_ref_unchecked() }
    }
}

impl DerefMut for Z80 {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut State {
        // SAFETY: as for `deref`.
        unsafe { (&raw mut kit_state).as_mut_unchecked() }
    }
}

/// Defines the methods of [`World`], each to be made part of its caller.
macro_rules! inlined {
    ($($method:item)*) => { $(#[inline(always)] $method)* };
}

macro_rules! tell {
    ($($event:ident $name:literal $when:literal;)*) => {
        #[inline(always)]
        fn tell(&mut self, event: Event) {
            match event {
                $(Event::$event => {
                    unsafe extern "C" {
                        #[link_name = concat!("kit_on_", $name)]
                        safe fn announcer();
                    }
                    announcer();
                })*
            }
        }
    };
}

// SAFETY, for every read below: the build lays out what each label and each address leads to.
impl World for Z80 {
    with_events!(tell);

    inlined! {
        fn settings(&self) -> &Settings { unsafe { (&raw const kit_settings).as_ref_unchecked() } }
        fn restore_settings(&mut self) { kit_restore_settings() }
        fn moves(&self) -> &Moves { unsafe { (&raw const kit_moves).as_ref_unchecked() } }
        fn moves_mut(&mut self) -> &mut Moves { unsafe { (&raw mut kit_moves).as_mut_unchecked() } }
        fn works(&self) -> &Works { unsafe { (&raw const kit_works).as_ref_unchecked() } }
        fn works_mut(&mut self) -> &mut Works { unsafe { (&raw mut kit_works).as_mut_unchecked() } }
        fn run_up_speed(&self, pace: u8) -> u16 {
            // A plain read would be merged with that of the full speed, which then could not be a constant.
            unsafe { (&raw const kit_run_up).wrapping_sub(1).wrapping_add(pace.into()).read_volatile() }
        }
        fn animation_word(&self, offset: u16) -> u16 {
            unsafe { (&raw const kit_hero_steps).wrapping_add(offset.into()).cast::<u16>().read_unaligned() }
        }
        fn last_line(&self, axis: Axis) -> u8 { unsafe { map_last[usize::from(axis)] } }
        fn camera_limit(&self, axis: Axis) -> u16 { unsafe { camera_limits[usize::from(axis)] } }

        fn play(&mut self) { kit_far_play() }
        fn look_on(&mut self) { kit_far_look_on() }
        fn act(&mut self, cell: Cell) { kit_far_act(cell.column, cell.row) }
        fn tend_tiles(&mut self) { kit_far_tend_tiles() }
        fn do_chore(&mut self) { kit_far_do_chore() }
        fn travel(&mut self) { kit_far_travel() }

        fn meaning(&self, cell: Cell) -> u8 { kit_meaning(cell.column, cell.row) }
        fn meanings(&self, axis: Axis, Cell { column, row }: Cell, count: u8) -> u8 {
            if axis == X { kit_meanings_across(column, row, count) } else { kit_meanings_down(column, row, count) }
        }

        fn byte(&self, address: Address) -> u8 { unsafe { *(usize::from(address) as *const u8) } }
        fn word(&self, address: Address) -> u16 { unsafe { (usize::from(address) as *const u16).read_unaligned() } }
        fn set_byte(&mut self, address: Address, byte: u8) { unsafe { *(usize::from(address) as *mut u8) = byte } }
        fn memory(&self) -> Address { &raw const kit_memory as Address }
        // The level's first word is the objects'.
        fn level_data(&self) -> Address { &raw const level_data as Address + 2 }
        fn page(&self, page: Page) -> Address {
            (match page {
                Page::Title => &raw const kit_page_title,
                Page::Paused => &raw const kit_page_paused,
                Page::GameOver => &raw const kit_page_game_over,
                Page::Ending => &raw const kit_page_ending,
                Page::Status => &raw const kit_page_status,
            }) as Address
        }
        fn far_meaning(&self, cell: Cell) -> u8 { get_meaning(cell.column, cell.row) }
        fn facts(&self, cell: Cell) -> CellFacts {
            let [low, high, action, touch] = get_tile(cell.column, cell.row).to_le_bytes();
            CellFacts { tile: u16::from_le_bytes([low, high]), action, touch }
        }
        fn change_tile(&mut self, cell: Cell, tile: u16) -> bool { change_tile(cell.column, cell.row, tile) == 0 }
        fn enter_level(&mut self, level: u8) { enter_level(level) }

        fn read_input(&mut self) -> u8 { read_input() }
        fn start_picture(&mut self) { start_picture(self.kit_camera_y, self.kit_camera_x) }
        fn draw_frame(&mut self, frame: u16, x: u16, y: u16) { draw_frame(frame, x, y) }
        fn show_picture(&mut self) { show_picture() }
        fn show_still(&mut self, still: u8) { show_still(still) }
        fn fade_out(&mut self, colour: u8, pictures: u8) { fade_out(colour, pictures) }
        fn fade_in(&mut self, colour: u8, pictures: u8) { fade_in(colour, pictures) }
        fn cut(&mut self) { kit_cut() }

        fn text_colours(&mut self, ink: u8, paper: u8) { text_colours(ink, paper) }
        fn print(&mut self, line: u8, column: u8, text: &[u8]) { unsafe { print(column, line, text.as_ptr()) } }
        fn print_stored(&mut self, line: u8, column: u8, text: Address) {
            unsafe { print(column, line, usize::from(text) as *const u8) }
        }
        fn clear_line(&mut self, line: u8) { clear_line(line) }
        fn hide_line(&mut self, line: u8) { hide_line(line) }
        fn hide_text(&mut self) { hide_line(ALL_LINES) }

        fn reset_objects(&mut self) { kit_reset_objects() }
        fn wake_objects(&mut self) { kit_follow_camera() }
        fn run_objects(&mut self) { kit_run_objects() }
        fn draw_objects(&mut self) { kit_draw_objects() }
        fn talk(&mut self) { kit_talk() }
        fn shoot(&mut self) { kit_shoot() }
        fn find_platform(&mut self, slot: u8) { kit_find_platform(slot) }
        fn platform(&self) -> &Platform { unsafe { (&raw const kit_platform).as_ref_unchecked() } }

        fn play_music(&mut self, tune: u8) { play_music(tune) }
        fn last_tune(&self) -> u8 { unsafe { last_tune } }
        fn blank_for_tune(&mut self, level: u8) { blank_for_tune(level) }
    }
}

/// Defines the functions that Z80 code calls.
macro_rules! entries {
    ($(fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {
        $(#[unsafe(no_mangle)] extern "C" fn $name($($parameter: $type),*) $(-> $result)? $body)*
    };
}

entries! {
    fn game_main() {
        flow::boot(&mut Z80);
        loop {
            flow::game(&mut Z80);
        }
    }
    fn kit_play() { play::until_stopped(&mut Z80) }
    fn kit_look_on() { play::look_on(&mut Z80) }
    fn kit_act(column: u8, row: u8) { tiles::act(&mut Z80, Cell { column, row }) }
    fn kit_tend_tiles() { tiles::tend(&mut Z80) }
    fn kit_do_chore() { play::do_chore(&mut Z80) }
    fn kit_travel() { travel::travel(&mut Z80) }
    fn kit_open_gate(column: u8, row: u8) -> u8 { tiles::open_gate(&mut Z80, Cell { column, row }).into() }
    fn kit_note_room() { tiles::memory::note_so_far(&mut Z80) }
    fn kit_print_title() { directing::print_title(&mut Z80) }
    fn kit_stand_still() { directing::hold_picture(&mut Z80) }
    fn kit_dismiss_sign() { directing::clear_sign(&mut Z80) }
    fn kit_print_own_text() { directing::restore_text(&mut Z80) }
    fn kit_usual_colours() { text::usual_colours(&mut Z80) }
    fn kit_take_hit() { hero::hurt(&mut Z80) }
    fn kit_add_score(points: u16) { tiles::add_score(&mut Z80, points) }
    fn refresh_status() { text::refresh_status(&mut Z80) }
    fn kit_stomp() -> u8 { hero::stomp(&mut Z80).into() }
    fn kit_meet_platform() { hero::meet_platform(&mut Z80) }
    fn kit_touch_sign(letters: Address) { text::signs::touch(&mut Z80, letters) }
    fn kit_touch_switch(job: Address) -> u8 { tiles::throw_switch(&mut Z80, job).into() }
}

#[cfg(target_arch = "msp430")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
