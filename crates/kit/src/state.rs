//! The kit's variables and routines that other code may use. None of them is ever paged out.

use beamsmith_z80::Label;

macro_rules! variables {
    ($($name:ident $label:literal $bytes:literal $meaning:literal;)*) => {
        $(#[doc = $meaning] pub const $name: Label = Label::named($label);)*

        /// The variables, in the order in which they follow [`KIT_STATE`].
        pub const VARIABLES: &[Variable] = &[$(Variable { label: $name, bytes: $bytes, meaning: $meaning }),*];
    };
}

/// One of [`VARIABLES`].
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    /// Its name.
    pub label: Label,
    /// Its size. Two bytes are a word, low byte first.
    pub bytes: usize,
    /// What it holds.
    pub meaning: &'static str,
}

variables! {
    HERO_X "hero_x" 2 "The map pixel of the left edge of the hero's box.";
    HERO_Y "hero_y" 2 "The map pixel of the top edge of the hero's box.";
    HERO_VY "hero_vy" 2 "The hero's downward speed, in 256ths of a pixel a picture.";
    HERO_STATE "hero_state" 1 "0 on the ground, 1 in the air, 2 on a ladder, 3 on a moving platform.";
    HERO_FACING "hero_facing" 1 "The way that the hero faces, as the bits of the controls.";
    HERO_PACE "hero_pace" 1 "How many pictures of the run-up the hero has done.";
    HERO_HEALTH "hero_health" 1 "The hits that the hero can still take.";
    HERO_SAFE "hero_safe" 1 "The pictures for which nothing can hurt the hero.";
    LIVES "lives" 1 "The lives left, this one included.";
    SCORE "score" 2 "The score, which stops at 65,535.";
    PICKUPS_LEFT "pickups_left" 2 "The plain pickups left in this level.";
    KEYS_HELD "keys_held" 4 "How many of each sort of key the hero has.";
    CURRENT_LEVEL "current_level" 1 "The level, from 0.";
    NEXT_LEVEL "next_level" 1 "The level that follows this one. One past the last is the ending.";
    GAME_STATE "game_state" 1 "0 title, 1 playing, 2 paused, 3 dying, 4 level done, 5 game over, 6 ending.";
    CHECKPOINT_X "checkpoint_x" 2 "The x at which the hero's next life starts.";
    CHECKPOINT_Y "checkpoint_y" 2 "The y at which the hero's next life starts.";
    CAMERA_X "kit_camera_x" 2 "The map pixel of the screen's left edge.";
    CAMERA_Y "kit_camera_y" 2 "The map pixel of the screen's top edge.";
    CONTROLS_HELD "controls_held" 1 "The controls that are held in this picture.";
    CONTROLS_PRESSED "controls_pressed" 1 "Those of them that were not held in the picture before.";
}

/// Where [`VARIABLES`] start.
pub const KIT_STATE: Label = Label::named("kit_state");
/// Adds DE to the score. Changes AF and HL.
pub const ADD_SCORE: Label = Label::named("add_score");
/// Takes one hit from the hero's health, unless the hero is safe. Changes AF.
pub const HURT_HERO: Label = Label::named("hurt_hero");
/// Has the status bar catch up with the variables over the next few pictures. Changes AF.
pub const REFRESH_STATUS: Label = Label::named("refresh_status");
/// Goes back to the game's own colours of text. It lies in the game's bank.
pub const USUAL_COLOURS: Label = Label::named("kit_usual_colours");

/// Does nothing. The kit calls it when play starts or stops, so that a verifier knows why a picture is late.
pub const CUT: Label = Label::named("kit_cut");

/// The values of [`GAME_STATE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum GameState {
    Title,
    Playing,
    Paused,
    Dying,
    LevelDone,
    GameOver,
    Ending,
}

/// The values of [`HERO_STATE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum HeroState {
    Ground,
    Air,
    Ladder,
    Riding,
}
