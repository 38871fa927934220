//! Reaching the game's bank from hot code, and announcing events to the sound player and the user's hooks.

use beamsmith_game_api::entry::{PAGE_BANK, PAGE_GAME, PAGED_BANK};
use beamsmith_z80::prelude::*;

use super::{Context, Library, far, when};
use crate::Event;

/// Calls the routine at HL with the game's bank paged in. Keeps BC and DE.
pub const FAR: Label = Label::named("kit_far");
/// Jumps to the address in HL.
pub const JUMP_TO_HL: Label = Label::named("kit_jump_to_hl");
const NO_MUSIC: u8 = 255;

fn announcer(event: Event) -> Label {
    Label::global(format!("kit_{}", event.hook().name()))
}

impl Context<'_> {
    /// Announces an event, if anything listens. It keeps every register.
    pub(super) fn announce(&self, event: Event) -> Code {
        let has_sound = self.links.play_effect.and(event.effect()).is_some();
        when(has_sound || self.links.defined.contains(&event.hook()), code! { call announcer(event); })
    }

    /// Starts the tune whose number is in A, if there is sound.
    pub(super) fn play_music(&self) -> Code {
        self.links.play_music.map_or_else(Code::new, |play| code! { call play; })
    }

    pub(super) fn stop_music(&self) -> Code {
        when(self.links.play_music.is_some(), code! { ld A, NO_MUSIC; append self.play_music(); })
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.hot(code! {
        label FAR; ld A, [PAGED_BANK]; push AF; push DE; push BC; call PAGE_GAME; pop BC; push BC;
        call JUMP_TO_HL;
        pop HL; pop DE; pop AF; call PAGE_BANK; ld B, H; ld C, L; ret;
        label JUMP_TO_HL; jp [HL];
    });
    for &event in Event::ALL {
        let mut code = code! { label announcer(event); push AF; push HL; };
        if let Some((play, effect)) = context.links.play_effect.zip(event.effect()) {
            z80! { code; ld A, effect; call play; }
        }
        if context.links.defined.contains(&event.hook()) {
            z80! { code; push IX; push IY; append far(event.hook()); pop IY; pop IX; }
        }
        z80! { code; pop HL; pop AF; ret; }
        library.hot(code);
    }
}
