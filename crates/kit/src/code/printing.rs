//! Printing pages of text, and the values in their fields.

use beamsmith_art::Hue;
use beamsmith_game_api::encode_text;
use beamsmith_game_api::entry::{PRINT, TEXT_COLOURS};
use beamsmith_z80::prelude::*;

use super::{Context, Library};
use crate::screens::Page;
use crate::state::*;
use crate::text::Field;

/// Room for the text of any field.
pub const BUFFER: Label = Label::named("kit_text_buffer");
const BUFFER_BYTES: usize = 10;
/// Writes HL in the buffer as five digits. Keeps DE.
const SPELL_NUMBER: Label = Label::named("kit_spell_number");
const PLACE_VALUES: [i32; 5] = [10_000, 1000, 100, 10, 1];

/// The routine that prints a field from column E of line D.
pub fn print_field(field: Field) -> Label {
    Label::global(format!("kit_print_{}", field.name()))
}

fn sign(character: &str) -> u8 {
    encode_text(character).expect("it is one of the signs")[0]
}

/// Prints a page, and returns.
pub fn print_page(page: &Page) -> Code {
    let (mut code, mut texts) = (Code::new(), Code::new());
    for (number, line) in page {
        let at = |column: u8| u16::from_le_bytes([column, *number]);
        z80! { code; ld HL, texts.here("text"); ld DE, at(0); call PRINT; }
        z80! { texts; bytes &line.codes; db 0; }
        line.fields
            .iter()
            .for_each(|&(field, column)| z80! { code; ld DE, at(column); call print_field(field); });
    }
    code! { append code; ret; append texts; }
}

impl Context<'_> {
    fn paper(&self) -> Hue {
        self.kit.settings.paper.unwrap_or(Hue::Black)
    }

    /// Sets the colours of text, with the game's own ink if `ink` is nothing or would not show.
    fn use_ink(&self, ink: Option<Hue>) -> Code {
        let usual = if self.paper() == Hue::White { Hue::Black } else { Hue::White };
        let ink = ink.filter(|&ink| ink != self.paper()).or(self.kit.settings.ink).unwrap_or(usual);
        code! { push DE; ld DE, u16::from_le_bytes([ink as u8, self.paper() as u8]); call TEXT_COLOURS; pop DE; }
    }
}

pub(super) fn offer(context: &Context, library: &mut Library) {
    library.cold(code! { label BUFFER; bytes [0; BUFFER_BYTES]; });
    library.cold(code! { label USUAL_COLOURS; append context.use_ink(None); ret; });
    library.cold(spell_number());
    for field in Field::ALL {
        let width = context.screens.widths[field as usize];
        let number = |load: Code| {
            code! { append load; call SPELL_NUMBER; ld HL, BUFFER + (PLACE_VALUES.len() - width); jp PRINT; }
        };
        let body = match field {
            Field::Health => hearts(context),
            Field::Keys => keys(context),
            Field::Lives => number(code! { ld HL, [LIVES]; ld H, 0; }),
            Field::Level => number(code! { ld HL, [CURRENT_LEVEL]; ld H, 0; inc HL; }),
            Field::Score => number(code! { ld HL, [SCORE]; }),
            Field::Pickups => number(code! { ld HL, [PICKUPS_LEFT]; }),
        };
        library.cold(code! { label print_field(field); append body; });
    }
}

fn spell_number() -> Code {
    locals!(digit, again);
    let mut code = code! { label SPELL_NUMBER; push DE; ld DE, BUFFER; };
    PLACE_VALUES.iter().for_each(|value| z80! { code; ld BC, -value; call digit; });
    code! {
        append code; xor A; ld [DE], A; pop DE; ret;
        label digit; ld A, b'0' - 1;
        label again; inc A; add HL, BC; jr C, again; sbc HL, BC; ld [DE], A; inc DE; ret;
    }
}

fn hearts(context: &Context) -> Code {
    locals!(next_heart, is_lost);
    code! {
        append context.use_ink(Some(Hue::Red));
        ld HL, BUFFER; ld A, [HERO_HEALTH]; ld B, context.kit.hero.health;
        label next_heart; ld [HL], sign("♡"); or A; jr Z, is_lost; dec A; ld [HL], sign("♥");
        label is_lost; inc HL; djnz next_heart;
        ld [HL], B; ld HL, BUFFER; call PRINT; jp USUAL_COLOURS;
    }
}

/// A key that is named after a colour shows in it.
fn keys(context: &Context) -> Code {
    let mut code = Code::new();
    for (number, name) in context.kit.keys.iter().enumerate() {
        locals!(is_missing);
        z80! { code;
            append context.use_ink(Hue::named(name).or(Some(Hue::Yellow)));
            ld HL, b' '; ld A, [KEYS_HELD + number]; or A; jr Z, is_missing; ld L, sign("⚷");
            label is_missing; ld [BUFFER], HL; ld HL, BUFFER; push DE; call PRINT; pop DE; inc E;
        }
    }
    code! { append code; jp USUAL_COLOURS; }
}
