//! What winit leaves undone under X11.

use winit::window::WindowId;
use x11rb::protocol::xproto::{ConnectionExt, InputFocus};

/// Whether winit will choose X11.
pub fn is_used() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET")
}

/// Without this library winit panics.
#[allow(unsafe_code, reason = "loads a C library")]
pub fn check_keyboard_library() -> Result<(), libloading::Error> {
    // SAFETY: winit is about to load the same one.
    unsafe { libloading::Library::new("libxkbcommon-x11.so.0") }.map(drop)
}

/// With no window manager nothing gives a window the focus, and winit reports no keys without it.
pub fn focus_if_unmanaged(window: WindowId) -> Option<()> {
    let (server, _) = x11rb::connect(None).ok()?;
    if server.get_input_focus().ok()?.reply().ok()?.focus == u32::from(InputFocus::POINTER_ROOT) {
        let window = u32::try_from(u64::from(window)).ok()?;
        server.set_input_focus(InputFocus::POINTER_ROOT, window, x11rb::CURRENT_TIME).ok()?.check().ok()?;
    }
    Some(())
}
