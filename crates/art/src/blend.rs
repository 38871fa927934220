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
        if self != Self::Normal {
            // Over nothing, every mode is the normal one.
            let weight = below[3] + scale(u8::MAX - below[3], scale(below[3], above[3]));
            let fractions = |[r, g, b, _]: Pixel| [r, g, b].map(|channel| f32::from(channel) / 255.0);
            let [r, g, b] = self.mix(fractions(below), fractions(above)).map(|c| (c * 255.0).round() as u8);
            let [r, g, b, _] = over([above[0], above[1], above[2], u8::MAX], [r, g, b, weight]);
            above = [r, g, b, above[3]];
        }
        over(below, above)
    }

    /// The formulas of W3C's Compositing and Blending, and Aseprite's three more.
    fn mix(self, below: Rgb, above: Rgb) -> Rgb {
        let each = |formula: fn(f32, f32) -> f32| [0, 1, 2].map(|c| formula(below[c], above[c]));
        match self {
            Self::Normal => above,
            Self::Multiply => each(|b, s| b * s),
            Self::Screen => each(|b, s| b + s - b * s),
            Self::Overlay => each(|b, s| hard_light(s, b)),
            Self::Darken => each(f32::min),
            Self::Lighten => each(f32::max),
            Self::ColourDodge => each(|b, s| divide(b, 1.0 - s)),
            Self::ColourBurn => each(|b, s| 1.0 - divide(1.0 - b, s)),
            Self::HardLight => each(hard_light),
            Self::SoftLight => each(soft_light),
            Self::Difference => each(|b, s| (b - s).abs()),
            Self::Exclusion => each(|b, s| b + s - 2.0 * b * s),
            Self::Hue => with_luminosity(with_saturation(above, below), below),
            Self::Saturation => with_luminosity(with_saturation(below, above), below),
            Self::Colour => with_luminosity(above, below),
            Self::Luminosity => with_luminosity(below, above),
            Self::Addition => each(|b, s| (b + s).min(1.0)),
            Self::Subtract => each(|b, s| (b - s).max(0.0)),
            Self::Divide => each(divide),
        }
    }
}

type Rgb = [f32; 3];

fn divide(a: f32, b: f32) -> f32 {
    if a == 0.0 { 0.0 } else { (a / b).min(1.0) }
}

fn hard_light(b: f32, s: f32) -> f32 {
    if s <= 0.5 { 2.0 * b * s } else { 1.0 - 2.0 * (1.0 - b) * (1.0 - s) }
}

fn soft_light(b: f32, s: f32) -> f32 {
    let lifted = if b <= 0.25 { ((16.0 * b - 12.0) * b + 4.0) * b } else { b.sqrt() };
    b + (2.0 * s - 1.0) * if s <= 0.5 { b * (1.0 - b) } else { lifted - b }
}

fn extremes([r, g, b]: Rgb) -> (f32, f32) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn with_saturation(colour: Rgb, model: Rgb) -> Rgb {
    let ((low, high), (model_low, model_high)) = (extremes(colour), extremes(model));
    colour.map(|c| divide(c - low, high - low) * (model_high - model_low))
}

fn with_luminosity(colour: Rgb, model: Rgb) -> Rgb {
    let luminosity = |[r, g, b]: Rgb| 0.3 * r + 0.59 * g + 0.11 * b;
    let wanted = luminosity(model);
    let shifted = colour.map(|c| c + wanted - luminosity(colour));
    let squeeze = match extremes(shifted) {
        (low, _) if low < 0.0 => divide(wanted, wanted - low),
        (_, high) if high > 1.0 => divide(1.0 - wanted, high - wanted),
        _ => 1.0,
    };
    shifted.map(|c| wanted + (c - wanted) * squeeze)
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
    fn over_nothing_every_mode_is_normal() {
        assert_eq!(Blend::Multiply.apply([0; 4], [1, 2, 3, 200], 255), [1, 2, 3, 200]);
    }
}
