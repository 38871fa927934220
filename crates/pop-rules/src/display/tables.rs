//! Which images make up each tile, and where they go. Images count from 1, and 0 is none.

/// The red, green and blue of colour slots 0 to 15.
#[rustfmt::skip]
pub const FIXED_COLOURS: [[u8; 3]; 16] = [
    [0, 0, 0], [0, 0, 168], [0, 168, 0], [0, 168, 168],
    [168, 0, 0], [168, 0, 168], [192, 152, 80], [168, 168, 168],
    [84, 84, 84], [84, 84, 252], [84, 252, 84], [84, 252, 252],
    [224, 0, 48], [252, 84, 252], [252, 252, 84], [252, 252, 252],
];

/// The still parts of a tile. Heights count from the row above the floor's front edge.
pub struct Parts {
    pub body: u8,
    pub body_dy: i8,
    /// What spills into the cell on the right.
    pub side: u8,
    pub side_dy: i8,
    /// Whether its floor hides the cap that is drawn in the cell on the right.
    pub casts_shadow: bool,
    /// The stripe along a palace's far wall.
    pub band: u8,
    /// What spills into the cell above the one on the right.
    pub cap: u8,
    /// The floor's front face.
    pub edge: u8,
    pub front: u8,
    pub front_dx: u8,
    pub front_dy: i8,
}

const fn parts(
    body: (u8, i8),
    side: (u8, i8, bool),
    [band, cap, edge]: [u8; 3],
    front: (u8, u8, i8),
) -> Parts {
    let ((body, body_dy), (side, side_dy, casts_shadow), (front, front_dx, front_dy)) = (body, side, front);
    Parts { body, body_dy, side, side_dy, casts_shadow, band, cap, edge, front, front_dx, front_dy }
}

/// By tile type.
#[rustfmt::skip]
pub static PARTS: [Parts; 32] = [
    //    body        side             band  cap  edge  front
    parts((  0,   0), (  0, 0, false), [  0,   0,   0], (  0,  0,   0)), // empty
    parts(( 41,   0), ( 42, 2, true ), [145,   0,  43], (  0,  0,   0)), // floor
    parts((127,   0), (133, 2, true ), [145,   0,  43], (  0,  0,   0)), // spikes
    parts(( 92,   0), ( 93, 2, true ), [  0,  94,  43], ( 95,  8,   0)), // pillar
    parts(( 46,   0), ( 47, 2, true ), [  0,  48,  43], ( 49, 24,   0)), // gate
    parts(( 41,   1), ( 35, 3, true ), [145,   0,  36], (  0,  0,   0)), // sunk button
    parts(( 41,   0), ( 42, 2, true ), [145,   0,  96], (  0,  0,   0)), // drop button
    parts(( 46,   0), (  0, 2, false), [  0,   0,  43], ( 49, 24,   0)), // tapestry with floor
    parts(( 86,   0), ( 87, 2, true ), [  0,   0,  43], ( 88,  8,   0)), // tall pillar foot
    parts((  0,   0), ( 89, 3, false), [  0,  90,   0], ( 91,  8,   3)), // tall pillar head
    parts(( 41,   0), ( 42, 2, true ), [145,   0,  43], ( 12, 16,  -3)), // potion
    parts((  0,   0), (  0, 0, false), [145,   0,   0], (  0,  0,   0)), // loose floor
    parts((  0,   0), (  0, 2, false), [  0,   0,  85], ( 49, 24,   0)), // tapestry
    parts(( 75,   0), ( 42, 2, true ), [  0,   0,  43], ( 77,  0,   0)), // mirror
    parts(( 97,   0), ( 98, 2, true ), [145,   0,  43], (100,  0,   0)), // rubble
    parts((147,   0), ( 42, 1, true ), [145,   0, 149], (  0,  0,   0)), // raise button
    parts(( 41,   0), ( 37, 0, false), [  0,  38,  43], (  0,  0,   0)), // exit left
    parts((  0,   0), ( 39, 2, true ), [  0,  40,  43], (  0,  0,   0)), // exit right
    parts((  0,   0), ( 42, 2, true ), [145,   0,  43], (  0,  0,   0)), // chomper
    parts(( 41,   0), ( 42, 2, true ), [  0,   0,  43], (  0,  0,   0)), // torch
    parts((  0,   0), (  1, 2, true ), [  0,   2,   0], (  0,  0,   0)), // wall
    parts(( 30,   0), ( 31, 2, true ), [  0,   0,  43], (  0,  0,   0)), // bones
    parts(( 41,   0), ( 42, 2, true ), [145,   0,  43], (  0,  0,   0)), // sword
    parts(( 41,   0), ( 10, 0, false), [  0,  11,  43], (  0,  0,   0)), // balcony left
    parts((  0,   0), ( 12, 2, true ), [  0,  13,  43], (  0,  0,   0)), // balcony right
    parts(( 92,   0), ( 42, 2, true ), [145,   0,  43], ( 95,  8,   0)), // arch post
    parts((  1,   0), (  0, 0, false), [  0,   0,   2], (  9,  0, -53)), // arch foot
    parts((  3, -10), (  0, 0, false), [  0,   0,   0], (  9,  0, -53)), // arch small
    parts((  4, -10), (  0, 0, false), [  0,   0,   0], (  9,  0, -53)), // arch left
    parts((  5, -10), (  0, 0, false), [  0,   0,   0], (  9,  0, -53)), // arch right
    parts(( 97,   0), ( 98, 2, true ), [  0,   0,  43], (100,  0,   0)), // torch with rubble
    parts((  0,   0), (  0, 0, false), [  0,   0,   0], (  0,  0,   0)), // unused
];

