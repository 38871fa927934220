//! Sixteen guards, each an enum with data, and a random number generator.

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Mood {
    Idle { wait: u8 },
    Patrol { step: i8 },
    Chase { patience: u8 },
    Attack { frame: u8 },
    Stunned { wait: u8 },
}
#[repr(C)]
pub struct Guard {
    mood: Mood,
    x: u8,
}
#[repr(C)]
pub struct State {
    seed: u16,
    hero_x: u8,
    hero_life: u8,
    guards: [Guard; 16],
}

fn random(seed: &mut u16) -> u8 {
    *seed ^= *seed << 7;
    *seed ^= *seed >> 9;
    *seed ^= *seed << 8;
    *seed as u8
}

pub fn run(State { seed, hero_x, hero_life, guards }: &mut State) {
    for guard in guards {
        let distance = guard.x.abs_diff(*hero_x);
        guard.mood = match guard.mood {
            Mood::Idle { wait: 0 } => Mood::Patrol { step: if random(seed) & 1 == 0 { 1 } else { -1 } },
            Mood::Idle { wait } => Mood::Idle { wait: wait - 1 },
            Mood::Patrol { .. } if distance < 40 => Mood::Chase { patience: 50 },
            Mood::Patrol { step } => {
                guard.x = guard.x.wrapping_add_signed(step);
                Mood::Patrol { step: if (16..224).contains(&guard.x) { step } else { -step } }
            }
            Mood::Chase { .. } if distance < 8 => Mood::Attack { frame: 0 },
            Mood::Chase { patience: 0 } => Mood::Idle { wait: random(seed) & 31 },
            Mood::Chase { patience } => {
                guard.x = if guard.x < *hero_x { guard.x + 2 } else { guard.x - 2 };
                Mood::Chase { patience: patience - 1 }
            }
            Mood::Attack { frame: 3 } => {
                *hero_life = hero_life.saturating_sub(1);
                Mood::Stunned { wait: 10 }
            }
            Mood::Attack { frame } => Mood::Attack { frame: frame + 1 },
            Mood::Stunned { wait: 0 } => Mood::Chase { patience: 20 },
            Mood::Stunned { wait } => Mood::Stunned { wait: wait - 1 },
        };
    }
}
