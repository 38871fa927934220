//! The sizes past which input is refused. `docs/limits.md` lists them for users.

/// The largest file that is read, in bytes.
pub const FILE_BYTES: u64 = 256 << 20;
