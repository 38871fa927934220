//! Output through ALSA, loaded at run time so that neither building nor running needs it.

#![allow(unsafe_code, reason = "calls a C library")]

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use libloading::Library;

use super::queue::Queue;

const RATE: u32 = 48_000;
/// Ten milliseconds.
const BLOCK_FRAMES: usize = RATE as usize / 100;
const LATENCY_MICROSECONDS: c_uint = 40_000;
const SND_PCM_STREAM_PLAYBACK: c_int = 0;
const SND_PCM_FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const SND_PCM_ACCESS_RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Logger = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
type SetLogger = unsafe extern "C" fn(Logger) -> *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;

/// A thread that feeds the default device.
pub struct Device {
    stop: mpsc::Sender<()>,
    thread: Option<JoinHandle<Option<()>>>,
}

impl Device {
    pub fn open(queue: Arc<Queue>) -> Option<Self> {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || feed(&queue, &stopped)).ok()?;
        Some(Self { stop, thread: Some(thread) })
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // The thread has already gone if there is no device.
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Keeps ALSA from printing a page of complaints on a machine with no sound card.
extern "C" fn discard(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// Plays the queue until told to stop, or until ALSA fails.
fn feed(queue: &Queue, stopped: &mpsc::Receiver<()>) -> Option<()> {
    // SAFETY: the types are those of alsa/pcm.h and alsa/error.h. The library is never unloaded,
    // and the handle is used only on this thread, between a successful open and its close.
    unsafe {
        let library = std::mem::ManuallyDrop::new(Library::new("libasound.so.2").ok()?);
        let set_logger = library.get::<SetLogger>(b"snd_lib_error_set_local").ok()?;
        let open = library.get::<Open>(b"snd_pcm_open").ok()?;
        let set_params = library.get::<SetParams>(b"snd_pcm_set_params").ok()?;
        let write = library.get::<Write>(b"snd_pcm_writei").ok()?;
        let recover = library.get::<Recover>(b"snd_pcm_recover").ok()?;
        let close = library.get::<Close>(b"snd_pcm_close").ok()?;

        set_logger(discard);
        let mut pcm = ptr::null_mut();
        if open(&mut pcm, c"default".as_ptr(), SND_PCM_STREAM_PLAYBACK, 0) < 0 {
            return None;
        }
        let (format, access) = (SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED);
        let mut working = set_params(pcm, format, access, 1, RATE, 1, LATENCY_MICROSECONDS) >= 0;
        let mut block = [0; BLOCK_FRAMES];
        // The short wait keeps a device that never blocks from taking a whole core.
        while working && stopped.recv_timeout(Duration::from_millis(1)).is_err() {
            queue.pull(&mut block, RATE);
            let written = write(pcm, block.as_ptr().cast(), BLOCK_FRAMES as c_ulong);
            working = written >= 0 || recover(pcm, written as c_int, 1) >= 0;
        }
        close(pcm);
    }
    Some(())
}
