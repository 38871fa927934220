//! The pictures of the reference engine. These tests need the game's data in `../shared/pop`.

use std::{fs, path::PathBuf};

use beamsmith_art::{Colour, Picture};
use beamsmith_pop::{
    GameData, Levels, Trace,
    paint::{Canvas, Graphics, List, Painter},
};
use beamsmith_pop_rules::display::{Area, Room};

pub fn shared(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../../shared/pop", path].iter().collect()
}

fn open() -> (GameData, Levels) {
    let data = GameData::open(&shared("data")).unwrap();
    let levels = Levels::read(&data).unwrap();
    (data, levels)
}

/// Where `ours` first differs from a reference picture.
fn difference(ours: &Picture, reference: &str) -> Option<String> {
    let theirs = Picture::read(&shared(reference)).unwrap();
    let index = ours.pixels().iter().zip(theirs.pixels()).position(|(a, b)| a != b)?;
    Some(format!("{reference} at ({}, {})", index % 320, index / 320))
}

#[test]
#[ignore = "needs the game's data"]
fn every_room_matches() {
    let (data, _) = open();
    let (mut compared, mut differences) = (0, Vec::new());
    for level in 0..16 {
        let graphics = Graphics::load_rooms(&data, level).unwrap();
        for room in 1..=24 {
            let (picture, name) = (graphics.room(room), format!("rooms/level{level:02}-room{room:02}.png"));
            if shared(&name).exists() {
                compared += 1;
                differences.extend(difference(&picture, &name));
            }
        }
    }
    assert_eq!((compared, differences), (207, vec![]));
}

#[test]
#[ignore = "needs the game's data"]
fn every_frame_matches() {
    let (data, levels) = open();
    let index = fs::read_to_string(shared("frames/index.tsv")).unwrap();
    let mut frames: Vec<Vec<&str>> = index.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    frames.sort_by_key(|frame| frame[3]);
    let (mut painter, mut differences) = (Painter::new(&data), Vec::new());
    for frame in &frames {
        let trace = Trace::read(&shared(&format!("traces/{}", frame[1])), &levels).unwrap();
        let mut state = trace.start.state(&levels).unwrap();
        for &input in &trace.inputs[..=frame[2].parse().unwrap()] {
            painter.follow(&state);
            levels.tick(&mut state, input).unwrap();
        }
        differences.extend(difference(&painter.paint(&state).unwrap(), &format!("frames/{}", frame[0])));
    }
    assert_eq!((frames.len(), differences), (158, vec![]));
}

#[test]
#[ignore = "needs the game's data"]
fn repainting_the_changes_gives_the_fresh_picture() {
    let (data, levels) = open();
    let trace = Trace::read(&shared("traces/bot-wholegame.tsv.gz"), &levels).unwrap();
    let mut state = trace.start.state(&levels).unwrap();
    let mut graphics = Graphics::load_rooms(&data, state.level_number).unwrap();
    let (mut kept, mut old, mut room, mut list) =
        (Canvas::default(), Room::BLANK, Room::BLANK, List::default());
    for (tick, &input) in trace.inputs.iter().enumerate() {
        levels.tick(&mut state, input).unwrap();
        if graphics.level_number() != state.level_number {
            graphics = Graphics::load_rooms(&data, state.level_number).unwrap();
        }
        room.load_shown(&state);
        let mut repaint = |canvas: &mut Canvas, area: Area| {
            canvas.fill(area, Colour::BLACK);
            room.list(area, &mut list);
            canvas.paint(&mut list, &graphics, state.shown_room);
        };
        room.changes(&old, |area| repaint(&mut kept, area));
        let mut fresh = Canvas::default();
        repaint(&mut fresh, Area::PLAYFIELD);
        assert!(kept == fresh, "tick {tick}, level {}, room {}", state.level_number, state.shown_room);
        old = room.clone();
    }
}
