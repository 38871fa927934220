//! The chunks of an Aseprite file, gathered, checked and unpacked.

use std::{collections::BTreeMap, io::Read, path::Path, rc::Rc};

use aseprite_loader::binary::{
    blend_mode::BlendMode,
    chunks::{
        cel::{CelChunk, CelContent, parse_cel_chunk},
        layer::{LayerType, parse_layer_chunk},
        old_palette::parse_old_palette_chunk,
        palette::parse_palette_entry,
        tags::{AnimationDirection, parse_tags_chunk},
        tileset::parse_tileset_chunk,
    },
    header::{Header, parse_header},
};
use beamsmith_files::limits;
use flate2::bufread::ZlibDecoder;

use crate::{ArtError, Blend, CLEAR, Direction, Picture, Pixel, Tag, error::check_limit};

const OLD_PALETTE: u16 = 0x0004;
const OLD_SIX_BIT_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const TILESET: u16 = 0x2023;

const HEADER_LAYER_OPACITY: u32 = 1;
const HEADER_COMPOSED_GROUPS: u32 = 2;
const LAYER_VISIBLE: u16 = 1;
const LAYER_BACKGROUND: u16 = 8;
const LAYER_REFERENCE: u16 = 64;
const GREY_BYTES: usize = 2;

pub(super) struct Document<'a> {
    pub path: &'a Path,
    pub header: Header,
    pub bytes_per_pixel: usize,
    pub layers: Vec<Layer>,
    pub frames: Vec<RawFrame>,
    pub tilesets: BTreeMap<u32, Tileset>,
    pub tags: Vec<Tag>,
    /// The groups that enclose the next layer, outermost first.
    open_groups: Vec<usize>,
    /// How many layers each parent has so far.
    children: BTreeMap<Option<usize>, usize>,
    has_new_palette: bool,
    unpacked_bytes: u64,
}

pub(super) struct Layer {
    /// The group that it is composed in, if groups are composed apart.
    pub parent: Option<usize>,
    /// The place that a z-index counts from: among all layers, or in its group if that is composed apart.
    pub place: usize,
    /// Whether it and every group around it are exported.
    pub shown: bool,
    pub background: bool,
    pub blend: Blend,
    pub opacity: u8,
    pub tileset: Option<u32>,
}

pub(super) struct RawFrame {
    pub duration_ms: u16,
    pub palette: [Pixel; 256],
    /// The cel of each shown layer that has one.
    pub cels: BTreeMap<usize, Cel>,
}

pub(super) struct Cel {
    pub x: i16,
    pub y: i16,
    pub opacity: u8,
    pub z_index: i16,
    /// Linked cels share this, and nothing else.
    pub image: Rc<CelImage>,
}

pub(super) struct CelImage {
    /// The size in pixels, or in tiles for a tilemap.
    pub size: (u32, u32),
    pub data: Vec<u8>,
    pub tilemap: Option<Tilemap>,
}

pub(super) struct Tilemap {
    pub tileset: u32,
    pub bytes_per_tile: usize,
    /// The masks of a tile's number, and of its horizontal, vertical and diagonal flips.
    pub masks: [u32; 4],
}

pub(super) struct Tileset {
    pub tile_size: (u32, u32),
    pub data: Vec<u8>,
}

impl<'a> Document<'a> {
    pub fn parse(bytes: &[u8], path: &'a Path) -> Result<Self, ArtError> {
        let damaged = |cause: &str| ArtError::damaged(path, "Aseprite", cause);
        let (mut rest, header) = parse_header(bytes).map_err(|_| damaged("its header is wrong"))?;
        let bytes_per_pixel =
            header.color_depth.pixel_size().ok_or_else(|| damaged("unknown colour depth"))?;
        let (width, height) = (u64::from(header.width), u64::from(header.height));
        Picture::check_size(path, width, height)?;
        match width * height * u64::from(header.frames) {
            0 => return Err(damaged("it has no pixels")),
            pixels => check_limit(path, "pixels in all frames", pixels, limits::PICTURE_PIXELS)?,
        }
        let mut document = Self {
            path,
            header,
            bytes_per_pixel,
            layers: Vec::new(),
            frames: Vec::new(),
            tilesets: BTreeMap::new(),
            tags: Vec::new(),
            open_groups: Vec::new(),
            children: BTreeMap::new(),
            has_new_palette: false,
            unpacked_bytes: 0,
        };
        for number in 0..header.frames {
            let cut_short = || damaged(&format!("frame {number} is cut short"));
            let (head, mut chunks) = take_sized::<12>(&mut rest).ok_or_else(cut_short)?;
            let palette = document.frames.last().map_or([CLEAR; 256], |frame| frame.palette);
            let duration_ms = match u16::from_le_bytes([head[4], head[5]]) {
                #[allow(deprecated, reason = "old files have one speed for all frames")]
                0 => header.speed,
                own => own,
            };
            let mut frame = RawFrame { duration_ms, palette, cels: BTreeMap::new() };
            while !chunks.is_empty() {
                let (kind, body) = take_sized::<2>(&mut chunks).ok_or_else(cut_short)?;
                document.add_chunk(u16::from_le_bytes(kind), body, &mut frame)?;
            }
            document.frames.push(frame);
        }
        Ok(document)
    }

