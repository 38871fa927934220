//! Seven kernels and three larger programs in plain safe Rust, bounds checks included.
#![cfg_attr(target_arch = "msp430", no_std)]
#![allow(unsafe_code, reason = "the states are filled and read as bytes")]

#[path = "blocks.rs"]
mod blocks;
#[path = "boxes.rs"]
mod boxes;
#[path = "fleet.rs"]
mod fleet;
#[path = "flood.rs"]
mod flood;
#[path = "physics.rs"]
mod physics;
#[path = "sieve.rs"]
mod sieve;
#[path = "sort.rs"]
mod sort;
#[path = "states.rs"]
mod states;
#[path = "tiles.rs"]
mod tiles;
#[path = "words.rs"]
mod words;

/// Exports `name`, which runs that kernel on a static that the runner fills and reads back.
macro_rules! kernels {
    ($($name:ident $state:ident),*) => {
        $(
        #[unsafe(no_mangle)]
        static mut $state: core::mem::MaybeUninit<$name::State> = core::mem::MaybeUninit::zeroed();
        #[unsafe(no_mangle)]
        extern "C" fn $name() {
            $name::run(unsafe { &mut *(&raw mut $state).cast() })
        }
        )*

        /// The state after so many calls, from one that starts with `start`.
        #[cfg(not(target_arch = "msp430"))]
        pub fn run_natively(name: &str, start: &[u8], calls: usize) -> Vec<u8> {
            let (run, state, size): (extern "C" fn(), *mut u8, _) = match name {
                $(stringify!($name) => ($name, (&raw mut $state).cast(), size_of::<$name::State>()),)*
                _ => panic!("there is no kernel called {name}"),
            };
            unsafe { state.copy_from(start.as_ptr(), start.len().min(size)) };
            (0..calls).for_each(|_| run());
            unsafe { std::slice::from_raw_parts(state, size) }.to_vec()
        }
    };
}
kernels!(physics PHYSICS, boxes BOXES, tiles TILES, flood FLOOD, sort SORT, states STATES, sieve SIEVE, blocks BLOCKS, fleet FLEET, words WORDS);

#[cfg(target_arch = "msp430")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
