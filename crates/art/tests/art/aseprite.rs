//! Aseprite files, built here from the format's description.

use std::{io::Write, path::Path};

use beamsmith_art::{ArtError, CLEAR, Direction, Pixel, Sheet, SheetOptions, Tag};
use flate2::{Compression, write::ZlibEncoder};
use proptest::prelude::*;

use crate::{damaged, seeded};

const RED: Pixel = [255, 0, 0, 255];
const BLUE: Pixel = [0, 0, 255, 255];
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn sized(body: &[Vec<u8>]) -> Vec<u8> {
    let body = body.concat();
    [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A file two pixels wide and one high.
fn file(depth: u16, flags: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xA5E0, frames.len() as u16, 2, 1, depth, flags]);
    bytes.resize(128, 0);
    for chunks in frames {
        bytes.extend(sized(&[words(&[0xF1FA, chunks.len() as u16, 40, 0, 0, 0]), chunks.concat()]));
    }
    bytes
}

fn layer(flags: u16, kind: u16, level: u16, blend: u16, opacity: u16) -> Vec<u8> {
    sized(&[words(&[0x2004, flags, kind, level, 0, 0, blend, opacity, 0, 0, 0, 0])])
}

fn cel(layer: u16, z_index: i16, kind: u16, body: Vec<u8>) -> Vec<u8> {
    sized(&[words(&[0x2005, layer, 0, 0]), vec![255], words(&[kind, z_index as u16]), vec![0; 5], body])
}

fn pixels(layer: u16, z_index: i16, bytes: &[u8]) -> Vec<u8> {
    cel(layer, z_index, 2, [words(&[2, 1]), zlib(bytes)].concat())
}

fn palette(size: u16, first: u16, colours: &[Pixel]) -> Vec<u8> {
    let head = words(&[0x2019, size, 0, first, 0, first + colours.len() as u16 - 1, 0, 0, 0, 0, 0]);
    sized(&[head, colours.iter().flat_map(|colour| [&[0, 0], &colour[..]].concat()).collect()])
}

fn read(bytes: &[u8]) -> Result<Sheet, ArtError> {
    Sheet::from_bytes(bytes, Path::new("hero.aseprite"), &SheetOptions::default())
}

fn frames(bytes: &[u8]) -> Vec<Vec<Pixel>> {
    read(bytes).unwrap().frames.into_iter().map(|frame| frame.picture.into_pixels()).collect()
}

fn layered() -> Vec<u8> {
    let (red, blue) = ([RED, RED].concat(), [BLUE, CLEAR].concat());
    let ping_pong = [words(&[0x2018, 1, 0, 0, 0, 0, 0, 2]), vec![2], vec![0; 12], words(&[3]), b"Run".into()];
    let icc_profile = sized(&[words(&[0x2007, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0, 99])]);
    let first = vec![
        icc_profile,
        layer(VISIBLE, 0, 0, 0, 255),
        layer(VISIBLE, 0, 0, 0, 255),
        layer(0, 1, 0, 0, 255),
        layer(VISIBLE, 0, 1, 0, 255),
        layer(VISIBLE | 64, 0, 0, 0, 255),
        sized(&ping_pong),
        pixels(0, 0, &red),
        pixels(1, 0, &blue),
        pixels(3, 0, &[9; 8]),
        pixels(4, 0, &[9; 8]),
    ];
    let linked = |layer, z_index| cel(layer, z_index, 1, words(&[0]));
    file(32, 1, &[first, vec![linked(0, 1), linked(1, 0)], vec![linked(1, 0)]])
}

fn tiled() -> Vec<u8> {
    let tiles = zlib(&[CLEAR, CLEAR, RED, BLUE].concat());
    let head = words(&[0x2023, 0, 0, 6, 0, 2, 0, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, tiles.len() as u16, 0]);
    let masks = words(&[1, 1, 32, 0xFFFF, 0x1FFF, 0, 0x8000, 0, 0x4000, 0, 0x2000, 0, 0, 0, 0, 0]);
    let tilemap = |flip: u16| cel(0, 0, 3, [masks.clone(), zlib(&words(&[1, flip]))].concat());
    let first = vec![sized(&[head, tiles]), layer(VISIBLE, 2, 0, 0, 255), tilemap(0x4000)];
    file(32, 1, &[first, vec![tilemap(0x8000)]])
}

#[test]
fn hidden_groups_reference_layers_links_and_z_indices_count() {
    assert_eq!(frames(&layered()), [[BLUE, RED], [RED, RED], [BLUE, CLEAR]]);
    let sheet = read(&layered()).unwrap();
    assert_eq!(sheet.tag("run").unwrap().sequence(), [0, 1, 2, 1]);
    assert_eq!(sheet.frames[2].duration_ms, Some(40));
}

#[test]
fn a_tilemap_flips_along_the_right_axis() {
    assert_eq!(frames(&tiled()), [[RED, BLUE], [BLUE, RED]]);
}

#[test]
fn a_palette_may_be_long_and_may_change_between_frames() {
    let first = vec![palette(300, 0, &[RED; 300]), layer(VISIBLE, 0, 0, 0, 255), pixels(0, 0, &[0, 1])];
    let bytes = file(8, 1, &[first, vec![palette(300, 1, &[BLUE]), pixels(0, 0, &[1, 2])]]);
    assert_eq!(frames(&bytes), [[CLEAR, RED], [BLUE, RED]]);
    assert_eq!(read(&bytes).unwrap().frames[1].picture.indexed().unwrap().indices, [1, 2]);
}

