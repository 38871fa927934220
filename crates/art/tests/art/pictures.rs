//! PNG files, as pictures and as sheets.

use std::path::Path;

use beamsmith_art::{ArtError, CLEAR, Picture, Sheet, SheetOptions, Transparency, indexed_png};

use crate::coordinates;

fn sheet(picture: &Picture, size: (u32, u32)) -> Result<Sheet, ArtError> {
    let options = SheetOptions { frame_size: Some(size), ..SheetOptions::default() };
    Sheet::from_bytes(&picture.to_png(), Path::new("hero.png"), &options)
}

#[test]
fn an_index_or_a_colour_can_be_transparent_while_black_stays() {
    let path = Path::new("keyed.png");
    let palette = [[0, 0, 0, 255], [0, 0, 0, 255], [255, 0, 255, 255], [5, 5, 5, 0]];
    let picture = Picture::from_png(&indexed_png(4, 1, &[0, 1, 2, 3], &palette), path).unwrap();
    let keys: Transparency = serde_json::from_str(r##"[0, "#ff00ff"]"##).unwrap();
    let keyed = keys.apply(picture, path).unwrap();
    assert_eq!(keyed.pixels(), [CLEAR, [0, 0, 0, 255], CLEAR, CLEAR]);
    assert_eq!(keyed.indexed().unwrap().indices, [0, 1, 2, 3]);
    assert!(matches!(keys.apply(coordinates(1, 1), path), Err(ArtError::NotIndexed { .. })));
}

#[test]
fn frames_run_across_then_down_and_know_their_place() {
    let sheet = sheet(&coordinates(6, 4), (3, 2)).unwrap();
    assert_eq!(sheet.frames[3].picture.pixel(1, 1), [4, 3, 7, 255]);
    assert_eq!(sheet.place(3, 1, 1).to_string(), "hero.png, frame 3, pixel (4, 3)");
    sheet.refuse_enlarged().unwrap();
}

#[test]
fn spacing_and_margin_are_skipped() {
    let options = SheetOptions { frame_size: Some((2, 2)), spacing: 1, margin: 1, ..SheetOptions::default() };
    let sheet = Sheet::from_bytes(&coordinates(7, 4).to_png(), Path::new("a.png"), &options).unwrap();
    assert_eq!(sheet.frames.iter().map(|frame| frame.corner).collect::<Vec<_>>(), [(1, 1), (4, 1)]);
}

#[test]
fn enlarged_art_says_so_whether_or_not_the_frames_fit() {
    let enlarged = coordinates(6, 5).enlarged(4);
    let fitting = sheet(&enlarged, (3, 5)).unwrap().refuse_enlarged().unwrap_err();
    for error in [fitting, sheet(&enlarged, (7, 5)).unwrap_err()] {
        assert!(error.to_string().contains("enlarged 4x"), "{error}");
    }
    // One row of frames cannot be an enlargement, however blocky it is.
    sheet(&enlarged, (12, 20)).unwrap().refuse_enlarged().unwrap();
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut file = Vec::new();
    drop(png::Encoder::new(&mut file, 60_000, 60_000).write_header().unwrap());
    let error = Picture::from_png(&file, Path::new("huge.png")).unwrap_err();
    assert!(matches!(error, ArtError::PictureTooLarge { .. }), "{error}");
}

#[test]
fn a_bmp_keeps_its_palette() {
    let palette = [[9, 8, 7], [255, 0, 255]];
    let mut file = Vec::new();
    let mut encoder = image::codecs::bmp::BmpEncoder::new(&mut file);
    encoder.encode_with_palette(&[0, 1, 1, 0], 2, 2, image::ExtendedColorType::L8, Some(&palette)).unwrap();
    let options =
        SheetOptions { transparency: serde_json::from_str("1").unwrap(), ..SheetOptions::default() };
    let sheet = Sheet::from_bytes(&file, Path::new("a.bmp"), &options).unwrap();
    assert_eq!(sheet.frames[0].picture.pixels(), [[9, 8, 7, 255], CLEAR, CLEAR, [9, 8, 7, 255]]);
}

#[test]
fn the_frames_of_a_gif_are_what_a_viewer_shows() {
    let mut file = Vec::new();
    let mut encoder = gif::Encoder::new(&mut file, 2, 1, &[0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 0]).unwrap();
    let parts = [
        (0, 1, gif::DisposalMethod::Keep),
        (1, 2, gif::DisposalMethod::Background),
        (0, 0, gif::DisposalMethod::Keep),
    ];
    for (left, index, dispose) in parts {
        let part = gif::Frame::from_indexed_pixels(1, 1, [index], Some(0));
        encoder.write_frame(&gif::Frame { left, dispose, delay: 7, ..part }).unwrap();
    }
    drop(encoder);
    let sheet = Sheet::from_bytes(&file, Path::new("a.gif"), &SheetOptions::default()).unwrap();
    let (red, green) = ([255, 0, 0, 255], [0, 255, 0, 255]);
    let frames: Vec<_> = sheet.frames.iter().map(|frame| frame.picture.pixels()).collect();
    assert_eq!(frames, [[red, CLEAR], [red, green], [red, CLEAR]]);
    assert_eq!(sheet.frames[2].duration_ms, Some(70));
}
