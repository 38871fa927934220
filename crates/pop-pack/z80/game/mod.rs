//! PRINCE.EXE: the main loop around the rules and the painter.

pub mod controls;
mod jukebox;
#[allow(dead_code, reason = "the host uses the rest")]
pub mod protocol;
pub mod storage;
pub mod system;

use self::{
    controls::{Controls, Request},
    jukebox::Jukebox,
    protocol::{END_OF_DEMO, Far, Phase},
    system::{DEMO, UNSEEN_STATES},
};
use crate::painter::painter;
use beamsmith_pop_rules::{Command, Flash, Input, Keys, State};

/// How long a picture stays when no tick is played.
const IDLE_FRAMES: u8 = 4;
/// How many pictures a notice stays for.
const NOTICE_PICTURES: u8 = 20;

#[unsafe(no_mangle)]
static mut STATE: State = State::BLANK;
static mut JUKEBOX: Jukebox = Jukebox::SILENT;
static mut NOTICE: &[u8] = b"";
static mut NOTICE_LEFT: u8 = 0;

/// Defines a function that gives a static's one reference. Its address is then a constant in the Z80 code.
macro_rules! accessors {
    ($($function:ident: $name:ident as $type:ty;)*) => {$(
        #[inline(always)]
        pub(crate) fn $function() -> &'static mut $type {
            // SAFETY: there is one thread, no interrupt touches these, and callers do not keep the reference.
            unsafe { (&raw mut $name).as_mut_unchecked() }
        }
    )*};
}

accessors! {
    state: STATE as State;
    jukebox: JUKEBOX as Jukebox;
    notice: NOTICE as &'static [u8];
    notice_left: NOTICE_LEFT as u8;
}

/// Plays until the player leaves.
#[unsafe(no_mangle)]
pub extern "C" fn prince() {
    system::mark(Phase::Loading);
    storage::begin_game(state());
    if DEMO == Far::NOWHERE {
        play();
    } else {
        demonstrate();
    }
}

/// Plays a demo's inputs with the rules alone.
#[unsafe(no_mangle)]
pub extern "C" fn replay() {
    storage::begin_game(state());
    let mut next = DEMO;
    loop {
        system::mark(Phase::Between);
        let Some(input) = next_input(&mut next) else { return };
        tick(input);
    }
}

fn next_input(next: &mut Far) -> Option<Input> {
    let [keys, command] = system::take_pair(next);
    let goes_on = command != END_OF_DEMO && !state().outcome.ends_game();
    goes_on.then(|| Input { keys: Keys(keys), command: Command::from_byte(command) })
}

fn play() {
    let mut paused = false;
    show(1, Flash::None, b"");
    loop {
        let Controls { keys, request } = controls::read();
        let is_over = state().outcome.ends_game();
        let (mut command, mut runs) = (Command::None, !paused);
        match request {
            Request::None => {}
            Request::Quit => return,
            Request::Game(Command::Continue) if is_over => return,
            Request::Game(wanted) => command = wanted,
            Request::Pause => (paused, runs) = (!paused, paused),
            Request::Step => (paused, runs) = (true, true),
            Request::Mute => notify(if jukebox().toggle_mute() { b"SOUND OFF" } else { b"SOUND ON" }),
            Request::Save => notify(storage::save(state())),
            Request::Load => {
                load();
                runs = false;
            }
        }
        let (frames, flash) = if runs && !is_over {
            let frames = tick(Input { keys, command });
            jukebox().follow(&state().sounds);
            (frames, state().flash)
        } else {
            (IDLE_FRAMES, Flash::None)
        };
        // The status line has no room for the tails of small letters.
        let hint: &[u8] = match (state().outcome.ends_game(), paused) {
            (true, _) => b"ENTER: QUIT  F9: LOAD",
            (_, true) => b"GAME PAUSED",
            _ => b"",
        };
        show(frames, flash, hint);
    }
}

/// Plays the recorded inputs, and then holds the last picture.
fn demonstrate() {
    let (mut next, mut unseen, mut frames) = (DEMO, UNSEEN_STATES, 1);
    loop {
        let input = next_input(&mut next);
        if unseen == 0 || input.is_none() {
            jukebox().follow(&state().sounds);
            show(frames, state().flash, b"");
            if controls::read().request == Request::Quit {
                return;
            }
        } else {
            unseen -= 1;
            system::mark(Phase::Between);
            if unseen < 2 {
                painter().follow(state());
            }
        }
        let Some(input) = input else { break };
        frames = tick(input);
    }
    system::mark(Phase::Holding);
    while !matches!(controls::read().request, Request::Quit | Request::Game(Command::Continue)) {
        system::wait_frames(1);
    }
}

/// Plays one tick, and returns for how many frames the picture before it stays.
#[inline(never)]
fn tick(input: Input) -> u8 {
    system::mark(Phase::Logic);
    // Five sixtieths of a second are four frames, and six are five.
    let frames = state().tick_sixtieths() - 1;
    if state().tick(input).needs_level() {
        system::mark(Phase::Loading);
        storage::start_level(state());
    }
    frames
}

/// Paints the state, and shows it `frames` after the last picture. A notice takes the place of `hint`.
#[inline(never)]
fn show(frames: u8, flash: Flash, hint: &[u8]) {
    system::mark(Phase::Between);
    system::mark(Phase::Drawing);
    let message = if *notice_left() == 0 { hint } else { notice() };
    *notice_left() = notice_left().saturating_sub(1);
    painter().paint(state(), message);
    system::mark(Phase::Waiting);
    system::flip(frames);
    painter().shown(state().guard_palette, flash);
    system::mark(Phase::Shown);
}

fn notify(text: &'static [u8]) {
    (*notice(), *notice_left()) = (text, NOTICE_PICTURES);
}

fn load() {
    jukebox().stop();
    notify(storage::load(state()));
}
