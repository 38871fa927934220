use beamsmith_game_api::Event;
use beamsmith_sound::{EffectTick, Machine, Registers, Settings, Tune};

use crate::{board::Running, build, module, refusal};

/// A tone with noise, the tone alone, noise alone, a silence that is dropped, and the end mark.
const AFX: [u8; 10] = [0x6F, 0x23, 0x01, 5, 0x8A, 0x57, 9, 0x90, 0xD0, 0x20];
const AFX_TICKS: [EffectTick; 3] = [
    EffectTick { volume: 15, tone: Some(0x123), noise: Some(5) },
    EffectTick { volume: 10, tone: Some(0x123), noise: None },
    EffectTick { volume: 7, tone: None, noise: Some(9) },
];

/// An effect with no name, and then `AFX` as "Boom".
pub fn bank() -> Vec<u8> {
    [&[2, 3, 0, 6, 0, 0xA3, 9, 0, 0xD0, 0x20][..], &AFX, b"Boom\0"].concat()
}

fn with_effect(mut music: Registers, channel: usize, tick: EffectTick) -> Registers {
    music.volumes[channel] = tick.volume;
    music.tones[channel] = tick.tone.unwrap_or(0);
    music.noise = tick.noise.unwrap_or(music.noise);
    music.mixer &= !(9 << channel);
    music.mixer |= (u8::from(tick.tone.is_none()) | u8::from(tick.noise.is_none()) << 3) << channel;
    music
}

#[test]
fn each_preset_borrows_the_channel_and_gives_it_back() {
    let bytes = module("blaster.pt3");
    let tune = Tune::read(&bytes).unwrap();
    for (channel, name) in ["A", "B", "C"].into_iter().enumerate() {
        let manifest = format!("music = {{ title = 'a.pt3', effects_channel = '{name}' }}\n[effects]");
        let sound = build(&manifest, &[("a.pt3", &bytes)], Machine::Spectrum).unwrap();
        assert!(sound.effects.iter().map(|effect| &effect.name).eq(Event::with_effects().map(Event::name)));
        let (mut running, mut music) = (Running::new(&sound), tune.play());
        running.start_music(0);
        for (number, effect) in sound.effects.iter().enumerate() {
            running.play_effect(number as u8);
            assert!(effect.ticks.len() >= 3);
            for (&tick, registers) in effect.ticks.iter().zip(&mut music) {
                assert_eq!(
                    running.tick(),
                    with_effect(registers, channel, tick).audible(),
                    "{}",
                    effect.name
                );
            }
            music.by_ref().take(3).for_each(|registers| assert_eq!(running.tick(), registers.audible()));
        }
    }
}

#[test]
fn an_effect_interrupts_only_those_of_no_higher_priority() {
    let manifest = "[effects]
        jump = { hertz = 440, volume = 1, ticks = 3, priority = 1 }
        land = { hertz = 440, volume = 2, ticks = 3, priority = 9 }
        shoot = { hertz = 440, volume = 3, ticks = 3, priority = 1 }
        hit = false";
    let mut running = Running::new(&build(manifest, &[], Machine::Spectrum).unwrap());
    let script: [(&[u8], u8); 12] = [
        (&[2], 3),
        (&[0], 1),
        (&[2], 3),
        (&[1], 2),
        (&[0], 2),
        (&[], 2),
        (&[], 0),
        (&[1, 0], 2),
        (&[3], 2),
        (&[200], 2),
        (&[], 0),
        (&[0, 3], 1),
    ];
    for (index, (requests, volume)) in script.into_iter().enumerate() {
        requests.iter().for_each(|&number| running.play_effect(number));
        assert_eq!(running.tick().volumes, [0, 0, volume], "tick {index}");
    }
}

#[test]
fn ayfx_effects_come_from_a_file_or_from_a_bank_by_number_or_name() {
    let manifest = "[effects]\njump = 'a.AFX'\nland = { file = 'b.afb', pick = 2 }\nzap = { file = 'b.afb', pick = 'boom' }";
    let sound = build(manifest, &[("a.AFX", &AFX), ("b.afb", &bank())], Machine::Spectrum).unwrap();
    assert_eq!(sound.report.effect_numbers["zap"], 14);
    [0, 1, 14].into_iter().for_each(|number| assert_eq!(sound.effects[number].ticks, AFX_TICKS));
}

#[test]
fn recipes_give_the_pitch_that_they_name_on_both_machines() {
    let manifest = "[effects]\njump = { hertz = [220, 880], ticks = 3, volume = [15, 5] }\nland = { notes = 'a4 - Bb3', ticks = 3 }";
    for (machine, periods) in
        [(Machine::Spectrum, [504, 252, 126, 476]), (Machine::Sprinter, [497, 249, 124, 470])]
    {
        let effects = build(manifest, &[], machine).unwrap().effects;
        let heard = |number: usize| {
            effects[number].ticks.iter().map(|tick| (tick.tone, tick.volume)).collect::<Vec<_>>()
        };
        let [low, middle, high, flat] = periods.map(Some);
        assert_eq!(heard(0), [(low, 15), (middle, 10), (high, 5)]);
        assert_eq!(heard(1), [(middle, 15), (None, 0), (flat, 6)]);
    }
}

#[test]
fn a_preset_can_be_borrowed_and_adjusted() {
    let effects =
        build("effects.soft = { preset = 'jump', volume = 4 }", &[], Machine::Spectrum).unwrap().effects;
    let quiet_jump = effects[0].ticks.iter().map(|&tick| EffectTick { volume: 4, ..tick });
    assert_eq!(effects[14].ticks, quiet_jump.collect::<Vec<_>>());
}

#[test]
fn a_wrong_effect_is_explained() {
    for (line, words) in [
        ("zap = { volume = 3 }", "`zap`: give it a `file`"),
        ("zap = { preset = 'leap' }", "from jump, land"),
        ("zap = { notes = 'C5 H5' }", "\"H5\" is not a note"),
        ("zap = { notes = '' }", "at least one note"),
        ("zap = { hertz = [5, 100] }", "from 28 to 20000"),
        ("zap = { noise = nan }", "from 0 to 31"),
        ("zap = { noise = 3, ticks = 501 }", "from 1 to 500"),
        ("zap = { file = 'b.afb', pick = 3 }", "from 1 to 2, or \"Boom\""),
        ("zap = { file = 'b.afb', volume = 3 }", "only `pick` and `priority`"),
        ("zap = 'b.afb'", "set `pick`"),
        ("zap = 'b.wav'", "not an ayFX file"),
        ("'Big bang' = true", "small letters"),
    ] {
        let message = refusal(&format!("[effects]\n{line}"), &[("b.afb", &bank()), ("b.wav", b"RIFF")]);
        assert!(message.contains(words), "{message}");
    }
    let misspelt = toml::from_str::<Settings>("effects.zap = { herz = 3 }").unwrap_err();
    assert!(misspelt.to_string().contains("unknown field `herz`"));
}
