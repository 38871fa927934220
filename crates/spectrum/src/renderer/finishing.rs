//! The screen effects: sliced code between a sprite list's last entry and its end.
//!
//! In a game that has them, [`LIST_END`] starts with a jump, which taking a picture aims here if that picture is
//! lifted or filtered. A lift moves the copy's origin down the buffer, and a filter passes each byte through a table.
//!
//! A filter takes most of a frame. Only a level with a tint of its own is promised that time. In any other,
//! [`FINISH`] is aimed at [`SUSPEND`](super::interrupt::SUSPEND) until the filter is done, so a picture that
//! needs another frame gets one.

use beamsmith_game_api::effects::{MOST_LIFT, ScreenEffects};
use beamsmith_z80::prelude::*;

use super::interrupt::FINISH;
use crate::beam::{Beam, Switching};
use crate::buffer::{PITCH, ROW_BYTES};
use crate::colour::{Hue, attribute};
use crate::design::Design;
use crate::labels::{COPY_ORIGIN, LIST_END};
use crate::memory::RENDERER_SPACE;
use crate::sprites::{Routine, Slicing};

/// Where [`LIST_END`] leads while a picture has effects to come.
pub const TREAT: Label = Label::named("treat_picture");
/// Where it leads otherwise.
pub const IDLE: Label = Label::named("list_is_done");
/// Where [`FINISH`] leads unless a picture may take another frame.
pub const RUN_ON: Label = Label::named("run_on_in_border");
/// The filter's tables, each at the start of a page. Game code fills one while the renderer may be reading the other.
pub const TABLES: [Label; 2] = [Label::named("first_filter"), Label::named("second_filter")];
/// Every attribute that does not flash.
pub const TABLE_BYTES: usize = 128;

/// The effects of the picture on offer.
pub mod offer {
    use super::Label;

    /// A word: where [`LIST_END`](super::LIST_END) is to lead.
    pub const LIST_END: Label = Label::named("offer_list_end");
    /// Two bytes: the rows to lift, and the rows to filter.
    pub const ROWS: Label = Label::named("offer_rows");
    /// A word: where [`FINISH`](super::FINISH) is to lead. Only a game with filters has it.
    pub const FINISH: Label = Label::named("offer_finish");
    /// A byte: the page of the filter's table, likewise.
    pub const TABLE: Label = Label::named("offer_filter");
}

/// What is left of [`offer::ROWS`].
const ROWS_LEFT: Label = Label::named("rows_to_treat");
const FILTER_ROW: Label = Label::named("filter_row");
/// The instructions that load the row's address and the table's page.
const AIM_AT_ROW: Label = Label::named("aim_at_row");
const AIM_AT_TABLE: Label = Label::named("aim_at_filter");
const LIFTED: Label = Label::named("is_lifted");
const TREATED: Label = Label::named("is_treated");

/// Which effects a game has.
#[derive(Clone, Copy, Debug)]
pub struct Effects {
    pub has_filters: bool,
    pub has_shake: bool,
}

impl Effects {
    pub fn of(effects: &ScreenEffects) -> Self {
        Self { has_filters: effects.has_filters, has_shake: effects.has_shake }
    }

    pub fn are_used(self) -> bool {
        self.has_filters || self.has_shake
    }
}

/// A jump to the label after it, which can be aimed elsewhere, if it `is_needed`.
pub fn hook(is_needed: bool, usual: Label) -> Code {
    let mut code = Code::new();
    if is_needed {
        z80! { code; jp usual; label usual; }
    }
    code
}

/// Takes over the effects of the picture on offer. Changes A and HL.
pub fn take_offer(beam: &mut Beam, effects: Effects) {
    let [mut always, mut filter]: [Code; 2] = Default::default();
    z80! { always; ld HL, [offer::LIST_END]; ld [LIST_END + 1], HL; ld HL, [offer::ROWS]; ld [ROWS_LEFT], HL; }
    z80! { filter; ld HL, [offer::FINISH]; ld [FINISH + 1], HL; ld A, [offer::TABLE]; ld [AIM_AT_TABLE + 1], A; }
    for (_, step) in
        [(effects.are_used(), always), (effects.has_filters, filter)].iter().filter(|step| step.0)
    {
        beam.step(Switching::WithFreeBc, step);
    }
}

/// Code that counts or branches, and the sliced routine that it runs into. No sprite follows, so DE is free.
struct Stage {
    head: Code,
    routine: Routine,
}

pub struct Finishing {
    effects: Effects,
    rows: u32,
    lift_row: Stage,
    start_filter: Stage,
    filter_row: Stage,
    end: Stage,
}

