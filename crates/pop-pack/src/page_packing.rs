//! Packing pages for the file, and the routine that unpacks them with the accelerator.
//!
//! Pages shrink to a third, and unpacking takes about the time that this saves in reading. ZX0 would pack them
//! smaller, but copies byte by byte.
//!
//! A packed page is a list of steps, and unpacks at the start of window 3:
//!
//! | Bytes | Meaning |
//! |---|---|
//! | 1, then that many | bytes to copy as they are |
//! | 1 | the length of a repeat, or 0 for a pause |
//! | 2 | a repeat's address. It ends before the place that it is copied to |
//! | or 1 | after a pause: 1 to go on, or 0 at the end |

use beamsmith_sprinter::{
    exe::runtime::{PAGE_TABLE, POLL},
    hardware::{
        Window,
        accelerator::{COPY, LENGTH, OFF},
    },
};
use beamsmith_z80::prelude::*;

const SOURCE: Window = Window::W1;
const TARGET: Window = Window::W3;
const LONGEST: usize = u8::MAX as usize;
/// A step has four bytes of its own, so no shorter repeat saves any.
const SHORTEST_REPEAT: usize = 5;
/// Interrupts are let in after this many bytes, which take well under 3 ms.
const BYTES_BETWEEN_PAUSES: usize = 768;
/// How many earlier places are tried for a repeat.
const TRIES: usize = 48;

/// Pages as the file has them.
#[derive(Debug, Clone)]
pub struct StoredPages {
    pub pages: Vec<Vec<u8>>,
    /// They are not if one would then be longer than a bank.
    pub are_packed: bool,
}

impl StoredPages {
    pub fn new(plain: &[Vec<u8>]) -> Self {
        let packed: Vec<Vec<u8>> = plain.iter().map(|page| pack(page)).collect();
        let are_packed = packed.iter().all(|page| page.len() <= Bank::SIZE);
        Self { pages: if are_packed { packed } else { plain.to_vec() }, are_packed }
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }
}

/// For each place, the last one before it that starts with the same few bytes.
fn chains(page: &[u8]) -> Vec<Option<u16>> {
    let mut last = vec![None; 1 << 16];
    let link = |(place, bytes): (usize, &[u8])| {
        let hash = bytes.iter().fold(0_u32, |hash, &byte| (hash + u32::from(byte)).wrapping_mul(0x9E37_79B1));
        last[(hash >> 16) as usize].replace(place as u16)
    };
    page.windows(SHORTEST_REPEAT).enumerate().map(link).collect()
}

/// The length and the place of the longest repeat that could start at `place`.
fn longest_repeat(page: &[u8], earlier: &[Option<u16>], place: usize) -> (usize, usize) {
    let step = |place: &usize| earlier.get(*place).copied().flatten().map(usize::from);
    let repeat = |source: usize| {
        let pairs = page[source..place].iter().zip(&page[place..]).take(LONGEST);
        (pairs.take_while(|(old, new)| old == new).count(), source)
    };
    std::iter::successors(step(&place), step).take(TRIES).map(repeat).max().unwrap_or_default()
}

fn pack(page: &[u8]) -> Vec<u8> {
    let (earlier, mut packed) = (chains(page), Vec::new());
    // Bytes from `written` up to `place` are yet to be written as they are.
    let (mut written, mut place, mut paused) = (0, 0, 0);
    loop {
        let (length, source) = longest_repeat(page, &earlier, place);
        let pauses =
            place == page.len() || place - written == LONGEST || place - paused >= BYTES_BETWEEN_PAUSES;
        if !pauses && (length < SHORTEST_REPEAT || longest_repeat(page, &earlier, place + 1).0 > length + 1) {
            place += 1;
            continue;
        }
        packed.push((place - written) as u8);
        packed.extend(&page[written..place]);
        if pauses {
            packed.extend([0, u8::from(place < page.len())]);
            paused = place;
        } else {
            packed.push(length as u8);
            packed.extend((TARGET.base() + source as u16).to_le_bytes());
            place += length;
        }
        if paused == page.len() {
            return packed;
        }
        written = place;
    }
}

