//! The pitch and loudness tables of each version of Pro Tracker 3.

/// How many notes there are, from C-1 to B-8.
pub(super) const NOTES: usize = 96;

/// A table is its lowest octave, halved for each octave up, apart from a few notes.
struct Tuning {
    /// Twice the periods of the lowest octave.
    doubled: [u16; 12],
    /// 1 if halves round up, and 0 if they round down.
    rounding: u16,
    exceptions: &'static [(usize, u16)],
}

const OLD_PRO_TRACKER: Tuning = Tuning {
    doubled: [6210, 5862, 5532, 5222, 4928, 4652, 4390, 4144, 3912, 3692, 3484, 3290],
    rounding: 0,
    exceptions: &[],
};
const PRO_TRACKER: Tuning = Tuning {
    doubled: [6211, 5862, 5533, 5222, 4929, 4653, 4391, 4145, 3912, 3693, 3485, 3290],
    rounding: 1,
    exceptions: &[(94, 13), (95, 12)],
};
const SOUND_TRACKER: Tuning = Tuning {
    doubled: [7664, 7200, 6848, 6400, 6064, 5712, 5392, 5088, 4800, 4544, 4272, 4032],
    rounding: 0,
    exceptions: &[(23, 1021), (46, 266)],
};
#[rustfmt::skip]
const OLD_ASM: Tuning = Tuning {
    doubled: [6779, 6399, 6039, 5699, 5380, 5079, 4792, 4524, 4271, 4032, 3804, 3591],
    rounding: 1,
    exceptions: &[
        (65, 80), (70, 60), (78, 38), (79, 36), (80, 34), (83, 29), (84, 27), (85, 26), (86, 25), (87, 24),
    ],
};
const ASM: Tuning = Tuning {
    doubled: [6688, 6313, 5959, 5624, 5309, 5011, 4729, 4464, 4213, 3977, 3754, 3543],
    rounding: 1,
    exceptions: &[(93, 15), (94, 14), (95, 13)],
};
const OLD_REAL_SOUND: Tuning = Tuning {
    doubled: [6580, 6211, 5862, 5533, 5222, 4929, 4653, 4392, 4145, 3912, 3693, 3485],
    rounding: 1,
    exceptions: &[(95, 13)],
};
const REAL_SOUND: Tuning = Tuning {
    doubled: [6580, 6211, 5862, 5533, 5222, 4929, 4653, 4391, 4145, 3912, 3693, 3485],
    rounding: 1,
    exceptions: &[(95, 13)],
};
/// Vortex Tracker's table of pure intervals.
const NATURAL: Tuning = Tuning {
    doubled: [5760, 5400, 5120, 4800, 4608, 4320, 4050, 3840, 3600, 3456, 3240, 3072],
    rounding: 1,
    exceptions: &[],
};

/// The tone period of each note in note table `table` of Pro Tracker 3.`version`.
pub(super) fn periods(table: u8, version: u8) -> Option<[u16; NOTES]> {
    let tuning = match (table, version) {
        (0, ..=3) => OLD_PRO_TRACKER,
        (0, _) => PRO_TRACKER,
        (1, _) => SOUND_TRACKER,
        (2, ..=3) => OLD_ASM,
        (2, _) => ASM,
        (3, ..=3) => OLD_REAL_SOUND,
        (3, _) => REAL_SOUND,
        (4, _) => NATURAL,
        _ => return None,
    };
    let mut periods =
        std::array::from_fn(|note| ((tuning.doubled[note % 12] >> (note / 12)) + tuning.rounding) / 2);
    for &(note, period) in tuning.exceptions {
        periods[note] = period;
    }
    Some(periods)
}

/// The chip's volume for a sample's `level` under a channel's `volume`.
pub(super) fn loudness(volume: u8, level: u8, version: u8) -> u8 {
    match version {
        ..=4 => (volume + 1) * level / 16,
        _ => (volume * level + 7) / 15,
    }
}
