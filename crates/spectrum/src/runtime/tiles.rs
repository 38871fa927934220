//! Reading and changing the map's cells.
//!
//! Two pages give the address of each kind's **chooser**, which lies just after its action and its tile's number.
//! That is a routine: for a request in BC it sets Z and gives the cell's new byte in B and the change's flags in C,
//! or else clears Z. It changes A. It searches by halves, so a tile that can become many others costs little more.

use std::collections::{BTreeMap, HashMap};

use beamsmith_game_api::entry::*;
use beamsmith_game_api::runtime::tiles::{self, flags};
use beamsmith_game_api::{Change, Game, Home, Module, NO_TILE, TileMap};
use beamsmith_z80::prelude::*;

use super::{always, longest_time, paging};
use crate::buffer::{TILE, WIDTH};
use crate::design::{Design, MapBank};
use crate::labels::{PORT_VALUES, level};
use crate::memory::PAGING_PORT;
use crate::renderer::interrupt;
use crate::tiles::joins;
use crate::tiles::set::TileSet;

const CHANGE_IN_MAP: Label = Label::named("change_in_map");

/// Pages the even plane in. Changes AF and BC.
fn page_map(design: &Design) -> Code {
    let mut code = Code::new();
    match design.map_bank.bank() {
        Some(bank) => z80! { code;
            ld A, bank; ld [PAGED_BANK], A;
            ld A, [PORT_VALUES + bank.0]; ld BC, PAGING_PORT; out [C], A;
        },
        None => z80! { code; call PAGE_MAP; },
    }
    code
}

/// Pages in the bank that a variable has, unless all of a map lies in one. Changes AF.
fn page_part(design: &Design, bank: Value) -> Code {
    let mut code = Code::new();
    if !matches!(design.map_bank, MapBank::Whole(_)) {
        z80! { code; push BC; ld A, [bank]; call PAGE_BANK; pop BC; }
    }
    code
}

/// Goes to `outside` with carry set, unless the map has column E and row D. Changes AF and HL.
fn test_cell(outside: impl Fn() -> Instr) -> Code {
    let mut code = Code::new();
    z80! { code;
        ld HL, [MAP_LAST];
        ld A, L; cp E; emit outside();
        ld A, H; cp D; emit outside();
    }
    code
}

/// Points HL at that cell. Changes AF.
fn find_cell() -> Code {
    let (mut code, same_page) = (Code::new(), Label::local("same_page"));
    z80! { code;
        ld L, D; ld H, MAP_ROWS.high();
        ld A, [HL]; inc H; ld H, [HL];      // The row starts at H and A.
        add A, E; ld L, A;
        jr NC, same_page; inc H;
        label same_page;
    }
    code
}

/// Pages the tables in, and points HL at the chooser for the byte in L. Changes A, and clears Z.
fn find_chooser(design: &Design) -> Code {
    let mut code = page_part(design, level::TABLES_BANK.into());
    z80! { code; ld A, [level::RECORD_PAGES]; ld H, A; ld A, [HL]; inc H; ld H, [HL]; ld L, A; }
    code
}

/// [`GET_TILE`].
pub fn get_tile(design: &Design) -> Module {
    let (mut code, [outside, meaning]) = (Code::new(), ["outside", "meaning"].map(Label::local));
    z80! { code;
        label GET_TILE; append test_cell(|| instr!(jr C, outside));
        ld A, [PAGED_BANK]; push AF;
        append page_map(design); append find_cell();
        ld L, [HL]; ld H, TILE_MEANINGS.high(); ld A, [HL]; ld [meaning + 1], A;
        append find_chooser(design);
        dec HL; ld B, [HL]; dec HL; ld C, [HL];     // The tile's number,
        dec HL; ld D, [HL]; dec HL; ld E, [HL];     // and the action.
        ld H, B; ld L, C;
        pop AF; ld [PAGED_BANK], A; append interrupt::page_bank_in_a();
        label meaning; ld A, 0; ret;
        label outside; ld HL, NO_TILE; xor A; ret;
    }
    always("read a tile", code)
}

