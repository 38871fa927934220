//! Names for addresses and constants.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::Value;

/// A name for an address or a constant, which the linker resolves.
///
/// Labels have no order, and a local label's identity never reaches the output, so the output does not
/// depend on when or on which thread they were made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label {
    /// A named label's hash, which is odd, or a local label's serial number, which is even.
    key: u64,
    name: &'static str,
}

impl Label {
    /// The global label of this name: two labels of one name are the same label.
    pub const fn named(name: &'static str) -> Self {
        // FNV-1a, since the standard library's hashers do not run in constants.
        let (mut key, mut index) = (0xCBF2_9CE4_8422_2325_u64, 0);
        while index < name.len() {
            key = (key ^ name.as_bytes()[index] as u64).wrapping_mul(0x0100_0000_01B3);
            index += 1;
        }
        Self { key: key << 1 | 1, name }
    }

    /// Like [`Label::named`], for a name made at run time. Each distinct name is kept until exit.
    pub fn global(name: impl AsRef<str>) -> Self {
        static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = names.get(name.as_ref()).copied().unwrap_or_else(|| {
            let kept = &*String::from(name.as_ref()).leak();
            names.insert(kept);
            kept
        });
        Self::named(kept)
    }

    /// A new label, unlike any other. The listing shows it as `hint` and a number.
    pub fn local(hint: &'static str) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self { key: NEXT.fetch_add(2, Ordering::Relaxed), name: hint }
    }

    /// A new local label with this one's name as its hint, for a hint made at run time or a copy of code.
    pub fn fresh(self) -> Self {
        Self::local(self.name)
    }

    /// The name, or a local label's hint.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Whether [`Label::local`] made it.
    pub const fn is_local(self) -> bool {
        self.key & 1 == 0
    }

    /// The high byte of its value.
    pub fn high(self) -> Value {
        Value::from(self).high()
    }

    /// The low byte of its value.
    pub fn low(self) -> Value {
        Value::from(self).low()
    }

    /// The number of the bank that it lies in.
    pub fn bank(self) -> Value {
        Value::bank_of(self)
    }
}

/// A map from labels, whose keys need only one multiplication to serve as hashes.
pub(crate) type LabelMap<T> = HashMap<Label, T, BuildHasherDefault<KeyHasher>>;

#[derive(Default)]
pub(crate) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, key: u64) {
        self.0 = (self.0 ^ key).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

impl Hash for Label {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key);
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Label({:?})", self.name)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.name.escape_debug())
    }
}
