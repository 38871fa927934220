//! Functions that the tests run both natively and, through `sample.ll`, on the Z80.
//!
//! Each case reads its inputs from a block of random bytes and leaves its results there.
//! Run `scripts/generate-ir` after a change.
#![cfg_attr(target_arch = "msp430", no_std)]

use core::fmt::{self, Write};

pub type Block = [u8; 64];

macro_rules! cases {
    ($(fn $name:ident($block:ident) $body:block)*) => {
        $(
            #[cfg_attr(target_arch = "msp430", unsafe(no_mangle))]
            #[inline(never)]
            pub extern "C" fn $name($block: &mut Block) $body
        )*
        #[cfg(not(target_arch = "msp430"))]
        pub const CASES: &[(&str, extern "C" fn(&mut Block))] = &[$((stringify!($name), $name)),*];
    };
}

macro_rules! get {
    ($block:ident, $type:ty, $index:expr) => {
        <$type>::from_le_bytes($block.as_chunks().0[$index])
    };
}

macro_rules! put {
    ($block:ident, $type:ty, $($value:expr),*) => {{
        let mut slots = $block.as_chunks_mut().0.iter_mut();
        $(if let Some(slot) = slots.next() {
            *slot = <$type>::to_le_bytes($value);
        })*
    }};
}

macro_rules! arithmetic {
    ($block:ident, $type:ty) => {{
        let (a, b, c) = (get!($block, $type, 0), get!($block, $type, 1), get!($block, $type, 2));
        put!(
            $block,
            $type,
            a.wrapping_add(b).wrapping_sub(c ^ 0x55),
            a.wrapping_mul(b),
            a.checked_div(c).unwrap_or(7),
            b.checked_rem(c >> 3).unwrap_or(9),
            a.wrapping_mul(109) | (b & !c),
            (a / 14).wrapping_add(b % 63),
            a.min(b).max(c),
            a.saturating_add(b),
            a.saturating_sub(c),
            a.checked_add(c).or(a.checked_sub(b)).unwrap_or(3),
            b.checked_mul(c).unwrap_or(a / 4),
            a.abs_diff(b) as $type,
            a.cmp(&b) as $type,
            (a / 10).wrapping_sub(c % 8),
            a.wrapping_neg().wrapping_mul(3),
            b.div_euclid(14) ^ c.rem_euclid(5)
        );
    }};
}

macro_rules! bits {
    ($block:ident, $type:ty) => {{
        let (a, b, n) = (get!($block, $type, 0), get!($block, $type, 1), u32::from($block[40]));
        put!(
            $block,
            $type,
            a.wrapping_shl(n),
            b.wrapping_shr(n),
            (a << 1) ^ (b >> 1),
            (a << 3) ^ (b >> 3),
            (a << 7) ^ (b >> 7),
            (a >> 5) ^ (b << 5),
            a.wrapping_shr(9) ^ b.wrapping_shl(12),
            a.wrapping_shr(15) ^ b.wrapping_shr(20),
            a.rotate_left(3) ^ b.rotate_right(n),
            a.swap_bytes() ^ b.reverse_bits(),
            a.count_ones() as $type,
            a.leading_zeros() as $type,
            b.trailing_zeros() as $type,
            (a < b) as $type | ((a >= 100) as $type) << 1 | ((b == 77) as $type) << 2,
            (a <= b) as $type | ((a != b) as $type) << 1 | ((b > 17) as $type) << 2
        );
    }};
}

