//! Iterated local search for the palette of least cost.
//!
//! A pixel costs its squared error, plus a penalty if that error is visible and another if it is
//! strong. Means cannot minimise such steps: the best entry often sits just within reach of a rare
//! colour. So entries are *settled* by trying nearby colours, and the search escapes by moving a
//! cheap entry onto a costly bin, settling again, and keeping the result if it is better, or
//! early on not much worse.

use beamsmith_art::Colour;
use fastrand::Rng;

use super::{
    STRONG, VISIBLE,
    cluster::k_means,
    histogram::{Bin, Sum},
    ranking::{LANES, Point, Ranking, lesser, point, squared},
};

/// The colours tried each time an entry is settled.
const TRIALS: usize = 20;
/// The most entries settled after one escape.
const SETTLES: usize = 8;
/// The most entries settled before the first escape, and again after the last.
const SETTLES_AT_ENDS: usize = 32;
/// The least that a visible pixel costs beyond its squared error.
const LEAST_PENALTY: f64 = 8000.0;
/// A strong pixel's penalty, in visible ones.
const STRONG_FACTOR: f32 = 4.0;
/// How far above the best cost the search may wander at first, in mean costs of one entry.
const SLACK: f64 = 1.6;

/// A palette for a low mean squared error.
pub(super) fn least_squares(bins: &[Bin], count: usize) -> Vec<Colour> {
    if count == 0 || bins.is_empty() {
        return Vec::new();
    }
    Search::new(Penalties::default(), false).run(k_means(bins, count, false))
}

/// A palette for few visible errors, with black if any bin is black.
pub(super) fn least_visible(bins: &[Bin], count: usize) -> Vec<Colour> {
    let pin_black = bins[0].colour == Colour::BLACK;
    let start = k_means(bins, count, pin_black);
    Search::new(Penalties::suiting(&start), pin_black).run(start)
}

/// What a pixel costs beyond its squared error.
#[derive(Debug, Clone, Copy, Default)]
struct Penalties {
    visible: f32,
    strong: f32,
}

impl Penalties {
    /// Penalties that weigh the visible pixels of `start` against all its squared error, so that a
    /// few of them in a large picture still count.
    fn suiting(start: &Ranking) -> Self {
        let (mut squares, mut visible) = (0.0, 1.0);
        for (bin, [nearest, _]) in start.bins.iter().zip(&start.matches) {
            squares += bin.pixels as f64 * f64::from(nearest.squared_distance());
            visible += bin.pixels as f64 * f64::from(nearest.squared_distance() >= VISIBLE as f32);
        }
        let visible = (squares / visible).max(LEAST_PENALTY) as f32;
        Self { visible, strong: STRONG_FACTOR * visible }
    }

    #[inline]
    fn cost(self, squared_distance: f32) -> f32 {
        let step =
            |threshold: u32, penalty: f32| if squared_distance >= threshold as f32 { penalty } else { 0.0 };
        squared_distance + step(VISIBLE, self.visible) + step(STRONG, self.strong)
    }

    /// What each bin costs.
    fn costs(self, ranking: &Ranking) -> impl Iterator<Item = f64> {
        let bins = ranking.bins.iter().zip(&ranking.matches);
        bins.map(move |(bin, [nearest, _])| {
            f64::from(bin.pixels as f32 * self.cost(nearest.squared_distance()))
        })
    }
}

/// Bins that one entry serves or could serve, side by side.
#[derive(Debug, Clone, Copy, Default)]
struct Clients {
    channels: [[f32; LANES]; 3],
    pixels: [f32; LANES],
    /// The squared distance to the best other entry.
    elsewhere: [f32; LANES],
}

struct Search {
    penalties: Penalties,
    /// The entries before this one never move.
    first_free: usize,
    random: Rng,
    clients: Vec<Clients>,
    /// The clients whose error is visible.
    outliers: Vec<Point>,
}

impl Search {
    fn new(penalties: Penalties, pin_black: bool) -> Self {
        let random = Rng::with_seed(0);
        Self { penalties, first_free: pin_black.into(), random, clients: Vec::new(), outliers: Vec::new() }
    }

    fn run(mut self, mut best: Ranking) -> Vec<Colour> {
        let count = best.colours.len();
        if count == self.first_free {
            return best.colours;
        }
        self.settle_all(&mut best, (0..count).collect(), SETTLES_AT_ENDS);
        let mut least: f64 = self.penalties.costs(&best).sum();
        let (mut current, mut current_cost) = (best.clone(), least);
        let escapes = escapes_for(best.bins);
        for left in (0..escapes).rev() {
            let mut trial = current.clone();
            self.escape(&mut trial, current_cost);
            let cost = self.penalties.costs(&trial).sum();
            if cost < least {
                (best, least) = (trial.clone(), cost);
            }
            let slack = SLACK * left as f64 / escapes as f64 * self.random.f64() / count as f64;
            if cost < current_cost.max(least * (1.0 + slack)) {
                (current, current_cost) = (trial, cost);
            }
        }
        self.settle_all(&mut best, (0..count).collect(), SETTLES_AT_ENDS);
        best.colours
    }

    /// Moves an entry onto a bin that is drawn by its share of the `total` cost.
    fn escape(&mut self, ranking: &mut Ranking, total: f64) {
        let mut left = self.random.f64() * total;
        let drawn = self.penalties.costs(ranking).position(|cost| {
            left -= cost;
            left < 0.0
        });
        let target = ranking.bins[drawn.unwrap_or(0)].colour;
        let entry = self.spare_entry(ranking, point(target));
        let mut unsettled = vec![entry];
        ranking.set(entry, target, |affected| enqueue(&mut unsettled, affected));
        self.settle_all(ranking, unsettled, SETTLES);
    }

