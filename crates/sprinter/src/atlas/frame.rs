//! One row of the frame table.

use std::ops::Range;

use serde::Serialize;

/// The order of a frame's bytes in its page.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Columns from the left, each from the top. The accelerator can mirror these.
    #[default]
    Columns = 0,
}

/// Where a frame's pixels are stored, and where they belong. An empty frame has only its full size.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Frame {
    /// The page, counted from the atlas's first.
    pub page: u8,
    /// The order of the bytes.
    pub layout: Layout,
    /// The place of the first byte in the page.
    pub offset: u16,
    /// The stored width.
    pub width: u16,
    /// The stored height.
    pub height: u16,
    /// The columns trimmed from the left.
    pub origin_x: u16,
    /// The rows trimmed from the top.
    pub origin_y: u16,
    /// The width before trimming.
    pub full_width: u16,
    /// The height before trimming.
    pub full_height: u16,
}

impl Frame {
    /// The size of [`Frame::record`].
    pub const RECORD_BYTES: usize = 16;

    /// Whether there is nothing to draw.
    pub fn is_empty(&self) -> bool {
        self.extent().is_empty()
    }

    /// The frame's bytes within its page.
    pub fn extent(&self) -> Range<usize> {
        let start = usize::from(self.offset);
        start..start + usize::from(self.width) * usize::from(self.height)
    }

    /// The fields in order, little-endian: as the index, the C header and the include hold them.
    pub fn record(&self) -> [u8; Self::RECORD_BYTES] {
        let mut record = [0; Self::RECORD_BYTES];
        record[..2].copy_from_slice(&[self.page, self.layout as u8]);
        record[2..].copy_from_slice(self.words().map(u16::to_le_bytes).as_flattened());
        record
    }

    /// The fields that follow the page and the layout.
    pub(super) fn words(&self) -> [u16; 7] {
        [
            self.offset,
            self.width,
            self.height,
            self.origin_x,
            self.origin_y,
            self.full_width,
            self.full_height,
        ]
    }

    /// Reads a record, unless its layout is unknown.
    pub(super) fn from_record(record: [u8; Self::RECORD_BYTES]) -> Option<Self> {
        let [offset, width, height, origin_x, origin_y, full_width, full_height] =
            std::array::from_fn(|word| u16::from_le_bytes([record[2 * word + 2], record[2 * word + 3]]));
        let layout = (record[1] == Layout::Columns as u8).then_some(Layout::Columns)?;
        Some(Self {
            page: record[0],
            layout,
            offset,
            width,
            height,
            origin_x,
            origin_y,
            full_width,
            full_height,
        })
    }
}
