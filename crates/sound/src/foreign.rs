//! Formats that musicians may bring and that are not played, each with its way out.

use std::path::Path;

use beamsmith_files::has_extension;

use crate::Fault;

const VORTEX: &str = "open it in Vortex Tracker II, and save it as a VT2 or PT3 module";
const ARKOS: &str = "open it in Arkos Tracker 2 or 3, and export one chip at 50 Hz as YM";
const ARKOS_SOURCE: &str = "open the song that it was made from in Arkos Tracker, and export that as YM";
const AY_EMUL: &str = "convert it to PSG in Ay_Emul";
const UNPACK: &str = "unpack it with 7-Zip, and name the file that is inside";
const ARRANGE: &str =
    "arrange it for the AY's three channels in Vortex Tracker II, or in Arkos Tracker with an export as YM";

struct Format {
    name: &'static str,
    extensions: &'static [&'static str],
    /// Bytes that give it away, each with their offset.
    marks: &'static [(usize, &'static [u8])],
    way_out: &'static str,
}

const fn format(
    name: &'static str,
    extensions: &'static [&'static str],
    marks: &'static [(usize, &'static [u8])],
    way_out: &'static str,
) -> Format {
    Format { name, extensions, marks, way_out }
}

const SONGS: &[Format] = &[
    format("an Arkos Tracker song", &["aks"], &[], ARKOS),
    format(
        "an Arkos Tracker export for its own player",
        &["akg", "aky", "akm", "akl", "akx"],
        &[],
        ARKOS_SOURCE,
    ),
    format("a STarKos song", &["sks"], &[(0, b"STK1.0SONG"), (128, b"STK1.0SONG")], ARKOS),
    format("a WYZ Tracker song", &["wyz"], &[], ARKOS),
    format("a Pro Tracker 1 module", &["pt1"], &[], VORTEX),
    format("a Pro Tracker 2 module", &["pt2"], &[], VORTEX),
    format("a Sound Tracker module", &["stc"], &[(1, b"SONG BY ST COMPILE")], VORTEX),
    format("a Sound Tracker Pro module", &["stp"], &[], VORTEX),
    format("an SQ-Tracker module", &["sqt"], &[], VORTEX),
    format("an ASC Sound Master module", &["asc"], &[], VORTEX),
    format("a Pro Sound Creator module", &["psc"], &[(0, b"PSC V1.")], VORTEX),
    format("a Pro Sound Maker module", &["psm"], &[], VORTEX),
    format("a Flash Tracker module", &["fls"], &[], VORTEX),
    format("a Fast Tracker module", &["ftc"], &[(0, b"Module: ")], VORTEX),
    format("a Global Tracker module", &["gtr"], &[(1, b"GTR")], VORTEX),
    format("a Fuxoft AY Language module", &["fxm"], &[(0, b"FXSM")], VORTEX),
    format("an AY file", &["ay"], &[(0, b"ZXAY")], AY_EMUL),
    format("a packed YM dump", &[], &[(2, b"-lh5-")], UNPACK),
    format("an old YM dump", &[], &[(0, b"YM2!"), (0, b"YM3"), (0, b"YM4!")], AY_EMUL),
    format("a VTX dump", &["vtx"], &[], AY_EMUL),
    format("an EPSG dump", &[], &[(0, b"EPSG")], AY_EMUL),
    format("a VGM dump", &["vgm", "vgz"], &[(0, b"Vgm ")], ARRANGE),
    format("a Furnace song", &["fur"], &[(0, b"-Furnace module-")], ARRANGE),
    format("a DefleMask song", &["dmf"], &[], ARRANGE),
    format("a FamiTracker song", &["ftm"], &[(0, b"FamiTracker Module")], ARRANGE),
    format("a Beepola song", &["bbsong"], &[(0, b"BBSONG")], ARRANGE),
    format("a SID tune", &["sid"], &[(0, b"PSID"), (0, b"RSID")], ARRANGE),
    format("a MIDI file", &["mid", "midi"], &[(0, b"MThd")], ARRANGE),
    format("an Amiga MOD module", &["mod"], &[(1080, b"M.K.")], ARRANGE),
    format("an XM module", &["xm"], &[(0, b"Extended Module")], ARRANGE),
    format("an S3M module", &["s3m"], &[(44, b"SCRM")], ARRANGE),
    format("an Impulse Tracker module", &["it"], &[(0, b"IMPM")], ARRANGE),
    format("a WAV recording", &["wav"], &[(8, b"WAVE")], ARRANGE),
    format("an MP3 recording", &["mp3"], &[(0, b"ID3")], ARRANGE),
    format("an Ogg recording", &["ogg", "opus"], &[(0, b"OggS")], ARRANGE),
    format("a FLAC recording", &["flac"], &[(0, b"fLaC")], ARRANGE),
];

/// Songs come wrapped in these too, so they are tried after every song's extension.
const ARCHIVE: Format = format("an archive", &[], &[(0, b"PK\x03\x04"), (0, b"\x1F\x8B")], UNPACK);

/// `fault`, or a better one if it says only that the file is of no known format.
pub(crate) fn named(fault: Fault, path: &Path, bytes: &[u8]) -> Fault {
    let is_marked = |format: &&Format| {
        format.marks.iter().any(|&(at, mark)| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark)))
    };
    let found = (SONGS.iter().find(is_marked))
        .or_else(|| SONGS.iter().find(|format| has_extension(path, format.extensions)))
        .or_else(|| Some(&ARCHIVE).filter(is_marked));
    match (fault, found) {
        (Fault::NotMusic, Some(&Format { name, way_out, .. })) => Fault::OtherFormat { name, way_out },
        (Fault::NotEffects, Some(format)) => Fault::OtherEffectFormat(format.name),
        (fault, _) => fault,
    }
}
