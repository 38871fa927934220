//! The C interface of [`beamsmith_shade`].
//!
//! `include/beamsmith_shade.h` is its manual, and `examples/falling_wall.c` uses it. Each pointer must be
//! null or valid, and a canvas's pixels must span its rows and be in no other use during the call.

#![allow(unsafe_code, reason = "C hands over raw pointers")]

use std::{ffi::c_void, mem::MaybeUninit, slice};

use beamsmith_shade::{Canvas, Dim, Light, Mask, Shadows, Strip};

#[repr(C)]
struct RawCanvas {
    pixels: *mut u8,
    width: u32,
    height: u32,
    stride: usize,
}

#[repr(C)]
struct Style {
    tile_width: u16,
    tile_height: u16,
    depth: u16,
    light: u16,
    dim: Dim,
}

#[repr(C)]
struct Map {
    width: u32,
    height: u32,
    casts: Option<extern "C" fn(*mut c_void, u32, u32) -> bool>,
    user: *mut c_void,
}

impl Map {
    fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    fn casts(&self) -> Option<impl FnMut(u32, u32) -> bool> {
        let user = self.user;
        self.casts.map(|casts| move |x, y| casts(user, x, y))
    }
}

fn light(number: u16) -> Option<Light> {
    Light::ALL.get(usize::from(number)).copied()
}

fn shadows(style: Option<&Style>) -> Option<Shadows> {
    let style = style?;
    Shadows::new((style.tile_width, style.tile_height), style.depth, style.dim, light(style.light)?).ok()
}

/// Runs `draw` on a canvas from C, and says whether both were in order.
fn with_canvas(raw: Option<&RawCanvas>, draw: impl FnOnce(&mut Canvas) -> Option<()>) -> bool {
    let canvas = raw.filter(|raw| !raw.pixels.is_null()).and_then(|raw| {
        let length =
            Canvas::length(raw.width, raw.height, raw.stride).filter(|&n| isize::try_from(n).is_ok())?;
        // SAFETY: a `RawCanvas` comes only from C, whose side of the contract is that these bytes are ours.
        let bytes = unsafe { slice::from_raw_parts_mut(raw.pixels, length) };
        Canvas::new(bytes, raw.width, raw.height, raw.stride).ok()
    });
    canvas.and_then(|mut canvas| draw(&mut canvas)).is_some()
}

#[unsafe(no_mangle)]
extern "C" fn shade_horizontal_strip(canvas: Option<&RawCanvas>, strip: Option<&Strip>) -> bool {
    with_canvas(canvas, |canvas| strip.map(|strip| canvas.horizontal_strip(strip)))
}

#[unsafe(no_mangle)]
extern "C" fn shade_vertical_strip(canvas: Option<&RawCanvas>, strip: Option<&Strip>) -> bool {
    with_canvas(canvas, |canvas| strip.map(|strip| canvas.vertical_strip(strip)))
}

#[unsafe(no_mangle)]
extern "C" fn shade_draw_cell(
    canvas: Option<&RawCanvas>,
    style: Option<&Style>,
    x: i32,
    y: i32,
    mask: u8,
) -> bool {
    with_canvas(canvas, |canvas| shadows(style).map(|it| it.draw_cell(canvas, (x, y), Mask::from_bits(mask))))
}

#[unsafe(no_mangle)]
extern "C" fn shade_draw_view(
    canvas: Option<&RawCanvas>,
    style: Option<&Style>,
    map: Option<&Map>,
    camera_x: i32,
    camera_y: i32,
) -> bool {
    with_canvas(canvas, |canvas| {
        shadows(style)?.draw_view(canvas, (camera_x, camera_y), map?.size(), map?.casts()?);
        Some(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn shade_mask(map: Option<&Map>, corner: u16, x: u32, y: u32) -> u8 {
    map.and_then(|map| Some(light(corner)?.mask((x, y), map.size(), map.casts()?))).unwrap_or_default().bits()
}

#[unsafe(no_mangle)]
extern "C" fn shade_dependents(
    map: Option<&Map>,
    corner: u16,
    x: u32,
    y: u32,
    cells: Option<&mut [MaybeUninit<[u32; 2]>; 4]>,
) -> usize {
    let (Some(map), Some(light), Some(cells)) = (map, light(corner), cells) else { return 0 };
    let mut count = 0;
    for cell in light.dependents((x, y), map.size()) {
        cells[count].write(cell.into());
        count += 1;
    }
    count
}
