//! The `input` column: the keys held, and after a `+` the command given.

use beamsmith_pop_rules::{Command, Input, Keys};

const KEYS: [(char, Keys); 7] = [
    ('L', Keys::LEFT),
    ('R', Keys::RIGHT),
    ('U', Keys::UP),
    ('D', Keys::DOWN),
    ('S', Keys::ACTION),
    ('[', Keys::NUDGE_LEFT),
    (']', Keys::NUDGE_RIGHT),
];

fn command_name(command: Command) -> &'static str {
    match command {
        Command::None => "",
        Command::ShowTime => "time",
        Command::Restart => "restart",
        Command::Continue => "continue",
        Command::SkipLevel => "skip_level",
        Command::Revive => "revive",
        Command::KillOpponent => "kill",
        Command::Heal => "heal",
        Command::Grow => "grow",
        Command::Float => "float",
        Command::Flip => "flip",
        Command::MoreTime => "more_time",
        Command::LessTime => "less_time",
        Command::LookLeft => "look_left",
        Command::LookRight => "look_right",
        Command::LookUp => "look_up",
        Command::LookDown => "look_down",
        Command::LookBack => "look_back",
        Command::ShowRooms => "rooms",
        Command::ShowCorners => "corners",
        Command::Immortal => "immortal",
        Command::GiveSword => "sword",
        Command::NextRoom => "next_room",
        Command::PreviousRoom => "previous_room",
        Command::HideScenery => "scenery",
    }
}

fn commands() -> impl Iterator<Item = Command> {
    (1..=u8::MAX).map(Command::from_byte).take_while(|&command| command != Command::None)
}

pub(super) fn write(text: &mut String, input: Input) {
    let length = text.len();
    text.extend(KEYS.iter().filter(|(_, key)| input.keys.has(*key)).map(|(letter, _)| letter));
    if text.len() == length {
        text.push('.');
    }
    if input.command != Command::None {
        text.push('+');
        text.push_str(command_name(input.command));
    }
}

pub(super) fn parse(text: &str) -> Result<Input, String> {
    let mut input = Input::default();
    let letters = match text.split_once('+') {
        None => text,
        Some((letters, name)) => {
            input.command =
                commands().find(|&it| command_name(it).eq_ignore_ascii_case(name)).ok_or_else(|| {
                    let known: Vec<_> = commands().map(command_name).collect();
                    format!("{name:?} is not a command; the commands are {}", known.join(", "))
                })?;
            letters
        }
    };
    let not_keys = || format!("the input {text:?} should be some of the letters LRUDS, or a dot for no key");
    if letters.is_empty() {
        return Err(not_keys());
    }
    for letter in letters.chars().filter(|&letter| letter != '.') {
        let (_, key) =
            KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&letter)).ok_or_else(not_keys)?;
        input.keys = input.keys | *key;
    }
    Ok(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_reads_back() {
        for command in commands().chain([Command::None]) {
            for keys in (0..128).map(Keys) {
                let mut text = String::new();
                write(&mut text, Input { keys, command });
                assert_eq!(parse(&text), Ok(Input { keys, command }), "{text}");
            }
        }
        assert_eq!(commands().last(), Some(Command::HideScenery));
    }
}
