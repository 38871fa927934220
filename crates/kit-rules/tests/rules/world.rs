//! A world on the host, whose map is drawn in text.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use beamsmith_kit_rules::controls::FIRE;
use beamsmith_kit_rules::grid::*;
use beamsmith_kit_rules::mechanics::*;
use beamsmith_kit_rules::text::page;
use beamsmith_kit_rules::tiles::level::NO_MORE_DOORS;
use beamsmith_kit_rules::tiles::plates::NO_MORE_PLATES;
use beamsmith_kit_rules::tiles::{Action, NO_TILE, Sort};
use beamsmith_kit_rules::*;

/// A tile's number is its mark. These act or change: each one's flags, sort, detail and what it becomes.
const ACTIVE: [(u8, u8, Sort, u8, Option<u8>); 18] = [
    (b'o', ACTS, Sort::Pickup, 0, Some(b'.')),
    (b'O', ACTS, Sort::Pickup, 0, Some(b'#')),
    (b'*', ACTS, Sort::Pickup, 0, Some(b'^')),
    (b'k', ACTS, Sort::Key, 0, Some(b'.')),
    (b'j', ACTS, Sort::Key, 1, Some(b'.')),
    (b'K', ACTS | SOLID, Sort::Door, 0, Some(b'.')),
    (b'J', ACTS | SOLID, Sort::Door, 1, Some(b'K')),
    (b'c', ACTS, Sort::Checkpoint, 0, None),
    (b'E', ACTS, Sort::Exit, Action::NEXT_LEVEL, None),
    (b'G', SOLID, Sort::Gate, 0, Some(b'.')),
    (b'b', 0, Sort::Gate, 0, Some(b'#')),
    (b'P', SOLID, Sort::Gate, 0, Some(b'.')),
    (b'S', ACTS | SOLID, Sort::Spring, 0, None),
    (b's', ACTS, Sort::Spring, 1, None),
    (b'C', ACTS | SOLID, Sort::Crumbling, 0, None),
    (b'B', SOLID | YIELDS, Sort::Breakable, blow::MELEE | blow::DASH | blow::HEAD, Some(b'o')),
    (b'Q', SOLID | YIELDS, Sort::Block, 0, Some(b'.')),
    (b'+', ACTS, Sort::Power, power::DASH | power::SWIM, Some(b'.')),
];
const PLAIN: [(u8, u8); 16] = [
    (b'#', SOLID),
    (b'-', ONE_WAY),
    (b'H', LADDER),
    (b'^', HAZARD),
    (b'X', SOLID | HAZARD),
    (b'~', WATER),
    (b'I', SOLID | ICE),
    (b'i', ICE),
    (b'>', SOLID | BELT),
    (b'<', BELT + 1),
    (b'/', SLOPE | slope::STEEP | slope::RISES),
    (b'\\', SLOPE | slope::STEEP),
    (b'1', SLOPE | slope::LOW_HALF | slope::RISES),
    (b'2', SLOPE | slope::HIGH_HALF | slope::RISES),
    (b'3', SLOPE | slope::HIGH_HALF),
    (b'4', SLOPE | slope::LOW_HALF),
];
/// Every page is empty, and lies before the level's data.
const PAGE: Address = 1;
const LEVEL: Address = 2;

pub fn flags(mark: u8) -> u8 {
    static BY_MARK: LazyLock<[u8; 256]> = LazyLock::new(|| {
        let mut table = [0; 256];
        ACTIVE
            .iter()
            .map(|tile| (tile.0, tile.1))
            .chain(PLAIN)
            .for_each(|(mark, flags)| table[usize::from(mark)] = flags);
        table
    });
    BY_MARK[usize::from(mark)]
}

/// A platformer much like the Spectrum's usual one.
pub fn usual_settings() -> Settings {
    let following = Following { longest_drift: 24, resting_drift: 12, distance: 30 };
    Settings {
        is_platformer: true,
        cell_shift: 3,
        unit: 1,
        width: 6,
        height: 7,
        speed: 256,
        diagonal_speed: 181,
        run_up: 3,
        jump_speed: 1100,
        gravity: 102,
        fall_speed: 768,
        climb_speed: 192,
        edge_time: 3,
        early_jump_time: 3,
        jump_with: FIRE,
        health: 3,
        safe_time: 20,
        takes_long_steps: true,
        following: [following; 2],
        levels: 1,
        lives: 3,
        meanings: u8::MAX,
        sorts: 2 * Sort::Gate.bit() - 1,
        has_platforms: true,
        is_directed: true,
        can_stop: true,
        steers_camera: true,
        dying_time: 2,
        exit_time: 2,
        deaf_time: 1,
        is_heard: [true; _],
        mechanics: Mechanics { touch_hardens: true, ..Mechanics::default() },
        ..Settings::default()
    }
}

