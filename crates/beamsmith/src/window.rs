//! A window that shows a small picture enlarged, keeps time, and reports keys and gamepads.

mod canvas;
#[cfg_attr(target_os = "linux", path = "window/evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "window/gilrs.rs")]
mod gamepads;
mod keys;
#[cfg(target_os = "linux")]
mod x11;

use std::{
    fmt::Display,
    rc::Rc,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use miette::miette;
use softbuffer::{Context, SoftBufferError, Surface};
pub use winit::keyboard::KeyCode as Key;
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::{KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    keyboard::PhysicalKey,
    platform::{
        modifier_supplement::KeyEventExtModifierSupplement,
        pump_events::{EventLoopExtPumpEvents, PumpStatus},
    },
    window::{Fullscreen, WindowAttributes, WindowId},
};

pub use self::keys::{Keys, Press};
use self::{
    canvas::{Aspect, Canvas},
    gamepads::Gamepads,
    keys::Input,
};

/// The longest that the window goes without answering the system.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// After a longer delay than this, such as a drag of the window, lost time is not made up.
const CATCH_UP_LIMIT: Duration = Duration::from_millis(100);
const ASPECT_KEY: Key = Key::F8;
const FULL_SCREEN_KEY: Key = Key::F11;

static EXISTS: AtomicBool = AtomicBool::new(false);
/// Kept apart from `EXISTS`, so that a second Ctrl+C does not cut short what the first began.
static ASKED_TO_CLOSE: AtomicBool = AtomicBool::new(false);

/// Asks the open window to close, so that its owner can finish in order. False if there is none.
pub fn ask_to_close() -> bool {
    ASKED_TO_CLOSE.store(true, Ordering::Relaxed);
    EXISTS.load(Ordering::Relaxed)
}

/// How the window looks at first.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Look {
    /// Fill the screen; F11 changes this
    #[arg(long)]
    fullscreen: bool,
    /// The picture's shape in the window; F8 changes this
    #[arg(long, value_enum, default_value_t)]
    aspect: Aspect,
}

/// An open window. A program can open only one, on its main thread.
pub struct Window {
    desktop: Desktop,
    events: EventLoop<()>,
    gamepads: Gamepads,
    deadline: Instant,
}

type NativeWindow = Rc<winit::window::Window>;

/// What the system's events act on.
struct Desktop {
    /// Taken when the system is ready for the window.
    wanted: Option<WindowAttributes>,
    surface: Option<Surface<NativeWindow, NativeWindow>>,
    fault: Option<miette::Report>,
    canvas: Canvas,
    input: Input,
    has_focus: bool,
}

impl Window {
    /// Opens a window for pictures of `width` by `height`, at first enlarged `scale` times.
    pub fn open(title: &str, width: usize, height: usize, scale: usize, look: Look) -> miette::Result<Self> {
        #[cfg(target_os = "linux")]
        if x11::is_used() {
            x11::check_keyboard_library().map_err(cannot_open)?;
        }
        let events = EventLoop::new().map_err(cannot_open)?;
        let canvas = Canvas::new(width, height, look.aspect);
        let (width, height) = canvas.size_at(scale);
        let wanted = WindowAttributes::default()
            .with_title(title)
            .with_inner_size(LogicalSize::new(width as u32, height as u32))
            .with_fullscreen(look.fullscreen.then_some(Fullscreen::Borderless(None)));
        let (wanted, input) = (Some(wanted), Input::default());
        let desktop = Desktop { wanted, surface: None, fault: None, canvas, input, has_focus: true };
        let mut window = Self { desktop, events, gamepads: Gamepads::open(), deadline: Instant::now() };
        while window.desktop.wanted.is_some() {
            window.answer_system();
        }
        #[cfg(target_os = "linux")]
        if let Some(surface) = window.desktop.surface.as_ref().filter(|_| x11::is_used()) {
            x11::focus_if_unmanaged(surface.window().id());
        }
        EXISTS.store(true, Ordering::Relaxed);
        window.desktop.fault.take().map_or(Ok(window), Err)
    }

    /// False once the user has closed the window, or pressed Ctrl+C in the terminal.
    pub fn is_open(&self) -> bool {
        !ASKED_TO_CLOSE.load(Ordering::Relaxed)
    }

