//! Reading BMP.

use std::{io::Cursor, path::Path};

use image::{DynamicImage, ImageDecoder, codecs::bmp::BmpDecoder};

use crate::{ArtError, Indexed, Picture};

pub(crate) fn decode(bytes: &[u8], path: &Path) -> Result<Picture, ArtError> {
    let damaged = |cause: image::ImageError| ArtError::damaged(path, "BMP", cause);
    let mut decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Picture::check_size(path, width.into(), height.into())?;
    let Some(colours) = decoder.get_palette() else {
        let samples = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8().into_raw();
        return Ok(Picture::from_pixels(width, height, samples.as_chunks().0.to_vec()));
    };
    let palette = colours.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]).collect();
    decoder.set_indexed_color(true);
    let mut indices = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut indices).map_err(damaged)?;
    Ok(Picture::from_indexed(width, height, Indexed { palette, indices }))
}
