//! The code that runs in the interrupt.
//!
//! A picture's first frame copies the picture before it to the screens, draws the tiles and starts on the
//! sprites. At 25 fps a second frame finishes them. Game code has what is left of each frame after the last
//! switch, and is interrupted wherever it has got to. If it has no picture ready the old one stays.

pub mod background;
pub mod border;
mod copy;
pub mod finishing;
pub mod interrupt;
pub mod paging;
pub mod slices;
mod sorted;
pub mod sorting;

use beamsmith_z80::prelude::*;

use crate::beam::{Beam, Switching};
use crate::design::Design;
use crate::labels::*;
use crate::memory::*;
use slices::Handover;
use sorted::Relay;

/// The four ways through a frame.
#[derive(Clone, Debug)]
struct Frames<T> {
    /// The copy's rest and the tiles.
    first: T,
    /// A frame that goes on with a picture's sprites.
    second: T,
    /// After the copy, if no picture is on offer.
    no_picture: T,
    /// A frame with no copy.
    hold: T,
}

/// What every frame of one family starts with.
#[derive(Clone, Debug)]
struct Opening {
    family: Family,
    entry: Code,
    copy_head: Code,
    copy_end: TStates,
    /// The first frame's last switch, if the tiles go on in the second.
    paused_at: Option<TStates>,
    /// The routines that sort the cells, if they are sorted.
    sorting: Option<Code>,
}

/// One family's counted code, which does not depend on the sprites or on the length of a slice.
#[derive(Clone, Debug)]
pub struct Schedule {
    pub family: Family,
    opening: Opening,
    /// When the copy ends and the tiles begin.
    pub copy_end: TStates,
    /// The copy's rest and the tiles.
    pub first_frame: Handover,
    pub second_frame: Handover,
    no_picture: Handover,
    hold: Handover,
}

impl Schedule {
    pub fn new(family: Family, design: &Design) -> Self {
        let (opening, mut frames) = Opening::new(family, design);
        interrupt::resume(&mut frames.second, design);
        let is_last = design.frames_per_picture == 1 || opening.paused_at.is_some();
        Self {
            family,
            copy_end: opening.copy_end,
            opening,
            first_frame: Handover::to_sprites(frames.first, design, is_last),
            second_frame: Handover::after(frames.second),
            no_picture: Handover::to_idling(frames.no_picture, design),
            hold: Handover::to_idling(frames.hold, design),
        }
    }

    /// How many slices run before a picture's last switch.
    pub fn capacity(&self, design: &Design, slice: TStates) -> u32 {
        self.handovers(design).map(|handover| handover.capacity(slice)).sum()
    }

    /// The first frame's last switch, if the tiles go on in the second and the sprites start there.
    pub fn paused_at(&self) -> Option<TStates> {
        self.opening.paused_at
    }

    /// The way into the sprites in each frame that draws them.
    pub fn handovers(&self, design: &Design) -> impl DoubleEndedIterator<Item = &Handover> {
        let goes_on = design.frames_per_picture == 2 && self.paused_at().is_none();
        [&self.first_frame].into_iter().chain(goes_on.then_some(&self.second_frame))
    }

    /// The renderer, with the sections of a fixed address or a large size first.
    pub fn sections(&self, design: &Design, slice: TStates) -> Vec<Section> {
        let frames = Frames {
            first: self.first_frame.code(slice),
            second: self.second_frame.code(slice),
            no_picture: self.no_picture.code(slice),
            hold: self.hold.code(slice),
        };
        self.opening.sections(design, slice, frames, SHOW_SHADOW)
    }
}

