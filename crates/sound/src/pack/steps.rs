//! A tune as four streams of steps: one for each channel, and one for what they share.
//!
//! A step lasts one tick, unless it is a wait. The chip ignores the top three bits of a volume and
//! of the noise period, so those hold the kind of step, and the player sends the byte as it is.
//!
//! ```text
//! channel   000nnnnn                wait n ticks
//!           001vvvvv                volume
//!           010vvvvv low            volume, and the tone's low byte
//!           011vvvvv high low       volume and tone
//! shared    000nnnnn                wait n ticks
//!           01mmmmmm                mixer
//!           10mmmmmm LHSnnnnn ...   mixer and noise, then as flagged the envelope's low, high, shape
//! any       11aaaaaa aaaaaaaa end   call: play from an address until its low byte is `end`
//! ```

use crate::tune::{ENVELOPE, Registers};

pub(crate) const VOLUME: u8 = 0x20;
pub(crate) const LOW: u8 = 0x40;
pub(crate) const TONE: u8 = 0x60;
pub(crate) const MIXER: u8 = 0x40;
pub(crate) const NOISE: u8 = 0x80;
/// The flag of the envelope's low byte. The next two bits down are for its high byte and shape.
pub(crate) const FIRST_FLAG: u8 = 0x80;
pub(crate) const CALL: u8 = 0xC0;
pub(crate) const LONGEST_STEP: usize = 5;
const LONGEST_WAIT: u8 = VOLUME - 1;

/// Which registers a stream sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stream {
    Channel(usize),
    Shared,
}

impl Stream {
    pub const ALL: [Self; 4] = [Self::Channel(0), Self::Channel(1), Self::Channel(2), Self::Shared];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    bytes: [u8; LONGEST_STEP],
    size: u8,
}

impl Step {
    fn new(bytes: &[u8]) -> Self {
        let mut step = Self { bytes: [0; LONGEST_STEP], size: bytes.len() as u8 };
        step.bytes[..bytes.len()].copy_from_slice(bytes);
        step
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.size.into()]
    }

    pub fn ticks(self) -> usize {
        if self.bytes[0] <= LONGEST_WAIT { self.bytes[0].into() } else { 1 }
    }
}

/// A stream's steps, and the one that follows the last.
pub(crate) struct Steps {
    pub steps: Vec<Step>,
    pub loop_start: usize,
}

/// What a stream's registers are known to hold: a channel's volume and tone, or else the mixer,
/// the noise period and the envelope period.
type Known = [Option<u16>; 3];

pub(crate) fn steps(introduction: &[Registers], repeated: &[Registers], stream: Stream) -> Steps {
    let (mut steps, before) = encode(introduction, stream, Known::default());
    let (_, after) = encode(repeated, stream, before);
    let either = std::array::from_fn(|index| before[index].filter(|_| before[index] == after[index]));
    let loop_start = steps.len();
    steps.extend(encode(repeated, stream, either).0);
    Steps { steps, loop_start }
}

fn encode(ticks: &[Registers], stream: Stream, mut known: Known) -> (Vec<Step>, Known) {
    let mut steps: Vec<Step> = Vec::new();
    for registers in ticks {
        let step = match stream {
            Stream::Channel(channel) => channel_step(&registers.audible(), channel, &mut known),
            Stream::Shared => shared_step(&registers.audible(), &mut known),
        };
        match (step, steps.last_mut()) {
            (Some(step), _) => steps.push(step),
            (None, Some(wait)) if wait.bytes[0] < LONGEST_WAIT => wait.bytes[0] += 1,
            (None, _) => steps.push(Step::new(&[1])),
        }
    }
    (steps, known)
}

fn channel_step(registers: &Registers, channel: usize, known: &mut Known) -> Option<Step> {
    let (volume, tone) = (registers.volumes[channel], registers.tones[channel]);
    let old_volume = known[0].replace(volume.into());
    if !registers.has_tone(channel) || known[1] == Some(tone) {
        return (old_volume != known[0]).then(|| Step::new(&[VOLUME | volume]));
    }
    let [low, high] = tone.to_le_bytes();
    Some(match known[1].replace(tone) {
        Some(old) if old >> 8 == tone >> 8 => Step::new(&[LOW | volume, low]),
        _ => Step::new(&[TONE | volume, high, low]),
    })
}

fn shared_step(registers: &Registers, known: &mut Known) -> Option<Step> {
    let new_mixer = known[0].replace(registers.mixer.into()) != known[0];
    let new_noise = registers.has_noise() && known[1] != Some(registers.noise.into());
    let unused = registers.envelope == 0 && !registers.volumes.contains(&ENVELOPE) && known[2].is_none();
    let [low, high] = [0, 1].map(|byte| {
        let value = registers.envelope.to_le_bytes()[byte];
        Some(value).filter(|_| !unused && known[2].map(|old| old.to_le_bytes()[byte]) != Some(value))
    });
    known[2] = (!unused).then_some(registers.envelope);
    let envelope = [low, high, registers.shape];
    if !new_noise && envelope == [None; 3] {
        return new_mixer.then(|| Step::new(&[MIXER | registers.mixer]));
    }
    known[1] = Some(registers.noise.into());
    let flags: u8 = (0..3).filter(|&index| envelope[index].is_some()).map(|index| FIRST_FLAG >> index).sum();
    let mut bytes = vec![NOISE | registers.mixer, flags | registers.noise];
    bytes.extend(envelope.into_iter().flatten());
    Some(Step::new(&bytes))
}