/// Decorations on the far wall.
pub struct Backdrop {
    pub empty: u8,
    pub empty_dy: i8,
    pub floor: u8,
    pub panel_side: u8,
    pub panel_cap: u8,
}

/// By the value of an empty tile, a floor or a panel.
#[rustfmt::skip]
pub static BACKDROPS: [Backdrop; 4] = [
    Backdrop { empty: 0, empty_dy: 0, floor: 44, panel_side: 78, panel_cap: 0 },
    Backdrop { empty: 124, empty_dy: -20, floor: 44, panel_side: 80, panel_cap: 81 },
    Backdrop { empty: 125, empty_dy: -20, floor: 45, panel_side: 82, panel_cap: 83 },
    Backdrop { empty: 126, empty_dy: 0, floor: 45, panel_side: 0, panel_cap: 0 },
];

/// One phase of spikes.
pub struct Spikes {
    pub body: u8,
    pub side: u8,
    pub front: u8,
}

/// By phase.
#[rustfmt::skip]
pub static SPIKES: [Spikes; 10] = [
    Spikes { body: 0, side: 0, front: 0 },
    Spikes { body: 128, side: 134, front: 139 },
    Spikes { body: 129, side: 135, front: 140 },
    Spikes { body: 130, side: 136, front: 141 },
    Spikes { body: 131, side: 137, front: 142 },
    Spikes { body: 132, side: 138, front: 143 },
    Spikes { body: 131, side: 137, front: 142 },
    Spikes { body: 129, side: 135, front: 140 },
    Spikes { body: 128, side: 134, front: 139 },
    Spikes { body: 0, side: 0, front: 0 },
];

/// One phase of a chomper.
pub struct Chomper {
    pub lower: u8,
    pub upper: u8,
    pub upper_dy: i8,
    pub front: u8,
    pub blood: u8,
    pub front_blood: u8,
}

/// By phase.
#[rustfmt::skip]
pub static CHOMPERS: [Chomper; 7] = [
    Chomper { lower: 104, upper: 112, upper_dy: -47, front: 109, blood: 117, front_blood: 122 },
    Chomper { lower: 103, upper: 111, upper_dy: -37, front: 108, blood: 116, front_blood: 121 },
    Chomper { lower: 101, upper: 0, upper_dy: 0, front: 106, blood: 114, front_blood: 119 },
    Chomper { lower: 102, upper: 0, upper_dy: 0, front: 107, blood: 115, front_blood: 120 },
    Chomper { lower: 105, upper: 113, upper_dy: -50, front: 110, blood: 118, front_blood: 123 },
    Chomper { lower: 104, upper: 112, upper_dy: -47, front: 109, blood: 117, front_blood: 122 },
    Chomper { lower: 104, upper: 112, upper_dy: -47, front: 109, blood: 117, front_blood: 122 },
];

/// One phase of a loose floor.
pub struct Loose {
    pub body: u8,
    pub side: u8,
    pub edge: u8,
}

/// By phase.
#[rustfmt::skip]
pub static LOOSE_FLOORS: [Loose; 12] = [
    Loose { body: 41, side: 42, edge: 43 },
    Loose { body: 69, side: 71, edge: 73 },
    Loose { body: 41, side: 42, edge: 43 },
    Loose { body: 70, side: 72, edge: 74 },
    Loose { body: 70, side: 72, edge: 74 },
    Loose { body: 41, side: 42, edge: 43 },
    Loose { body: 41, side: 42, edge: 43 },
    Loose { body: 41, side: 42, edge: 43 },
    Loose { body: 70, side: 72, edge: 74 },
    Loose { body: 70, side: 72, edge: 74 },
    Loose { body: 70, side: 72, edge: 74 },
    Loose { body: 0, side: 0, edge: 0 },
];

/// The floor that hides a climbing prince, from the third frame of the climb.
pub static LEDGES: [u8; 8] = [32, 151, 151, 150, 150, 151, 32, 32];

/// A sword in the hand, by a frame's sword overlay: the image, and its shift forward and down.
#[rustfmt::skip]
pub static BLADES: [(u8, i8, i8); 51] = [
    (0, 0, 0), (1, 0, -9), (6, -9, -29), (2, 7, -25), (3, 17, -26), (7, 7, -14), (8, 0, -5),
    (4, 17, -16), (5, 16, -19), (31, 12, -9), (9, 13, -34), (10, 7, -25), (11, 10, -16), (12, 10, -11),
    (13, 22, -21), (14, 28, -23), (15, 13, -35), (16, 0, -38), (17, 0, -29), (18, 21, -19), (19, 14, -23),
    (20, 21, -22), (20, 22, -23), (18, 7, -13), (18, 15, -18), (8, 0, -8), (2, 7, -27), (29, 14, -28),
    (9, 7, -27), (5, 6, -23), (5, 9, -21), (11, 11, -18), (14, 24, -23), (14, 19, -23), (14, 21, -23),
    (21, 7, -32), (22, 14, -32), (23, 14, -31), (24, 14, -29), (25, 28, -28), (26, 28, -28), (27, 21, -25),
    (28, 14, -22), (0, 14, -25), (0, 21, -25), (30, 0, -16), (9, 8, -37), (32, 14, -24), (33, 14, -24),
    (34, 7, -14), (9, 8, -37),
];
