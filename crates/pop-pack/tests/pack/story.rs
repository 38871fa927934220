//! PRINCE.EXE's titles, scenes and hall of fame, against the host's. These need the game's data.

use std::{ops::ControlFlow, sync::LazyLock};

use beamsmith_machine::sprinter::{Disk, ScanCode, Setup};
use beamsmith_pop::story::{Camera, Screen, Shot, StoryArt};
use beamsmith_pop_pack::{
    Packed,
    game::{Game, HALL_NAME, Phase, Run, SAVE_NAME},
};
use beamsmith_pop_rules::{
    Outcome, State,
    control::Narrator,
    story::{Chamber, Hall},
};
use beamsmith_timing::sprinter::CLOCK_HZ;

use crate::{
    ARTWORK, game_data,
    screen::{difference, rgb, shown},
};

/// One picture in so many is compared. It shares no factor with the steps of a tick.
const STRIDE: usize = 23;

pub static GAME: LazyLock<Packed> = LazyLock::new(|| {
    let (data, levels) = game_data();
    Game { cheats: true, ..Game::default() }.pack(&ARTWORK, &data, &levels).unwrap()
});

pub static SCREEN: LazyLock<Screen> = LazyLock::new(|| Screen::new(StoryArt::load(&game_data().0).unwrap()));

pub fn old_hall() -> Hall {
    let mut hall = Hall::EMPTY;
    let place = hall.admit(3, 100).unwrap();
    b"Old, (but) good".iter().for_each(|&code| hall.append(place, code, &[1; 128]));
    hall
}

fn start(mut disk: Disk) -> Run {
    disk.insert(HALL_NAME, old_hall().0.into());
    Run::start_with(&GAME, Setup { disk, ..Setup::default() }).unwrap()
}

fn state(run: &Run) -> State {
    let mut state = State::BLANK;
    run.read_state(&mut state);
    state
}

/// Runs to the story's next picture, which must be on time.
fn next_picture(run: &mut Run) {
    loop {
        match run.next_phase().unwrap() {
            Phase::Story => return,
            phase => assert_ne!(phase, Phase::LateStory),
        }
    }
}

