//! The innermost loop: multiplying the colours of a run of pixels.

/// The factor that leaves a colour as it is.
pub(crate) const UNCHANGED: u16 = 256;

/// The most pixels in a run.
pub(crate) const RUN: usize = 16;

/// What the colour of each pixel of a run is multiplied by, out of [`UNCHANGED`].
pub(crate) type Factors = [u16; RUN];

/// Darkens the `count` pixels at each of `places`, and starts fetching those `ahead` bytes further on.
#[inline]
pub(crate) fn darken(bytes: &mut [u8], places: &[usize], ahead: usize, count: usize, factors: &Factors) {
    // With the length a constant, the loops unroll and the factors stay in registers.
    macro_rules! for_lengths {
        ($($length:literal)*) => {
            match count {
                $($length => darken_each::<$length>(bytes, places, ahead, factors),)*
                _ => darken_each::<RUN>(bytes, places, ahead, factors),
            }
        };
    }
    for_lengths!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

#[inline(never)]
#[allow(clippy::needless_range_loop, reason = "constant bounds unroll under any release profile")]
fn darken_each<const COUNT: usize>(bytes: &mut [u8], places: &[usize], ahead: usize, factors: &Factors) {
    for &place in places {
        prefetch(bytes.as_ptr().wrapping_add(ahead).wrapping_add(place));
        let run = bytes[place..place + COUNT * 4].as_chunks_mut::<4>().0;
        let (fours, rest) = run.as_chunks_mut::<4>();
        for n in 0..COUNT / 4 {
            darken_four(&mut fours[n], factors.as_chunks().0[n]);
        }
        for n in 0..COUNT % 4 {
            darken_one(&mut rest[n], factors[COUNT / 4 * 4 + n]);
        }
    }
}

/// Rows lie too far apart for the processor to guess which comes next.
#[inline(always)]
#[allow(unsafe_code, unused_variables, reason = "only x86-64 has a stable way to ask")]
fn prefetch(address: *const u8) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: SSE is enabled, and a prefetch never faults, whatever its address.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
}

/// Red and blue share one multiplication.
#[inline(always)]
fn darken_one(pixel: &mut [u8; 4], factor: u16) {
    let (word, factor) = (u32::from_le_bytes(*pixel), u32::from(factor));
    let red_and_blue = ((word & 0x00FF_00FF) * factor + 0x0080_0080) & 0xFF00_FF00;
    let green = ((word & 0x0000_FF00) * factor + 0x0000_8000) & 0x00FF_0000;
    *pixel = ((red_and_blue | green) >> 8 | word & 0xFF00_0000).to_le_bytes();
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
#[inline(always)]
fn darken_four(pixels: &mut [[u8; 4]; 4], factors: [u16; 4]) {
    pixels.iter_mut().zip(factors).for_each(|(pixel, factor)| darken_one(pixel, factor));
}

/// Each pixel is two 16-bit lanes, whose low bytes are red and blue, and high bytes green and alpha.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code, reason = "the compiler does not find this vector code by itself")]
#[inline(always)]
fn darken_four(pixels: &mut [[u8; 4]; 4], factors: [u16; 4]) {
    use core::arch::x86_64::*;
    // SAFETY: SSE2 is enabled, and the unaligned loads and the store cover exactly the two arrays.
    unsafe {
        let factors = _mm_loadl_epi64(factors.as_ptr().cast());
        let low_factors = _mm_unpacklo_epi16(factors, factors);
        let high_factors = _mm_unpacklo_epi16(factors, _mm_set1_epi16(UNCHANGED as i16));
        let (low_bytes, half) = (_mm_set1_epi16(0xFF), _mm_set1_epi16(0x80));
        let lanes = _mm_loadu_si128(pixels.as_ptr().cast());
        let low = _mm_add_epi16(_mm_mullo_epi16(_mm_and_si128(lanes, low_bytes), low_factors), half);
        let high = _mm_add_epi16(_mm_mullo_epi16(_mm_srli_epi16(lanes, 8), high_factors), half);
        let dark = _mm_or_si128(_mm_srli_epi16(low, 8), _mm_andnot_si128(low_bytes, high));
        _mm_storeu_si128(pixels.as_mut_ptr().cast(), dark);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_at_once_equal_one_at_a_time() {
        for (value, factor) in
            (0..=u8::MAX).flat_map(|value| (0..=UNCHANGED).map(move |factor| (value, factor)))
        {
            let mut together = [[value, !value, value / 2, value]; 4];
            let (mut apart, factors) = (together, [factor, 0, UNCHANGED - factor, UNCHANGED]);
            darken_four(&mut together, factors);
            apart.iter_mut().zip(factors).for_each(|(pixel, factor)| darken_one(pixel, factor));
            assert_eq!(together, apart);
        }
    }
}
