use std::{fs, path::Path};

use beamsmith_art::Colour;
use beamsmith_bake::Slot;
use beamsmith_files::Outputs;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;

fn palette() -> Palette {
    Palette::new(Slot::new(0x20).unwrap(), (0..16).map(|k| Colour::new(k, 2 * k, 3 * k)).collect()).unwrap()
}

fn solid(width: u32, height: u32, byte: u8) -> IndexedFrame {
    IndexedFrame { width, height, bytes: vec![byte; (width * height) as usize] }
}

fn full_pages(count: u8) -> Atlas {
    let frames: Vec<_> = (0..count).map(|k| solid(128, 128, 0x20 + k)).collect();
    Atlas::pack(&frames, palette(), Vec::new()).unwrap()
}

fn save(atlas: &Atlas, folder: &Path, name: &str) -> Result<(), AtlasError> {
    let mut outputs = Outputs::default();
    atlas.write(folder, &Name::new(name)?, &mut outputs)?;
    Ok(outputs.commit()?)
}

fn listing(folder: &Path) -> String {
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    names.join(" ".as_ref()).into_string().unwrap()
}

fn any_atlas() -> impl Strategy<Value = (Vec<IndexedFrame>, Atlas)> {
    let frame = (0..6u32, 0..6u32).prop_flat_map(|(width, height)| {
        vec(prop_oneof![3 => Just(NO_PIXEL), 1 => 0x20..0x30u8], (width * height) as usize)
            .prop_map(move |bytes| IndexedFrame { width, height, bytes })
    });
    vec(frame, 0..8).prop_map(|frames| {
        let labels = vec![Label { name: "всё".into(), first: 0, count: frames.len() }];
        let atlas = Atlas::pack(&frames, palette(), labels).unwrap();
        (frames, atlas)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn frames_come_back_from_their_folder((frames, atlas) in any_atlas()) {
        let folder = tempfile::tempdir().unwrap();
        save(&atlas, folder.path(), "a").unwrap();
        let read = Atlas::read(folder.path(), &names_in(folder.path()).unwrap()[0]).unwrap();
        prop_assert_eq!((0..frames.len()).map(|number| read.untrimmed(number)).collect::<Vec<_>>(), frames);
        prop_assert_eq!(read, atlas);
    }

    #[test]
    fn any_damage_is_an_error_that_names_the_file(
        (_, atlas) in any_atlas(), file in prop::sample::select(&["a.idx", "a.pal", "a0.atl"]),
        at: prop::sample::Index, flip: u8,
    ) {
        prop_assume!(!atlas.pages.is_empty());
        let folder = tempfile::tempdir().unwrap();
        save(&atlas, folder.path(), "a").unwrap();
        let mut bytes = fs::read(folder.path().join(file)).unwrap();
        let at = at.index(bytes.len());
        if flip < 64 { bytes.truncate(at) } else { bytes[at] ^= flip }
        fs::write(folder.path().join(file), bytes).unwrap();
        let error = Atlas::read(folder.path(), &Name::new("a").unwrap()).unwrap_err();
        prop_assert!(error.to_string().contains(file), "{error}");
    }

    #[test]
    fn a_wrong_index_with_a_right_checksum_is_refused_or_can_be_drawn(
        (_, atlas) in any_atlas(), at: prop::sample::Index, byte: u8,
    ) {
        let mut bytes = index::encode(&atlas);
        bytes.truncate(bytes.len() - 4);
        *at.get_mut(&mut bytes) = byte;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let folder = tempfile::tempdir().unwrap();
        save(&atlas, folder.path(), "a").unwrap();
        fs::write(folder.path().join("a.idx"), bytes).unwrap();
        if let Ok(read) = Atlas::read(folder.path(), &Name::new("a").unwrap()) {
            let frames: Vec<_> = (0..read.frames.len()).map(|number| read.untrimmed(number)).collect();
            prop_assert!(Atlas::pack(&frames, read.palette, read.labels).is_ok());
        }
    }
}

#[test]
fn frames_that_are_equal_once_trimmed_are_stored_once() {
    let shifted = IndexedFrame { width: 3, height: 1, bytes: vec![NO_PIXEL, 0x21, 0x21] };
    let atlas = Atlas::pack(&[solid(2, 1, 0x21), shifted], palette(), Vec::new()).unwrap();
    assert_eq!(atlas.pages(), [[0x21, 0x21]]);
    assert_eq!(atlas.frames()[1].record(), [0, 0, 0, 0, 2, 0, 1, 0, 1, 0, 0, 0, 3, 0, 1, 0]);
}

#[test]
fn a_frame_fills_a_page_but_never_crosses_one() {
    assert_eq!(full_pages(2).pages().iter().map(Vec::len).collect::<Vec<_>>(), [PAGE_BYTES; 2]);
    let refusal = |frame| Atlas::pack(&[frame], palette(), Vec::new()).unwrap_err();
    assert!(matches!(refusal(solid(129, 128, 0x20)), AtlasError::FrameTooLarge { .. }));
    assert!(matches!(refusal(solid(1, 1, 0x30)), AtlasError::NotInPalette { .. }));
}

#[test]
fn writing_again_removes_only_its_own_stale_pages() {
    for damage_index in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        save(&full_pages(10), folder.path(), "a").unwrap();
        save(&full_pages(1), folder.path(), "a1").unwrap();
        fs::write(folder.path().join("a99.atl"), "mine").unwrap();
        assert!(matches!(save(&full_pages(11), folder.path(), "a"), Err(AtlasError::NotOurs { .. })));
        if damage_index {
            fs::write(folder.path().join("a.idx"), "").unwrap();
        }
        save(&full_pages(1), folder.path(), "a").unwrap();
        let expected = "a.h a.idx a.inc a.pal a0.atl a1.h a1.idx a1.inc a1.pal a10.atl a99.atl";
        assert_eq!(listing(folder.path()), expected);
    }
}

#[test]
fn a_header_that_the_user_wrote_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.h"), "int lives;").unwrap();
    assert!(matches!(save(&full_pages(1), folder.path(), "game"), Err(AtlasError::NotOurs { .. })));
    assert_eq!(listing(folder.path()), "game.h");
}

#[test]
fn names_stay_names() {
    for name in ["", "../a", "a/b", "1st", "a b", "a.b"] {
        assert!(Name::new(name).is_err(), "{name}");
    }
    assert_eq!(Name::resembling("8x8 Font!").to_string(), "atlas8x8_font");
    assert_eq!(Name::resembling("AUX").to_string(), "atlasaux");
    assert!(Name::new("nul").is_err() && Name::new("com").is_err());
    let labels =
        ["walk */\n left", "Walk-left", "frame"].map(|name| Label { name: name.into(), first: 0, count: 0 });
    let atlas = Atlas::pack(&[], palette(), labels.to_vec()).unwrap();
    let header = source::c_header(&atlas, &Name::new("a").unwrap());
    for symbol in ["A_WALK_LEFT", "A_WALK_LEFT_2", "A_FRAME_3", "A_FRAME_COUNT"] {
        assert_eq!(header.matches(&format!("#define {symbol} ")).count(), 1, "{header}");
    }
}