    /// Only the bottom layer can be one.
    pub fn shows_background(&self) -> bool {
        self.layers.first().is_some_and(|layer| layer.background && layer.shown)
    }

    pub fn damaged(&self, cause: &str) -> ArtError {
        ArtError::damaged(self.path, "Aseprite", cause)
    }

    /// Only the chunks that affect pixels and tags are parsed, so the others can never refuse a file.
    fn add_chunk(&mut self, kind: u16, body: &[u8], frame: &mut RawFrame) -> Result<(), ArtError> {
        let read = match kind {
            OLD_PALETTE | OLD_SIX_BIT_PALETTE if !self.has_new_palette => {
                read_old_palette(body, kind == OLD_SIX_BIT_PALETTE, &mut frame.palette)
            }
            PALETTE => {
                self.has_new_palette = true;
                read_palette(body, &mut frame.palette)
            }
            TAGS => self.add_tags(body),
            LAYER => return self.add_layer(body),
            TILESET => return self.add_tileset(body),
            CEL => return self.add_cel(body, frame),
            _ => Some(()),
        };
        read.ok_or_else(|| self.damaged("a palette or a tag is damaged"))
    }

    fn add_tags(&mut self, body: &[u8]) -> Option<()> {
        let last_frame = usize::from(self.header.frames) - 1;
        for tag in parse_tags_chunk(body).ok()?.1.tags {
            let direction = match tag.animation_direction {
                AnimationDirection::Reverse => Direction::Reverse,
                AnimationDirection::PingPong => Direction::PingPong,
                AnimationDirection::PingPongReverse => Direction::PingPongReverse,
                _ => Direction::Forward,
            };
            // Aseprite can leave a tag reaching past frames that were deleted.
            let [first, last] = [tag.frames.start(), tag.frames.end()].map(|&n| last_frame.min(n.into()));
            self.tags.push(Tag {
                name: tag.name.into(),
                first,
                last,
                direction,
                repeats: tag.animation_repeat,
            });
        }
        Some(())
    }

    fn add_layer(&mut self, body: &[u8]) -> Result<(), ArtError> {
        let (_, layer) = parse_layer_chunk(body).map_err(|_| self.damaged("a layer is damaged"))?;
        check_limit(self.path, "levels of nesting", layer.child_level.into(), limits::ART_NESTING as u64)?;
        self.open_groups.truncate(layer.child_level.into());
        let group = self.open_groups.last().copied();
        if layer.layer_type == LayerType::Group {
            self.open_groups.push(self.layers.len());
        }
        let flags = layer.flags.bits();
        let has = |flag: u32| self.header.flags & flag != 0;
        let background = flags & LAYER_BACKGROUND != 0;
        let blend = match blend(layer.blend_mode).ok_or_else(|| self.damaged("unknown blend mode"))? {
            _ if background => Blend::Normal,
            mode if mode.mixes_channels() && self.bytes_per_pixel == GREY_BYTES => Blend::Normal,
            mode => mode,
        };
        let opacity = if has(HEADER_LAYER_OPACITY) && !background { layer.opacity } else { u8::MAX };
        let parent = group.filter(|_| has(HEADER_COMPOSED_GROUPS));
        let place = self.children.entry(parent).or_default();
        *place += 1;
        self.layers.push(Layer {
            parent,
            place: *place,
            shown: flags & (LAYER_VISIBLE | LAYER_REFERENCE) == LAYER_VISIBLE
                && group.is_none_or(|group| self.layers[group].shown),
            background,
            blend,
            opacity,
            tileset: layer.tileset_index,
        });
        Ok(())
    }

    fn add_tileset(&mut self, body: &[u8]) -> Result<(), ArtError> {
        let (_, tileset) = parse_tileset_chunk(body).map_err(|_| self.damaged("a tileset is damaged"))?;
        let Some(tiles) = tileset.tiles else { return Ok(()) };
        let tile_size = (tileset.width.into(), tileset.height.into());
        let bytes_per_place = u64::from(tileset.number_of_tiles) * self.bytes_per_pixel as u64;
        let data = self.unpack(ZlibDecoder::new(tiles.data), tile_size, bytes_per_place)?;
        self.tilesets.insert(tileset.id, Tileset { tile_size, data });
        Ok(())
    }

    fn add_cel(&mut self, body: &[u8], frame: &mut RawFrame) -> Result<(), ArtError> {
        let (_, chunk) = parse_cel_chunk(body).map_err(|_| self.damaged("a cel is damaged"))?;
        let number = usize::from(chunk.layer_index);
        if !self.layers.get(number).ok_or_else(|| self.damaged("a cel has no layer"))?.shown {
            return Ok(());
        }
        let image = match chunk.content {
            CelContent::LinkedCel { frame_position } => {
                let original = self.frames.get(usize::from(frame_position)).and_then(|f| f.cels.get(&number));
                original.ok_or_else(|| self.damaged("a cel is linked to nothing"))?.image.clone()
            }
            _ => Rc::new(self.unpack_cel(&chunk)?),
        };
        let CelChunk { x, y, opacity, z_index, .. } = chunk;
        frame.cels.insert(number, Cel { x, y, opacity, z_index, image });
        Ok(())
    }

