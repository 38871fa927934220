//! Shots and particles: specks of one pixel that the renderer moves, clips and draws.

/// How many of each kind a game can have in flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Specks {
    /// Those that fly until they leave the screen, and can hit a box.
    pub shots: u8,
    /// Those that also end after a time, and hit nothing.
    pub particles: u8,
}

/// A speck as it sets off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// The low bytes of its map pixel.
    pub place: [u8; 2],
    /// Its speed across and down, in pixels for every [`Specks::PHASES`] pictures.
    pub speed: [i8; 2],
    /// Its colour, from 0 to 7.
    pub colour: u8,
    /// The pictures that it lasts, if it is a particle.
    pub life: Option<u8>,
}

impl Specks {
    /// The pictures after which every speck's steps repeat.
    pub const PHASES: u32 = 8;
    /// The most that can be launched in one picture.
    pub const LAUNCHES: usize = 32;

    /// Whether the game has any.
    pub fn any(self) -> bool {
        self != Self::default()
    }

    /// How far a speck of this speed moves before a level's picture of this number.
    pub fn step(speed: i8, picture: u32) -> i8 {
        let covered = |pictures: u32| (i32::from(speed) * pictures as i32).div_euclid(Self::PHASES as i32);
        (covered(picture % Self::PHASES + 1) - covered(picture % Self::PHASES)) as i8
    }
}

/// The specks in flight, for the reference drawing. Each kind's slots are taken in turn, whatever they hold.
#[derive(Clone, Debug)]
pub(crate) struct Flight {
    slots: [Vec<Option<Launch>>; 2],
    next: [usize; 2],
    launched: usize,
}

impl Flight {
    pub fn new(specks: Specks) -> Self {
        Self {
            slots: [specks.shots, specks.particles].map(|count| vec![None; count.into()]),
            next: [0; 2],
            launched: 0,
        }
    }

    pub fn launch(&mut self, launch: Launch) {
        let kind = usize::from(launch.life.is_some());
        if self.launched < Specks::LAUNCHES && !self.slots[kind].is_empty() {
            self.slots[kind][self.next[kind]] = Some(launch);
            self.next[kind] = (self.next[kind] + 1) % self.slots[kind].len();
            self.launched += 1;
        }
    }

    /// Moves them all for a picture, and gives the column, row and colour of each that is still in `view`.
    pub fn advance(&mut self, picture: u32, camera: (u32, u32), view: (u32, u32)) -> Vec<(u32, u32, u8)> {
        self.launched = 0;
        let advance = |slot: &mut Option<Launch>| {
            let mut speck = slot.take().filter(|speck| speck.life != Some(0))?;
            speck.place = [0, 1]
                .map(|axis| speck.place[axis].wrapping_add_signed(Specks::step(speck.speed[axis], picture)));
            speck.life = speck.life.map(|life| life - 1);
            let [x, y] = [(0, camera.0), (1, camera.1)]
                .map(|(axis, camera)| u32::from(speck.place[axis].wrapping_sub(camera as u8)));
            *slot = (x < view.0 && y < view.1).then_some(speck);
            slot.map(|speck| (x, y, speck.colour & 7))
        };
        self.slots.iter_mut().flatten().filter_map(advance).collect()
    }
}
