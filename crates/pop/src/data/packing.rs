//! The pictures inside archives, and their five ways of packing.

use beamsmith_files::limits;

const RING_BYTES: usize = 1024;
const RING_START: usize = 958;
const SHORTEST_MATCH: usize = 3;

/// A picture's size and its palette indices, row by row.
#[derive(Debug, PartialEq)]
pub struct Unpacked {
    pub width: u16,
    pub height: u16,
    pub indices: Vec<u8>,
}

/// Unpacks a picture resource. One with no pixels gives `None`.
pub fn unpack(resource: &[u8]) -> Result<Option<Unpacked>, String> {
    let (header, packed) = resource.split_first_chunk::<6>().ok_or("the picture's header is cut short")?;
    let height = u16::from_le_bytes([header[0], header[1]]);
    let width = u16::from_le_bytes([header[2], header[3]]);
    let (method, depth) = (header[5] & 0x0f, usize::from(header[5] >> 4 & 7) + 1);
    if height == 0 || width == 0 {
        return Ok(None);
    }
    check_size(width.into(), height.into())?;
    if 8 % depth != 0 {
        return Err(format!("a picture cannot have {depth} bits a pixel"));
    }
    let (rows, stride) = (usize::from(height), (usize::from(width) * depth).div_ceil(8));
    let bytes = match method {
        0 => packed.get(..rows * stride).map(<[u8]>::to_vec),
        1 | 2 => expand_runs(packed, rows * stride),
        3 | 4 => expand_window(packed, rows * stride),
        _ => return Err(format!("there is no packing method {method}")),
    };
    let bytes = bytes.ok_or("the picture's pixels are cut short")?;
    let (row_step, column_step) = if matches!(method, 2 | 4) { (1, rows) } else { (stride, 1) };
    let pixel = |x: usize, y: usize| {
        let bit = x * depth;
        bytes[y * row_step + bit / 8 * column_step] << (bit % 8) >> (8 - depth)
    };
    let indices = (0..rows).flat_map(|y| (0..width.into()).map(move |x| pixel(x, y))).collect();
    Ok(Some(Unpacked { width, height, indices }))
}

/// Refuses a picture that is far larger than the screen.
pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    let limit = limits::POP_IMAGE_SIDE;
    match width.max(height) > limit {
        true => Err(format!("the picture is {width}x{height}, and the limit is {limit} pixels a side")),
        false => Ok(()),
    }
}

fn expand_runs(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut packed = packed.iter().copied();
    let mut bytes = Vec::with_capacity(length);
    while bytes.len() < length {
        let count = packed.next()?.cast_signed();
        let (size, room) = (usize::from(count.unsigned_abs()), length - bytes.len());
        if count < 0 {
            bytes.extend(std::iter::repeat_n(packed.next()?, size.min(room)));
        } else {
            bytes.extend(packed.by_ref().take((size + 1).min(room)));
        }
    }
    Some(bytes)
}

fn expand_window(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut packed = packed.iter().copied();
    let mut ring = [0; RING_BYTES];
    let mut bytes = Vec::with_capacity(length);
    // A marker bit above the eight flags shows when they are used up.
    let mut flags = 1u16;
    while bytes.len() < length {
        if flags == 1 {
            flags = 0x100 | u16::from(packed.next()?);
        }
        let mut emit = |ring: &mut [u8; RING_BYTES], byte: u8| {
            ring[(RING_START + bytes.len()) % RING_BYTES] = byte;
            bytes.push(byte);
        };
        if flags & 1 == 1 {
            emit(&mut ring, packed.next()?);
        } else {
            let word = usize::from(u16::from_be_bytes([packed.next()?, packed.next()?]));
            for step in 0..word / RING_BYTES + SHORTEST_MATCH {
                let byte = ring[(word + step) % RING_BYTES];
                emit(&mut ring, byte);
            }
        }
        flags >>= 1;
    }
    bytes.truncate(length);
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A picture of 4x3 pixels at 4 bits each.
    fn indices(method: u8, packed: &[u8]) -> Result<Vec<u8>, String> {
        Ok(unpack(&[&[3, 0, 4, 0, 0, 0xb0 | method], packed].concat())?.unwrap().indices)
    }

    #[test]
    fn all_five_methods_give_the_same_picture() {
        let expected = Ok(vec![1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4]);
        assert_eq!(indices(0, &[0x12, 0x34, 0x12, 0x34, 0x12, 0x34]), expected);
        assert_eq!(indices(1, &[1, 0x12, 0x34, 9, 0x12, 0x34, 0x12, 0x34]), expected);
        assert_eq!(indices(2, &[0xfd, 0x12, 0x80, 0x34]), expected);
        assert_eq!(indices(3, &[0b011, 0x12, 0x34, 0x0b, 0xbe]), expected);
        assert_eq!(indices(4, &[0b0_1111, 0x12, 0x12, 0x12, 0x34, 0x03, 0xc1]), expected);
    }

    #[test]
    fn pixels_that_are_cut_short_are_an_error() {
        for method in 0..5 {
            assert!(indices(method, &[3, 0x12]).unwrap_err().contains("cut short"));
        }
    }
}
