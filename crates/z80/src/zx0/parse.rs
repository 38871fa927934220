//! Choosing the copies and literals that make a ZX0 stream nearly as short as it can be.
//!
//! The best of all takes time that grows with the square of the input, which a full game cannot wait for. This
//! keeps only a few ways to reach each byte, and tries only the nearer places where the next two bytes occur.

/// The farthest back that a copy can start.
const FARTHEST: usize = 32_640;
/// How many ways to reach a byte are kept. They differ in the offset that could be used again.
const WAYS: usize = 4;
/// How many earlier places are tried for each byte.
const TRIES: usize = 96;
/// A copy that could be longer than this is not tried at every length.
const LONG: usize = 24;
const NONE: u32 = u32::MAX;

/// A run of literals, or a copy.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// How far back it copies from, unless it is literals.
    pub offset: Option<usize>,
    pub length: usize,
}

/// One way to reach a byte.
#[derive(Clone, Copy)]
struct Way {
    bits: u32,
    /// The offset of the last copy.
    offset: u32,
    /// The literals since then.
    literals: u32,
    /// The place from which its last step was taken, times [`WAYS`], and the way there.
    from: u32,
}

const NO_WAY: Way = Way { bits: NONE, offset: 0, literals: 0, from: NONE };

/// The best ways to reach a byte, in order.
type Ways = [Way; WAYS];

/// The bits of an Elias gamma number.
fn gamma(number: usize) -> u32 {
    2 * number.ilog2() + 1
}

/// What one more literal adds to a run of so many. The first has the bit that announces the run.
fn literal_bits(literals: u32) -> u32 {
    8 + 2 * u32::from((literals + 1).is_power_of_two())
}

/// Keeps a way if it is among the best.
fn offer(ways: &mut Ways, way: Way) {
    if ways[WAYS - 1].bits <= way.bits {
        return;
    }
    let mut rival = 0;
    while rival < WAYS - 1
        && (ways[rival].offset, ways[rival].literals == 0) != (way.offset, way.literals == 0)
    {
        rival += 1;
    }
    if ways[rival].bits <= way.bits {
        return;
    }
    while rival > 0 && ways[rival - 1].bits > way.bits {
        ways[rival] = ways[rival - 1];
        rival -= 1;
    }
    ways[rival] = way;
}

/// Offers a copy at each length from `shortest` that is worth trying. `ways` starts where it does.
///
/// `way` lacks the bits of its length, which is written less `unwritten`.
fn offer_copy(ways: &mut [Ways], way: Way, (shortest, longest): (usize, usize), unwritten: usize) {
    let mut length = shortest;
    while length <= longest {
        if length > LONG {
            length = longest;
        }
        offer(&mut ways[length], Way { bits: way.bits + gamma(length - unwritten), ..way });
        length += 1;
    }
}

/// How many bytes from `place` are those from `source`.
fn matching(bytes: &[u8], source: usize, place: usize) -> usize {
    let mut length = 0;
    while place + length < bytes.len() && bytes[source + length] == bytes[place + length] {
        length += 1;
    }
    length
}

/// For each byte, the last place before it where it and the next may occur.
fn chains(bytes: &[u8]) -> Vec<u32> {
    const HASH_BITS: u32 = 13;
    let mut last = vec![NONE; 1 << HASH_BITS];
    let link = |(place, two): (u32, &[u8])| {
        let hash = u16::from_le_bytes([two[0], two[1]]).wrapping_mul(40_503) >> (u16::BITS - HASH_BITS);
        std::mem::replace(&mut last[usize::from(hash)], place)
    };
    (0..).zip(bytes.windows(2)).map(link).chain([NONE]).collect()
}

/// The tokens for `bytes` from `start`, before which there may be something to copy. The first is literals.
pub fn tokens(bytes: &[u8], start: usize) -> Vec<Token> {
    let (earlier, mut ways) = (chains(bytes), vec![[NO_WAY; WAYS]; bytes.len() - start + 1]);
    ways[0][0] = Way { bits: 0, offset: 1, literals: 0, from: NONE };
    // Deep inside a long copy there is nothing to gain.
    let mut skip_until = 0;
    for place in start..bytes.len() {
        let (ahead, first) = (&mut ways[place - start..], ((place - start) * WAYS) as u32);
        let here = ahead[0];
        for (from, way) in (first..).zip(here).take_while(|(_, way)| way.bits != NONE) {
            let bits = way.bits + literal_bits(way.literals);
            offer(&mut ahead[1], Way { bits, literals: way.literals + 1, from, ..way });
            if way.literals > 0 && place >= skip_until {
                let lengths = (1, matching(bytes, place - way.offset as usize, place));
                offer_copy(ahead, Way { bits: way.bits + 1, literals: 0, from, ..way }, lengths, 0);
            }
        }
        if place == start || place < skip_until {
            continue;
        }
        let (mut next, mut longest, mut tries) = (earlier[place], 1, TRIES);
        while next != NONE && tries > 0 && place - next as usize <= FARTHEST {
            let source = next as usize;
            let (offset, length) = (place - source, matching(bytes, source, place));
            // A farther copy that is no longer may still pay, by being taken up again after a byte that differs.
            let after = length + 1;
            let resumes = place + after < bytes.len() && bytes[place + after] == bytes[source + after];
            if length > longest || resumes && length > 1 {
                let bits = here[0].bits + 8 + gamma((offset - 1) / 128 + 1);
                let way = Way { bits, offset: offset as u32, literals: 0, from: first };
                offer_copy(ahead, way, (length.min(longest + 1), length), 1);
                longest = longest.max(length);
            }
            (next, tries) = (earlier[source], tries - 1);
        }
        skip_until = (place + longest).saturating_sub(2 * LONG);
    }
    let (mut tokens, mut end, mut way) = (Vec::<Token>::new(), bytes.len() - start, 0);
    while end > 0 {
        let Way { offset, literals, from, .. } = ways[end][way];
        let length = end - from as usize / WAYS;
        match tokens.last_mut().filter(|later| literals > 0 && later.offset.is_none()) {
            Some(run) => run.length += 1,
            None => tokens.push(Token { offset: (literals == 0).then_some(offset as usize), length }),
        }
        (end, way) = (end - length, from as usize % WAYS);
    }
    tokens.reverse();
    tokens
}
