//! Each machine's frame, contention and wait states, stated once.
