//! The frames of the princess and the vizier.

use super::Reel;

const HALF: bool = true;
const FULL: bool = false;

/// By frame: its image, how far forward of the actor's x that is anchored, and on which half of an x unit.
#[rustfmt::skip]
static POSES: [(u8, i8, bool); 86] = [
    (0, 0, FULL), (16, 0, FULL), (2, 0, HALF), (3, 0, HALF), (4, 0, HALF), (5, -1, FULL), // from 0
    (6, 2, HALF), (7, 2, FULL), (8, 0, HALF), (9, 1, HALF), (0, 0, FULL), (1, 0, HALF), // from 6
    (10, 0, HALF), (11, 0, FULL), (12, 0, HALF), (13, 0, HALF), (14, 0, HALF), (15, 0, FULL), // from 12
    (17, 0, FULL), (1, 0, FULL), (3, 0, FULL), (4, 0, FULL), (5, 0, HALF), (6, 0, FULL), // from 18
    (7, 0, HALF), (8, 0, HALF), (9, 0, FULL), (10, 0, FULL), (11, 0, FULL), (12, 0, FULL), // from 24
    (13, 0, FULL), (14, 0, FULL), (15, 0, FULL), (16, 0, FULL), (17, 0, FULL), (18, 0, FULL), // from 30
    (19, 0, FULL), (20, 0, FULL), (21, 0, HALF), (22, 0, HALF), (23, 1, FULL), (24, -1, FULL), // from 36
    (25, 2, FULL), (26, 1, HALF), (27, 0, HALF), (28, 0, HALF), (29, 0, HALF), (30, -1, FULL), // from 42
    (1, 0, HALF), (2, 0, HALF), (3, 0, HALF), (4, 0, FULL), (5, 0, FULL), (6, 0, HALF), // from 48
    (7, 0, HALF), (8, 0, HALF), (9, 0, HALF), (10, 0, HALF), (11, 0, HALF), (12, 0, HALF), // from 54
    (13, 0, HALF), (14, 0, FULL), (15, 0, HALF), (16, 0, FULL), (17, 0, FULL), (18, 0, HALF), // from 60
    (19, 0, FULL), (20, 3, FULL), (21, 3, FULL), (22, 3, FULL), (23, 2, FULL), (24, 3, HALF), // from 66
    (25, 5, FULL), (26, 5, FULL), (27, 1, HALF), (28, 2, HALF), (29, 2, HALF), (30, 1, HALF), // from 72
    (31, 1, FULL), (32, 2, FULL), (33, 3, FULL), (34, 3, FULL), (35, 0, HALF), (36, 2, HALF), // from 78
    (37, 2, HALF), (38, 1, FULL), // from 84
];

/// The set of a frame's image, and its row of the table. Image 0 is none.
pub fn story_pose(frame: u8) -> (Reel, (u8, i8, bool)) {
    let reel = match frame {
        ..=18 => Reel::Princess,
        19..=47 => Reel::Pining,
        _ => Reel::Vizier,
    };
    (reel, POSES.get(usize::from(frame)).copied().unwrap_or_default())
}
