//! A Sprinter game's save file.

use beamsmith_machine::sprinter::{Disk, Setup, Sprinter};
use beamsmith_project::sprinter::SprinterBuild;

use crate::sprinter::{load, prove, studio};

/// Counts its sessions, and saves whether it loaded too.
const SCRIPT: &str = "
    local bytes = { 0, 0, 200 }
    function main()
      play_effect('jump')
      wait()
      bytes[2] = load_bytes(bytes) and 1 or 0
      bytes[1] = bytes[1] + 1
      print(can_save, save_bytes(bytes), load_bytes(array(2, 0)))
    end";

/// Format 1, as the first session leaves it.
const FIRST_SAVE: &[u8] = b"BSV\x01\x03\x01\x00\xC8\xB8\x35";

#[test]
fn a_save_lasts_and_only_a_whole_one_is_loaded() {
    let mut studio = studio(1, 16);
    studio.tileset(2, "");
    let level = studio.noise_map("level", (20, 16), 2);
    studio.write("game.lua", SCRIPT);
    let project = load(&studio, &format!("script = 'game.lua'\n{level}[effects]"));
    prove(&project);
    let exe = SprinterBuild::new(&project).unwrap().compiled.exe;
    let session = |files: &[(&str, &[u8])], read_only: bool| {
        let mut disk = Disk::default();
        files.iter().for_each(|&(name, contents)| disk.insert(name, contents.into()));
        disk.read_only = read_only;
        let mut machine = Sprinter::start(&exe, Setup { disk, ..Setup::default() }).unwrap();
        (0..60).for_each(|_| _ = machine.run_frame().unwrap());
        assert_eq!(machine.disk().names().collect::<Vec<_>>(), ["TEST.SAV"]);
        machine.disk().get("TEST.SAV").unwrap().to_vec()
    };
    assert_eq!(session(&[], false), FIRST_SAVE);
    assert_eq!(session(&[("TEST.SAV", FIRST_SAVE)], true), FIRST_SAVE);
    // A draft counts only if it had begun to take the save's place.
    for files in [&[("TEST.SAV", FIRST_SAVE), ("TEST.TMP", b"BSV")][..], &[("TEST.TMP", FIRST_SAVE)]] {
        assert_eq!(session(files, false)[5..8], [2, 1, 200]);
    }
    let mut changed = FIRST_SAVE.to_vec();
    changed[6] = 7;
    for damaged in [&changed[..], &FIRST_SAVE[..9], &[FIRST_SAVE, b"\0"].concat(), b""] {
        assert_eq!(session(&[("TEST.SAV", damaged)], false), FIRST_SAVE);
    }
}