/// [`CHANGE_TILE`], and the part of it that can lie beside the map if it need see no other bank.
pub fn change_tile(game: &Game, design: &Design) -> [Module; 2] {
    let (mut entry, mut body, refused) = (Code::new(), Code::new(), Label::local("refused"));
    z80! { entry;
        label CHANGE_TILE; ld A, [PAGED_BANK]; push AF;
        append page_map(design);
        call CHANGE_IN_MAP; jr C, refused;
        pop AF; ld [PAGED_BANK], A; append interrupt::page_bank_in_a(); ret; // That leaves carry clear.
        label refused; pop AF; call PAGE_BANK; scf; ret;
    }
    z80! { body; label CHANGE_IN_MAP; append tiles::whole_tile(game, one_cell(game, design)); }
    let home = if matches!(design.map_bank, MapBank::Whole(_)) { Home::Map } else { Home::Always };
    [always("change a tile", entry), Module::new("change a tile", home, body)]
}

/// What [`tiles::whole_tile`] asks for, with the even plane paged in before and after.
fn one_cell(game: &Game, design: &Design) -> Code {
    let [jump, refused, left, right] = ["jump", "refused", "left_byte", "right_byte"].map(Label::local);
    let has_odd_plane = game.levels.iter().any(|level| level.map.width * TILE > WIDTH);
    let page_even = || page_part(design, level::PLANE_BANKS.into());
    let mut code = Code::new();
    z80! { code;
        ld B, H; ld C, L;
        append test_cell(|| instr!(ret C)); append find_cell();
        push HL;
    }
    if has_odd_plane {
        z80! { code;
            dec HL; ld A, [HL]; ld [left + 1], A; inc HL;
            inc HL; ld A, [HL]; ld [right + 1], A; dec HL;
        }
    }
    z80! { code;
        ld L, [HL]; append find_chooser(design);
        call jump; jr NZ, refused;
    }
    match has_odd_plane {
        true => code.append(write_both_planes(design, [left, right])),
        false => z80! { code; append page_even(); pop HL; ld [HL], B; },
    }
    z80! { code;
        ld A, C; or A; ret;
        label refused; append page_even(); pop HL; scf; ret;
        label jump; jp [HL];
    }
    code
}

/// Pops the address of a cell in column E, and puts B there. Mends the odd plane there and on the left. Keeps C.
///
/// The instructions at `left` and `right` load the neighbours' bytes.
fn write_both_planes(design: &Design, [left, right]: [Label; 2]) -> Code {
    let [at_end, at_start] = ["at_row_end", "at_row_start"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        ld A, [level::JOIN_PAGES]; ld H, A;
        ld A, [MAP_LAST]; sub E; jr Z, at_end;          // A row's end is column 0 of the joins.
        label right; ld L, 0; ld A, [HL];
        label at_end;
        ld D, H; ld L, B; append joins::look_up();
        ld H, D; ld D, A;                               // The cell's own odd index.
        ld L, B; ld A, [HL];
        label left; ld L, 0; append joins::look_up();
        pop HL; push AF;                                // That of the cell on its left.
        append page_part(design, level::PLANE_BANKS.into());
        ld [HL], B;
        append page_part(design, level::PLANE_BANKS + 1);
        ld A, [level::TO_ODD_CELLS]; add A, L; ld L, A;
        ld A, [level::TO_ODD_CELLS + 1]; adc A, H; ld H, A;
        ld [HL], D;
        pop AF; dec E; inc E; jr Z, at_start;
        dec HL; ld [HL], A;
        label at_start;
        append page_part(design, level::PLANE_BANKS.into());
    }
    code
}

