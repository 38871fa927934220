//! The `.DAT` container: numbered resources and an index of them.

use std::{collections::HashMap, ops::Range};

const ENTRY_BYTES: usize = 8;

/// An archive whose index has been checked against its length.
#[derive(Debug)]
pub struct Archive {
    bytes: Vec<u8>,
    index: HashMap<u16, Range<usize>>,
}

impl Archive {
    pub fn parse(bytes: Vec<u8>) -> Result<Self, String> {
        let cut_short = || "its index lies past its end, so it is cut short or is no archive".to_string();
        let index_offset = u32::from_le_bytes(*bytes.first_chunk().ok_or_else(cut_short)?);
        let index = bytes.get(index_offset as usize..).and_then(<[u8]>::split_first_chunk);
        let (count, entries) = index.ok_or_else(cut_short)?;
        let entries = entries.as_chunks::<ENTRY_BYTES>().0;
        let mut index = HashMap::new();
        for entry in entries.get(..usize::from(u16::from_le_bytes(*count))).ok_or_else(cut_short)? {
            let number = u16::from_le_bytes([entry[0], entry[1]]);
            // A check byte comes first. The game ignores it, and so mods get it wrong.
            let start = u64::from(u32::from_le_bytes([entry[2], entry[3], entry[4], entry[5]])) + 1;
            let end = start + u64::from(u16::from_le_bytes([entry[6], entry[7]]));
            if end > bytes.len() as u64 {
                return Err(format!("resource {number} lies past its end"));
            }
            index.entry(number).or_insert(start as usize..end as usize);
        }
        Ok(Self { bytes, index })
    }

    pub fn get(&self, number: u16) -> Option<&[u8]> {
        self.index.get(&number).map(|range| &self.bytes[range.clone()])
    }
}