cases! {
    fn long_walks(block) {
        let mut marks = [false; 700];
        for stride in [block[0] | 64, block[1] / 2 + 40] {
            let mut at = usize::from(block[2]) * 3;
            while at < marks.len() {
                block[3] = block[3].wrapping_sub(marks[at].into());
                marks[at] = true;
                at += usize::from(stride);
            }
        }
        let mut row = usize::from(block[4] % 16);
        while row > 0 && block[2 * row + 20] > 40 {
            block[2 * row + 21] = block[2 * row + 19].abs_diff(block[5]);
            row -= 1;
        }
        block[6] = marks[usize::from(block[2]) * 2].into();
    }

    fn trait_objects(block) {
        let (add, flip) = (Add(block[9]), Flip);
        let twice = Twice(if block[10] > 99 { &add } else { &flip });
        let all: [&dyn Act; 3] = [&add, &flip, &twice];
        for byte in &mut block[..8] {
            *byte = all[usize::from(*byte % 3)].act(*byte) ^ all[usize::from(*byte & 1)].cost();
        }
    }

    fn function_tables(block) {
        const INNER: [fn(u8) -> u8; 3] = [|x| x / 2, |x| !x, |x| x ^ 5];
        const OUTER: [fn(u8) -> u8; 2] = [|x| INNER[usize::from(x % 3)](x), u8::reverse_bits];
        let mut state: fn(&mut u8) -> bool = |x| *x > 7;
        for byte in &mut block[..8] {
            *byte = OUTER[usize::from(*byte >> 7)](*byte);
            if state(byte) {
                state = |x| core::mem::replace(x, 3) > 200;
            }
        }
    }

    fn formatting(block) {
        let (score, place) = (get!(block, u16, 0), Place(block[2] as i8, block[3]));
        let written = write!(Line(&mut block[4..]), "SCORE {score:05} AT {place}");
        block[0] = written.is_ok().into();
    }

    fn arithmetic_u8(block) { arithmetic!(block, u8) }
    fn arithmetic_i8(block) { arithmetic!(block, i8) }
    fn arithmetic_u16(block) { arithmetic!(block, u16) }
    fn arithmetic_i16(block) { arithmetic!(block, i16) }
    fn arithmetic_u32(block) { arithmetic!(block, u32) }
    fn arithmetic_i32(block) { arithmetic!(block, i32) }
    fn bits_u8(block) { bits!(block, u8) }
    fn bits_i8(block) { bits!(block, i8) }
    fn bits_u16(block) { bits!(block, u16) }
    fn bits_i16(block) { bits!(block, i16) }
    fn bits_u32(block) { bits!(block, u32) }
    fn bits_i32(block) { bits!(block, i32) }

    fn mixed_widths(block) {
        let (a, b, c) = (block[0], block[1] as i8, get!(block, i16, 1));
        let sum = i16::from(a) + i16::from(b);
        let random = get!(block, u32, 1).wrapping_mul(214_013).wrapping_add(2_531_011);
        put!(
            block,
            i16,
            sum * 63,
            (i32::from(c) * 320 / 280) as i16,
            c.wrapping_abs(),
            i16::from(b.unsigned_abs()) - 7,
            if sum < c { sum / 2 } else { c % 4 },
            (random >> 16) as i16,
            random as i16,
            ((random >> 16) as u16 % (u16::from(a) + 1)) as i16,
            i16::from(a & 7) * 30 + i16::from(a >> 5),
            sum.clamp(-20, 200)
        );
    }

    fn sorting(block) {
        for end in 1..block.len() {
            let mut at = end;
            while at > 0 && block[at - 1] > block[at] {
                block.swap(at - 1, at);
                at -= 1;
            }
        }
    }

    fn rotating_variables(block) {
        let mut v: [u16; 6] = core::array::from_fn(|index| get!(block, u16, index));
        for round in 0..block[20] % 8 {
            v = [v[1], v[0], v[3], v[4], v[5].wrapping_add(u16::from(round)), v[2]];
            if v[0] & 4 != 0 {
                v[3] = scramble(v[3]);
            }
        }
        put!(block, u16, v[0], v[1], v[2], v[3], v[4], v[5]);
    }

    fn switches(block) {
        for index in 0..31 {
            let other = block[index + 32];
            block[index] = match block[index] % 24 {
                0 => other,
                1 | 9 => other.wrapping_add(3),
                2 => scramble(other.into()) as u8,
                3 => !other,
                4 => other >> 2,
                5 => block[63],
                7 => other & 0x3C,
                8 => block[62] ^ other,
                10..=14 => other.wrapping_sub(block[61]),
                20 => continue,
                _ => match u16::from(other) * 5 {
                    0 | 5 | 500 => 1,
                    1000 | 1005 => block[60],
                    _ => TABLE[usize::from(other % 8)].1 as u8,
                },
            };
        }
    }

    fn blocks(block) {
        let (from, to, length) = (usize::from(block[0] % 32), usize::from(block[1] % 32), usize::from(block[2] % 32));
        let mut copy = *block;
        block.copy_within(from..from + length, to);
        copy[to..to + length].fill(block[3]);
        block[63] = u8::from(block[..length % 4] == copy[..length % 4]);
        block[62] = block[..length].cmp(&copy[..length]) as u8;
        block[40..40 + length / 2].copy_from_slice(&copy[from..from + length / 2]);
        block[32..38].fill(0);
    }

    fn structures(block) {
        let mut actors: [Actor; 5] = core::array::from_fn(|index| Actor::new(&block[index * 6..]));
        for &choice in &block[32..48] {
            let other = actors[usize::from(choice >> 4) % 5];
            if let Some(actor) = actors.get_mut(usize::from(choice & 7)) {
                actor.follow(&other);
            }
        }
        for (actor, bytes) in actors.iter().zip(block.as_chunks_mut::<4>().0) {
            let (left, distance) = actor.side();
            *bytes = [actor.x as u8, actor.speed as u8 ^ actor.row, u8::from(left), distance.unwrap_or(actor.name()[1])];
        }
    }

    fn many_arguments(block) {
        let first = weigh(block[0], get!(block, u16, 1), get!(block, u32, 1), block[8], get!(block, u32, 3), block[9] > 99);
        let second = weigh(block[1], first as u16, get!(block, u32, 5), block[30], (first >> 24) as u32, first & 1 == 0);
        put!(block, u64, first, second, first.wrapping_add(second));
    }

    fn fixed_addresses(block) {
        let mut copy = *block;
        shuffle(&mut copy);
        shuffle(&mut copy);
        *block = copy;
    }
}

