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
const NONE: usize = usize::MAX;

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
    bits: usize,
    /// The offset of the last copy.
    offset: usize,
    /// The literals since then.
    literals: usize,
    /// The place and the way from which its last step was taken.
    from: (usize, usize),
}

/// The bits of an Elias gamma number.
fn gamma(number: usize) -> usize {
    2 * number.ilog2() as usize + 1
}

/// The bits of a run of literals, with the one that announces it.
fn run_bits(literals: usize) -> usize {
    if literals == 0 { 0 } else { 1 + gamma(literals) + 8 * literals }
}

/// Keeps a way if it is among the best, which stay in order.
fn offer(ways: &mut Vec<Way>, way: Way) {
    let is_alike = |other: &Way| other.offset == way.offset && (other.literals == 0) == (way.literals == 0);
    let rival = ways.iter().position(is_alike).or((ways.len() == WAYS).then_some(WAYS - 1));
    if let Some(rival) = rival {
        if ways[rival].bits <= way.bits {
            return;
        }
        ways.remove(rival);
    }
    ways.insert(ways.partition_point(|other| other.bits <= way.bits), way);
}

/// The lengths worth trying for a copy that could be `longest`.
fn lengths(shortest: usize, longest: usize) -> impl Iterator<Item = usize> {
    (shortest..=longest.min(LONG)).chain((longest > LONG && longest >= shortest).then_some(longest))
}

/// For each byte, the last place before it where it and the next occur.
fn chains(bytes: &[u8]) -> Vec<usize> {
    let mut last = vec![NONE; 1 << 16];
    let link = |(place, two): (usize, &[u8])| {
        std::mem::replace(&mut last[usize::from(u16::from_le_bytes([two[0], two[1]]))], place)
    };
    bytes.windows(2).enumerate().map(link).chain([NONE]).collect()
}

/// The tokens for `bytes` from `start`, before which there may be something to copy. The first is literals.
pub fn tokens(bytes: &[u8], start: usize) -> Vec<Token> {
    let (earlier, mut ways) = (chains(bytes), vec![Vec::<Way>::new(); bytes.len() + 1]);
    ways[start].push(Way { bits: 0, offset: 1, literals: 0, from: (NONE, 0) });
    let mut skip_until = 0;
    for place in start..bytes.len() {
        let matching = |offset: usize| {
            bytes[place..].iter().zip(&bytes[place - offset..]).take_while(|(new, old)| new == old).count()
        };
        let here = std::mem::take(&mut ways[place]);
        for (number, way) in here.iter().enumerate() {
            let (from, literals) = ((place, number), way.literals + 1);
            let bits = way.bits - run_bits(way.literals) + run_bits(literals);
            offer(&mut ways[place + 1], Way { bits, literals, from, ..*way });
            let can_repeat = way.literals > 0 && place >= skip_until;
            for length in lengths(1, if can_repeat { matching(way.offset) } else { 0 }) {
                offer(
                    &mut ways[place + length],
                    Way { bits: way.bits + 1 + gamma(length), literals: 0, from, ..*way },
                );
            }
        }
        let (mut source, mut longest) = (earlier[place], 1);
        for _ in 0..if place > start && place >= skip_until { TRIES } else { 0 } {
            let Some(offset) = place.checked_sub(source).filter(|&offset| offset <= FARTHEST) else { break };
            // A farther copy that is no longer may still pay, by being taken up again after a byte that differs.
            let length = matching(offset);
            let resumes =
                bytes.get(place + length + 1).is_some_and(|&byte| byte == bytes[source + length + 1]);
            let shortest = if resumes { length.min(longest + 1) } else { longest + 1 };
            for length in lengths(shortest, length) {
                let bits = here[0].bits + 8 + gamma((offset - 1) / 128 + 1) + gamma(length - 1);
                offer(&mut ways[place + length], Way { bits, offset, literals: 0, from: (place, 0) });
            }
            (source, longest) = (earlier[source], longest.max(length));
        }
        // Deep inside a long copy there is nothing to gain.
        skip_until = skip_until.max((place + longest).saturating_sub(2 * LONG));
        ways[place] = here;
    }
    let (mut tokens, mut place, mut way) = (Vec::<Token>::new(), bytes.len(), 0);
    while place > start {
        let Way { offset, literals, from, .. } = ways[place][way];
        match tokens.last_mut().filter(|later| literals > 0 && later.offset.is_none()) {
            Some(run) => run.length += 1,
            None => tokens.push(Token { offset: (literals == 0).then_some(offset), length: place - from.0 }),
        }
        (place, way) = from;
    }
    tokens.reverse();
    tokens
}
