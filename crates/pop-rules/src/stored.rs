//! The byte format of the state, derived from the types' own field lists.
//!
//! Fields are stored in order, little-endian. The structures are laid out with no padding, which is
//! checked at compile time, so on a little-endian machine the format is also the memory image.

use core::slice::{Iter, IterMut};

/// A value with a fixed byte format. Every byte pattern reads as some value.
pub(crate) trait Stored {
    /// The value whose bytes are all zero.
    const ZERO: Self;
    const BYTES: usize;
    fn write(&self, bytes: &mut IterMut<u8>);
    fn read(&mut self, bytes: &mut Iter<u8>);
}

pub(crate) fn next_byte(bytes: &mut Iter<u8>) -> u8 {
    bytes.next().copied().unwrap_or(0)
}

impl Stored for u8 {
    const ZERO: Self = 0;
    const BYTES: usize = 1;

    fn write(&self, bytes: &mut IterMut<u8>) {
        if let Some(byte) = bytes.next() {
            *byte = *self;
        }
    }

    fn read(&mut self, bytes: &mut Iter<u8>) {
        *self = next_byte(bytes);
    }
}

impl Stored for bool {
    const ZERO: Self = false;
    const BYTES: usize = 1;

    fn write(&self, bytes: &mut IterMut<u8>) {
        u8::from(*self).write(bytes);
    }

    fn read(&mut self, bytes: &mut Iter<u8>) {
        *self = next_byte(bytes) != 0;
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    const ZERO: Self = [T::ZERO; N];
    const BYTES: usize = T::BYTES * N;

    fn write(&self, bytes: &mut IterMut<u8>) {
        for item in self {
            item.write(bytes);
        }
    }

    fn read(&mut self, bytes: &mut Iter<u8>) {
        for item in self {
            item.read(bytes);
        }
    }
}

macro_rules! stored_integers {
    ($($integer:ty),*) => {$(
        impl Stored for $integer {
            const ZERO: Self = 0;
            const BYTES: usize = size_of::<Self>();

            fn write(&self, bytes: &mut IterMut<u8>) {
                self.to_le_bytes().write(bytes);
            }

            fn read(&mut self, bytes: &mut Iter<u8>) {
                let mut own = [0; size_of::<Self>()];
                own.read(bytes);
                *self = Self::from_le_bytes(own);
            }
        }
    )*};
}
stored_integers!(i8, u16, i16, u32);

/// Defines a structure and its byte format from one field list.
macro_rules! stored_struct {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[repr(C)]
        $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type,)* }

        impl $crate::stored::Stored for $name {
            const ZERO: Self = Self { $($field: <$type as $crate::stored::Stored>::ZERO,)* };
            const BYTES: usize = 0 $(+ <$type as $crate::stored::Stored>::BYTES)*;

            fn write(&self, bytes: &mut core::slice::IterMut<u8>) {
                $($crate::stored::Stored::write(&self.$field, bytes);)*
            }

            fn read(&mut self, bytes: &mut core::slice::Iter<u8>) {
                $($crate::stored::Stored::read(&mut self.$field, bytes);)*
            }
        }

        const _: () = assert!(
            size_of::<$name>() == <$name as $crate::stored::Stored>::BYTES,
            "the fields leave padding: put wide ones first, and keep the size a multiple of the widest"
        );
    };
}
pub(crate) use stored_struct;

/// Defines a one-byte enumeration and its byte format. The first case must be 0.
macro_rules! stored_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $(#[$first_meta:meta])* $first:ident = $zero:literal,
        $($(#[$case_meta:meta])* $case:ident = $number:literal,)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        #[allow(missing_docs, reason = "most cases are described by their names")]
        $vis enum $name {
            $(#[$first_meta])* #[default] $first = $zero,
            $($(#[$case_meta])* $case = $number,)*
        }

        impl $name {
            /// The case with this number, or the first case if there is none.
            #[inline]
            pub const fn from_byte(byte: u8) -> Self {
                match byte { $($number => Self::$case,)* _ => Self::$first }
            }
        }

        impl $crate::stored::Stored for $name {
            const ZERO: Self = Self::$first;
            const BYTES: usize = 1;

            fn write(&self, bytes: &mut core::slice::IterMut<u8>) {
                $crate::stored::Stored::write(&(*self as u8), bytes);
            }

            fn read(&mut self, bytes: &mut core::slice::Iter<u8>) {
                *self = Self::from_byte($crate::stored::next_byte(bytes));
            }
        }
    };
}
pub(crate) use stored_enum;
