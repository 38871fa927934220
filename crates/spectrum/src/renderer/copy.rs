//! The copy from the buffer to both screens, which keeps ahead of the beam.
//!
//! Sixteen bytes at a time are popped into both sets of registers and pushed onto a screen. IX walks the
//! left halves of the rows and IY the right. Bank 7 is paged in throughout, and every register is changed.

use beamsmith_z80::prelude::*;

use crate::beam::{self, Beam, LINES_PER_ROW, Switching};
use crate::buffer::{PITCH, ROW_BYTES, ROWS_PER_PAGE};
use crate::design::Design;
use crate::labels::{COPY_FRAME, COPY_ORIGIN, TEXT_SOURCES};
use crate::memory::{BITMAP_BYTES, LOW_SCREEN, WINDOW};
use crate::runtime::text::LINE_ROWS;

const HALF_ROW: u16 = ROW_BYTES / 2;
/// Code in a slow bank must be done before the first wait on any model, with a row to spare.
const END_OF_FREE_BORDER: TStates = TStates(13_700);

/// Schedules the copy. Returns its first part, which runs in the top border and so can lie in bank 7.
pub fn schedule(beam: &mut Beam, design: &Design) -> Code {
    let mut head = None;
    let mut previous = None;
    for row in row_order(design) {
        if head.is_none() && beam.latest() > END_OF_FREE_BORDER {
            let (mut jump, rest) = (Code::new(), COPY_FRAME.fresh());
            z80! { jump; jp rest; }
            beam.run(&jump);
            head = Some(std::mem::take(&mut beam.code));
            beam.code.label(rest);
        }
        beam.code.comment(format!("row {row}, at {}", beam.latest()));
        for (pointer, offset) in [(Index::IX, 0), (Index::IY, HALF_ROW)] {
            let starts_afresh = design.has_text && row % LINE_ROWS == 0;
            let from = previous.filter(|_| !starts_afresh);
            beam.step(Switching::WithFreeBc, &aim(pointer, from, row, offset, design));
            half_row(beam, pointer, attributes(row, design) + offset);
        }
        assert!(beam.is_ahead_of(u32::from(row) * LINES_PER_ROW), "the beam reaches row {row} first");
        previous = Some(row);
    }
    head.expect("the copy outlasts the top border")
}

/// Rows four apart follow one another, since that step is cheapest. With text, each line is done in turn.
fn row_order(design: &Design) -> Vec<u16> {
    let height = design.buffer.height as u16;
    let band = if design.has_text { LINE_ROWS } else { height };
    let mut rows: Vec<u16> = (0..height).collect();
    rows.sort_by_key(|row| (row / band, row % band % ROWS_PER_PAGE));
    rows
}

/// Rows show the screens in the order 5 7 7 5, or the reverse, so each row of attributes serves two.
fn attributes(row: u16, design: &Design) -> Address {
    let switches_after = beam::switches(design.buffer.height) - u32::from(row).div_ceil(2);
    let screen = if switches_after.is_multiple_of(2) { LOW_SCREEN } else { WINDOW };
    screen + BITMAP_BYTES + row / 2 * ROW_BYTES
}

/// Points `pointer` at `offset` bytes along `row`, given the row that it was on. Changes DE and SP.
fn aim(pointer: Index, from: Option<u16>, row: u16, offset: u16, design: &Design) -> Code {
    let mut code = Code::new();
    let distance = match from {
        Some(from) if row == from + ROWS_PER_PAGE => {
            match pointer {
                Index::IX => z80! { code; inc IXH; },
                Index::IY => z80! { code; inc IYH; },
            }
            return code;
        }
        Some(from) => row.wrapping_sub(from).wrapping_mul(PITCH),
        None if design.has_text => {
            z80! { code;
                ld SP, [TEXT_SOURCES + row / LINE_ROWS * 2];  // The buffer's origin or the text layer's,
                pop pointer;                                  // chosen in the same time.
            }
            row * PITCH + offset
        }
        None => {
            z80! { code; ld pointer, [COPY_ORIGIN]; }
            offset
        }
    };
    z80! { code; ld DE, distance; add pointer, DE; }
    code
}

/// Copies sixteen bytes from `pointer`.
///
/// A switch needs BC and AF, so those are filled last and emptied first, and each step ends with them free.
fn half_row(beam: &mut Beam, pointer: Index, destination: Address) {
    let mut steps: [Code; 9] = Default::default();
    z80! { steps[0];
        ld SP, pointer;
        pop HL;                          // Bytes 0 and 1.
    }
    z80! { steps[1]; pop DE; }
    z80! { steps[2];
        pop BC; pop AF;
        exx; ex AF, AF;                  // The first eight wait in the other set.
    }
    z80! { steps[3]; pop HL; pop DE; }
    z80! { steps[4];
        pop BC; pop AF;
        ld SP, destination + HALF_ROW;   // Pushes go backwards,
        push AF; push BC;                // so bytes 15 to 12 come first.
    }
    z80! { steps[5]; push DE; push HL; }
    z80! { steps[6];
        exx; ex AF, AF;                  // The first eight again.
        push AF; push BC;
    }
    z80! { steps[7]; push DE; }
    z80! { steps[8]; push HL; }
    steps.iter().for_each(|step| beam.step(Switching::WithFreeBc, step));
}
