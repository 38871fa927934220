//! `NAME.idx`: the frame table, the names, and a seal for each of the other binary files.

use std::path::Path;

use beamsmith_bake::Slot;
use beamsmith_files::limits;

use super::{Atlas, AtlasError, Frame, Label, PAGE_BYTES};

pub(super) const MAGIC: [u8; 4] = *b"BSAT";
pub(super) const VERSION: u16 = 1;
const HEADER_BYTES: usize = 16;

/// The length and CRC-32 of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Seal {
    pub length: usize,
    pub checksum: u32,
}

impl Seal {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), checksum: crc32fast::hash(bytes) }
    }
}

/// An index whose frames all lie inside their pages.
#[derive(Debug)]
pub(super) struct Index {
    pub slot: Slot,
    pub frames: Vec<Frame>,
    pub palette: Seal,
    pub pages: Vec<Seal>,
    pub labels: Vec<Label>,
}

pub(super) fn encode(atlas: &Atlas) -> Vec<u8> {
    let word = |value: usize| (value as u16).to_le_bytes();
    let mut bytes = MAGIC.to_vec();
    bytes.extend(VERSION.to_le_bytes());
    bytes.extend(word(atlas.frames.len()));
    bytes.extend([
        atlas.pages.len() as u8,
        atlas.palette.slot().byte(),
        atlas.palette.colours().len() as u8,
        0,
    ]);
    bytes.extend(word(atlas.labels.len()));
    bytes.resize(HEADER_BYTES, 0);
    bytes.extend(atlas.frames.iter().flat_map(Frame::record));
    for seal in [&atlas.palette.bios_entries()].into_iter().chain(&atlas.pages).map(|file| Seal::of(file)) {
        bytes.extend(word(seal.length));
        bytes.extend(seal.checksum.to_le_bytes());
    }
    for label in &atlas.labels {
        bytes.extend([label.first, label.count, label.name.len()].map(word).as_flattened());
        bytes.extend(label.name.as_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<Index, AtlasError> {
    let damaged = |fault: &str| AtlasError::Damaged { path: path.into(), fault: fault.into() };
    let mut start = Reader(bytes);
    if start.array() != Some(MAGIC) {
        return Err(damaged("it does not start like an atlas index"));
    }
    if let Some(version) = start.array().map(u16::from_le_bytes).filter(|&version| version != VERSION) {
        return Err(AtlasError::UnknownVersion { path: path.into(), version });
    }
    let sealed = bytes.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum);
    let (body, _) = sealed.ok_or_else(|| damaged("its checksum is wrong, so it was changed or cut short"))?;
    let index = Reader(body).index().ok_or_else(|| damaged("its tables do not agree with its header"))?;
    if let Some(number) = index.frames.iter().position(|frame| !fits(frame, &index.pages)) {
        return Err(damaged(&format!("frame {number} lies outside its page or its own full size")));
    }
    let area = |frame: &Frame| u64::from(frame.full_width) * u64::from(frame.full_height);
    if index.frames.iter().map(area).sum::<u64>() > limits::ATLAS_PIXELS as u64 {
        return Err(damaged(&format!("its frames pass the limit of {} pixels", limits::ATLAS_PIXELS)));
    }
    Ok(index)
}

fn fits(frame: &Frame, pages: &[Seal]) -> bool {
    let within = |origin: u16, size: u16, full: u16| origin.checked_add(size).is_some_and(|end| end <= full);
    let stored = pages.get(usize::from(frame.page)).is_some_and(|page| frame.extent().end <= page.length);
    (stored || frame.is_empty())
        && within(frame.origin_x, frame.width, frame.full_width)
        && within(frame.origin_y, frame.height, frame.full_height)
}

/// The bytes not yet read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn index(mut self) -> Option<Index> {
        let _magic_and_version: [u8; 6] = self.array()?;
        let frame_count = self.word()?;
        let [page_count, slot, colours, _] = self.array()?;
        let (label_count, _reserved) = (self.word()?, self.word()?);
        let index = Index {
            slot: Slot::new(slot).ok()?,
            frames: (0..frame_count).map(|_| Frame::from_record(self.array()?)).collect::<Option<_>>()?,
            palette: self.seal().filter(|seal| seal.length == 4 * usize::from(colours))?,
            pages: (0..page_count).map(|_| self.seal()).collect::<Option<_>>()?,
            labels: (0..label_count).map(|_| self.label(frame_count)).collect::<Option<_>>()?,
        };
        self.0.is_empty().then_some(index)
    }

    fn seal(&mut self) -> Option<Seal> {
        let length = self.word().filter(|&length| length <= PAGE_BYTES)?;
        Some(Seal { length, checksum: u32::from_le_bytes(self.array()?) })
    }

    fn label(&mut self, frame_count: usize) -> Option<Label> {
        let (first, count, length) = (self.word()?, self.word()?, self.word()?);
        let name = str::from_utf8(self.0.split_off(..length)?).ok()?.into();
        (first + count <= frame_count).then_some(Label { name, first, count })
    }

    fn word(&mut self) -> Option<usize> {
        Some(u16::from_le_bytes(self.array()?).into())
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }
}
