//! Whole games, from the title to the last words.

use beamsmith_kit_rules::controls::*;
use beamsmith_kit_rules::{Event, Settings, flow};

use crate::world::{Host, usual_settings};

/// Plays a game in which right is held, and fire is pressed now and then.
fn play(host: &mut Host) -> Vec<Event> {
    host.events.clear();
    host.script = (0..2000).map(|picture| if picture % 200 == 1 { FIRE } else { RIGHT }).collect();
    flow::game(host);
    host.events.iter().map(|&(event, _)| event).filter(|&event| event != Event::Land).collect()
}

#[test]
fn levels_lead_to_the_ending_and_the_next_title_shows_no_trace_of_them() {
    use Event::*;
    let mut host = Host::new("...... @ko.Eo ######", Settings { levels: 2, ..usual_settings() });
    let level = [Level, Status, Key, Pickup, Exit];
    assert_eq!(play(&mut host), [&[Title, Start][..], &level, &level, &[Won, Ending, GameEnd]].concat());
    assert_eq!((host.score, host.keys_held[0], host.pickups_left), (20, 1, 1));

    play(&mut host);
    let title = host.events[0].1;
    assert_eq!((title.score, title.keys_held[0], title.pickups_left, title.current_level), (0, 0, 2, 0));
}

#[test]
fn the_last_life_leads_to_game_over() {
    use Event::*;
    let mut host = Host::new("..... @.... ##...", usual_settings());
    assert_eq!(
        play(&mut host),
        [Title, Start, Level, Status, Die, Status, Die, Status, Die, GameOver, GameEnd]
    );
}
