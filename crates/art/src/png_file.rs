//! Reading and writing PNG.

use std::{
    io::{Cursor, Write},
    path::Path,
};

use png::{
    BitDepth, ColorType, Compression, Decoder, DeflateCompression, Encoder, Filter, Info, Transformations,
};

use crate::{ArtError, CLEAR, Indexed, Picture, Pixel};

impl Picture {
    /// Reads a PNG file in any encoding. Gamma and colour profiles are ignored: the stored values count.
    pub fn read(path: &Path) -> Result<Self, ArtError> {
        Self::from_png(&beamsmith_files::read(path)?, path)
    }

    /// Decodes the bytes of a PNG file. `path` is for errors.
    pub fn from_png(bytes: &[u8], path: &Path) -> Result<Self, ArtError> {
        let damaged = |cause: png::DecodingError| ArtError::damaged(path, "PNG", cause);
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(damaged)?;
        let (width, height, has_palette) =
            (header.width, header.height, header.color_type == ColorType::Indexed);
        Self::check_size(path, width.into(), height.into())?;
        if !has_palette {
            decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let count = width as usize * height as usize;
        if reader.output_color_type().0 == ColorType::Rgba {
            let mut pixels = vec![CLEAR; count];
            reader.next_frame(pixels.as_flattened_mut()).map_err(damaged)?;
            return Ok(Self::from_pixels(width, height, pixels));
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        if !has_palette {
            let pixels = samples.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]);
            return Ok(Self::from_pixels(width, height, pixels.collect()));
        }
        let palette =
            palette(reader.info()).ok_or_else(|| ArtError::damaged(path, "PNG", "it has no palette"))?;
        let indices = unpack(samples, frame.bit_depth, width as usize);
        Ok(Self::from_indexed(width, height, Indexed { palette, indices }))
    }

    /// The bytes of an RGBA PNG file. An empty picture, which PNG cannot hold, becomes one clear pixel.
    pub fn to_png(&self) -> Vec<u8> {
        if self.pixels().is_empty() {
            return Self::new(1, 1).to_png();
        }
        encode(self.width(), self.height(), self.pixels().as_flattened(), |encoder| {
            encoder.set_color(ColorType::Rgba);
        })
    }
}

/// The bytes of an 8-bit indexed PNG file, from `width * height` indices (at least one) into `palette`.
pub fn indexed_png(width: u32, height: u32, indices: &[u8], palette: &[Pixel]) -> Vec<u8> {
    encode(width, height, indices, |encoder| {
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<u8>>());
        if let Some(last) = palette.iter().rposition(|entry| entry[3] != u8::MAX) {
            encoder.set_trns(palette[..=last].iter().map(|entry| entry[3]).collect::<Vec<u8>>());
        }
    })
}

/// The bytes of an RGBA PNG file. `draw` fills each clear band in turn, and is told its top row.
pub(crate) fn png_from_bands(width: u32, height: u32, mut draw: impl FnMut(&mut Picture, u32)) -> Vec<u8> {
    const BAND_ROWS: u32 = 64;
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgba);
    // Tiles repeat along a row, which matching finds and a filter would only hide.
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::NoFilter);
    let written = encoder.write_header().and_then(|mut writer| {
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        for top in (0..height).step_by(BAND_ROWS as usize) {
            let mut band = Picture::new(width, BAND_ROWS.min(height - top));
            draw(&mut band, top);
            stream.write_all(band.pixels().as_flattened())?;
        }
        stream.finish().and(writer.finish())
    });
    written.expect("the bands fill the picture, and memory takes any write");
    file
}

fn encode(
    width: u32,
    height: u32,
    samples: &[u8],
    describe: impl FnOnce(&mut Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    describe(&mut encoder);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(samples).and(writer.finish()))
        .expect("the samples fill the picture, and memory takes any write");
    file
}

fn palette(info: &Info) -> Option<Vec<Pixel>> {
    let alphas = info.trns.as_deref().unwrap_or_default().iter().chain(std::iter::repeat(&u8::MAX));
    let colours = info.palette.as_deref()?.as_chunks().0;
    Some(colours.iter().zip(alphas).map(|(&[r, g, b], &alpha)| [r, g, b, alpha]).collect())
}

/// One byte an index, from rows that may pack several into each.
fn unpack(samples: Vec<u8>, depth: BitDepth, width: usize) -> Vec<u8> {
    let bits = depth as usize;
    if bits == 8 {
        return samples;
    }
    let mut indices = Vec::with_capacity(samples.len() * 8 / bits);
    for row in samples.chunks_exact((width * bits).div_ceil(8)) {
        indices.extend((0..width).map(|x| row[x * bits / 8] << (x * bits % 8) >> (8 - bits)));
    }
    indices
}
