//! An ordered list of fixed capacity.

use core::slice::{Iter, IterMut};

use crate::stored::Stored;

/// Up to `N` items, in the order they were added. `N` is below 256.
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct List<T, const N: usize> {
    length: u8,
    items: [T; N],
}

impl<T: Copy, const N: usize> List<T, N> {
    /// The items.
    pub fn as_slice(&self) -> &[T] {
        self.items.get(..usize::from(self.length)).unwrap_or(&[])
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [T] {
        self.items.get_mut(..usize::from(self.length)).unwrap_or(&mut [])
    }

    pub(crate) fn length(&self) -> u8 {
        self.length
    }

    pub(crate) fn is_full(&self) -> bool {
        usize::from(self.length) >= N
    }

    pub(crate) fn get(&self, index: u8) -> Option<T> {
        if index < self.length { self.items.get(usize::from(index)).copied() } else { None }
    }

    pub(crate) fn set(&mut self, index: u8, item: T) {
        if let Some(slot) = self.items.get_mut(usize::from(index)) {
            *slot = item;
        }
    }

    /// Appends an item, or drops it if the list is full.
    pub(crate) fn push(&mut self, item: T) {
        if let Some(slot) = self.items.get_mut(usize::from(self.length)) {
            *slot = item;
            self.length += 1;
        }
    }

    /// Keeps the first `length` items, of which there must be that many.
    pub(crate) fn truncate(&mut self, length: u8) {
        self.length = length;
    }
}

impl<T: Stored, const N: usize> Stored for List<T, N> {
    const ZERO: Self = Self { length: 0, items: Stored::ZERO };
    const BYTES: usize = 1 + T::BYTES * N;

    fn write(&self, bytes: &mut IterMut<u8>) {
        self.length.write(bytes);
        self.items.write(bytes);
    }

    fn read(&mut self, bytes: &mut Iter<u8>) {
        self.length.read(bytes);
        self.length = self.length.min(N as u8);
        self.items.read(bytes);
    }
}
