//! Checking and mapping made-up levels.

use beamsmith_pop::inspect::{self, Severity};
use beamsmith_pop_rules::{LevelFile, Tile, level_offset as at};
use proptest::prelude::*;

use crate::made_up_data::{cases, game, plain_level};

/// Two rooms side by side. A plate in the first opens a gate in the second, where a guard stands.
fn two_rooms() -> LevelFile {
    let mut file = plain_level();
    file[at::ROOMS_IN_USE] = 2;
    (file[at::NEIGHBOURS + 1], file[at::NEIGHBOURS + 4]) = (2, 1);
    (file[21], file[30 + 25]) = (Tile::OpeningPlate as u8, Tile::Gate as u8);
    file[at::LINK_TARGETS] = 0x80 | 2 << 5 | 25;
    (file[at::GUARD_POSITIONS + 1], file[at::GUARD_SKILLS + 1]) = (27, 4);
    file
}

#[test]
fn a_sound_level_has_an_inventory_and_nothing_is_new_twice() {
    let reports = inspect::check(&game(&two_rooms()).1);
    let first = &reports[1];
    assert_eq!((first.contents.tiles["floor"], first.contents.guards[0].hit_points), (9, 4));
    assert_eq!(first.problems, []);
    assert!(first.new.contains(&"gate".into()) && first.new.contains(&"guard skill 4".into()));
    assert_eq!((reports[2].new.len(), &reports[4].new[..]), (0, &["palace".to_string()][..]));
}

#[test]
fn each_fault_is_reported_with_its_place() {
    let faults = [
        (at::NEIGHBOURS, 200, "error: room 1: the left link leads to room 200, but the level has 2 rooms"),
        (at::NEIGHBOURS + 4, 0, "warning: room 1: the right link leads to room 2, which has no link back"),
        (at::START_POSITION, 30, "error: the start tile is 30, not 0 to 29"),
        (at::GUARD_SKILLS + 1, 12, "error: room 2, tile 27: the guard's skill is 12, not 0 to 11"),
        (
            at::LINK_TARGETS,
            0x80 | 25,
            "error: room 1, tile 21: the plate is linked to room 0, tile 25, which",
        ),
        (at::LINK_TARGETS, 2 << 5 | 25, "error: room 1, tile 21: the plate's chain of links has no end"),
        (30 + 25, 0, "warning: room 1, tile 21: the plate is linked to room 2, tile 25, which is no gate"),
        (3, 31, "error: room 1, tile 3: the tile's type is 31"),
    ];
    for (offset, byte, expected) in faults {
        let mut file = two_rooms();
        file[offset] = byte;
        let problems = &inspect::check(&game(&file).1)[1].problems;
        assert!(problems.len() == 1 && problems[0].to_string().starts_with(expected), "{problems:?}");
    }
}

#[test]
fn a_fault_that_cannot_be_reached_is_only_a_warning() {
    let mut file = two_rooms();
    (file[at::ROOMS_IN_USE], file[60]) = (3, 31);
    let problems = &inspect::check(&game(&file).1)[1].problems;
    assert_eq!(problems.iter().map(|problem| problem.severity).collect::<Vec<_>>(), [Severity::Warning]);
}

#[test]
fn the_map_follows_the_links_and_puts_loose_rooms_below() {
    let mut file = two_rooms();
    file[at::ROOMS_IN_USE] = 3;
    let map = inspect::map(&game(&file).1, 1).unwrap();
    assert_eq!(Vec::from_iter(map.rooms), [(1, (0, 0)), (2, (1, 0)), (3, (0, 1))]);
    let wires: Vec<_> =
        map.wires.iter().map(|wire| (wire.plate_tile, wire.target_room, wire.target_tile)).collect();
    assert_eq!(wires, [(21, 2, 25)]);
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn any_bytes_are_checked_and_mapped(mut file in prop::collection::vec(any::<u8>(), 2305), level in 3u8..5) {
        file[at::NEIGHBOURS..][..96].iter_mut().for_each(|room| *room %= 27);
        let (_folder, data) = game(&file.try_into().unwrap());
        prop_assert!(!inspect::check(&data)[1].problems.is_empty());
        let rooms = inspect::map(&data, level).unwrap().rooms;
        prop_assert_eq!(rooms.values().collect::<std::collections::HashSet<_>>().len(), rooms.len());
    }
}
