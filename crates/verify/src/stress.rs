//! The worst that a level allows, which its scene or replay may never show.

use beamsmith_game_api::effects::Effect;
use beamsmith_game_api::entry::{ALL_LINES, NO_STILL};
use beamsmith_game_api::{Call, Change, Game, Launch, Placement, Pose};
use fastrand::Rng;

use super::puppet::Step;

/// Where a sprite costs most.
pub struct Dearest {
    pub tstates: u32,
    /// The pose's place among the sprite's.
    pub pose: usize,
    pub at_odd_x: bool,
}

/// What is hard for a renderer.
pub struct Renderer {
    pub sprites: Vec<Dearest>,
    /// How far its camera may move in a picture, if it draws each picture from the last ones.
    pub scroll: Option<u32>,
    /// The camera from which the map costs most, if views differ.
    pub busiest_camera: Option<(u32, u32)>,
}

/// For such a renderer, the steps that follow each cut: inward, back and none.
const PAN: [i32; 8] = [1, 1, 1, -1, 0, 0, 0, 0];
/// How much faster such a machine is.
const HASTE: u16 = 8;

/// Each case's name and script, for one level. The first enters it.
pub fn cases(game: &Game, level: usize, renderer: &Renderer) -> Vec<(&'static str, Vec<Step>)> {
    let (costs, scroll) = (&renderer.sprites[..], renderer.scroll);
    let mut author = Author {
        game,
        level,
        costs,
        scroll,
        busiest_camera: renderer.busiest_camera,
        random: Rng::with_seed(level as u64),
        cameras: 0,
        script: Vec::new(),
    };
    author.call(Call::EnterLevel(level));
    type Write = fn(&mut Author);
    let cases: [(&'static str, Write); 8] = [
        ("its dearest sprites in one pile", |author| author.piles()),
        ("its dearest sprites on the edges", |author| author.edges()),
        ("more sprites than its limits", |author| author.crowds()),
        ("shots and particles", |author| author.specks()),
        ("tiles and text that change", |author| author.changes()),
        ("its stills", |author| author.stills()),
        ("its screen effects", |author| author.screen_effects()),
        ("game code that overruns", |author| author.overruns()),
    ];
    let written = cases.map(|(name, write)| {
        write(&mut author);
        (name, std::mem::take(&mut author.script))
    });
    written.into_iter().filter(|(_, script)| !script.is_empty()).collect()
}

struct Author<'a> {
    game: &'a Game,
    level: usize,
    costs: &'a [Dearest],
    scroll: Option<u32>,
    busiest_camera: Option<(u32, u32)>,
    random: Rng,
    cameras: u32,
    script: Vec<Step>,
}

