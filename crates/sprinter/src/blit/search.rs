//! The search for the cheapest strips that cover a frame.
//!
//! A strip may take in transparent pixels, since the video page drops them. That costs 6 clocks a
//! pixel, and can save moving to another row, setting another length or starting another strip.
//! Dynamic programming weighs these against each other from line to line.

use std::ops::Range;

use beamsmith_bake::NO_PIXEL;

use super::step::{Direction, PRICES, Step};

/// A gap shorter than this is always cheaper to copy than to skip.
const SHORTEST_SKIP: usize = 14;
/// A strip joins at most this many groups of pixels, unless it takes the whole line.
const MOST_JOINED: usize = 4;
/// How many transparent pixels a strip may add after its last, and (by direction) before its first.
const TAIL: usize = 5;
const LEAD: [usize; 2] = [4, 8];
/// A partial blit this far behind the best cannot catch up.
const HOPELESS: u32 = 96;
/// How many partial blits are carried on. More gain nothing on real art, and are slow on scattered pixels.
const BEAM: usize = 12;

/// The lines of a frame in the order of drawing: at most 256 pixels each.
pub struct Lines<'a> {
    pub direction: Direction,
    pub lines: Vec<&'a [u8]>,
    /// Whether strips must hold no transparent pixel.
    pub exact: bool,
}

/// Part of a line.
#[derive(Debug, Clone, Copy)]
struct Strip<'a> {
    line: usize,
    start: usize,
    bytes: &'a [u8],
    /// Whether it is all of one colour.
    plain: bool,
}

/// What the registers and the accelerator hold, with places counted from the frame's corner.
#[derive(Debug, Clone, Copy, Default)]
struct State<'a> {
    x: i16,
    y: i16,
    row_selected: bool,
    length: usize,
    buffer: &'a [u8],
}

impl<'a> State<'a> {
    /// Gives `take` the steps that draw `strip`. Their source is left for the caller to fill in.
    #[inline]
    fn draw(&mut self, strip: &Strip<'a>, direction: Direction, mut take: impl FnMut(Step)) {
        let (line, start, length) = (strip.line as i16, strip.start as i16, strip.bytes.len() as u16);
        let (x, y) = if direction == Direction::Columns { (line, start) } else { (start, line) };
        take(Step::MoveX(x - self.x));
        if y != self.y || !self.row_selected {
            take(Step::MoveY(y - self.y));
            take(Step::SelectRow);
        }
        (self.x, self.y, self.row_selected) = (x, y, direction == Direction::Rows || length == 1);
        if length == 1 {
            return take(Step::Pixel(strip.bytes[0]));
        }
        let transfer = if self.buffer == strip.bytes {
            Step::Repeat(direction, length)
        } else if strip.plain && direction == Direction::Columns {
            take(Step::Colour(strip.bytes[0]));
            self.buffer = &[];
            Step::Fill(length)
        } else {
            take(Step::Source(0));
            self.buffer = strip.bytes;
            Step::Copy(direction, length)
        };
        if self.length != strip.bytes.len() {
            self.length = strip.bytes.len();
            take(Step::Length(length));
        }
        take(transfer);
    }
}

/// The last strip of a partial blit.
struct Node<'a> {
    strip: Strip<'a>,
    state: State<'a>,
    clocks: u32,
    previous: usize,
}

impl<'a> Lines<'a> {
    /// The cheapest steps found. `place` is given each copied strip's line, start and bytes, and says
    /// where in the data they are.
    pub fn search(&self, mut place: impl FnMut(usize, usize, &[u8]) -> usize) -> Vec<Step> {
        let nothing = Strip { line: 0, start: 0, bytes: &[], plain: false };
        let mut nodes = vec![Node { strip: nothing, state: State::default(), clocks: 0, previous: 0 }];
        let mut frontier = 0..1;
        for line in 0..self.lines.len() {
            frontier = self.cover_line(line, frontier, &mut nodes);
        }
        let chain = std::iter::successors(Some(frontier.start), |&node| Some(nodes[node].previous));
        let strips: Vec<Strip<'_>> =
            chain.take_while(|&node| node != 0).map(|node| nodes[node].strip).collect();
        let (mut state, mut steps) = (State::default(), Vec::new());
        for strip in strips.iter().rev() {
            state.draw(strip, self.direction, |step| match step {
                Step::Source(_) => {
                    steps.push(Step::Source(place(strip.line, strip.start, strip.bytes) as u16))
                }
                _ => steps.push(step),
            });
        }
        steps
    }

    /// Extends the partial blits in `frontier` over a line, and returns the best of them in order.
    fn cover_line(&self, line: usize, frontier: Range<usize>, nodes: &mut Vec<Node<'a>>) -> Range<usize> {
        let groups = self.groups(self.lines[line]);
        let mut frontiers = vec![frontier];
        for (last, group) in groups.iter().enumerate() {
            let joined = if self.exact { 1 } else { MOST_JOINED };
            let nearest = (last + 1).saturating_sub(joined);
            let whole_line = (nearest > 0 && !self.exact).then_some(0);
            let mut found: Vec<Node<'_>> = Vec::new();
            for first in (nearest..=last).chain(whole_line) {
                let strips = self.strips(line, groups[first].start..group.end);
                found.extend(strips.map(|strip| self.best_way_to(strip, frontiers[first].clone(), nodes)));
            }
            found.sort_by_key(|node| node.clocks);
            let limit = found[0].clocks + HOPELESS;
            let start = nodes.len();
            nodes.extend(found.into_iter().take(BEAM).take_while(|node| node.clocks <= limit));
            frontiers.push(start..nodes.len());
        }
        frontiers.swap_remove(groups.len())
    }

    fn best_way_to(&self, strip: Strip<'a>, frontier: Range<usize>, nodes: &[Node<'a>]) -> Node<'a> {
        let prices = &*PRICES;
        let mut best = Node { strip, state: State::default(), clocks: u32::MAX, previous: 0 };
        for previous in frontier {
            let Node { mut state, mut clocks, .. } = nodes[previous];
            state.draw(&strip, self.direction, |step| clocks += prices.of(step));
            if clocks < best.clocks {
                best = Node { strip, state, clocks, previous };
            }
        }
        best
    }

    /// The strips worth trying that cover `needed`.
    fn strips(&self, line: usize, needed: Range<usize>) -> impl Iterator<Item = Strip<'a>> + use<'a> {
        let pixels = self.lines[line];
        let (lead, tail) = if self.exact { (0, 0) } else { (LEAD[self.direction as usize], TAIL) };
        (needed.start.saturating_sub(lead)..=needed.start).flat_map(move |start| {
            (needed.end..=pixels.len().min(needed.end + tail)).map(move |end| {
                let bytes = &pixels[start..end];
                Strip { line, start, bytes, plain: bytes.iter().all(|&byte| byte == bytes[0]) }
            })
        })
    }

    /// The runs of opaque pixels, joined across the gaps that are never worth skipping.
    fn groups(&self, pixels: &[u8]) -> Vec<Range<usize>> {
        let shortest_skip = if self.exact { 1 } else { SHORTEST_SKIP };
        let mut groups: Vec<Range<usize>> = Vec::new();
        for at in (0..pixels.len()).filter(|&at| pixels[at] != NO_PIXEL) {
            match groups.last_mut() {
                Some(group) if at - group.end < shortest_skip => group.end = at + 1,
                _ => groups.push(at..at + 1),
            }
        }
        groups
    }
}
