use beamsmith_art::{CLEAR, Pixel};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::{Strategy, *};

const STRATEGIES: [Strategy; 4] =
    [Strategy::Visible, Strategy::Frequent, Strategy::KMeans, Strategy::Hybrid { exact: 10 }];

fn row(pixels: Vec<Pixel>) -> [Picture; 1] {
    [Picture::from_pixels(pixels.len() as u32, 1, pixels)]
}

/// One row with each shade of red as often as it says.
fn reds(shades: &[(u8, usize)]) -> [Picture; 1] {
    row(shades.iter().flat_map(|&(red, count)| vec![[red, 0, 0, 255]; count]).collect())
}

fn bake(pictures: &[Picture], colours: usize, strategy: Strategy) -> Quantised {
    quantise(pictures, &Options { colours, strategy, ..Options::default() }).unwrap()
}

fn shades(baked: &Quantised) -> Vec<u8> {
    baked.palette.colours().iter().map(|colour| colour.r).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_pixel_gets_its_nearest_entry_and_is_counted(
        pixels in vec(any::<Pixel>(), 0..120), colours in 1..40usize, strategy in prop::sample::select(&STRATEGIES),
    ) {
        let baked = bake(&row(pixels.clone()), colours, strategy);
        prop_assert!(baked.palette.colours().len() <= colours);
        let mut tally = Tally::default();
        for (&pixel, &byte) in pixels.iter().zip(&baked.frames[0].bytes) {
            let entries = (0x10..).zip(baked.palette.colours());
            let plain = solid_colour(pixel).and_then(|colour| {
                entries.map(|(byte, &entry)| (squared_distance(colour, entry), byte)).min()
            });
            prop_assert_eq!(byte, plain.map_or(NO_PIXEL, |(_, byte)| byte));
            plain.into_iter().for_each(|(distance, _)| tally.add(distance, 1));
        }
        prop_assert_eq!(baked.errors, tally.errors());
    }

    #[test]
    fn moving_entries_ranks_as_starting_afresh_does(
        colours in vec(any::<[u8; 3]>(), 40), count in 1..20usize, moves in vec(any::<(usize, [u8; 3])>(), 10),
    ) {
        let bins: Vec<Bin> = colours.iter().map(|&colour| Bin { colour: colour.into(), pixels: 1 }).collect();
        let mut ranking = ranking::Ranking::new(&bins, bins[..count].iter().map(|bin| bin.colour).collect());
        moves.into_iter().for_each(|(entry, colour)| ranking.set(entry % count, colour.into(), |_| {}));
        prop_assert_eq!(&ranking.matches, &ranking::Ranking::new(&bins, ranking.colours.clone()).matches);
    }
}

#[test]
fn art_that_fits_is_exact_with_black_first() {
    let art = row(vec![[9, 9, 9, 255], CLEAR, [0, 0, 1, 255], [0, 0, 0, 255]]);
    for strategy in STRATEGIES {
        let baked = bake(&art, 3, strategy);
        assert_eq!(baked.frames[0].bytes, [0x12, NO_PIXEL, 0x11, 0x10]);
        assert_eq!(baked.frames[0].to_picture(&baked.palette), art[0]);
    }
}

#[test]
fn each_strategy_makes_its_own_trade() {
    let art = reds(&[(100, 50), (110, 40), (170, 10), (250, 60)]);
    assert_eq!(shades(&bake(&art, 2, Strategy::Frequent)), [100, 250]);
    assert_eq!(shades(&bake(&art, 2, Strategy::KMeans)), [111, 250]);
    assert_eq!(shades(&bake(&art, 3, Strategy::Hybrid { exact: 2 })), [100, 122, 250]);
    let art = reds(&[(100, 50), (110, 40), (160, 10), (250, 60)]);
    assert_eq!(bake(&art, 2, Strategy::KMeans).errors.visible, 10);
    assert_eq!(bake(&art, 2, Strategy::Visible).errors.visible, 0);
}

#[test]
fn one_black_pixel_among_many_colours_stays_black() {
    let mut pixels: Vec<Pixel> = (0..20_000u32).map(|n| [n as u8, (n >> 8) as u8, 1, 255]).collect();
    pixels.extend([[200, 3, 1, 255], [0, 0, 0, 255]]);
    let art = row(pixels);
    let baked = bake(&art, 8, Strategy::Visible);
    assert_eq!((baked.source_colours, baked.palette.colours()[0]), (None, Colour::BLACK));
    assert_eq!(baked, bake(&art, 8, Strategy::Visible));
    assert_eq!(bake(&art, 1, Strategy::Frequent).palette.colours(), [Colour::new(200, 3, 1)]);
}

#[test]
fn entries_0_and_255_are_never_used() {
    let bytes = |shades: u8, colours: usize, slot: u8| {
        let art = reds(&(0..shades).map(|shade| (shade, 1)).collect::<Vec<_>>());
        let baked = quantise(&art, &Options { colours, slot: Slot::new(slot)?, ..Options::default() })?;
        Ok::<_, PaletteError>((baked.frames[0].bytes[0], baked.frames[0].bytes[usize::from(shades) - 1]))
    };
    assert_eq!(bytes(15, 16, 0xF0), Ok((0xF0, 0xFE)));
    assert_eq!(bytes(15, 16, 0x00), Ok((0x01, 0x0F)));
    assert_eq!(bytes(254, 256, 0x00), Ok((0x01, 0xFE)));
    assert_eq!(bytes(40, 15, 0xF0), Ok((0xF0, 0xFE)));
    assert_eq!(bytes(239, 240, 0x10), Ok((0x10, 0xFE)));
    assert_eq!(bytes(240, 241, 0x00), Ok((0x01, 0xF0)));
    for slot in [0x00, 0x10] {
        assert_eq!(bytes(240, 240, slot), Err(PaletteError::FitsNoSlot { colours: 240 }));
    }
    assert!(matches!(bytes(16, 16, 0xF0), Err(PaletteError::ReachesNoPixel { .. })));
    assert!(matches!(bytes(40, 32, 0xE0), Err(PaletteError::ReachesNoPixel { .. })));
    assert!(matches!(bytes(16, 16, 0x00), Err(PaletteError::NeedsEntryZero { .. })));
}
