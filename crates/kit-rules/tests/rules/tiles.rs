//! Tiles that change, and checkpoints.

use beamsmith_kit_rules::controls::*;
use beamsmith_kit_rules::{Event, GameState, Settings, tiles};

use crate::world::{Host, usual_settings};

#[test]
fn a_wide_hero_comes_back_beside_the_wall_at_a_checkpoint() {
    let drawing = "......#.. ......#.. @....c#.E #########";
    let mut host = Host::new(drawing, Settings { width: 16, height: 16, ..usual_settings() });
    host.hold(RIGHT, 40);
    host.hold(LEFT, 20);
    host.game_state = GameState::Dying;
    host.picture(0);
    assert_eq!((host.count(Event::Checkpoint), host.count(Event::Die), host.place()), (1, 1, (32, 8)));
}

#[test]
fn a_bridge_waits_for_the_hero_to_leave_its_cell() {
    let mut host = Host::new("..... @b... #####", usual_settings());
    let switch = host.switch;
    host.hold(RIGHT, 8);
    assert!(tiles::throw_switch(&mut host, switch));
    host.hold(0, 10);
    assert_eq!(host.cells[1], b"@b...");
    host.hold(RIGHT, 15);
    assert_eq!(host.cells[1], b"@#...");
}

#[test]
fn a_pickup_that_becomes_a_hazard_hurts() {
    let mut host = Host::new("..... @.*.. #####", usual_settings());
    host.hold(RIGHT, 20);
    assert_eq!((host.count(Event::Pickup), host.count(Event::Hurt)), (1, 1));
}

#[test]
fn a_pickups_event_says_what_was_taken() {
    let mut host = Host::new("..... @.o.. #####", usual_settings());
    host.hold(RIGHT, 20);
    let (_, then) = host.events.iter().find(|(event, _)| *event == Event::Pickup).unwrap();
    assert_eq!((then.touched_cell.column, then.touched_cell.row, then.touched_tile), (2, 1, b'o'.into()));
}