/// A platform that goes straight on. Its places are map pixels.
#[derive(Clone, Copy, Debug)]
pub struct Lift {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub step: (i32, i32),
}

#[derive(Clone)]
pub struct Host {
    state: State,
    moves: Moves,
    works: Works,
    pub settings: Settings,
    drawing: Vec<Vec<u8>>,
    pub cells: Vec<Vec<u8>>,
    pub data: Vec<u8>,
    /// The level's speeds of scrolling, and whether it is seen by screens.
    view: ([u16; 2], bool),
    /// The job of a switch that changes every gate.
    pub switch: Address,
    pub lifts: Vec<Lift>,
    platform: Platform,
    /// The controls of the pictures to come.
    pub script: VecDeque<u8>,
    /// What has been announced, apart from each picture, with the state at the time.
    pub events: Vec<(Event, State)>,
    counts: [usize; Event::ALL.len()],
}

impl Host {
    /// The hero starts in play, at the bottom left of the cell marked `@`.
    pub fn new(drawing: &str, settings: Settings) -> Self {
        Self::with_view(drawing, settings, ([0, 0], false))
    }

    pub fn with_view(drawing: &str, settings: Settings, view: ([u16; 2], bool)) -> Self {
        let cells: Vec<Vec<u8>> = drawing.split_whitespace().map(Vec::from).collect();
        let (state, platform, script, lifts, events, counts, data) = Default::default();
        let drawing = cells.clone();
        let mut host = Self {
            state,
            moves: Moves::default(),
            works: Works::default(),
            settings,
            drawing,
            cells,
            data,
            view,
            switch: 0,
            lifts,
            platform,
            script,
            events,
            counts,
        };
        host.write_data();
        flow::boot(&mut host);
        host.moves.hero_powers = settings.mechanics.first_powers;
        flow::set_out(&mut host);
        (host.game_state, host.lives) = (GameState::Playing, settings.lives);
        host
    }

    fn marked(&self, marks: &[u8]) -> Vec<[u8; 2]> {
        let cells =
            (0..).zip(&self.cells).flat_map(|(row, line)| (0..).zip(line).map(move |cell| (cell, row)));
        cells.filter(|((_, mark), _)| marks.contains(mark)).map(|((column, _), row)| [column, row]).collect()
    }

    /// All the doors of a sort count as one.
    fn write_data(&mut self) {
        let [column, row] = self.marked(b"@")[0].map(u16::from);
        let (shift, pickups) = (self.settings.cell_shift, self.marked(b"oO*").len() as u16);
        let (x, y) = (column << shift, ((row + 1) << shift) - u16::from(self.settings.height));
        let action = |&(mark, _, sort, detail, becomes): &(u8, u8, Sort, u8, Option<u8>)| {
            let hardens = flags(mark) & SOLID == 0 && becomes == Some(b'#');
            let value = if sort == Sort::Spring { { self.settings.jump_speed }.max(2048) } else { 10 };
            Action { sort, detail, value, becomes: becomes.map(u16::from), hardens }.to_bytes()
        };
        let actions: Vec<u8> = ACTIVE.iter().flat_map(action).collect();
        let job = |marks: &[u8]| [vec![self.marked(marks).len() as u8], self.marked(marks).concat()].concat();
        let doors = [&[0][..], &job(b"KJ"), &[1], &job(b"J"), &[NO_MORE_DOORS]].concat();
        // The plates, marked `p`, hold every `P` open.
        let (plates, shut) = (self.marked(b"p"), self.marked(b"P"));
        let tiles = shut.iter().flat_map(|&[column, row]| [column, row, b'P', 0]).collect();
        let gate =
            [vec![plates.len() as u8, 0, shut.len() as u8], plates.concat(), tiles, vec![NO_MORE_PLATES]];
        let first = if plates.is_empty() || shut.is_empty() { 0 } else { LEVEL + 11 + actions.len() as u16 };
        let view = [first, self.view.0[0], self.view.0[1]].map(u16::to_le_bytes).concat();
        let actions = [actions, gate.concat(), view, vec![self.view.1.into()]].concat();
        let header = [x, y, pickups, LEVEL + 11 + actions.len() as u16].map(u16::to_le_bytes).concat();
        let switch = job(b"Gb");
        self.data = [vec![0, page::END], header, vec![1, 1, flow::NO_STILL], actions, doors].concat();
        self.switch = self.data.len() as Address;
        self.data.extend(switch);
    }

