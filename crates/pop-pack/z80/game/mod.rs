//! PRINCE.EXE: the Sprinter as the control loop's console, and the playing of recorded inputs.

mod console;
pub mod controls;
#[allow(dead_code, reason = "the host uses the rest")]
pub mod protocol;
pub mod storage;
pub mod system;
mod typing;

use beamsmith_pop_rules::{
    Command, Input, Keys, State,
    control::{Console, Launch, Player, Request},
};

use self::{
    console::Sprinter,
    protocol::{END_OF_DEMO, Far, Phase, setup_from_bytes},
    system::{DEMO, HAS_STORY, NEW_GAME, OPENS_WITH_TITLES, UNSEEN_STATES},
};
use crate::painter::painter;

/// A picture for so many sixtieths is shown at the next frame.
const AT_ONCE: u8 = 2;

#[unsafe(no_mangle)]
static mut STATE: State = State::BLANK;

/// The state, whose address is then a constant in the Z80 code.
#[inline(always)]
pub(crate) fn state() -> &'static mut State {
    // SAFETY: there is one thread, no interrupt touches it, and callers do not keep the reference.
    unsafe { (&raw mut STATE).as_mut_unchecked() }
}

/// Plays until the player leaves.
#[unsafe(no_mangle)]
pub extern "C" fn prince() {
    system::mark(Phase::Loading);
    storage::begin_game(state());
    // A recording without scenes ends on the closing screen, as it did when it was made.
    let has_story = HAS_STORY && (DEMO == Far::NOWHERE || state().telling.scenes);
    let launch =
        Launch { new_game: setup_from_bytes(&NEW_GAME), has_story, opens_with_titles: OPENS_WITH_TITLES };
    let mut player = Player::new(Sprinter, launch);
    if DEMO == Far::NOWHERE {
        player.run();
    } else {
        demonstrate(&mut player);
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
        Sprinter.tick(input);
    }
}

fn next_input(next: &mut Far) -> Option<Input> {
    let [keys, command] = system::take_pair(next);
    let goes_on = command != END_OF_DEMO && !state().outcome.ends_game();
    goes_on.then(|| Input { keys: Keys(keys), command: Command::from_byte(command) })
}

/// Plays the recorded inputs, and then holds the last picture.
#[inline(never)]
fn demonstrate(player: &mut Player<Sprinter>) {
    let (mut next, mut unseen) = (DEMO, UNSEEN_STATES);
    while unseen != 0
        && let Some(input) = next_input(&mut next)
    {
        unseen -= 1;
        system::mark(Phase::Between);
        if unseen < 2 {
            painter().follow(state());
        }
        Sprinter.tick(input);
    }
    player.sound();
    player.show(AT_ONCE, true, b"");
    while let Some(input) = next_input(&mut next) {
        if controls::read().request == Request::Quit {
            return;
        }
        match player.advance(input, b"") {
            Ok(true) => {}
            Ok(false) => player.show(AT_ONCE, true, b""),
            Err(_) => return,
        }
    }
    system::mark(Phase::Holding);
    while !matches!(controls::read().request, Request::Quit | Request::Game(Command::Continue)) {
        system::wait_frames(1);
    }
}
