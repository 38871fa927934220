// The part of the interface that is the same in every game.

/// The address of something that Z80 code defines. On the host it is memory of the test's own.
macro_rules! address_of {
    ($label:ident) => {{
        #[cfg(target_arch = "msp430")]
        {
            unsafe extern "C" {
                static mut $label: [u8; 0];
            }
            (&raw mut $label).cast::<u8>()
        }
        #[cfg(not(target_arch = "msp430"))]
        crate::host::memory(stringify!($label))
    }};
}

/// Never called: a panic is a jump to a loop, and the emulator knows which line it came from.
#[cfg(target_arch = "msp430")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

/// Some of the player's controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls(u8);

impl Controls {
    /// No control at all.
    pub const NONE: Self = Self(0);

    /// Whether any of `others` is among these.
    pub const fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    /// Those that are not among `others`. Without the last picture's, they are the ones that have just been pressed.
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl core::ops::BitOr for Controls {
    type Output = Self;

    fn bitor(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

/// One of the objects in a level's map, with its box in map pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    /// Its class in Tiled, or else its name.
    pub class: Class,
    /// Its left edge.
    pub x: i16,
    /// Its top edge.
    pub y: i16,
    /// 0 for a point.
    pub width: i16,
    /// 0 for a point.
    pub height: i16,
    properties: &'static [(Property, i16)],
}

impl Object {
    /// One of its properties that is a whole number, or a `bool` as 0 or 1.
    pub fn property(&self, name: Property) -> Option<i16> {
        self.properties.iter().find(|(other, _)| *other == name).map(|&(_, value)| value)
    }
}

/// Blanks the screen, hides all text and unpacks a level afresh.
pub fn enter_level(level: Level) {
    // SAFETY: the label is a byte, and the level exists.
    unsafe {
        address_of!(script_level).write(level as u8);
        raw::enter_level(level as u8);
    }
}

impl Level {
    /// The kit's, or else the one that was last entered. `beamsmith run --level` changes which one a game enters first.
    pub fn current() -> Self {
        let level = if HAS_KIT { address_of!(current_level) } else { address_of!(script_level) };
        // SAFETY: the label is a byte.
        Self::ALL[usize::from(unsafe { level.read_volatile() })]
    }

    /// The one after it, unless it is the last.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// The picture that was last handed over, to be drawn on until the next [`show_picture`].
#[derive(Debug)]
pub struct Buffer(*mut u8);

/// Waits until the picture last handed over is drawn, and holds it back.
pub fn open_buffer() -> Buffer {
    // SAFETY: it takes nothing.
    Buffer(unsafe { raw::open_buffer() })
}

impl Buffer {
    /// The byte at an offset from the top left, which must be less than [`BUFFER_BYTES`].
    pub fn get(&self, offset: usize) -> u8 {
        // SAFETY: it is within the buffer.
        unsafe { self.byte(offset).read_volatile() }
    }

    /// Changes such a byte.
    pub fn set(&mut self, offset: usize, byte: u8) {
        // SAFETY: it is within the buffer, to which Rust has no reference.
        unsafe { self.byte(offset).write_volatile(byte) }
    }

    fn byte(&self, offset: usize) -> *mut u8 {
        assert!(offset < BUFFER_BYTES);
        self.0.wrapping_add(offset)
    }
}

impl Data {
    /// Fills `bytes` from the file, starting at an offset. It panics if they pass the file's end.
    pub fn read(self, offset: usize, bytes: &mut [u8]) {
        assert!(offset <= self.size() && bytes.len() <= self.size() - offset);
        #[cfg(target_arch = "msp430")]
        for (part, offset) in bytes.chunks_mut(255).zip((offset as u16..).step_by(255)) {
            // SAFETY: it writes just the part's bytes.
            unsafe { raw::read_data(part.as_mut_ptr(), part.len() as u8, self as u8, offset) }
        }
        #[cfg(not(target_arch = "msp430"))]
        bytes.copy_from_slice(&host::DATA[self as usize][offset..][..bytes.len()]);
    }
}

/// Writes text from a column of a line, cut at the right edge. The line then covers the picture until it is hidden.
pub fn print(column: u8, line: u8, text: &str) {
    Pen { column, line }.text(text);
}

/// A place in the text, which moves on as it is written at. `write!` works on it, and costs about 2 KB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    /// From 0.
    pub column: u8,
    /// From 0.
    pub line: u8,
}

impl Pen {
    /// Writes text. A character that the font lacks comes out as `?`.
    pub fn text(&mut self, text: &str) -> &mut Self {
        #[cfg(target_arch = "msp430")]
        let length = self.write_codes(text);
        #[cfg(not(target_arch = "msp430"))]
        let length = host::print(*self, text);
        self.column = self.column.saturating_add(length);
        self
    }

    /// Writes a number, after as many zeros as make it `digits` long, up to 5.
    pub fn number(&mut self, mut number: u16, digits: u8) -> &mut Self {
        let (mut text, mut first) = ([b'0'; 5], 5 - digits.clamp(1, 5));
        for (place, power) in (0..).zip([10_000, 1_000, 100, 10, 1]) {
            while let Some(rest) = number.checked_sub(power) {
                (number, first) = (rest, first.min(place));
                text[usize::from(place)] += 1;
            }
        }
        // SAFETY: they are digits.
        self.text(unsafe { core::str::from_utf8_unchecked(&text[usize::from(first)..]) })
    }

    /// Decodes UTF-8 by itself, since `chars` works in 32 bits. Returns how many characters there were room for.
    #[cfg(target_arch = "msp430")]
    fn write_codes(self, text: &str) -> u8 {
        let mut codes = [const { core::mem::MaybeUninit::<u8>::uninit() }; LONGEST_LINE as usize + 1];
        let (mut length, mut point, mut bytes_to_come) = (0_u8, 0_u16, 0_u8);
        for &byte in text.as_bytes() {
            let code = match byte {
                _ if length >= LONGEST_LINE => break,
                ..0x80 => byte,
                0xC0.. => {
                    (point, bytes_to_come) =
                        ((byte & 0x1F).into(), 1 + u8::from(byte >= 0xE0) + u8::from(byte >= 0xF0));
                    continue;
                }
                _ => {
                    (point, bytes_to_come) = (point << 6 | u16::from(byte & 0x3F), bytes_to_come - 1);
                    if bytes_to_come > 0 { continue } else { code_of(point) }
                }
            };
            codes[usize::from(length)].write(code);
            length += 1;
        }
        codes[usize::from(length)].write(0);
        // SAFETY: the codes end in a zero.
        unsafe { raw::print(self.column, self.line, codes.as_mut_ptr().cast()) };
        length
    }
}

/// The build lists each letter beyond ASCII that the game's files have, as its code point and its code in the
/// font. The list ends with 0 and a question mark.
#[cfg(target_arch = "msp430")]
fn code_of(point: u16) -> u8 {
    let mut letter = address_of!(rust_letters);
    // SAFETY: it stops within the list.
    unsafe {
        while ![0, point].contains(&letter.cast::<u16>().read_unaligned()) {
            letter = letter.wrapping_add(3);
        }
        letter.wrapping_add(2).read()
    }
}

impl core::fmt::Write for Pen {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.text(text);
        Ok(())
    }
}
