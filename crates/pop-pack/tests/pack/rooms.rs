//! ROOMS.EXE and the atlases. These need the game's data, and those named `mame_` need `SPRINTER_MAME` too.

use std::{fs, sync::LazyLock};

use beamsmith_machine::sprinter::{ScanCode, Status};
use beamsmith_pop::{GameData, Levels, paint::Graphics};
use beamsmith_pop_pack::{
    Artwork, Packed,
    artwork::ShadowColours,
    game::{Phase, Run},
    pack_rooms,
};
use beamsmith_pop_rules::{Level, Side, State, Tile, level_offset};

use crate::{
    ARTWORK, game_data,
    screen::{Pixels, difference, in_mame, rgb, shadow_pixels, shown},
    shared,
};

static ROOMS: LazyLock<Packed> = LazyLock::new(|| pack_rooms(&ARTWORK, &game_data().1).unwrap());

struct Viewer(Run);

impl Viewer {
    fn start(program: &Packed) -> Self {
        let mut run = Run::start(program).unwrap();
        run.run_to(Phase::Shown).unwrap();
        Self(run)
    }

    /// Taps keys of the matrix, and gives the picture that follows.
    fn tap(&mut self, keys: &str) -> Pixels {
        self.0.sprinter.set_keys(keys.parse().unwrap());
        self.0.run_to(Phase::Drawing).unwrap();
        self.0.sprinter.set_keys(Default::default());
        self.0.run_to(Phase::Shown).unwrap();
        (0..3).for_each(|_| _ = self.0.sprinter.run_frame().unwrap());
        shown(&self.0.sprinter)
    }

    fn state(&self) -> State {
        let mut state = State::BLANK;
        self.0.read_state(&mut state);
        state
    }
}

fn room(data: &GameData, level: u8, room: u8) -> Pixels {
    rgb(Graphics::load_rooms(data, level).unwrap().room(room).pixels())
}

/// Steps from level 1's first room through all of `numbers`, and returns how many rooms that was.
fn walk(program: &Packed, data: &GameData, numbers: impl Iterator<Item = u8>) -> usize {
    let (mut viewer, mut count) = (Viewer::start(program), 0);
    let mut picture = shown(&viewer.0.sprinter);
    for level in numbers {
        let graphics = Graphics::load_rooms(data, level).unwrap();
        for room in 1..=graphics.level().rooms_in_use.min(24) {
            let wanted = rgb(graphics.room(room).pixels());
            assert_eq!(difference(&picture, &wanted), None, "level {level}, room {room}");
            (picture, count) = (viewer.tap("P"), count + 1);
        }
    }
    count
}

#[test]
#[ignore = "needs the game's data"]
fn every_room_of_every_level_equals_the_hosts() {
    assert_eq!(walk(&ROOMS, &game_data().0, (1..16).chain([0])), 349);
}

#[test]
#[ignore = "needs the game's data"]
fn a_mods_variants_tints_and_odd_tiles_equal_the_hosts() {
    let (folder, mut file) = (tempfile::tempdir().unwrap(), game_data().0.level(1).unwrap());
    let mut noise = (0u32..).map(|count| (count.wrapping_mul(2_654_435_761) >> 13) as u8);
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    write("PRINCE/res20.bin", &noise.by_ref().take(5 * 48).map(|byte| byte % 64).collect::<Vec<u8>>());
    for level in 1..=4 {
        file[..level_offset::VALUES].fill_with(|| noise.next().unwrap() % 32);
        file[level_offset::VALUES..][..720].fill_with(|| noise.next().unwrap() >> ((level - 1) * 2));
        file[..4].fill(Tile::Torch as u8);
        file[level_offset::ROOMS_IN_USE] = 12;
        write(&format!("LEVELS/res200{level}.bin"), &file);
    }
    let data = GameData::open_with_mod(&shared("pop/data"), Some(folder.path())).unwrap();
    let levels = Levels::read(&data).unwrap();
    let artwork = Artwork::bake(&data, &levels, ShadowColours::ThirtyTwo).unwrap();
    assert_eq!(artwork.shadow().atlas.palette().colours().len(), 32);
    assert_eq!(walk(&pack_rooms(&artwork, &levels).unwrap(), &data, 1..=4), 48);
}

#[test]
#[ignore = "needs the game's data"]
fn the_keys_change_level_follow_links_and_leave() {
    let (data, levels) = game_data();
    let (mut viewer, level) =
        (Viewer::start(&ROOMS), |number| Level::from_file(levels.file(number).unwrap()));
    assert_eq!(difference(&viewer.tap("M+A"), &room(&data, 1, level(1).neighbour(1, Side::Down))), None);
    assert_eq!(difference(&viewer.tap("UP"), &room(&data, 2, level(2).start.room)), None);
    assert_eq!(difference(&viewer.tap("DOWN"), &room(&data, 1, 1)), None);
    assert_eq!(difference(&viewer.tap("LEFT"), &room(&data, 0, level(0).rooms_in_use)), None);
    viewer.0.sprinter.send_key(ScanCode(0x76), true);
    assert!((0..20).any(|_| viewer.0.sprinter.run_frame().unwrap() == Status::Exited(0)));
    assert!(viewer.0.sprinter.leftovers().is_empty());
}

#[test]
#[ignore = "needs the game's data"]
fn the_shadows_frames_are_found_by_the_games_numbers() {
    let (mut viewer, background) = (Viewer::start(&ROOMS), room(&game_data().0, 1, 1));
    let numbers = ARTWORK.shadow().frame_numbers.as_ref().unwrap();
    // Standing is the prince's image 15, the fighting stance is image 10 of the Shadow's set, which lacks two.
    assert_eq!([numbers[15], numbers[158], numbers[166], numbers[185]], [14, 219 + 9, 0xFF, 0xFF]);
    let (mut picture, mut seen) = (viewer.tap("SPACE"), Vec::new());
    while !seen.contains(&viewer.state().opponent.frame) {
        let (shadow, mut wanted) = (viewer.state().opponent, background.clone());
        let (frame, y) = (numbers[usize::from(shadow.frame)].into(), 118 + i16::from(shadow.pose().shift_y));
        for (x, mirrored) in [(100, false), (220, true)] {
            shadow_pixels(&ARTWORK, frame, x, y, mirrored)
                .into_iter()
                .for_each(|(at, colour)| wanted[at] = colour);
        }
        assert_eq!(difference(&picture, &wanted), None, "frame {}", shadow.frame);
        seen.push(shadow.frame);
        picture = viewer.tap("P");
    }
    assert!((0..=u8::MAX).all(|frame| numbers[usize::from(frame)] == 0xFF || seen.contains(&frame)));
    assert_eq!(difference(&viewer.tap("SPACE"), &background), None);
}

#[test]
#[ignore = "needs the game's data and MAME"]
fn mame_shows_the_rooms() {
    let (data, levels) = game_data();
    for level in [1, 4, 12] {
        let (presses, skip) =
            ((1..level).map(|step| format!("Q@{}", -90 * i32::from(step))), 90 * usize::from(level));
        let steps = (0..6).map(|step| format!("P@{}", 1 + 20 * step));
        let pictures = in_mame(&ROOMS, skip, 120, &presses.chain(steps).collect::<Vec<_>>());
        let first = Level::from_file(levels.file(level).unwrap()).start.room;
        for (number, picture) in (first..).zip(pictures.iter().step_by(20)) {
            assert_eq!(
                difference(picture, &room(&data, level, number)),
                None,
                "level {level}, room {number}"
            );
        }
    }
}