    /// Plays one picture, and starts the next life if one is lost.
    pub fn picture(&mut self, controls: u8) {
        self.script = [controls].into();
        if !play::picture(self) && self.game_state == GameState::Dying {
            self.tell(Event::Die);
            flow::begin_life(self);
            self.game_state = GameState::Playing;
        }
    }

    pub fn hold(&mut self, controls: u8, pictures: usize) {
        (0..pictures).for_each(|_| self.picture(controls));
    }

    pub fn count(&self, wanted: Event) -> usize {
        self.counts[wanted as usize]
    }

    pub fn place(&self) -> (i32, i32) {
        (self.hero_x.into(), self.hero_y.into())
    }

    pub fn feet(&self) -> i32 {
        self.place().1 + i32::from(self.settings.height)
    }

    /// The joined flags of the cells that a row of pixels as wide as the hero is in. It must be inside the map.
    pub fn flags_along(&self, y: i32) -> u8 {
        let (x, shift) = (self.place().0, self.settings.cell_shift);
        let row = &self.cells[(y >> shift) as usize];
        let columns = (x >> shift) as usize..=((x + i32::from(self.settings.width) - 1) >> shift) as usize;
        row[columns].iter().fold(0, |all, &mark| all | flags(mark))
    }

    pub fn is_in_a_wall(&self) -> bool {
        !self.fits_at(self.place().0, SOLID)
    }

    /// Whether the hero's box would be in the map and clear of cells with some flags, at another x.
    pub fn fits_at(&self, left: i32, stops: u8) -> bool {
        let (side, top) = (1 << self.settings.cell_shift, self.place().1 + i32::from(self.moves.hero_stoop));
        let is_clear = |x: i32, y: i32| {
            let cell = self.cells[(y / side) as usize].get((x / side) as usize).filter(|_| x >= 0);
            // From the cell's bottom left, with the middles of pixels at odd numbers.
            let (across, up) = (2 * (x % side) + 1, 2 * (side - y % side) - 1);
            cell.is_some_and(|&mark| match mark {
                b'/' => up > across,
                b'\\' => up > 2 * side - across,
                b'1' => 2 * up > across + 1,
                b'2' => 2 * up > across + 1 + 2 * side,
                b'3' => 2 * up > 4 * side - across + 1,
                b'4' => 2 * up > 2 * side - across + 1,
                _ => flags(mark) & stops == 0,
            })
        };
        // The lowest pixel in each row of cells is the one that a slope would have.
        let rows = (top..self.feet()).filter(|y| (y + 1) % side == 0 || y + 1 == self.feet());
        rows.into_iter().all(|y| (left..left + i32::from(self.settings.width)).all(|x| is_clear(x, y)))
    }

    pub fn is_over(&self, lift: Lift) -> bool {
        (lift.left + 1 - i32::from(self.settings.width)..lift.left + lift.width).contains(&self.place().0)
    }

    fn mark(&self, cell: Cell) -> u8 {
        self.cells[usize::from(cell.row)][usize::from(cell.column)]
    }
}

impl Deref for Host {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Host {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

/// Reading a cell outside the map panics, where a Z80 would read anything.
#[rustfmt::skip]
impl World for Host {
    fn settings(&self) -> &Settings { &self.settings }
    fn moves(&self) -> &Moves { &self.moves }
    fn moves_mut(&mut self) -> &mut Moves { &mut self.moves }
    fn works(&self) -> &Works { &self.works }
    fn works_mut(&mut self) -> &mut Works { &mut self.works }
    fn restore_settings(&mut self) {}
    fn run_up_speed(&self, pace: u8) -> u16 { self.settings.speed / u16::from(self.settings.run_up) * u16::from(pace) }
    /// Every animation is one step, of one picture.
    fn animation_word(&self, offset: u16) -> u16 { u16::from(offset == 0) }
    fn last_line(&self, axis: Axis) -> u8 { (if axis == X { self.cells[0].len() } else { self.cells.len() } - 1) as u8 }
    fn camera_limit(&self, axis: Axis) -> u16 { u16::from(self.last_line(axis)) << self.settings.cell_shift }