/// An upper bound for one call of [`CHANGE_TILE`] in a level.
pub fn change_time(game: &Game, design: &Design, map: &TileMap) -> TStates {
    let time = |code: &Code| {
        let is_paging = |instr: &&Instr| [instr!(call PAGE_BANK), instr!(call PAGE_MAP)].contains(instr);
        // A refusal comes after the first `ret`, and is quicker than what it leaves out.
        let way: Code =
            code.instrs().copied().take_while(|&instr| instr != instr!(ret)).chain([instr!(ret)]).collect();
        longest_time(&way) + longest_time(&paging().code) * way.instrs().filter(is_paging).count() as u32
    };
    let search = map.kinds.iter().map(|kind| chooser(&kind.changes).1).max().unwrap_or_default();
    let cell = time(&one_cell(game, design)) + instr!(jp[HL]).tstates() + SHARED_CHOOSER + search;
    let around = longest_time(&tiles::whole_tile(game, Code::new())) * map.pieces();
    time(&change_tile(game, design)[0].code) + around + cell * tiles::cells_per_change(map)
}

/// The jump to a chooser that another kind has too.
const SHARED_CHOOSER: TStates = TStates(10);

/// Two pages of addresses, then the records that they lead to.
pub fn records(set: &TileSet) -> Code {
    let (mut records, mut addresses, mut known) = (Code::new(), [Value::number(0); 256], HashMap::new());
    for (index, kind) in &set.kinds {
        z80! { records; dw kind.action, kind.number; }
        let start = records.here("chooser");
        addresses[usize::from(*index)] = start.into();
        match *known.entry(&kind.changes).or_insert(start) {
            first if first == start || kind.changes.is_empty() => records.append(chooser(&kind.changes).0),
            first => z80! { records; jp first; },
        }
    }
    let mut code = Code::new();
    addresses.iter().for_each(|address| code.db(address.low()));
    addresses.iter().for_each(|address| code.db(address.high()));
    code.append(records);
    code
}

/// The chooser for some changes, and its longest time.
fn chooser(changes: &[Change]) -> (Code, TStates) {
    let mut by_high = BTreeMap::<u8, Vec<&Change>>::new();
    changes.iter().for_each(|change| by_high.entry((change.request >> 8) as u8).or_default().push(change));
    let (mut code, mut passed, mut longest) = (Code::new(), TStates(0), TStates(0));
    let last = by_high.keys().next_back().copied();
    for (high, mut changes) in by_high {
        changes.sort_by_key(|change| change.request);
        let (mut test, other, (search, time)) = (Code::new(), Label::local("other"), by_low(&changes));
        z80! { test; ld A, B; cp high; }
        match Some(high) == last {
            true => z80! { test; ret NZ; },
            false => test.branch_if(Condition::NZ, other),
        }
        z80! { code; append &test; ld A, C; append search; label other; }
        passed += test.tstates() + BRANCH_TAKEN;
        longest = longest.max(passed + instr!(ld A, C).tstates() + time);
    }
    code.extend(last.is_none().then_some(instr!(ret)));
    (code, longest)
}

/// The most by which a branch can be slower than a `jp`.
const BRANCH_TAKEN: TStates = TStates(2);

/// The part of a chooser that finds the low byte of a request in A, among changes that are in order.
fn by_low(changes: &[&Change]) -> (Code, TStates) {
    /// Up to so many are quickest tried in turn.
    const FEW: usize = 2;
    let mut code = Code::new();
    if changes.len() <= FEW {
        for (place, change) in changes.iter().enumerate() {
            z80! { code; cp change.request as u8; ld BC, change.kind << 8 | u16::from(flags(change)); }
            code.push(if place + 1 < changes.len() { instr!(ret Z) } else { instr!(ret) });
        }
        let time = code.tstates();
        return (code, time);
    }
    let (lower, upper) = changes.split_at(changes.len() / 2);
    let is_upper = Label::local("is_upper");
    z80! { code; cp upper[0].request as u8; }
    code.branch_if(Condition::NC, is_upper);
    let ([lower, upper], test) = ([lower, upper].map(by_low), code.tstates() + BRANCH_TAKEN);
    z80! { code; append lower.0; label is_upper; append upper.0; }
    (code, test + lower.1.max(upper.1))
}
