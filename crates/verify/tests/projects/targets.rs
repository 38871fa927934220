//! The loads that the renderer promises, each with the time that it leaves the game.

use beamsmith_project::spectrum::SpectrumBuild;

use crate::studio::{Figure, Studio};

/// Sixteen tiles make 256 neighbour pairs.
const FEW_TILES: u32 = 16;
const MANY_TILES: u32 = 128;

struct Load {
    fps: u32,
    figure: Figure,
    big_frames: u32,
    /// Each is one big sprite and two small.
    groups: u32,
    tiles: u32,
    map: (u32, u32),
}

const USUAL: Load =
    Load { fps: 25, figure: Figure::Outlined, big_frames: 4, groups: 24, tiles: FEW_TILES, map: (256, 32) };

impl Load {
    /// Checks that the load is exact on every model, and leaves the game `sinclair` or `pentagon` T-states.
    fn leaves(self, sinclair: u32, pentagon: u32) -> SpectrumBuild {
        let mut studio = Studio::new(self.groups.into());
        studio.tileset(self.tiles, "");
        let level = studio.noise_map("level", self.map, self.tiles);
        let big = studio.sprite("big", (11, 12), self.big_frames, self.figure);
        let small = studio.sprite("small", (5, 5), 2, self.figure);
        let (fps, groups) = (self.fps, self.groups);
        let (build, verification) =
            studio.prove(&format!("fps = {fps}\n{level}{big}max = {groups}\n{small}max = {}", 2 * groups));
        for model in verification.models {
            let promised = if model.model == "pentagon" { pentagon } else { sinclair };
            assert!(model.game_tstates >= Some(promised) && model.margin >= Some(16), "{model:?}");
        }
        build
    }
}

#[test]
fn outlined_figures_on_256_pairs_and_8192_cells() {
    let level = &USUAL.leaves(24_000, 22_000).report.costs.levels[0];
    assert_eq!((level.neighbour_pairs, level.joins_tiles_in_play), (256, false));
}

#[test]
fn outlined_figures_on_128_tiles_in_any_arrangement() {
    let build = Load { groups: 16, tiles: MANY_TILES, map: (32, 256), ..USUAL }.leaves(24_000, 22_000);
    assert!(build.report.costs.levels[0].joins_tiles_in_play);
}

#[test]
fn chequered_masks() {
    Load { figure: Figure::Chequered, groups: 16, map: (64, 32), ..USUAL }.leaves(24_000, 22_000);
}

#[test]
fn sixty_four_big_frames() {
    let build = Load { big_frames: 64, map: (32, 16), ..USUAL }.leaves(24_000, 22_000);
    assert!(build.report.costs.sprites_are_paged);
}

#[test]
fn ringos_load_at_fifty_pictures_a_second() {
    Load { fps: 50, groups: 8, ..USUAL }.leaves(6_000, 6_000);
}