/// Panics when `index` is out of range.
#[cfg_attr(target_arch = "msp430", unsafe(no_mangle))]
pub extern "C" fn look_up(index: u8) -> i16 {
    TABLE[usize::from(index)].1
}

static TABLE: [(&[u8], i16); 8] = [
    (b"hero", -300),
    (b"guard", 17),
    (b"mouse", 1000),
    (b"\"\\\n", -1),
    (b"gate", 0),
    (b"wall", 255),
    (b"door", 256),
    (b"torch", 9),
];

#[derive(Clone, Copy)]
struct Actor {
    x: i16,
    speed: i8,
    row: u8,
    armed: bool,
    target: Option<u8>,
}

impl Actor {
    #[inline(never)]
    fn new(bytes: &[u8]) -> Self {
        Self {
            x: i16::from_le_bytes([bytes[0], bytes[1]]),
            speed: bytes[2] as i8,
            row: bytes[3] % 3,
            armed: bytes[4] & 1 != 0,
            target: bytes[5].checked_sub(100),
        }
    }

    #[inline(never)]
    fn follow(&mut self, other: &Self) {
        if self.row == other.row && (self.armed || other.x > self.x) {
            self.speed = self.speed.wrapping_add(other.speed / 2);
            self.target = other.target.or(Some(self.row));
        } else if !other.armed {
            self.row = (self.row + 1) % 3;
        }
        self.x = self.x.wrapping_add(self.speed.into());
    }

    #[inline(never)]
    fn side(&self) -> (bool, Option<u8>) {
        (self.x < 0, self.target.filter(|&target| target > 20 && !self.armed))
    }

    #[inline(never)]
    fn name(&self) -> &'static [u8] {
        TABLE[self.x as usize & 7].0
    }
}

trait Act {
    fn act(&self, x: u8) -> u8;
    fn cost(&self) -> u8 {
        1
    }
}

struct Add(u8);
struct Flip;
struct Twice<'a>(&'a dyn Act);

impl Act for Add {
    fn act(&self, x: u8) -> u8 {
        x.wrapping_add(self.0)
    }

    fn cost(&self) -> u8 {
        self.0 / 4
    }
}

impl Act for Flip {
    fn act(&self, x: u8) -> u8 {
        !x
    }
}

impl Act for Twice<'_> {
    fn act(&self, x: u8) -> u8 {
        self.0.act(self.0.act(x) >> 1) ^ x
    }
}

struct Line<'a>(&'a mut [u8]);
struct Place(i8, u8);

impl Write for Line<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.split_off_mut(..text.len()).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        Ok(())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {:x})", self.0, self.1)
    }
}

#[inline(never)]
fn scramble(value: u16) -> u16 {
    value.rotate_left(5) ^ 0x9E37
}

#[inline(never)]
fn weigh(a: u8, b: u16, c: u32, d: u8, e: u32, flag: bool) -> u64 {
    let high = if flag { c.wrapping_sub(e) } else { e ^ u32::from(scramble(b)) };
    u64::from(high) << 28 | u64::from(b) << 8 | u64::from(a.wrapping_sub(d))
}

/// Its argument is always the same address, so values may be read again from memory until a store.
#[inline(never)]
fn shuffle(block: &mut Block) {
    let (a, b, wide) = (block[0], block[1], get!(block, u16, 1));
    block[0] = b;
    block[usize::from(a % 8)] = b.wrapping_sub(a);
    bump(block);
    block[1] = a.wrapping_add(block[9]);
    block[2..4].copy_from_slice(&wide.swap_bytes().to_le_bytes());
    let (c, d) = (block[10], block[11]);
    for index in 0..c % 4 {
        block[10] = block[10].wrapping_add(d);
        bump(block);
        block[11] ^= index | c;
    }
}

#[inline(never)]
fn bump(block: &mut Block) {
    block[9] = block[9].wrapping_add(1);
    block[10] = block[10].wrapping_sub(1);
    if block[12] > block[13] {
        block[11] = block[12] - block[13];
    }
}

#[cfg(target_arch = "msp430")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