    /// One of the entries that would be missed least once there is one at `target`.
    fn spare_entry(&mut self, ranking: &Ranking, target: Point) -> usize {
        let mut losses = vec![0.0; ranking.colours.len()];
        for (bin, pair) in ranking.bins.iter().zip(&ranking.matches) {
            let to_target = squared(point(bin.colour), target);
            let [with, without] =
                pair.map(|found| self.penalties.cost(lesser(found.squared_distance(), to_target)));
            losses[pair[0].entry()] += bin.pixels as f32 * (without - with);
        }
        // The noise lets a dearer entry go now and then, since its neighbours may close the gap.
        let noisy = losses.iter().map(|loss| loss * (0.1 + self.random.f32()));
        let cheapest = noisy.enumerate().skip(self.first_free).min_by(|a, b| a.1.total_cmp(&b.1));
        cheapest.expect("a search has an entry that can move").0
    }

    /// Settles the `unsettled` entries and those that they disturb, at most `most` times in all.
    fn settle_all(&mut self, ranking: &mut Ranking, mut unsettled: Vec<usize>, most: usize) {
        for _ in 0..most {
            if unsettled.is_empty() {
                break;
            }
            let entry = unsettled.remove(0);
            if entry >= self.first_free {
                let colour = self.settled(ranking, entry);
                if colour != ranking.colours[entry] {
                    ranking.set(entry, colour, |affected| enqueue(&mut unsettled, affected));
                }
            }
        }
    }

    /// The best colour found for `entry` while the others stay put.
    fn settled(&mut self, ranking: &Ranking, entry: usize) -> Colour {
        let mut best = point(ranking.colours[entry]);
        let mean = self.gather(ranking, entry).map_or(best, point);
        let mut least = self.cost_at(best);
        for trial in 0..TRIALS {
            let candidate = if trial == 0 { mean } else { self.propose(best, mean) };
            let cost = self.cost_at(candidate);
            if cost < least {
                (best, least) = (candidate, cost);
            }
        }
        best.map(|channel| channel as u8).into()
    }

    /// Collects the clients of `entry`, and gives the mean of those that it serves now.
    fn gather(&mut self, ranking: &Ranking, entry: usize) -> Option<Colour> {
        self.clients.clear();
        self.outliers.clear();
        let mut served = Sum::default();
        let bins = ranking.bins.iter().zip(&ranking.matches);
        for (place, (&bin, &[first, second])) in
            bins.filter(|(_, pair)| pair.iter().any(|found| found.entry() == entry)).enumerate()
        {
            let other = if first.entry() == entry {
                served.add(bin);
                second
            } else {
                first
            };
            if first.squared_distance() >= VISIBLE as f32 {
                self.outliers.push(point(bin.colour));
            }
            if place % LANES == 0 {
                self.clients.push(Clients::default());
            }
            let (clients, lane) = (&mut self.clients[place / LANES], place % LANES);
            clients
                .channels
                .iter_mut()
                .zip(point(bin.colour))
                .for_each(|(channel, value)| channel[lane] = value);
            (clients.pixels[lane], clients.elsewhere[lane]) = (bin.pixels as f32, other.squared_distance());
        }
        served.mean().map(|mean| mean.colour)
    }

    /// What the clients would cost with their entry at `place`.
    fn cost_at(&self, place: Point) -> f32 {
        let mut sums = [0.0; LANES];
        for Clients { channels: [r, g, b], pixels, elsewhere } in &self.clients {
            for lane in 0..LANES {
                let distance = lesser(squared([r[lane], g[lane], b[lane]], place), elsewhere[lane]);
                sums[lane] += pixels[lane] * self.penalties.cost(distance);
            }
        }
        sums.iter().sum()
    }

    /// A colour worth trying: just within reach of an outlier, nearer the `mean`, or simply nearby.
    fn propose(&mut self, from: Point, mean: Point) -> Point {
        let towards = |goal: Point, share: f32| [0, 1, 2].map(|c| from[c] + (goal[c] - from[c]) * share);
        let proposal = match self.random.u8(0..3) {
            0 if !self.outliers.is_empty() => {
                let outlier = self.outliers[self.random.u32(..self.outliers.len() as u32) as usize];
                let distance = squared(outlier, from).max(1.0);
                let reach = if distance >= STRONG as f32 && self.random.bool() { STRONG } else { VISIBLE };
                // The half step allows for rounding.
                towards(outlier, 1.0 - ((reach as f32).sqrt() - 0.5) / distance.sqrt())
            }
            kind => {
                let share = if kind == 1 { self.random.f32() * self.random.f32() } else { 0.0 };
                let stride = f32::from(2u8 << self.random.u8(0..4));
                towards(mean, share).map(|channel| channel + (self.random.f32() - 0.5) * stride)
            }
        };
        proposal.map(|channel| f32::from((channel + 0.5) as u8))
    }
}

/// As many escapes as keep the search's time in step with that of mapping the pixels. Counting
/// work rather than time keeps the result the same on every machine.
fn escapes_for(bins: &[Bin]) -> u64 {
    let pixels: u64 = bins.iter().map(|bin| bin.pixels).sum();
    let (work, work_of_one) = ((20_000 + pixels / 2).min(1_000_000), 250 + bins.len() as u64);
    work / work_of_one
}

fn enqueue(queue: &mut Vec<usize>, entry: usize) {
    if !queue.contains(&entry) {
        queue.push(entry);
    }
}