impl Finishing {
    pub fn new(design: &Design) -> Self {
        let effects = design.effects;
        let [mut count_lifts, mut lifted, mut count_rows, mut treated]: [Code; 4] = Default::default();
        if effects.has_shake {
            z80! { count_lifts; ld HL, ROWS_LEFT; dec [HL]; jp M, LIFTED; }
        }
        z80! { count_rows;
            label FILTER_ROW; ld HL, ROWS_LEFT + 1; dec [HL];
            label AIM_AT_ROW; ld HL, 0;
            label AIM_AT_TABLE; ld D, 0;
            jp M, TREATED;
        }
        lifted.label(LIFTED);
        treated.label(TREATED);
        let to_lift = hook(true, IDLE).tstates() + count_lifts.tstates();
        let to_row = count_rows.tstates();
        let stage =
            |head: Code, lead: TStates, code: Code| Stage { head, routine: Routine::chained(lead, code) };
        Self {
            effects,
            rows: design.buffer.height,
            lift_row: stage(count_lifts, to_lift, lift_row(design)),
            filter_row: stage(count_rows, to_row, filter_row()),
            end: match effects.has_filters {
                true => stage(treated, to_row, end(effects)),
                false => stage(lifted.clone(), to_lift, end(effects)),
            },
            start_filter: stage(lifted, to_lift, start_filter()),
        }
    }

    /// The most slices that it takes from a picture that must keep its rate.
    pub fn slices(&self, slicing: Slicing, is_tinted: bool) -> u32 {
        let Effects { has_filters, has_shake } = self.effects;
        let stages = [
            (&self.lift_row, u32::from(has_shake) * u32::from(MOST_LIFT)),
            (&self.start_filter, u32::from(has_filters)),
            (&self.filter_row, u32::from(is_tinted) * self.rows),
            (&self.end, 1),
        ];
        let all = stages.iter().map(|(stage, times)| stage.routine.slices(slicing) * times);
        if has_shake || is_tinted { all.sum() } else { 0 }
    }

    /// Its code, variables and tables, which are in the renderer's bank so that no paging is needed.
    pub fn sections(&self, slicing: Slicing) -> Vec<Section> {
        let Effects { has_filters, has_shake } = self.effects;
        let stages = [
            (&self.lift_row, has_shake),
            (&self.start_filter, has_filters),
            (&self.filter_row, has_filters),
            (&self.end, true),
        ];
        let mut code = Code::new();
        code.label(TREAT);
        for (stage, _) in stages.into_iter().filter(|stage| stage.1) {
            z80! { code; append &stage.head; append stage.routine.code(slicing); }
        }
        z80! { code; label ROWS_LEFT; dw 0; label offer::LIST_END; dw IDLE; label offer::ROWS; dw 0; }
        let mut sections = Vec::new();
        if has_filters {
            z80! { code; label offer::FINISH; dw RUN_ON; label offer::TABLE; db TABLES[0].high(); }
            sections.extend(TABLES.map(|label| {
                let mut table = Code::new();
                z80! { table; label label; ds TABLE_BYTES; }
                Section::within("screen effects", [RENDERER_SPACE], table).aligned(256)
            }));
        }
        sections.push(Section::within("screen effects", [RENDERER_SPACE], code));
        sections
    }
}

/// Moves the picture up by a row, and blacks out the one that this brings in.
fn lift_row(design: &Design) -> Code {
    let mut code = Code::new();
    z80! { code;
        ld DE, PITCH;                        // A list of data does not leave it there.
        ld HL, [COPY_ORIGIN]; add HL, DE; ld [COPY_ORIGIN], HL;
        ld DE, (design.buffer.height as u16 - 1) * PITCH; add HL, DE;
        ld A, attribute(Hue::Black, Hue::Black, design.bright);
    }
    along_row(&mut code, &[instr!(ld[HL], A)]);
    z80! { code; ld HL, LIST_END; push HL; }
    code
}

fn start_filter() -> Code {
    let mut code = Code::new();
    z80! { code; ld HL, [COPY_ORIGIN]; ld [AIM_AT_ROW + 1], HL; ld HL, FILTER_ROW; push HL; }
    code
}

/// Passes the row at HL through the table in page D.
fn filter_row() -> Code {
    let mut code = Code::new();
    along_row(&mut code, &[instr!(ld E, [HL]), instr!(ld A, [DE]), instr!(ld[HL], A)]);
    z80! { code;
        ld DE, PITCH - (ROW_BYTES - 1); add HL, DE; ld [AIM_AT_ROW + 1], HL;
        ld HL, FILTER_ROW; push HL;
    }
    code
}

/// Does `each` to a row's bytes, and leaves HL at the last. No row straddles two pages.
fn along_row(code: &mut Code, each: &[Instr]) {
    for byte in 0..ROW_BYTES {
        code.extend((byte > 0).then_some(instr!(inc L)));
        code.extend(each.iter().copied());
    }
}

/// Puts both jumps back.
fn end(effects: Effects) -> Code {
    let mut code = Code::new();
    if effects.has_filters {
        z80! { code; ld HL, RUN_ON; ld [FINISH + 1], HL; }
    }
    z80! { code; ld HL, IDLE; ld [LIST_END + 1], HL; ld HL, LIST_END; push HL; }
    code
}
