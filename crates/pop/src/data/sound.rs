//! Sampled sounds: a kind byte, a rate, a length and unsigned 8-bit samples.

use beamsmith_files::limits::POP_LOWEST_SAMPLE_RATE as LOWEST_RATE;

const SAMPLED: u8 = 1;
/// Set on the exit door's grinding. It can be ignored, as the rules ask for that sound in every tick.
const LOOPS: u8 = 0x80;
const SAMPLE_BITS: u8 = 8;

/// One of the game's sampled sounds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sound {
    /// Samples a second.
    pub rate: u16,
    /// Mono and unsigned, with silence at 128.
    pub samples: Vec<u8>,
}

impl Sound {
    /// Signed 16-bit samples at another rate, with straight lines between the original ones.
    pub fn resampled(&self, rate: u32) -> Vec<i16> {
        let (from, to) = (i64::from(self.rate), i64::from(rate));
        let level = |index: i64| {
            self.samples.get(index as usize).map_or(0, |&sample| (i64::from(sample) - 128) * 256)
        };
        let sample = |index: i64| {
            let (whole, part) = (index * from / to, index * from % to);
            (level(whole) + (level(whole + 1) - level(whole)) * part / to) as i16
        };
        (0..self.samples.len() as i64 * to / from).map(sample).collect()
    }

    /// Reads a sound resource. Tunes and PC speaker sounds give `None`.
    pub(super) fn parse(resource: &[u8]) -> Result<Option<Self>, String> {
        let Some((_, body)) = resource.split_first().filter(|(kind, _)| *kind & !LOOPS == SAMPLED) else {
            return Ok(None);
        };
        // Version 1.0 has the length, two zeros and the sample size. Version 1.3 moved the sample size in
        // front of the length, and added two bytes.
        let (rate, samples) = match body {
            [a, b, low, high, 0, 0, SAMPLE_BITS, rest @ ..]
            | [a, b, SAMPLE_BITS, low, high, _, _, _, _, rest @ ..]
            | [a, b, low, high, _, _, SAMPLE_BITS, rest @ ..]
                if rest.len() >= usize::from(u16::from_le_bytes([*low, *high])) =>
            {
                (u16::from_le_bytes([*a, *b]), &rest[..usize::from(u16::from_le_bytes([*low, *high]))])
            }
            _ => return Err("it is cut short, or is not an 8-bit sound".into()),
        };
        match rate {
            ..LOWEST_RATE => Err(format!("its sample rate is {rate}, below the limit of {LOWEST_RATE}")),
            _ => Ok(Some(Self { rate, samples: samples.to_vec() })),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_header_layouts_are_read() {
        let expected = Ok(Some(Sound { rate: 11000, samples: vec![1, 2, 3] }));
        assert_eq!(Sound::parse(&[0x81, 0xf8, 0x2a, 3, 0, 0, 0, 8, 1, 2, 3]), expected);
        assert_eq!(Sound::parse(&[0x81, 0xf8, 0x2a, 8, 3, 0, 0, 0, 0, 0, 1, 2, 3]), expected);
        assert!(Sound::parse(&[0x81, 0xf8, 0x2a, 3, 0, 0, 0, 8, 1, 2]).is_err());
        assert_eq!(Sound::parse(b"\x02MThd"), Ok(None));
    }

    #[test]
    fn an_8_among_the_later_headers_spare_bytes_does_not_pass_for_the_earlier_header() {
        let resource = [&[1, 0xf8, 0x2a, 8, 0, 1, 0, 8, 0, 0][..], &[128; 256]].concat();
        assert_eq!(Sound::parse(&resource), Ok(Some(Sound { rate: 11000, samples: vec![128; 256] })));
    }

    #[test]
    fn a_rate_that_would_stretch_to_hours_is_refused() {
        assert!(Sound::parse(&[1, 1, 0, 1, 0, 0, 0, 8, 128]).unwrap_err().contains("sample rate is 1,"));
    }
}