/// A stage on which the host tells a part of the story, while the program must show the same in the same time.
/// It breaks off at `end`, in 120ths of a second.
fn beside(run: &mut Run, end: u32) -> Camera<impl FnMut(Shot) -> ControlFlow<()>> {
    let (mut count, mut began) = (0, None);
    let mut camera = Camera::new(SCREEN.clone(), move |shot: Shot| {
        next_picture(run);
        let seconds =
            (run.sprinter.time() - *began.get_or_insert(run.sprinter.time())) as f64 / CLOCK_HZ as f64;
        count += 1;
        if count % STRIDE == 0 {
            assert_eq!(
                difference(&shown(&run.sprinter), &rgb(shot.picture().pixels())),
                None,
                "at {:?}",
                shot.time
            );
            // Loading takes time while the screen is black or still.
            assert!(
                (-0.3..2.0).contains(&(seconds - f64::from(shot.time.start) / 120.0)),
                "{seconds} at {:?}",
                shot.time
            );
        }
        if shot.time.end < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    camera.hall = old_hall();
    camera
}

/// Presses keys together until the program's next `phase` after this one.
fn tap(run: &mut Run, codes: &[u16], phase: Phase) {
    codes.iter().for_each(|&code| run.sprinter.send_key(ScanCode(code), true));
    run.run_to(phase).unwrap();
    codes.iter().for_each(|&code| run.sprinter.send_key(ScanCode(code), false));
}

const SPACE: u16 = 0x29;
const SKIP_LEVEL: [u16; 2] = [ScanCode::LEFT_SHIFT.0, 0x4B];

#[test]
#[ignore = "needs the game's data"]
fn the_program_fits_a_floppy_and_opens_with_the_titles_and_the_demo() {
    assert!(GAME.linked.bytes.len() <= 1_400_000 && GAME.omissions.is_empty());
    let mut run = start(Disk::default());
    next_picture(&mut run);
    assert!(run.sprinter.time() < 3 * CLOCK_HZ / 2);

    let mut run = start(Disk::default());
    let mut narrator = Narrator::new(beside(&mut run, u32::MAX), 0);
    narrator.opening().unwrap();
    drop(narrator);
    (0..20).for_each(|_| run.run_to(Phase::Shown).unwrap());
    assert!(state(&run).telling.is_demo && state(&run).level_number == 0);
    tap(&mut run, &[SPACE], Phase::Loading);
    run.run_to(Phase::Shown).unwrap();
    assert!(!state(&run).telling.is_demo && state(&run).level_number == 1);
}

/// Steps through the rooms of the last level until the princess is found.
fn find_princess(run: &mut Run) {
    while state(run).outcome != Outcome::Won {
        tap(run, &[0x55], Phase::Logic);
        while !matches!(run.next_phase().unwrap(), Phase::Waiting | Phase::Story) {}
    }
}

/// Types `Ab?`, with a slip on the way, and gives the hall of fame's file after it.
fn type_name(run: &mut Run) -> Vec<u8> {
    let shift = ScanCode::LEFT_SHIFT.0;
    for codes in [&[shift, 0x1C][..], &[0x22], &[0x66], &[0x32], &[shift, 0x4A], &[0x5A]] {
        for down in [true, false] {
            codes.iter().for_each(|&code| run.sprinter.send_key(ScanCode(code), down));
            (0..4).for_each(|_| run.run_to(Phase::Story).unwrap());
        }
    }
    run.sprinter.disk().get(HALL_NAME).unwrap().into()
}

#[test]
#[ignore = "needs the game's data"]
fn every_scene_and_the_finale_are_the_hosts_and_the_name_is_kept() {
    let (mut run, mut chamber) = (start(Disk::default()), Chamber::AT_LAUNCH);
    next_picture(&mut run);
    tap(&mut run, &[SPACE], Phase::Waiting);
    for level in 2..=14 {
        tap(&mut run, &SKIP_LEVEL, Phase::Loading);
        if let Some(mut scene) = started(&run).scene(chamber) {
            Narrator::new(beside(&mut run, u32::MAX), 0).scene(&mut scene).unwrap();
            chamber = scene.chamber;
        }
        run.run_to(Phase::Waiting).unwrap();
        assert_eq!(state(&run).level_number, level);
        run.run_to(Phase::Waiting).unwrap();
    }
    find_princess(&mut run);
    tap(&mut run, &[SPACE], Phase::Story);
    (0..900).for_each(|_| next_picture(&mut run));
    let hall = Hall(type_name(&mut run).try_into().unwrap());
    assert_eq!([hall.name(0), hall.name(1)], [b"Ab?", old_hall().name(0)]);
    assert_eq!(run.sprinter.disk().names().collect::<Vec<_>>(), [HALL_NAME]);
}

/// The state once the level that is being started has started, which the host works out.
fn started(run: &Run) -> State {
    let mut state = state(run);
    state.start_level(game_data().1.file(state.level_number).unwrap());
    state
}

#[test]
#[ignore = "needs the game's data"]
fn a_save_loads_from_the_titles_and_a_failed_write_keeps_the_old_hall_of_fame() {
    let (levels, mut disk) = (game_data().1, Disk::default());
    let last_level = beamsmith_pop_rules::Setup { level: 14, ..beamsmith_pop_rules::Setup::USUAL };
    disk.insert(SAVE_NAME, levels.save(&beamsmith_pop::Start::New(last_level).state(&levels).unwrap()));
    disk.read_only = true;
    let mut run = start(disk);
    next_picture(&mut run);
    tap(&mut run, &[ScanCode::F9.0], Phase::Waiting);
    find_princess(&mut run);
    let won = state(&run);
    // The ending's first picture has passed.
    let (mut scene, mut count) = (won.scene(Chamber::AT_LAUNCH).unwrap(), 0);
    let mut counter = Narrator::new(
        Camera::new(SCREEN.clone(), |_: Shot| {
            count += 1;
            ControlFlow::Continue(())
        }),
        0,
    );
    counter.scene(&mut scene).and_then(|()| counter.wait_for_silence()).unwrap();
    (1..count).for_each(|_| next_picture(&mut run));
    Narrator::new(beside(&mut run, 3100), 0).finale(won.minutes, won.minute_ticks).unwrap_err();
    assert_eq!(type_name(&mut run), old_hall().0);
}