impl Author<'_> {
    fn call(&mut self, call: Call) {
        self.script.push(Step::Call(call));
    }

    /// How many pictures it takes to meet each way in which the renderer can draw one.
    fn run(&self) -> u32 {
        self.scroll.map_or(1, |_| 1 + PAN.len() as u32)
    }

    /// Jumps between the map's corners, through each offset within a tile on both axes.
    fn next_camera(&mut self) -> Call {
        let (last_x, last_y) = self.game.camera_limits(self.level);
        let (turn, panned) = match self.scroll {
            None => (self.cameras, 0),
            Some(scroll) => {
                let (turn, steps) = (self.cameras / self.run(), self.cameras % self.run());
                (turn, scroll * PAN[..steps as usize].iter().sum::<i32>() as u32)
            }
        };
        self.cameras += 1;
        if let Some((x, y)) = self.busiest_camera.filter(|_| turn % 4 == 2) {
            return Call::StartPicture { x: (x + (turn & 6)) as i32, y: (y + turn % 7) as i32 };
        }
        let from_corner = |inward: u32, is_far: bool, last: u32| {
            if is_far { last as i32 - inward as i32 } else { inward as i32 }
        };
        let (x, y) = (turn % 8 + panned, (turn / 8 + turn / 2) % 8 + panned);
        Call::StartPicture {
            x: from_corner(x, turn % 3 == 1, last_x),
            y: from_corner(y, turn % 5 < 2, last_y),
        }
    }

    /// Each group's dearest pose, as often as its limit allows, with the parity of x at which it is dearest.
    fn dearest_load(&self) -> Vec<(Pose, bool)> {
        let level = &self.game.levels[self.level];
        let dearest = |(group, &limit): (usize, &u8)| {
            let members = (0..self.costs.len())
                .filter(|&sprite| level.sprites[sprite] && self.game.sprites[sprite].group == group);
            let sprite = members.max_by_key(|&sprite| self.costs[sprite].tstates)?;
            let pose = self.game.poses().filter(|pose| pose.sprite == sprite).nth(self.costs[sprite].pose)?;
            let shown = level.poses.iter().find(|other| other.sprite == sprite);
            let pose = *level.poses.get(&pose).or(shown)?;
            Some(vec![(pose, self.costs[sprite].at_odd_x); limit.into()])
        };
        level.limits.iter().enumerate().filter_map(dearest).flatten().collect()
    }

    /// A picture of the dearest load in any order. `place` is given a sprite's size and its dearer parity.
    fn dearest_picture(&mut self, mut place: impl FnMut(&mut Rng, (i32, i32), i32) -> (i32, i32)) {
        let (camera, mut load) = (self.next_camera(), self.dearest_load());
        self.random.shuffle(&mut load);
        self.call(camera);
        for (pose, is_odd) in load {
            let (width, height) = self.game.sprites[pose.sprite].size();
            let (x, y) = place(&mut self.random, (width as i32, height as i32), is_odd.into());
            self.call(Call::Draw(Placement { pose, x, y }));
        }
        self.call(Call::ShowPicture);
    }

    fn screen(&self) -> (i32, i32) {
        (self.game.display.view.width as i32, self.game.display.view.height as i32)
    }

    fn piles(&mut self) {
        let screen = self.screen();
        for turn in 0..6 {
            self.dearest_picture(|_, size, parity| {
                ((((screen.0 - size.0) / 2) & !1) + (parity ^ (turn / 4)), (screen.1 - size.1) / 2)
            });
        }
    }

    fn edges(&mut self) {
        let screen = self.screen();
        // Clipping costs most where it cuts least.
        (0..self.run()).for_each(|_| self.dearest_picture(|_, _, _| (-1, -1)));
        for turn in 0..16 {
            // On each axis: just inside the near edge, just inside the far one, or anywhere.
            let along = |random: &mut Rng, choice: i32, size: i32, screen: i32| match choice {
                0 => 1 - size + turn / 8 * random.i32(0..size),
                1 => screen - 1 - turn / 8 * random.i32(0..size),
                _ => random.i32(1 - size..screen),
            };
            self.dearest_picture(|random, size, _| {
                (along(random, turn % 8 % 3, size.0, screen.0), along(random, turn % 8 / 3, size.1, screen.1))
            });
        }
    }

    /// Every pose of the level in turn, anywhere near the screen.
    fn crowds(&mut self) {
        let poses = &self.game.levels[self.level].poses;
        let (screen, room) = (self.screen(), self.dearest_load().len());
        let mut turns = poses.iter().cycle();
        for _ in 0..(2 * poses.len() / room.max(1)).clamp(4, 100) {
            let camera = self.next_camera();
            self.call(camera);
            for &pose in turns.by_ref().take(2 * room + 2) {
                let (width, height) = self.game.sprites[pose.sprite].size();
                let x = self.random.i32(-(width as i32)..=screen.0);
                let y = self.random.i32(-(height as i32)..=screen.1);
                self.call(Call::Draw(Placement { pose, x, y }));
            }
            self.call(Call::ShowPicture);
        }
    }

    /// More launches than there are slots, in and around a view that drifts and then stands.
    fn specks(&mut self) {
        let (specks, screen) = (self.game.specks, self.screen());
        let (last_x, last_y) = self.game.camera_limits(self.level);
        let unit = self.game.display.speck_unit() as i32;
        for turn in 0..if specks.any() { 20 } else { 0 } {
            match turn {
                12 | 15 => self.call(Call::HoldShots(turn == 12)),
                18 => self.call(Call::EndShots),
                _ => {}
            }
            let camera = [last_x, last_y].map(|last| (last as i32 - turn.min(8)).max(0));
            for _ in 0..if turn == 3 { 40 } else { 24 } {
                let launch = Launch {
                    place: [(0, screen.0), (1, screen.1)].map(|(axis, side)| {
                        ((i32::from(!specks.keep_to_view) * camera[axis] + self.random.i32(-2..side + 2))
                            / unit) as u8
                    }),
                    speed: [(); 2].map(|()| self.random.i8(..) >> self.random.u8(..5)),
                    colour: self.random.u8(..8),
                    life: (self.random.u16(..u16::from(specks.shots) + u16::from(specks.particles))
                        >= specks.shots.into())
                    .then(|| self.random.u8(..12)),
                };
                self.call(Call::Launch(launch));
            }
            self.call(Call::StartPicture { x: camera[0], y: camera[1] });
            self.call(Call::ShowPicture);
        }
    }

    fn changes(&mut self) {
        let map = &self.game.levels[self.level].map;
        let requests = |cells: &[u16], cell: usize| {
            let changes = map.kinds[usize::from(cells[cell])].changes.iter();
            changes
                .map(|change| change.request)
                .filter(|request| !Change::SHADOWS.iter().any(|(shadow, _)| shadow == request))
                .collect::<Vec<_>>()
        };
        let changeable: Vec<usize> =
            (0..map.cells.len()).filter(|&cell| requests(&map.cells, cell).len() > 1).collect();
        let (mut cells, screen) = (map.cells.clone(), self.screen());
        let (run, mut chosen) = (self.run() as i32, None);
        for turn in 0..12.max(3 * run) {
            let mut camera = self.next_camera();
            if turn % run == 0 {
                chosen = self.random.choice(&changeable);
            }
            if let Some(&cell) = chosen {
                let (column, row) = ((cell as u32 % map.width) as i32, (cell as u32 / map.width) as i32);
                let number =
                    self.random.choice(requests(&cells, cell)).expect("a changing tile can stay as it is");
                map.change(&mut cells, column, row, number);
                self.call(Call::ChangeTile { column: column as u8, row: row as u8, number });
                let (side, drift) = (map.tile_size as i32, turn / run + (turn % run).min(2));
                camera = Call::StartPicture {
                    x: column * side - screen.0 / 2 + drift,
                    y: row * side - screen.1 / 2,
                };
            }
            self.text(turn as u8, self.game.text_grid());
            self.call(camera);
            self.call(Call::ShowPicture);
            // Text on a panel is checked only in frames in which none is written.
            if self.game.display.panel.is_some() && turn % 2 == 1 {
                self.rest();
            }
        }
        self.call(Call::HideLine(ALL_LINES));
    }

    fn rest(&mut self) {
        (0..2).for_each(|_| self.call(Call::ShowPicture));
    }

    /// Each still is met in one level, and left for the level's pictures or, the last time, by entering it.
    fn stills(&mut self) {
        let stills = (self.level..self.game.cards.stills.len()).step_by(self.game.levels.len());
        for still in stills.clone() {
            self.call(Call::ShowStill(still as u8));
            self.rest();
            for turn in [0, 7, 14, 23, 26] {
                self.text(turn, self.game.display.still_grid());
            }
            self.dearest_picture(|_, _, _| (0, 0));
            self.rest();
            let is_last = stills.clone().next_back() == Some(still) && still % 2 == 1;
            self.call(if is_last { Call::EnterLevel(self.level) } else { Call::ShowStill(NO_STILL) });
            self.dearest_picture(|_, _, _| (1, 1));
            self.rest();
        }
    }

    /// Each is met under the dearest sprites, and the level's own tint comes back.
    fn screen_effects(&mut self) {
        let effects = &self.game.screen_effects;
        let (colour, tint) = (self.random.u8(1..8), (self.level % effects.tints.len()) as u8);
        let steps = [
            (Effect::Shake { pictures: 11 }, 3),
            (Effect::FadeOut { pictures: 3, colour: 0 }, 4),
            (Effect::SetTint(tint), 0),
            (Effect::FadeIn { pictures: 4, colour }, 5),
            (Effect::SetTint(effects.tint_of(self.level)), 1),
        ];
        for (effect, pictures) in steps.into_iter().filter(|(effect, _)| effects.has(effect.call().0)) {
            self.call(Call::Effect(effect));
            (0..pictures).for_each(|_| self.dearest_picture(|_, _, parity| (2 + parity, 2)));
        }
    }

    fn text(&mut self, turn: u8, (columns, lines): (u32, u32)) {
        let Some(font) = &self.game.font else { return };
        let codes: Vec<u8> = font.glyphs.keys().copied().filter(|&code| code != 0).collect();
        let text = (0..columns).filter_map(|_| self.random.choice(&codes).copied()).collect();
        let (ink, paper, line) = (self.random.u8(..8), self.random.u8(..8), turn % lines as u8);
        self.call(Call::TextColours { ink, paper });
        self.call(Call::Print { column: turn % 3, line, text });
        self.call(if turn % 4 == 3 {
            Call::ClearLine(line / 2)
        } else {
            Call::HideLine(line.wrapping_sub(3))
        });
    }

    /// The interrupt falls in long instructions, and at every point of making a picture.
    fn overruns(&mut self) {
        let (screen, haste) = (self.screen(), self.scroll.map_or(1, |_| HASTE));
        for _ in 0..10 {
            let start = self.script.len();
            self.dearest_picture(|random, _, parity| {
                (random.i32(0..screen.0) & !1 | parity, random.i32(0..screen.1))
            });
            let (place, turns) =
                (self.random.usize(start..self.script.len()), self.random.u16(20..500) * haste);
            self.script.insert(place, Step::Dawdle { turns });
        }
        // Long enough for the last picture to reach the screen.
        self.script.push(Step::Dawdle { turns: 600 * haste });
    }
}
