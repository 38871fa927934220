//! Noticing when a project's files are saved.

use std::thread::sleep;
use std::time::Duration;

use beamsmith_files::Reads;

/// How often the files are looked at. Editors save in several steps, which count as one if they are this close.
const INTERVAL: Duration = Duration::from_millis(25);

/// Waits until a file that a build read, or looked for, is no longer as it was then.
///
/// Asking by path sees what the system's notices miss: new links, replaced folders and other computers' saves.
pub fn wait_for_save(mut reads: Reads) {
    while !reads.have_changed() {
        sleep(INTERVAL);
    }
    sleep(INTERVAL);
    while reads.have_changed() {
        sleep(INTERVAL);
    }
}