#[test]
fn a_group_has_its_own_opacity_only_if_the_header_says_so() {
    let chunks = vec![layer(VISIBLE, 1, 0, 0, 128), layer(VISIBLE, 0, 1, 0, 255), pixels(1, 0, &[255; 8])];
    let alpha = |flags| frames(&file(32, flags, std::slice::from_ref(&chunks)))[0][0][3];
    assert_eq!((alpha(1), alpha(3)), (255, 128));
}

#[test]
fn the_background_is_opaque_and_at_the_back() {
    let layers = [layer(VISIBLE | BACKGROUND, 0, 0, 0, 9), layer(VISIBLE, 0, 0, 0, 255)];
    let cels = [pixels(0, 0, &[RED, RED].concat()), pixels(1, -5, &[BLUE, CLEAR].concat())];
    assert_eq!(frames(&file(32, 1, &[[layers, cels].concat()])), [[BLUE, RED]]);
}

#[test]
fn an_indexed_background_without_a_cel_shows_the_transparent_index() {
    let layers = [layer(VISIBLE | BACKGROUND, 0, 0, 0, 255), layer(VISIBLE, 0, 0, 0, 255)];
    let rest = [palette(2, 0, &[RED, BLUE]), pixels(1, 0, &[0, 1])];
    assert_eq!(frames(&file(8, 1, &[[layers, rest].concat()])), [[RED, BLUE]]);
}

#[test]
fn a_z_index_passes_a_composed_group_in_one_step() {
    let layers = [(1, 0), (0, 1), (0, 1), (0, 0)].map(|(kind, level)| layer(VISIBLE, kind, level, 0, 255));
    let cels = [pixels(1, 0, &[RED, RED].concat()), pixels(3, -1, &[BLUE, BLUE].concat())];
    let top = |flags| frames(&file(32, flags, &[[&layers[..], &cels].concat()]))[0][0];
    assert_eq!((top(1), top(3)), (BLUE, RED));
}

#[test]
fn a_linked_cel_has_its_own_position() {
    let mut moved = cel(0, 0, 1, words(&[0]));
    moved[8] = 1;
    let first = vec![layer(VISIBLE, 0, 0, 0, 255), pixels(0, 0, &[RED, BLUE].concat())];
    assert_eq!(frames(&file(32, 1, &[first, vec![moved]]))[1], [CLEAR, RED]);
}

#[test]
fn in_grey_the_hue_mode_is_the_normal_one() {
    let layers = [layer(VISIBLE, 0, 0, 0, 255), layer(VISIBLE, 0, 0, 12, 255)];
    let cels = [pixels(0, 0, &[255; 4]), pixels(1, 0, &[9, 255, 9, 255])];
    assert_eq!(frames(&file(16, 1, &[[layers, cels].concat()]))[0][0], [9, 9, 9, 255]);
}

#[test]
fn a_tag_s_repeats_count_passes() {
    let passes = |direction, repeats| {
        Tag { name: String::new(), first: 1, last: 3, direction, repeats }.passes().collect::<Vec<_>>()
    };
    assert_eq!(passes(Direction::Forward, 0), [1, 2, 3]);
    assert_eq!(passes(Direction::Reverse, 2), [3, 2, 1, 3, 2, 1]);
    assert_eq!(passes(Direction::PingPong, 0), [1, 2, 3, 2, 1]);
    assert_eq!(passes(Direction::PingPong, 1), [1, 2, 3]);
    assert_eq!(passes(Direction::PingPongReverse, 3), [3, 2, 1, 2, 3, 2, 1]);
}

#[test]
fn a_cel_that_would_unpack_to_gigabytes_is_refused() {
    let bomb = cel(0, 0, 2, [words(&[60_000, 60_000]), zlib(&[])].concat());
    let error = read(&file(32, 1, &[vec![layer(VISIBLE, 0, 0, 0, 255), bomb]])).unwrap_err();
    assert!(matches!(error, ArtError::PastLimit { .. }), "{error}");
}

#[test]
fn nested_groups_on_a_huge_canvas_are_refused() {
    let mut bytes = file(32, 3, &[(0..9).map(|level| layer(VISIBLE, 1, level, 0, 255)).collect()]);
    bytes[8..12].copy_from_slice(&words(&[4096, 4096]));
    assert!(read(&bytes).unwrap_err().to_string().contains("nested groups"));
}

#[test]
fn a_frame_without_a_duration_takes_the_header_s_speed() {
    let mut bytes = file(32, 1, &[Vec::new()]);
    (bytes[18], bytes[128 + 8]) = (70, 0);
    assert_eq!(read(&bytes).unwrap().frames[0].duration_ms, Some(70));
}

#[test]
fn a_file_cut_short_anywhere_is_an_error() {
    let bytes = layered();
    assert!((0..bytes.len()).all(|length| read(&bytes[..length]).is_err()));
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn damage_gives_frames_or_names_the_file(
        bytes in prop_oneof![damaged(layered(), any::<u8>()), damaged(tiled(), any::<u8>())]
    ) {
        match read(&bytes) {
            Ok(sheet) => prop_assert!(!sheet.frames.is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("hero.aseprite")),
        }
    }
}