/// `unpack_bank`: unpacks the page in bank A, by way of the bank `spare`. Changes AF, BC, DE and HL.
pub fn unpacker(spare: Bank) -> Code {
    let [step, repeat, pause, done] = ["step", "repeat", "pause", "done"].map(Label::local);
    let mut code = Code::new();
    z80! { code;
        label Label::named("unpack_bank");
        di;
        ld L, A; ld H, PAGE_TABLE.high();
        in_ A, [SOURCE.port()]; ld B, A;
        in_ A, [TARGET.port()]; ld C, A; push BC;  // The windows, to be put back.
        ld A, [PAGE_TABLE + spare]; out [TARGET.port()], A;
        ld C, [HL]; ld [HL], A;                    // The two banks exchange their pages.
        ld A, C; ld [PAGE_TABLE + spare], A; out [SOURCE.port()], A;
        ld HL, SOURCE.base(); ld DE, TARGET.base(); ld B, 0;

        label step;
        emit LENGTH; ld C, [HL]; emit OFF; inc HL;
        inc C; dec C; jr Z, repeat;                // The accelerator would take 0 for 256.
        emit COPY; ld A, [HL]; ld [DE], A; emit OFF;
        add HL, BC;
        ex DE, HL; add HL, BC; ex DE, HL;
        label repeat;
        emit LENGTH; ld C, [HL]; emit OFF; inc HL;
        ld A, [HL]; inc HL;                        // The address's low byte, or whether to go on.
        inc C; dec C; jr Z, pause;
        push HL; ld H, [HL]; ld L, A;
        emit COPY; ld A, [HL]; ld [DE], A; emit OFF;
        ex DE, HL; add HL, BC; ex DE, HL;
        pop HL; inc HL; jp step;

        label pause;
        or A; jr Z, done;
        push HL; push DE; call POLL; pop DE; pop HL;
        ld B, 0; jr step;

        label done; pop BC;
        ld A, B; out [SOURCE.port()], A;
        ld A, C; out [TARGET.port()], A;
        ei; ret;
    }
    code
}

#[cfg(test)]
mod tests {
    use beamsmith_machine::sprinter::{Setup, Sprinter, Status};
    use beamsmith_sprinter::exe::{Executable, runtime::MAIN};

    use super::*;

    fn noise(length: usize, values: u32) -> Vec<u8> {
        let states = std::iter::successors(Some(1_u32), |state| {
            Some(state.wrapping_mul(214_013).wrapping_add(2_531_011))
        });
        states.take(length).map(|state| ((state >> 16) % values) as u8).collect()
    }

    #[test]
    fn pages_come_back_whole_on_the_sprinter() {
        for page in [vec![], vec![7], vec![0xFF; Bank::SIZE], noise(Bank::SIZE, 2), noise(9000, 256)] {
            let (stored, mut exe, mut main) =
                (StoredPages::new(std::slice::from_ref(&page)), Executable::default(), Code::new());
            assert!(stored.are_packed);
            let (bank, spare, finished) =
                (exe.add_pages(&stored.pages), exe.reserve(1), Label::named("finished"));
            z80! { main; label MAIN; ld A, bank.0; call Label::named("unpack_bank"); label finished; jr finished; }
            main.append(unpacker(spare));
            exe.add_resident("main", main);
            let linked = exe.link().unwrap();
            let address = |label| linked.program.address(label).unwrap().0;
            let mut sprinter = Sprinter::start(&linked.bytes, Setup::default()).unwrap();
            assert_eq!(sprinter.run_to(address(finished), 50_000_000).unwrap(), Status::Paused);
            assert!(sprinter.page(sprinter.peek(address(PAGE_TABLE) + u16::from(bank.0))).starts_with(&page));
        }
    }

    #[test]
    fn pages_that_would_outgrow_a_bank_stay_plain() {
        let pages = [vec![0; 100], noise(Bank::SIZE, 256)];
        let stored = StoredPages::new(&pages);
        assert!(!stored.are_packed && stored.pages == pages);
    }
}
