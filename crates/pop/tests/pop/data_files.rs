//! Finding and reading the game's resources.

use beamsmith_art::{Colour, Picture, indexed_png};
use beamsmith_files::Outputs;
use beamsmith_pop::{DataError, GameData, data::Art, paint::Graphics};
use beamsmith_pop_rules::display::Set;
use proptest::prelude::*;

use crate::made_up_data::{archive, cases, game, image_set, palette, plain_level, rectangle, write};

#[test]
fn the_archive_comes_before_the_folder_in_any_letter_case() {
    let (folder, _) = game(&plain_level());
    let mut resources = image_set(400, 1, 5);
    resources.push((402, vec![0, 0]));
    write(folder.path(), "KID.DAT", &archive(&resources));
    let colours = [[9, 9, 9, 255], [1, 2, 3, 255], [0, 0, 0, 0]];
    for name in ["Data/kid/RES401.PNG", "Data/kid/Res402.png"] {
        write(folder.path(), name, &indexed_png(3, 1, &[0, 1, 2], &colours));
    }
    let prince = GameData::open(folder.path()).unwrap().images(Art::Prince).unwrap();
    assert_eq!(prince.get(1).unwrap().width, 8);
    let unpacked = prince.get(2).unwrap();
    assert_eq!((&unpacked.indices[..], unpacked.colours[1]), (&[0, 1, 0][..], Colour { r: 1, g: 2, b: 3 }));
    assert_eq!(prince.get(3), None);
}

#[test]
fn a_mods_archive_hides_the_games_and_replacement_images_win() {
    let (folder, _) = game(&plain_level());
    let modification = tempfile::tempdir().unwrap();
    let mut resources = image_set(200, 14, 1);
    resources.extend([(1213, rectangle(2, 2, 1)), (1214, rectangle(2, 2, 1))]);
    write(modification.path(), "vpalace.dat", &archive(&resources));
    let data = GameData::open_with_mod(folder.path(), Some(modification.path())).unwrap();
    let scenery = data.images(Art::PalaceScenery).unwrap();
    assert_eq!(
        [13, 14, 15].map(|number| scenery.get(number).map(|image| image.width)),
        [Some(2), Some(8), None]
    );
}

#[test]
fn a_mods_unpacked_files_come_before_the_games_archives() {
    let (folder, _) = game(&plain_level());
    write(folder.path(), "LEVELS.DAT", &archive(&vec![(2001, vec![1; 2305]), (2002, vec![2; 2305])]));
    let scenery = [image_set(200, 14, 1), vec![(1213, rectangle(2, 2, 1))]].concat();
    write(folder.path(), "VPALACE.DAT", &archive(&scenery));
    let modification = tempfile::tempdir().unwrap();
    write(modification.path(), "data/LEVELS/res2001.bin", &[9; 2305]);
    write(modification.path(), "VPALACE/res213.png", &Picture::new(3, 1).to_png());
    let data = GameData::open_with_mod(folder.path(), Some(modification.path())).unwrap();
    assert_eq!([1, 2].map(|level| data.level(level).unwrap()[0]), [9, 2]);
    let scenery = data.images(Art::PalaceScenery).unwrap();
    assert_eq!([13, 14].map(|number| scenery.get(number).unwrap().width), [3, 8]);
}

#[test]
fn a_true_colour_picture_keeps_its_colours_when_its_set_is_recoloured() {
    let (folder, _) = game(&plain_level());
    write(folder.path(), "KID.DAT", &archive(&image_set(400, 1, 5)));
    let picture = Picture::from_pixels(3, 1, vec![[0, 0, 0, 255], [5, 5, 5, 0], [7, 8, 9, 255]]);
    write(folder.path(), "KID/res402.png", &picture.to_png());
    let mut prince = GameData::open(folder.path()).unwrap().images(Art::Prince).unwrap();
    prince.recolour(&[Colour { r: 1, g: 1, b: 1 }; 16]);
    assert_eq!(prince.get(1).unwrap().colours[1], Colour { r: 1, g: 1, b: 1 });
    let image = prince.get(2).unwrap();
    assert_eq!((&image.indices[..], image.colours[2]), (&[1, 0, 2][..], Colour { r: 7, g: 8, b: 9 }));
}

#[test]
fn levels_take_their_colour_variant_and_guards_their_scheme() {
    let (folder, data) = game(&plain_level());
    let greens = |level: u8| {
        let graphics = Graphics::load(&data, level).unwrap();
        [Set::Scenery, Set::Masonry, Set::Opponent].map(|set| graphics.images(set).palette[1].g / 4)
    };
    assert_eq!([greens(8), greens(4)], [[1, 2, 8], [1, 2, 7]]);
    let mut guards = Graphics::load(&data, 1).unwrap();
    guards.set_guard_palette(3);
    assert_eq!(guards.images(Set::Opponent).get(1).unwrap().colours[1].g / 4, 23);

    let variants = vec![(20, (31..36).flat_map(palette).collect())];
    write(
        folder.path(),
        "PRINCE.DAT",
        &archive(&[image_set(150, 23, 3), image_set(700, 34, 4), variants].concat()),
    );
    assert_eq!([greens(1), greens(8), greens(14)], [[1, 2, 8], [32, 32, 8], [34, 35, 0]]);
}

#[test]
fn missing_and_damaged_data_is_named() {
    let empty = tempfile::tempdir().unwrap();
    assert!(matches!(GameData::open(empty.path()), Err(DataError::NotTheGame { .. })));
    write(empty.path(), "LEVELS/res2001.bin", &[0; 100]);
    let data = GameData::open(empty.path()).unwrap();
    assert!(data.level(1).unwrap_err().to_string().contains("res2001.bin is damaged"));
    assert!(data.level(2).unwrap_err().to_string().contains("lacks level 2"));
    assert!(data.images(Art::Prince).unwrap_err().to_string().contains("KID.DAT"));
}

#[test]
fn an_output_cannot_replace_the_games_files() {
    let (folder, data) = game(&plain_level());
    for (name, allowed) in [("KID.DAT", false), ("room.png", true), ("room.png", true)] {
        let (path, mut outputs) = (folder.path().join(name), Outputs::default());
        data.protect(&path, &mut outputs);
        outputs.add(path, "new");
        assert_eq!(outputs.commit().is_ok(), allowed, "{name}");
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_damaged_archive_gives_whole_images_or_an_error_that_names_it(
        method in 0u8..5,
        packed in prop::collection::vec(any::<u8>(), 0..40),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..6),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let picture = [vec![4, 0, 7, 0, 0, 0xb0 | method], packed].concat();
        let sound = vec![1, 0xf8, 0x2a, 2, 0, 0, 0, 8, 1, 2];
        let mut bytes = archive(&[image_set(400, 1, 5), vec![(402, picture), (10000, sound)]].concat());
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        for name in ["KID.DAT", "DIGISND1.DAT", "LEVELS/res2001.bin"] {
            write(folder.path(), name, &bytes);
        }
        let data = GameData::open(folder.path()).unwrap();
        match data.images(Art::Prince) {
            Ok(set) => for image in set.images.iter().flatten() {
                prop_assert_eq!(image.indices.len(), usize::from(image.width) * usize::from(image.height));
            },
            Err(error) => prop_assert!(error.to_string().contains("KID.DAT")),
        }
        prop_assert!(data.sounds().err().is_none_or(|error| error.to_string().contains("DIGISND1.DAT")));
    }
}