impl Opening {
    /// Also returns each frame as far as it is the same however the sprites are drawn.
    fn new(family: Family, design: &Design) -> (Self, Frames<Beam>) {
        let mut entry = Beam::at_interrupt(family, design.buffer.height);
        let (mut second, mut beam) = interrupt::enter(&mut entry);
        second.code.label(RESUME_FRAME);
        let mut hold = beam.fork();
        hold.code.label(HOLD_FRAME);

        let (mut page, mut test, head) = (Code::new(), Code::new(), Label::named("copy_in_border"));
        z80! { page; label COPY_FRAME; ld A, family.port_value(SHADOW_BANK) | beam.screen_bit(); ld BC, PAGING_PORT; out [C], A; jp head; }
        beam.run(&page);
        entry.code.append(std::mem::take(&mut beam.code));
        beam.code.label(head);
        let copy_head = copy::schedule(&mut beam, design);
        let copy_end = beam.latest();

        let no_picture_label = Label::named("no_picture");
        z80! { test; ld A, [GATE]; or A; jp Z, no_picture_label; }
        beam.step(Switching::WithFreeBc, &test);
        let mut no_picture = beam.fork();
        no_picture.code.label(no_picture_label);
        finishing::take_offer(&mut beam, design.effects);
        take_offer(&mut beam);
        let sorting = design.layers.are_sorted().then(|| sorting::routines(&beam, design));
        let mut relay = Relay::none();
        if sorting.is_some() {
            relay = Relay::new(&mut second, design);
            sorting::schedule(&mut beam, design);
        }
        background::schedule(&mut beam, design, &mut relay);
        let paused_at = relay.finish(&mut beam);
        (
            Self { family, entry: entry.code, copy_head, copy_end, paused_at, sorting },
            Frames { first: beam, second, no_picture, hold },
        )
    }

    fn sections(&self, design: &Design, slice: TStates, frames: Frames<Code>, flipped: u8) -> Vec<Section> {
        let family = self.family;
        let fast = |name: &str, code: Code| Section::within(name, [RENDERER_SPACE], code);
        let (mut table, mut other_frames, mut exits) = (Code::new(), Code::new(), Code::new());
        table.bytes([INTERRUPT_HANDLER.0.to_le_bytes()[0]; 257]);
        z80! { other_frames; append frames.second; append frames.no_picture; append frames.hold; }
        z80! { exits; append interrupt::finish(design); append interrupt::suspend(design); append interrupt::leave(family, design); }
        let slicing = design.slicing(slice).expect("the slice was chosen to suit");
        let [within, between] = slices::switches(family, slice);
        let mut sections = vec![
            Section::fixed("interrupt table", RENDERER_BANK, INTERRUPT_TABLE, table),
            Section::fixed("interrupt", RENDERER_BANK, INTERRUPT_HANDLER, self.entry.clone()),
            fast("renderer's variables", interrupt::variables(family)).aligned(8),
            Section::within("copy in the top border", [SHADOW_SPACE], self.copy_head.clone()),
            fast("copy and tiles", frames.first),
            fast("frames with no tiles", other_frames),
            fast("switch within a sprite", within),
            fast("switch between sprites", between),
            fast("end of the sprite list", slices::list_end(slicing, design)),
            fast("return to the game", exits),
            Section::within("blank screen", [LOW_SPACE], interrupt::wipe(family)),
        ];
        sections.extend(
            self.sorting.clone().map(|code| fast("sorting the cells", code).aligned(sorting::ALIGNMENT)),
        );
        if design.effects.are_used() {
            sections.extend(finishing::Finishing::new(design).sections(slicing));
        }
        if design.is_banked {
            sections.push(fast("sprite paging", paging::pagers(family, design, flipped)).aligned(64));
        }
        sections
    }
}

/// Lets the game go on, and sets the registers for the tiles from the picture that it offered.
fn take_offer(beam: &mut Beam) {
    let [mut mode, mut origin, mut cells]: [Code; 3] = Default::default();
    z80! { mode; label TAKEN; xor A; ld [GATE], A; ld SP, offer::MODE; pop HL; }
    z80! { origin; ld [FRAME_MODE], HL; pop HL; ld [COPY_ORIGIN], HL; pop IX; }
    z80! { cells; pop BC; pop DE; }
    let page = |beam: &Beam| {
        let (mut code, shown) = (Code::new(), if beam.screen_bit() == 0 { Reg8::D } else { Reg8::H });
        z80! { code; pop HL; ld D, [HL]; ld H, D; set SHOW_SHADOW.ilog2(), H; ld BC, PAGING_PORT; out [C], shown; exx; }
        code
    };
    beam.step(Switching::WithFreeBc, &mode);
    beam.step(Switching::WithFreeBc, &origin);
    beam.make_room(Switching::WithFreeBc, &page(beam), crate::beam::LONGEST_LEAD);
    beam.run(&page(beam));
    beam.step(Switching::WithAlternates, &cells);
}
