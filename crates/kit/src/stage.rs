//! The machine's measures, and turning pixels and seconds into what game code counts in.

use beamsmith_game_api::input::Control;

use crate::error::{Place, Result};

/// What the kit needs to know of a machine.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// The screen's width and height in pixels.
    pub screen: (u32, u32),
    /// A cell's side in pixels: 8 or 16.
    pub tile: u32,
    /// The columns and lines of text.
    pub text: (u32, u32),
    /// Whether text has a panel of its own, as against covering the view.
    pub has_panel: bool,
    /// The pictures shown in a second.
    pub rate: f64,
}

/// The farthest that an object can travel, in [`Stage::unit`]s. Positions are compared as signed bytes.
pub(crate) const LONGEST_PATH: u32 = 120;
const MOST_SIGN_LINES: u32 = 8;

impl Stage {
    /// The pixels in one step of an object's position, which is a byte that wraps and a fraction.
    ///
    /// The screen, the longest path and a sprite must together span less than 256 steps.
    pub(crate) fn unit(&self) -> u32 {
        self.screen.0.div_ceil(80).next_power_of_two()
    }

    /// Whether screen positions need words, and the fractions of objects' positions hold whole pixels.
    pub(crate) fn is_wide(&self) -> bool {
        self.unit() > 1
    }

    pub(crate) fn screen_along(&self, axis: Axis) -> u32 {
        axis.of(self.screen)
    }

    /// The speed of one unit in each picture at the lower frame rate, which scrolls evenly.
    pub(crate) fn pace(&self) -> f64 {
        f64::from(self.unit()) * if self.rate > 30.0 { self.rate / 2.0 } else { self.rate }
    }

    /// A time as pictures, from 1 to 255.
    pub(crate) fn pictures(&self, seconds: f64) -> u8 {
        (seconds * self.rate).round().clamp(1.0, 255.0) as u8
    }

    /// A time from the manifest.
    pub(crate) fn time(&self, place: &Place, seconds: f64) -> Result<u8> {
        Ok(self.pictures(place.within(seconds, 0.0..=(255.0 / self.rate).floor())?))
    }

    /// A speed from the manifest, in 256ths of a pixel a picture. `fastest` is in pixels a picture.
    ///
    /// One that is nearly a whole number of pixels becomes that, so that the motion has no hiccup.
    pub(crate) fn speed(&self, place: &Place, speed: f64, fastest: u32) -> Result<u16> {
        let step = place.within(speed, 1.0..=(f64::from(fastest) * self.rate).ceil())? / self.rate;
        let step = if (step - step.round()).abs() < 0.03 * step { step.round() } else { step };
        Ok((step * 256.0).round() as u16)
    }

    /// Signs take the lines between the status bar and the middle of the screen, or the rest of a panel.
    pub(crate) fn sign_lines(&self) -> usize {
        (if self.has_panel { self.text.1 } else { self.text.1 / 2 } - 1).min(MOST_SIGN_LINES) as usize
    }

    /// The bit of a countdown that makes something blink about six times a second.
    pub(crate) fn blink(&self) -> u8 {
        if self.rate > 30.0 { 4 } else { 2 }
    }

    /// Pixels as units, to the nearest.
    pub(crate) fn units(&self, pixels: i32) -> i32 {
        let unit = self.unit() as i32;
        (pixels + unit / 2).div_euclid(unit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn of<T>(self, (x, y): (T, T)) -> T {
        if self == Self::X { x } else { y }
    }

    pub fn other(self) -> Self {
        self.of((Self::Y, Self::X))
    }

    /// Rightward or downward.
    pub fn forward(self) -> Direction {
        self.of((Direction::Right, Direction::Down))
    }

    pub fn backward(self) -> Direction {
        self.of((Direction::Left, Direction::Up))
    }

    /// The bits of both of its controls.
    pub fn mask(self) -> u8 {
        self.forward().mask() | self.backward().mask()
    }
}

/// In the order of the controls' bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Direction {
    Right,
    Left,
    Down,
    Up,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Down, Self::Up];
    pub const NAMES: [&str; 4] = ["right", "left", "down", "up"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn axis(self) -> Axis {
        Axis::BOTH[self as usize / 2]
    }

    pub fn is_forward(self) -> bool {
        self == self.axis().forward()
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// What a speed in this direction adds to a position.
    pub fn velocity(self, speed: u16) -> u16 {
        if self.is_forward() { speed } else { speed.wrapping_neg() }
    }

    pub fn bit(self) -> u8 {
        Control::ALL[self as usize].bit()
    }

    pub fn mask(self) -> u8 {
        1 << self.bit()
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn at((x, y): (i32, i32), (width, height): (u32, u32)) -> Self {
        Self { x, y, width: width as i32, height: height as i32 }
    }

    pub fn start(self, axis: Axis) -> i32 {
        axis.of((self.x, self.y))
    }

    pub fn size(self, axis: Axis) -> i32 {
        axis.of((self.width, self.height))
    }

    /// One past its last pixel.
    pub fn end(self, axis: Axis) -> i32 {
        self.start(axis) + self.size(axis)
    }

    pub fn middle(self, axis: Axis) -> i32 {
        self.start(axis) + self.size(axis) / 2
    }

    pub fn moved(self, (x, y): (i32, i32)) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// With so much more on each side, across and down.
    pub fn grown(self, (x, y): (i32, i32)) -> Self {
        Self { width: self.width + 2 * x, height: self.height + 2 * y, ..self.moved((-x, -y)) }
    }

    pub fn moved_along(self, axis: Axis, by: i32) -> Self {
        self.moved(axis.of(((by, 0), (0, by))))
    }

    /// The column and row of each cell that it overlaps.
    pub fn cells(self, tile: u32) -> impl Iterator<Item = (i32, i32)> {
        let cell = move |pixel: i32| pixel.div_euclid(tile as i32);
        let lines = move |axis| cell(self.start(axis))..=cell(self.end(axis) - 1);
        lines(Axis::Y).flat_map(move |row| lines(Axis::X).map(move |column| (column, row)))
    }
}
