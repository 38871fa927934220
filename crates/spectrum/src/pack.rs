//! Packing with ZX0, in parallel and no more often than need be.

use std::collections::{HashMap, HashSet};

use beamsmith_z80::zx0;
use rayon::prelude::*;

/// The most that is packed in one piece. Two such fit the buffer in which they are unpacked.
pub const PIECE_BYTES: usize = 2048;

/// The bytes before a piece, and the piece.
type Job = (Vec<u8>, Vec<u8>);

/// Packs pieces, and remembers them so that a rebuild packs only what changed.
#[derive(Debug, Default)]
pub struct Packer {
    known: HashMap<Job, Vec<u8>>,
    /// What the build before last used, and the last has not asked for yet.
    older: HashMap<Job, Vec<u8>>,
}

impl Packer {
    /// Forgets what has not been asked for since the last call.
    pub(crate) fn start_build(&mut self) {
        self.older = std::mem::take(&mut self.known);
    }

    /// Each piece in ZX0's first format.
    pub(crate) fn pack(&mut self, pieces: &[&[u8]]) -> Vec<Vec<u8>> {
        self.pack_after(&pieces.iter().map(|piece| (Vec::new(), piece.to_vec())).collect::<Vec<_>>())
    }

    /// The same for pieces that will be unpacked just after some bytes, which they may then copy from.
    pub(crate) fn pack_after(&mut self, jobs: &[Job]) -> Vec<Vec<u8>> {
        for job in jobs {
            self.known.extend(self.older.remove_entry(job));
        }
        let new: HashSet<&Job> = jobs.iter().filter(|job| !self.known.contains_key(*job)).collect();
        let compress = |(before, piece): &Job| zx0::pack(before, piece).bytes;
        self.known.par_extend(new.into_par_iter().map(|job| (job.clone(), compress(job))));
        jobs.iter().map(|job| self.known[job].clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use beamsmith_machine::spectrum::{Machine, Model};
    use beamsmith_z80::prelude::*;

    use super::*;

    #[test]
    fn the_z80_unpacks_what_was_packed() {
        let noise = |length: u32, spread: u32| {
            (0..length).map(move |n| (n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 24) % spread)
        };
        let samples = [(1, 256), (300, 1), (700, 4), (1500, 256)];
        for (length, spread) in samples {
            let piece: Vec<u8> =
                noise(length, spread).chain(noise(length / 3, spread)).map(|byte| byte as u8).collect();
            let packed = Packer::default().pack(&[&piece]).remove(0);
            let (mut code, [unpack, data]) = (Code::new(), ["unpack", "data"].map(Label::local));
            z80! { code; ld SP, 0; ld HL, data; ld DE, 0xC000; call unpack; halt; label unpack; append zx0::unpacker(); label data; bytes &packed; }
            let program = assemble(&code, 0x8000).unwrap();
            let mut machine = Machine::new(Model::Pentagon);
            machine.poke_bytes(Address(0x8000), program.bytes());
            machine.jump(Address(0x8000));
            machine.run_until(Address(program.address(unpack).unwrap().0 - 1), 10).unwrap();
            assert_eq!(machine.bank(Bank(0))[..piece.len()], piece);
            let registers = machine.registers();
            assert_eq!(usize::from(registers.de), 0xC000 + piece.len());
            assert_eq!(usize::from(registers.hl), 0x8000 + program.bytes().len());
        }
    }
}