    fn unpack_cel(&mut self, chunk: &CelChunk) -> Result<CelImage, ArtError> {
        let (size, data, tilemap) = match chunk.content {
            CelContent::Image(ref image) => {
                let (size, each) = ((image.width.into(), image.height.into()), self.bytes_per_pixel as u64);
                match image.compressed {
                    true => (size, self.unpack(ZlibDecoder::new(image.data), size, each)?, None),
                    false => (size, self.unpack(image.data, size, each)?, None),
                }
            }
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: bits @ (8 | 16 | 32),
                bitmask_tile_id,
                bitmask_x_flip,
                bitmask_y_flip,
                bitmask_diagonal_flip,
                data,
            } => {
                let tileset = self.layers[usize::from(chunk.layer_index)].tileset;
                let tileset = tileset.ok_or_else(|| self.damaged("a tilemap has no tileset"))?;
                // aseprite-loader 0.4 gives the x and y masks each other's names.
                let masks = [bitmask_tile_id, bitmask_y_flip, bitmask_x_flip, bitmask_diagonal_flip];
                let size = (width.into(), height.into());
                let data = self.unpack(ZlibDecoder::new(data), size, (bits / 8).into())?;
                (size, data, Some(Tilemap { tileset, bytes_per_tile: (bits / 8).into(), masks }))
            }
            _ => return Err(self.damaged("a cel is of an unknown kind")),
        };
        Ok(CelImage { size, data, tilemap })
    }

    fn unpack(&mut self, mut source: impl Read, size: (u32, u32), each: u64) -> Result<Vec<u8>, ArtError> {
        let length = (u64::from(size.0) * u64::from(size.1)).saturating_mul(each);
        self.unpacked_bytes = self.unpacked_bytes.saturating_add(length);
        check_limit(self.path, "unpacked bytes", self.unpacked_bytes, limits::ART_UNPACKED_BYTES)?;
        let mut data = vec![0; length as usize];
        source.read_exact(&mut data).map_err(|_| self.damaged("its pixels are damaged or cut short"))?;
        Ok(data)
    }
}

/// Takes a block that starts with its own length. Gives its next `N` bytes, and the rest.
fn take_sized<'a, const N: usize>(input: &mut &'a [u8]) -> Option<([u8; N], &'a [u8])> {
    let length = u32::from_le_bytes(*input.first_chunk()?);
    let (head, body) = input.split_off(..length as usize)?.get(4..)?.split_first_chunk()?;
    Some((*head, body))
}

/// The library's own reader refuses a palette of over 256 colours, and one that changes between frames.
fn read_palette(body: &[u8], palette: &mut [Pixel; 256]) -> Option<()> {
    let (head, mut entries) = body.split_first_chunk::<20>()?;
    let [first, last] = [1, 2].map(|field| u32::from_le_bytes(head.as_chunks().0[field]) as usize);
    for slot in palette.iter_mut().take(last.saturating_add(1)).skip(first) {
        let (rest, entry) = parse_palette_entry(entries).ok()?;
        *slot = [entry.color.red, entry.color.green, entry.color.blue, entry.color.alpha];
        entries = rest;
    }
    Some(())
}

fn read_old_palette(body: &[u8], six_bits: bool, palette: &mut [Pixel; 256]) -> Option<()> {
    let widen = |channel: u8| if six_bits { channel << 2 | channel >> 4 } else { channel };
    let mut index = 0;
    for packet in parse_old_palette_chunk(body).ok()?.1.packets {
        index += usize::from(packet.entries_to_skip);
        for colour in packet.colors {
            *palette.get_mut(index)? = [widen(colour.red), widen(colour.green), widen(colour.blue), u8::MAX];
            index += 1;
        }
    }
    Some(())
}

fn blend(mode: BlendMode) -> Option<Blend> {
    Some(match mode {
        BlendMode::Normal => Blend::Normal,
        BlendMode::Multiply => Blend::Multiply,
        BlendMode::Screen => Blend::Screen,
        BlendMode::Overlay => Blend::Overlay,
        BlendMode::Darken => Blend::Darken,
        BlendMode::Lighten => Blend::Lighten,
        BlendMode::ColorDodge => Blend::ColourDodge,
        BlendMode::ColorBurn => Blend::ColourBurn,
        BlendMode::HardLight => Blend::HardLight,
        BlendMode::SoftLight => Blend::SoftLight,
        BlendMode::Difference => Blend::Difference,
        BlendMode::Exclusion => Blend::Exclusion,
        BlendMode::Hue => Blend::Hue,
        BlendMode::Saturation => Blend::Saturation,
        BlendMode::Color => Blend::Colour,
        BlendMode::Luminosity => Blend::Luminosity,
        BlendMode::Addition => Blend::Addition,
        BlendMode::Subtract => Blend::Subtract,
        BlendMode::Divide => Blend::Divide,
        BlendMode::Unknown(_) => return None,
    })
}
