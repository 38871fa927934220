//! The primes below 8,000, with the work of z88dk's benchmark, so that its published figures compare.

const SIZE: usize = 8000;

#[repr(C)]
pub struct State {
    struck: [bool; SIZE],
    primes: u16,
}

pub fn run(state: &mut State) {
    let (mut primes, mut factor, mut square) = (SIZE as u16 - 2, 2, 4);
    while square < SIZE {
        if !state.struck[factor] {
            let mut multiple = square;
            while multiple < SIZE {
                primes -= u16::from(!state.struck[multiple]);
                state.struck[multiple] = true;
                multiple += factor;
            }
        }
        square += 2 * factor + 1;
        factor += 1;
    }
    state.primes = primes;
}
