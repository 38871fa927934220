//! A first palette: split the colours along their widest spread, then run k-means.

use beamsmith_art::Colour;

use super::{
    histogram::{Bin, Sum},
    ranking::Ranking,
};

const ROUNDS: usize = 6;

/// At most `count` entries for `bins`. With `pin_black`, entry 0 is black and stays so.
pub(super) fn k_means(bins: &[Bin], count: usize, pin_black: bool) -> Ranking<'_> {
    let mut colours = split(&mut bins.to_vec(), count);
    if pin_black {
        colours.sort_by_key(|&colour| super::squared_distance(colour, Colour::BLACK));
        colours[0] = Colour::BLACK;
    }
    let mut ranking = Ranking::new(bins, colours);
    for _ in 0..ROUNDS {
        let mut sums = vec![Sum::default(); ranking.colours.len()];
        bins.iter().zip(&ranking.matches).for_each(|(&bin, [nearest, _])| sums[nearest.entry()].add(bin));
        let mut colours = ranking.colours.clone();
        for (colour, sum) in colours.iter_mut().zip(sums).skip(pin_black.into()) {
            *colour = sum.mean().map_or(*colour, |mean| mean.colour);
        }
        if colours == ranking.colours {
            break;
        }
        ranking = Ranking::new(bins, colours);
    }
    ranking
}

/// Some bins, and the cut of them that would remove the most squared error.
struct Group<'a> {
    bins: &'a mut [Bin],
    gain: f64,
    channel: usize,
    /// The last value of `channel` on the lower side.
    last: u8,
}

impl<'a> Group<'a> {
    fn new(bins: &'a mut [Bin]) -> Self {
        let mut group = Self { bins, gain: 0.0, channel: 0, last: 0 };
        for channel in 0..3 {
            let mut slices = [Sum::default(); 256];
            let mut whole = Sum::default();
            for &bin in &*group.bins {
                slices[usize::from(bin.colour.channels()[channel])].add(bin);
                whole.add(bin);
            }
            let mut lower = Sum::default();
            for (last, slice) in (0..=u8::MAX).zip(slices).filter(|(_, slice)| !slice.is_empty()) {
                lower.merge(slice);
                let gain = lower.gain_of_leaving(&whole);
                if gain > group.gain {
                    (group.gain, group.channel, group.last) = (gain, channel, last);
                }
            }
        }
        group
    }
}

fn split(bins: &mut [Bin], count: usize) -> Vec<Colour> {
    let mut groups = vec![Group::new(bins)];
    while groups.len() < count {
        let divisible = (0..groups.len()).filter(|&group| groups[group].gain > 0.0);
        let Some(best) = divisible.max_by(|&a, &b| groups[a].gain.total_cmp(&groups[b].gain)) else { break };
        let Group { bins, channel, last, .. } = groups.swap_remove(best);
        let is_upper = |bin: &Bin| bin.colour.channels()[channel] > last;
        bins.sort_unstable_by_key(is_upper);
        let (lower, upper) = bins.split_at_mut(bins.partition_point(|bin| !is_upper(bin)));
        groups.extend([lower, upper].map(Group::new));
    }
    let mean = |group: &Group| {
        let mut sum = Sum::default();
        group.bins.iter().for_each(|&bin| sum.add(bin));
        Some(sum.mean()?.colour)
    };
    groups.iter().filter_map(mean).collect()
}
