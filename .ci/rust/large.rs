//! More code than the game's bank holds. It enters the second level if all of it gives the right result.
#![no_std]

beamsmith::main!(play);

#[inline(never)]
const fn stir<const KEY: u32>(numbers: &mut [u32; 8]) {
    let mut index = 0;
    while index < 7 {
        let (a, b) = (numbers[index], numbers[index + 1]);
        let mixed = (a ^ KEY).rotate_left(KEY % 7 + 1).wrapping_add(b >> 3).wrapping_sub(a & b | KEY << 9);
        numbers[index + 1] = if mixed > a { mixed ^ b << 5 } else { mixed.wrapping_add(a >> 11) ^ b };
        index += 1;
    }
    numbers[0] = numbers[7].wrapping_sub(numbers[KEY as usize % 7]);
}

macro_rules! stir_by {
    ($numbers:ident, $($tens:literal)*) => {$(stir_by!(@ten $numbers, $tens, 0 1 2 3 4 5 6 7 8 9);)*};
    (@ten $numbers:ident, $tens:literal, $($units:literal)*) => {$(stir::<{ 10 * $tens + $units }>(&mut $numbers);)*};
}

const fn stirred(seed: u32) -> u32 {
    let mut numbers = [seed; 8];
    stir_by!(numbers, 1 2 3 4 5 6);
    numbers[0]
}

fn play() {
    let seed = beamsmith::tile_meaning(0, 0);
    assert!(stirred(seed.into()) == const { stirred(1) });
    beamsmith::print(0, 0, "ВЕРНО ♥");
    beamsmith::enter_level(beamsmith::Level::Rockpool);
}
