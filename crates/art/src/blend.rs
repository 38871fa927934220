//! Laying one pixel over another, with Aseprite's rounding.

use crate::Pixel;

/// How a layer's colours combine with those beneath it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "these are the names that the editors show")]
pub enum Blend {
    #[default]
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
}

/// The product of two fractions of 255, rounded.
pub(crate) fn scale(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

/// `above` laid over `below`.
#[inline]
pub fn over(below: Pixel, above: Pixel) -> Pixel {
    match (above[3], below[3]) {
        (0, _) => below,
        (u8::MAX, _) | (_, 0) => above,
        (top, bottom) => {
            let alpha = top + (bottom - scale(top, bottom));
            let mix = |c: usize| {
                let (from, to) = (i32::from(below[c]), i32::from(above[c]));
                (from + (to - from) * i32::from(top) / i32::from(alpha)) as u8
            };
            [mix(0), mix(1), mix(2), alpha]
        }
    }
}

impl Blend {
    /// `above` laid over `below` in this mode, at `opacity` out of 255.
    #[inline]
    pub(crate) fn apply(self, below: Pixel, mut above: Pixel, opacity: u8) -> Pixel {
        above[3] = scale(above[3], opacity);
        let plain = over(below, above);
        if self == Self::Normal || below[3] == 0 {
            return plain;
        }
        let [r, g, b] = self.mix(below, above);
        let mixed = over(below, [r, g, b, above[3]]);
        // The mode counts as far as there is something beneath, and again as far as both pixels are opaque.
        [below[3], scale(below[3], above[3])]
            .into_iter()
            .fold(plain, |pixel, weight| std::array::from_fn(|c| towards(pixel[c], mixed[c], weight)))
    }

    /// Whether it works on hue, saturation and luminosity, and not on each channel alone.
    pub(crate) fn mixes_channels(self) -> bool {
        matches!(self, Self::Hue | Self::Saturation | Self::Colour | Self::Luminosity)
    }

    /// The formulas of W3C's Compositing and Blending, and Aseprite's three more.
    fn mix(self, below: Pixel, above: Pixel) -> [u8; 3] {
        let each = |formula: fn(u8, u8) -> u8| [0, 1, 2].map(|c| formula(below[c], above[c]));
        let whole = |formula: fn(Rgb, Rgb) -> Rgb| {
            let [below, above] = [below, above].map(|[r, g, b, _]| [r, g, b].map(fraction));
            formula(below, above).map(|c| (c * 255.0) as u8)
        };
        match self {
            Self::Normal => each(|_, s| s),
            Self::Multiply => each(scale),
            Self::Screen => each(screen),
            Self::Overlay => each(|b, s| hard_light(s, b)),
            Self::Darken => each(u8::min),
            Self::Lighten => each(u8::max),
            Self::ColourDodge => each(|b, s| divide(b, !s)),
            Self::ColourBurn => each(|b, s| !divide(!b, s)),
            Self::HardLight => each(hard_light),
            Self::SoftLight => each(soft_light),
            Self::Difference => each(u8::abs_diff),
            Self::Exclusion => each(|b, s| screen(b, s) - scale(b, s)),
            Self::Hue => whole(|b, s| with_luminosity(with_saturation(s, b), b)),
            Self::Saturation => whole(|b, s| with_luminosity(with_saturation(b, s), b)),
            Self::Colour => whole(|b, s| with_luminosity(s, b)),
            Self::Luminosity => whole(with_luminosity),
            Self::Addition => each(u8::saturating_add),
            Self::Subtract => each(u8::saturating_sub),
            Self::Divide => each(divide),
        }
    }
}

type Rgb = [f64; 3];

fn fraction(channel: u8) -> f64 {
    f64::from(channel) / 255.0
}

/// `from`, moved `weight` 255ths of the way to `to`. Dividing by shifts rounds a step down as Aseprite does.
fn towards(from: u8, to: u8, weight: u8) -> u8 {
    let step = (i32::from(to) - i32::from(from)) * i32::from(weight) + 128;
    (i32::from(from) + ((step * 257) >> 16)) as u8
}

fn screen(b: u8, s: u8) -> u8 {
    !scale(!b, !s)
}

fn divide(a: u8, b: u8) -> u8 {
    ((u32::from(a) * 255 + u32::from(b / 2)) / u32::from(b.max(1))).min(255) as u8
}

fn hard_light(b: u8, s: u8) -> u8 {
    if s < 128 { scale(b, 2 * s) } else { screen(b, s - !s) }
}

fn soft_light(b: u8, s: u8) -> u8 {
    let (b, s) = (fraction(b), fraction(s));
    let lifted = if b <= 0.25 { ((16.0 * b - 12.0) * b + 4.0) * b } else { b.sqrt() };
    let lit = b + (2.0 * s - 1.0) * if s <= 0.5 { b * (1.0 - b) } else { lifted - b };
    (lit * 255.0).round() as u8
}

fn extremes([r, g, b]: Rgb) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn with_saturation(colour: Rgb, model: Rgb) -> Rgb {
    let ((low, high), (model_low, model_high)) = (extremes(colour), extremes(model));
    colour.map(|c| if high > low { (c - low) * (model_high - model_low) / (high - low) } else { 0.0 })
}

fn with_luminosity(colour: Rgb, model: Rgb) -> Rgb {
    let luminosity = |[r, g, b]: Rgb| 0.3 * r + 0.59 * g + 0.11 * b;
    let shift = luminosity(model) - luminosity(colour);
    let shifted = colour.map(|c| c + shift);
    let grey = luminosity(shifted);
    let squeezed = |room: f64, reach: f64| shifted.map(|c| grey + (c - grey) * room / reach);
    match extremes(shifted) {
        (low, _) if low < 0.0 => squeezed(grey, grey - low),
        (_, high) if high > 1.0 => squeezed(1.0 - grey, high - grey),
        _ => shifted,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modes_follow_their_formulas() {
        let (below, above) = ([200, 100, 0, 255], [128, 255, 50, 255]);
        assert_eq!(Blend::Multiply.apply(below, above, 255), [100, 100, 0, 255]);
        assert_eq!(Blend::Screen.apply(below, above, 255), [228, 255, 50, 255]);
        assert_eq!(Blend::Difference.apply(below, above, 255), [72, 155, 50, 255]);
        assert_eq!(Blend::Subtract.apply(below, above, 255), [72, 0, 0, 255]);
        assert_eq!(Blend::Saturation.apply(below, [9, 9, 9, 255], 255), [119, 119, 119, 255]);
        assert_eq!(Blend::Normal.apply(below, above, 128), [164, 177, 25, 255]);
    }

    #[test]
    fn modes_round_as_in_aseprite() {
        assert_eq!(Blend::Exclusion.apply([85, 0, 0, 255], [100, 0, 0, 255], 255), [119, 0, 0, 255]);
        assert_eq!(Blend::Multiply.apply([200, 100, 30, 150], [128, 250, 50, 90], 255), [157, 124, 25, 187]);
    }

    #[test]
    fn over_nothing_every_mode_is_normal() {
        assert_eq!(Blend::Multiply.apply([0; 4], [1, 2, 3, 200], 255), [1, 2, 3, 200]);
    }
}
