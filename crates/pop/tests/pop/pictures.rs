//! Pictures of made-up games.

use beamsmith_art::{Picture, Pixel};
use beamsmith_pop::{
    GameData, Levels, Start,
    paint::{List, Painter},
};
use beamsmith_pop_rules::{
    Facing, Flash, Kind, Outcome, STATE_BYTES, Setup, State, Tile,
    display::{Area, Blit, Piece, Room, Set, Sprites, Status},
    frame, level_offset,
};
use proptest::prelude::*;

use crate::made_up_data::{archive, cases, game, image_set, plain_level, write};

const BLACK: Pixel = [0, 0, 0, 255];
const PRINCE: Pixel = [4, 20, 0, 255];

/// The hero stands on row 2 facing left, and his picture's bottom left corner is at (97, 181).
fn standing(data: &GameData) -> State {
    let mut state =
        Start::New(Setup { level: 2, ..Setup::USUAL }).state(&Levels::read(data).unwrap()).unwrap();
    (state.hero.frame, state.hero.facing, state.hero.x) = (frame::STAND, Facing::Left, 100);
    state
}

fn paint(data: &GameData, state: &State) -> Picture {
    Painter::new(data).paint(state).unwrap()
}

fn columns_of(picture: &Picture, row: u32, colour: Pixel) -> Vec<u32> {
    (0..320).filter(|&x| picture.pixel(x, row) == colour).collect()
}

fn sprite_round(state: &State) -> Vec<Piece> {
    let (mut room, mut sprites, mut list) = (Room::BLANK, Sprites::BLANK, List::default());
    room.load_shown(state);
    sprites.load(state, &room);
    sprites.list(state, &room, &mut list);
    list.0
}

#[test]
fn a_character_hangs_from_his_anchor_on_the_side_behind_him() {
    let (_folder, data) = game(&plain_level());
    let mut state = standing(&data);
    assert_eq!(columns_of(&paint(&data, &state), 181, PRINCE), Vec::from_iter(96..104));
    state.hero.facing = Facing::Right;
    assert_eq!(columns_of(&paint(&data, &state), 181, PRINCE), Vec::from_iter(89..97));
    state.upside_down = true;
    assert_eq!(columns_of(&paint(&data, &state), 10, PRINCE), Vec::from_iter(89..97));
}

#[test]
fn the_shadow_cancels_himself_out_but_for_his_rims_and_is_painted_last() {
    let (_folder, data) = game(&plain_level());
    let mut state = standing(&data);
    state.opponent = state.hero;
    state.opponent.kind = Kind::Shadow;
    let blits: Vec<Blit> = sprite_round(&state)
        .iter()
        .filter(|piece| piece.set == Set::Prince)
        .map(|piece| piece.blit)
        .collect();
    assert_eq!(blits, [Blit::Cut, Blit::Shadow]);
    assert_eq!(columns_of(&paint(&data, &state), 181, PRINCE), [96, 104]);
}

#[test]
fn a_flash_colours_the_black_of_the_playfield_only() {
    let (_folder, data) = game(&plain_level());
    let (state, mut painter) = (standing(&data), Painter::new(&data));
    painter.follow(&state);
    let mut canvas = painter.repaint(&state, None).unwrap();
    canvas.flash(Flash::Red, 192);
    let picture = canvas.into_picture();
    assert_eq!(
        [(160, 50), (96, 181), (300, 199)].map(|(x, y)| picture.pixel(x, y)),
        [[168, 0, 0, 255], PRINCE, BLACK]
    );
}

#[test]
fn a_mod_may_tint_a_flame() {
    let mut level = plain_level();
    (level[23], level[level_offset::VALUES + 23]) = (Tile::Torch as u8, 0b00_01_11);
    let (folder, data) = game(&level);
    let mut items = image_set(150, 23, 3);
    items[0].1[7..10].copy_from_slice(&[63, 33, 0]);
    write(folder.path(), "PRINCE.DAT", &archive(&[items, image_set(700, 34, 4)].concat()));
    assert_eq!(paint(&data, &standing(&data)).pixel(4 * 32 + 8, 148), [0, 85, 255, 255]);
}

#[test]
fn the_status_line_has_the_message_and_a_blinking_last_point() {
    let (_folder, data) = game(&plain_level());
    let (mut state, mut status) = (standing(&data), Status::BLANK);
    status.load(&state);
    assert_eq!((status.message.as_bytes(), status.hero_points), (&b"LEVEL 2"[..], 3));
    assert!(
        !columns_of(&paint(&data, &state), 193, [252, 252, 252, 255]).is_empty(),
        "our own font writes it"
    );
    state.hero_health.points = 1;
    for (ticks, shown) in [(701, 1), (700, 0)] {
        state.minute_ticks = ticks;
        status.load(&state);
        assert_eq!((status.hero_points, status.hero_maximum), (shown, 3));
    }
}

#[test]
fn each_ending_has_its_own_closing_screen() {
    let (_folder, data) = game(&plain_level());
    let outcomes = [Outcome::Playing, Outcome::Won, Outcome::TimeUp, Outcome::Abandoned];
    let screens = outcomes.map(|outcome| {
        let mut state = standing(&data);
        state.outcome = outcome;
        paint(&data, &state)
    });
    assert_eq!(screens.iter().collect::<std::collections::HashSet<_>>().len(), 4);
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_state_is_listed_within_the_screen(seed in any::<u64>(), room in 0u8..26, near in any::<bool>()) {
        let mut bytes = [0; STATE_BYTES];
        let mut noise = seed;
        bytes.fill_with(|| {
            noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (noise >> 56) as u8
        });
        let (mut state, mut shown, mut list, mut status) = (State::BLANK, Room::BLANK, List::default(), Status::BLANK);
        state.read_bytes(&bytes);
        (state.shown_room, state.hero.room, state.opponent.room, state.scenery_hidden) = (room, room, room, false);
        if near {
            (state.hero.row, state.hero.column) = (state.hero.row.rem_euclid(3), state.hero.column.rem_euclid(10));
        }
        shown.load_shown(&state);
        shown.list(Area::PLAYFIELD, &mut list);
        status.load(&state);
        status.list(&[5; 128], &mut list);
        for Piece { clip, .. } in list.0.into_iter().chain(sprite_round(&state)) {
            prop_assert!(clip.left >= 0 && clip.right <= 320 && clip.bottom <= 200);
        }
    }
}
