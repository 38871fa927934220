//! The labels through which the renderer, the runtime and the levels' data meet.

pub use beamsmith_game_api::landmarks::{BACK_TO_GAME, INTERRUPT, SOUND_BEGINS, SOUND_ENDS, START, TAKEN};
use beamsmith_z80::Label;

/// Just past the game's stack.
pub const STACK: Label = Label::named("stack");
/// A word: which of the next four routines a frame runs, unless it has a picture to finish.
pub const FRAME_MODE: Label = Label::named("frame_mode");
/// Copies the buffer to the screens, then draws the next picture if there is one.
pub const COPY_FRAME: Label = Label::named("copy_frame");
/// Keeps the screens as they are.
pub const HOLD_FRAME: Label = Label::named("hold_frame");
/// Makes both screens black, and later frames blank.
pub const WIPE_FRAME: Label = Label::named("wipe_frame");
/// Returns to the game. As a frame's routine it is the blank one, which leaves the game all the time.
pub const LEAVE: Label = Label::named("leave");
/// Goes on with the sprites of a picture's first frame.
pub const RESUME_FRAME: Label = Label::named("resume_frame");
/// A byte: not zero between a picture's two frames.
pub const IS_HALF_DRAWN: Label = Label::named("is_half_drawn");
/// The `halt` at which a game with specks waits for that picture. Going on with it makes this a `nop`.
pub const DRAWN_GATE: Label = Label::named("drawn_gate");
/// The instruction at which game code waits: `halt` while a picture is on offer, and `nop` once it is taken.
pub const GATE: Label = Label::named("gate");
/// A word: the address of the top left pixel of the picture in the buffer.
pub const COPY_ORIGIN: Label = Label::named("copy_origin");
/// For each line of text, the address of a word from which its part of the screen is copied.
pub const TEXT_SOURCES: Label = Label::named("text_sources");
/// What pages in each bank on this machine.
pub const PORT_VALUES: Label = Label::named("port_values");
/// Two pages, for the even and the odd plane, that give the high byte of each index's image.
pub const IMAGE_PAGES: Label = Label::named("image_pages");
/// Where every routine that draws on the panel or a still ends.
pub const CARD_DRAWN: Label = Label::named("card_drawn");
/// Ends a sprite list.
pub const LIST_END: Label = Label::named("list_end");

/// The picture on offer, as words in the order that the renderer pops them.
pub mod offer {
    use super::Label;

    /// What [`FRAME_MODE`](super::FRAME_MODE) becomes.
    pub const MODE: Label = Label::named("offer_mode");
    /// What [`COPY_ORIGIN`](super::COPY_ORIGIN) becomes.
    pub const ORIGIN: Label = Label::named("offer_origin");
    /// The low bytes of the camera's x and y.
    pub const CAMERA: Label = Label::named("offer_camera");
    /// The plane's place in [`PORT_VALUES`](super::PORT_VALUES).
    pub const PORT: Label = Label::named("offer_port");
    /// The slot's bits, and the plane's page of [`IMAGE_PAGES`](super::IMAGE_PAGES).
    pub const LOOK_UP: Label = Label::named("offer_look_up");
    /// The top left cell.
    pub const CELL: Label = Label::named("offer_cell");
    /// The camera's whole x, in a game that has a backdrop.
    pub const X: Label = Label::named("offer_x");
    /// The camera's whole y, likewise.
    pub const Y: Label = Label::named("offer_y");
    /// The sprite list.
    pub const LIST: Label = Label::named("offer_list");
}

/// What sorting a picture's cells leaves, in a game that has a backdrop or a foreground.
pub mod layers {
    use super::Label;

    /// A word: the start of the sprite list, with the cutouts that lie behind the sprites.
    pub const LIST_HEAD: Label = Label::named("list_head");
    /// A word: the start of the list of those that lie in front.
    pub const FRONTS_HEAD: Label = Label::named("fronts_head");
    /// What [`offer::CAMERA`](super::offer::CAMERA) was.
    pub const CAMERA: Label = Label::named("sorted_camera");
    /// A byte: what pages the picture's images in.
    pub const PLANE_PORT: Label = Label::named("plane_port");
    /// Draws the tiles that a picture's first frame had no time for.
    pub const REST_OF_TILES: Label = Label::named("rest_of_tiles");
}

/// What entering a level sets.
pub mod level {
    use super::Label;

    /// A byte: the bank of the kinds' records and the joins.
    pub const TABLES_BANK: Label = Label::named("tables_bank");
    /// A byte: the first page of the records.
    pub const RECORD_PAGES: Label = Label::named("record_pages");
    /// A byte: the first page of the joins.
    pub const JOIN_PAGES: Label = Label::named("join_pages");
    /// Three words that lead from a row's eighth cell to the first of another: from the top row to the
    /// bottom one, from there to the second, and from any to the next.
    pub const ROW_STEPS: Label = Label::named("row_steps");
    /// A word: the cells in a row.
    pub const MAP_WIDTH: Label = Label::named("map_width");
    /// A word: the address of the even plane's cells.
    pub const CELLS: Label = Label::named("even_cells");
    /// A word: the distance from there to the odd plane's.
    pub const TO_ODD_CELLS: Label = Label::named("to_odd_cells");
    /// Two bytes: the banks of the even plane and the odd.
    pub const PLANE_BANKS: Label = Label::named("plane_banks");
    /// Two words that end every sprite list: an entry for the animations, or [`LIST_END`](super::LIST_END).
    pub const LAST_ENTRY: Label = Label::named("last_entry");
    /// Two words: the list's entry that mends seams, without its address, or zeros.
    pub const SEAM_ENTRY: Label = Label::named("seam_entry");
    /// Two bytes: the page of each plane's tables. This and the next seven are only in a game whose cells are sorted.
    pub const PLANE_TABLES: Label = Label::named("plane_tables");
    /// Two bytes: the place in [`PORT_VALUES`](super::PORT_VALUES) of the bank of each plane's images.
    pub const IMAGE_PORTS: Label = Label::named("image_ports");
    /// A word: the distance from a cell's first strip to its second.
    pub const STRIP_BYTES: Label = Label::named("strip_bytes");
    /// A word: the distance from a plane's tables to the backdrop's rows.
    pub const TO_ROWS: Label = Label::named("to_backdrop_rows");
    /// A word: the same to its table by y.
    pub const TO_BY_Y: Label = Label::named("to_backdrop_by_y");
    /// A word: the same to its table by x.
    pub const TO_BY_X: Label = Label::named("to_backdrop_by_x");
    /// A word: what pages the cutouts in.
    pub const CUTOUT_PAGER: Label = Label::named("cutout_pager");
    /// Two words that end the foreground's list, as [`LAST_ENTRY`] would end the sprites' without one.
    pub const AFTER_FRONTS: Label = Label::named("after_fronts");
    /// Each group's limit.
    pub const LIMITS: Label = Label::named("sprite_limits");
}
