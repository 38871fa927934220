/// One of the kit's objects while it is awake. Once it has gone, changing it does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    record: core::ptr::NonNull<u8>,
    identity: u16,
}

impl Actor {
    /// Makes one with its box's top left at a map pixel, if there is room.
    pub fn spawn(kind: Kind, x: i16, y: i16) -> Option<Self> {
        // SAFETY: the class exists.
        Self::at(unsafe { raw::spawn_object(x as u16, y as u16, kind as u8) })
    }

    /// Those of a kind that are awake.
    pub fn all(kind: Kind) -> impl Iterator<Item = Self> {
        // SAFETY: it is given null or a record, and those never move.
        let after = move |record| Self::at(unsafe { raw::next_object(kind as u8, record) });
        core::iter::successors(after(core::ptr::null_mut()), move |last| after(last.record.as_ptr()))
    }

    /// Whether it has neither ended nor gone to sleep.
    pub fn is_there(self) -> bool {
        self.read::<u16>(IDENTITY) == self.identity
    }

    /// Ends it.
    pub fn remove(self) {
        if self.is_there() {
            // SAFETY: the record is in use.
            unsafe { raw::remove_object(self.record.as_ptr()) }
        }
    }

    /// Hits it, as a shot does.
    pub fn hurt(self, hits: u8) {
        if self.is_there() {
            // SAFETY: the record is in use.
            unsafe { raw::hurt_object(hits, self.record.as_ptr()) }
        }
    }

    /// Puts its box's top left at a map pixel.
    pub fn move_to(self, x: i16, y: i16) {
        self.write(X, x);
        self.write(Y, y);
        self.write(STRAYS, 1_u8);
    }

    fn at(record: *mut u8) -> Option<Self> {
        let actor = Self { record: core::ptr::NonNull::new(record)?, identity: 0 };
        Some(Self { identity: actor.read(IDENTITY), ..actor })
    }

    fn read<Number>(self, field: usize) -> Number {
        // SAFETY: the field is within the record.
        unsafe { self.record.add(field).cast().read_unaligned() }
    }

    fn write<Number>(self, field: usize, value: Number) {
        if self.is_there() {
            // SAFETY: the field is within the record, to which Rust has no reference.
            unsafe { self.record.add(field).cast().write_unaligned(value) }
        }
    }
}
