//! A window that shows a small picture enlarged, keeps time and reports keys.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use miette::miette;
pub use minifb::Key;
use minifb::{InputCallback, ScaleMode, WindowOptions};

/// The longest that the window goes without answering the system.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// After a longer delay than this, such as a drag of the window, lost time is not made up.
const CATCH_UP_LIMIT: Duration = Duration::from_millis(100);

static EXISTS: AtomicBool = AtomicBool::new(false);
/// Kept apart from `EXISTS`, so that a second Ctrl+C does not cut short what the first began.
static ASKED_TO_CLOSE: AtomicBool = AtomicBool::new(false);

/// Asks the open window to close, so that its owner can finish in order. False if there is none.
pub fn ask_to_close() -> bool {
    ASKED_TO_CLOSE.store(true, Ordering::Relaxed);
    EXISTS.load(Ordering::Relaxed)
}

/// A key going down, with the modifiers that were held at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The key.
    pub key: Key,
    /// Whether either Shift was held.
    pub shift: bool,
    /// Whether either Ctrl was held.
    pub ctrl: bool,
}

/// The keyboard since it was last read.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    /// Keys that went down, in order and without the keyboard's own repeats.
    pub presses: Vec<Press>,
    held: Vec<Key>,
}

impl Keys {
    /// Whether `key` is down, or was tapped too briefly to be seen down.
    pub fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key) || self.presses.iter().any(|press| press.key == key)
    }

    fn record(&mut self, key: Key, down: bool) {
        if !down {
            self.held.retain(|&other| other != key);
        } else if !self.held.contains(&key) {
            let either = |keys: [Key; 2]| keys.iter().any(|key| self.held.contains(key));
            let (shift, ctrl) =
                (either([Key::LeftShift, Key::RightShift]), either([Key::LeftCtrl, Key::RightCtrl]));
            self.presses.push(Press { key, shift, ctrl });
            self.held.push(key);
        }
    }
}

/// Takes key events as they arrive, since polling would miss a short tap.
struct Listener(Rc<RefCell<Keys>>);

impl InputCallback for Listener {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        self.0.borrow_mut().record(key, down);
    }
}

/// An open window.
pub struct Window {
    window: minifb::Window,
    width: usize,
    height: usize,
    pixels: Vec<u32>,
    keys: Rc<RefCell<Keys>>,
    focused: bool,
    deadline: Instant,
}

impl Window {
    /// Opens a window for pictures of `width` by `height`, at first enlarged `scale` times.
    pub fn open(title: &str, width: usize, height: usize, scale: usize) -> miette::Result<Self> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..WindowOptions::default()
        };
        let mut window =
            minifb::Window::new(title, width * scale, height * scale, options).map_err(|cause| {
                miette!(
                    help = "this needs a desktop: on Linux, an X11 or XWayland display named by DISPLAY",
                    "cannot open a window: {cause}"
                )
            })?;
        // `wait` keeps time instead.
        window.set_target_fps(0);
        EXISTS.store(true, Ordering::Relaxed);
        let keys = Rc::default();
        window.set_input_callback(Box::new(Listener(Rc::clone(&keys))));
        Ok(Self {
            window,
            width,
            height,
            pixels: vec![0; width * height],
            keys,
            focused: false,
            deadline: Instant::now(),
        })
    }

    /// False once the user has closed the window, or pressed Ctrl+C in the terminal.
    pub fn is_open(&self) -> bool {
        self.window.is_open() && !ASKED_TO_CLOSE.load(Ordering::Relaxed)
    }

    /// Shows a picture, given as red, green and blue in rows from the top.
    pub fn show(&mut self, picture: impl IntoIterator<Item = [u8; 3]>) -> miette::Result<()> {
        for (pixel, [red, green, blue]) in self.pixels.iter_mut().zip(picture) {
            *pixel = u32::from_be_bytes([0, red, green, blue]);
        }
        let shown = self.window.update_with_buffer(&self.pixels, self.width, self.height);
        shown.map_err(|cause| miette!("cannot draw in the window: {cause}"))
    }

    /// Waits until `period` after the end of the last wait, so that work in between causes no drift.
    pub fn wait(&mut self, period: Duration) {
        if self.deadline.elapsed() > CATCH_UP_LIMIT {
            self.deadline = Instant::now();
        }
        self.deadline += period;
        while let Some(left) = self.deadline.checked_duration_since(Instant::now()) {
            thread::sleep(left.min(POLL_INTERVAL));
            self.window.update();
        }
    }

    /// The keys that are down, and those pressed since the last call.
    pub fn keys(&mut self) -> Keys {
        let mut keys = self.keys.borrow_mut();
        // A key that is let go in another window would otherwise stay down.
        if std::mem::replace(&mut self.focused, self.window.is_active()) && !self.focused {
            keys.held.clear();
        }
        Keys { presses: std::mem::take(&mut keys.presses), held: keys.held.clone() }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        EXISTS.store(false, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_tap_counts_once_and_keeps_its_modifiers() {
        let mut keys = Keys::default();
        for (key, down) in [(Key::LeftShift, true), (Key::L, true), (Key::L, true), (Key::L, false)] {
            keys.record(key, down);
        }
        keys.record(Key::LeftShift, false);
        assert_eq!(keys.presses[1..], [Press { key: Key::L, shift: true, ctrl: false }]);
        assert!(keys.is_down(Key::L) && !keys.is_down(Key::K));
    }
}