    fn play(&mut self) { play::until_stopped(self) }
    fn look_on(&mut self) { play::look_on(self) }
    fn act(&mut self, cell: Cell) { tiles::act(self, cell) }
    fn tend_tiles(&mut self) { tiles::tend(self) }
    fn do_chore(&mut self) { play::do_chore(self) }
    fn travel(&mut self) { travel::travel(self) }

    fn meaning(&self, cell: Cell) -> u8 { flags(self.mark(cell)) }
    fn meanings(&self, axis: Axis, Cell { column, row }: Cell, count: u8) -> u8 {
        let cell = |step| if axis == X { Cell { column: column + step, row } } else { Cell { column, row: row + step } };
        (0..count).fold(0, |all, step| all | self.meaning(cell(step)))
    }

    fn byte(&self, address: Address) -> u8 { self.data[usize::from(address)] }
    fn set_byte(&mut self, address: Address, byte: u8) { self.data[usize::from(address)] = byte }
    fn memory(&self) -> Address { unreachable!("it has one level") }
    fn level_data(&self) -> Address { LEVEL }
    fn page(&self, _: Page) -> Address { PAGE }
    fn far_meaning(&self, cell: Cell) -> u8 { self.meaning(cell) }
    fn facts(&self, cell: Cell) -> CellFacts {
        let action = ACTIVE.iter().position(|tile| tile.0 == self.mark(cell)).map_or(0, |place| place as u8 + 1);
        let tile = if b".p".contains(&self.mark(cell)) { NO_TILE } else { self.mark(cell).into() };
        CellFacts { tile, action, touch: 0 }
    }
    fn change_tile(&mut self, cell: Cell, tile: u16) -> bool {
        self.cells[usize::from(cell.row)][usize::from(cell.column)] = if tile == NO_TILE { b'.' } else { tile as u8 };
        true
    }
    fn enter_level(&mut self, _: u8) { self.cells = self.drawing.clone() }

    fn read_input(&mut self) -> u8 { self.script.pop_front().expect("the script lasts") }
    fn start_picture(&mut self) {}
    fn draw_frame(&mut self, _: u16, _: u16, _: u16) {}
    fn show_picture(&mut self) {}
    fn show_still(&mut self, _: u8) {}
    fn fade_out(&mut self, _: u8, _: u8) {}
    fn fade_in(&mut self, _: u8, _: u8) {}
    fn cut(&mut self) {}

    fn text_colours(&mut self, _: u8, _: u8) {}
    fn print(&mut self, _: u8, _: u8, _: &[u8]) {}
    fn print_stored(&mut self, _: u8, _: u8, _: Address) {}
    fn clear_line(&mut self, _: u8) {}
    fn hide_line(&mut self, _: u8) {}
    fn hide_text(&mut self) {}

    fn reset_objects(&mut self) {}
    fn wake_objects(&mut self) {}
    fn run_objects(&mut self) {
        for slot in 0..self.lifts.len() {
            let lift = self.lifts[slot];
            if (lift.top - self.feet()).abs() < 64 && (lift.left - self.place().0).abs() < 100 {
                self.find_platform(slot as u8);
                hero::meet_platform(self);
            }
            self.lifts[slot] = Lift { left: lift.left + lift.step.0, top: lift.top + lift.step.1, ..lift };
        }
    }
    fn draw_objects(&mut self) {}
    fn talk(&mut self) {}
    fn shoot(&mut self) {}
    fn find_platform(&mut self, slot: u8) {
        let Lift { left, top, width, step } = self.lifts[usize::from(slot)];
        self.platform = Platform { slot, left: left as u8, width: width as u8, top: top as u8, rise: -step.1 as i8 };
    }
    fn platform(&self) -> &Platform { &self.platform }

    fn play_music(&mut self, _: u8) {}
    fn last_tune(&self) -> u8 { flow::TITLE_TUNE }
    fn blank_for_tune(&mut self, _: u8) {}
    fn tell(&mut self, event: Event) {
        self.counts[event as usize] += 1;
        self.events.extend((![Event::Picture, Event::Controls].contains(&event)).then_some((event, self.state)));
    }
}
