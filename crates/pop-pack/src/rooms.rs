//! ROOMS.EXE: every room of every level, and the Shadow's frames. Its main loop is in `z80/rooms.rs`.

use beamsmith_pop::Levels;

use crate::{
    Artwork, PackError, Packed,
    game::{add_levels, system},
    painter::{self, protocol::Sheet},
    program::Program,
};

/// Packs ROOMS.EXE.
pub fn pack_rooms(artwork: &Artwork, levels: &Levels) -> Result<Packed, PackError> {
    let mut program = Program::new();
    system::add(&mut program);
    add_levels(&mut program, levels, None);
    painter::add(&mut program, artwork, None, |sheet, upside_down| {
        !upside_down && matches!(sheet, Sheet::Tiles | Sheet::Shadow | Sheet::Font)
    });
    program.link("rooms")
}
