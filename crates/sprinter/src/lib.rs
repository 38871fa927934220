//! The Sprinter target.
//!
//! [`atlas`] packs frames into 16 KB pages, and writes and reads them as files.

pub mod atlas;