    /// Shows a picture, given as red, green and blue in rows from the top.
    pub fn show(&mut self, picture: impl IntoIterator<Item = [u8; 3]>) -> miette::Result<()> {
        self.desktop.canvas.set(picture);
        self.desktop.draw().map_err(|cause| miette!("cannot draw in the window: {cause}"))
    }

    /// Waits until `period` after the end of the last wait, so that work in between causes no drift.
    pub fn wait(&mut self, period: Duration) {
        if self.deadline.elapsed() > CATCH_UP_LIMIT {
            self.deadline = Instant::now();
        }
        self.deadline += period;
        while let Some(left) = self.deadline.checked_duration_since(Instant::now()) {
            thread::sleep(left.min(POLL_INTERVAL));
            self.answer_system();
        }
    }

    /// The keys and buttons that are down, and those pressed since the last call.
    pub fn keys(&mut self) -> Keys {
        self.answer_system();
        let mut pads = self.gamepads.held();
        // Every program hears a gamepad, but it is meant for the one in front.
        pads.retain(|_| self.desktop.has_focus);
        self.desktop.input.take(pads)
    }

    fn answer_system(&mut self) {
        let status = self.events.pump_app_events(Some(Duration::ZERO), &mut self.desktop);
        if let PumpStatus::Exit(_) = status {
            self.desktop.wanted = None;
            ask_to_close();
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        EXISTS.store(false, Ordering::Relaxed);
    }
}

fn cannot_open(cause: impl Display) -> miette::Report {
    // winit puts a place in its own source before the cause.
    let cause = cause.to_string();
    let cause = cause
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "))
        .map_or(&*cause, |(_, rest)| rest);
    miette!(
        help = "this needs a desktop: on Linux, Wayland, or X11 with libxkbcommon-x11",
        "cannot open a window: {cause}"
    )
}

impl Desktop {
    fn create(&mut self, system: &ActiveEventLoop, wanted: WindowAttributes) -> miette::Result<()> {
        let window = Rc::new(system.create_window(wanted).map_err(cannot_open)?);
        window.set_cursor_visible(window.fullscreen().is_none());
        let context = Context::new(Rc::clone(&window)).map_err(cannot_open)?;
        self.surface = Some(Surface::new(&context, window).map_err(cannot_open)?);
        Ok(())
    }

    fn draw(&mut self) -> Result<(), SoftBufferError> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        // A minimised window may have no size.
        let (Ok(width), Ok(height)) = (size.width.try_into(), size.height.try_into()) else { return Ok(()) };
        surface.resize(width, height)?;
        let mut pixels = surface.buffer_mut()?;
        self.canvas.enlarge_into(&mut pixels, size.width as usize);
        pixels.present()
    }

    fn take_key(&mut self, event: &KeyEvent) {
        let (PhysicalKey::Code(place), Some(surface)) = (event.physical_key, &self.surface) else { return };
        let window = surface.window();
        match (place, event.state.is_pressed()) {
            (_, false) => self.input.release(place),
            (_, true) if event.repeat => {}
            (ASPECT_KEY, true) => {
                self.canvas.change_aspect();
                window.request_redraw();
            }
            (FULL_SCREEN_KEY, true) => {
                let is_full = window.fullscreen().is_some();
                window.set_fullscreen((!is_full).then_some(Fullscreen::Borderless(None)));
                window.set_cursor_visible(is_full);
            }
            (_, true) => {
                let text =
                    event.text.as_ref().and_then(|text| text.chars().find(|typed| !typed.is_control()));
                self.input.press(place, event.key_without_modifiers().to_text(), text);
            }
        }
    }
}

impl ApplicationHandler for Desktop {
    fn resumed(&mut self, system: &ActiveEventLoop) {
        if let Some(wanted) = self.wanted.take() {
            self.fault = self.create(system, wanted).err();
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => drop(ask_to_close()),
            // The next `show` reports a fault.
            WindowEvent::RedrawRequested => drop(self.draw()),
            // A key that is let go in another window would otherwise stay down.
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                self.input.release_all();
            }
            // The synthetic ones were pressed for another window, like the Alt of Alt+Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.take_key(&event),
            _ => {}
        }
    }
}
