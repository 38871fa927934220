//! A tile layer's numbers, from every encoding.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::{Budget, Element, Fault, invalid};

/// A rectangle of global tile IDs: a whole finite layer, or a piece of an infinite one.
pub(super) struct Chunk {
    x: i32,
    y: i32,
    width: u32,
    gids: Vec<u32>,
}

impl Chunk {
    /// Each cell that holds a tile, in Tiled's coordinates.
    pub fn filled(&self) -> impl Iterator<Item = (i64, i64, u32)> {
        (i64::from(self.y)..).zip(self.gids.chunks(self.width.max(1) as usize)).flat_map(|(y, row)| {
            (i64::from(self.x)..).zip(row).filter(|&(_, &gid)| gid != 0).map(move |(x, &gid)| (x, y, gid))
        })
    }
}

pub(super) fn read(layer: &Element, map_size: (u32, u32), budget: &mut Budget) -> Result<Vec<Chunk>, Fault> {
    let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
    let mut chunk = |frame: &Element, text: &str| {
        let width: u32 = frame.number("width")?.unwrap_or(map_size.0);
        let height: u32 = frame.number("height")?.unwrap_or(map_size.1);
        let count = u64::from(width) * u64::from(height);
        budget.spend(count)?;
        let gids = decode(data, text, count as usize)?;
        if gids.len() as u64 != count {
            let found = if gids.len() as u64 > count { "more".into() } else { gids.len().to_string() };
            return Err(invalid(format!("{width}x{height} cells need {count} tiles, but there are {found}")));
        }
        Ok(Chunk { x: frame.number("x")?.unwrap_or(0), y: frame.number("y")?.unwrap_or(0), width, gids })
    };
    if data.text.is_empty() {
        data.all("chunk").map(|piece| chunk(piece, &piece.text)).collect()
    } else {
        Ok(vec![chunk(layer, &data.text)?])
    }
}

/// Decodes at most one more than `count` numbers.
fn decode(data: &Element, text: &str, count: usize) -> Result<Vec<u32>, Fault> {
    match data.get("encoding").unwrap_or_default() {
        "csv" => {
            let items = text.split([',', '\n']).map(str::trim_ascii).filter(|item| !item.is_empty());
            let gid = |item: &str| {
                item.parse().map_err(|_| invalid(format!("\"{item:.20}\" is not a tile number")))
            };
            items.take(count + 1).map(gid).collect()
        }
        "base64" => {
            let bytes = unpack(&base64(text)?, data.get("compression").unwrap_or_default(), 4 * (count + 1))?;
            Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
        }
        other => Err(invalid(format!("the encoding {other:?} is unknown"))),
    }
}

pub(super) fn base64(text: &str) -> Result<Vec<u8>, Fault> {
    let digits: String = text.split_ascii_whitespace().collect();
    BASE64_STANDARD_NO_PAD
        .decode(digits.trim_end_matches('='))
        .map_err(|cause| invalid(cause).within("base64"))
}

fn unpack(packed: &[u8], compression: &str, most: usize) -> Result<Vec<u8>, Fault> {
    let source: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(invalid)?),
        other => return Err(invalid(format!("the compression {other:?} is unknown"))),
    };
    let mut bytes = Vec::with_capacity(most);
    source.take(most as u64).read_to_end(&mut bytes).map_err(invalid)?;
    Ok(bytes)
}
