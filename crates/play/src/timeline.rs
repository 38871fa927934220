//! Where a picture's time went.

/// What the CPU is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// Drawing, and following the beam.
    Renderer,
    /// The sound player's tick.
    Sound,
    /// Game code and the routines that it calls. In a program whose labels are unknown, all work.
    #[default]
    Game,
    /// Waiting in a `halt`.
    Idle,
}

impl Activity {
    /// Every activity.
    pub const ALL: [Self; 4] = [Self::Renderer, Self::Sound, Self::Game, Self::Idle];
}

/// The frames of one picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// Each frame's activities in order, with how many of the CPU's clocks each took.
    pub frames: Vec<Vec<(Activity, u32)>>,
}

impl Timeline {
    /// The clocks spent on one activity.
    pub fn total(&self, activity: Activity) -> u32 {
        self.frames.iter().flatten().filter(|span| span.0 == activity).map(|span| span.1).sum()
    }
}

/// A picture that takes longer than this is shown in parts.
const MOST_FRAMES: usize = 4;

/// Gathers timelines. Each ends with a frame in which a picture was handed over.
#[derive(Default)]
pub struct Stopwatch {
    activity: Activity,
    since: Option<u64>,
    spans: Vec<(Activity, u32)>,
    has_picture: bool,
    has_had_picture: bool,
    current: Timeline,
    finished: Timeline,
}

impl Stopwatch {
    /// Notes what the instruction at `clock` is part of.
    #[inline]
    pub fn note(&mut self, clock: u64, activity: Activity) {
        if activity != self.activity || self.since.is_none() {
            self.close_span(clock);
            self.activity = activity;
        }
    }

    fn close_span(&mut self, clock: u64) {
        if let Some(since) = self.since.replace(clock).filter(|&since| since < clock) {
            self.spans.push((self.activity, (clock - since) as u32));
        }
    }

    pub fn picture_shown(&mut self) {
        (self.has_picture, self.has_had_picture) = (true, true);
    }

    pub fn frame_ended(&mut self, clock: u64) {
        self.close_span(clock);
        self.current.frames.push(std::mem::take(&mut self.spans));
        let is_whole = std::mem::take(&mut self.has_picture) || !self.has_had_picture;
        if is_whole || self.current.frames.len() == MOST_FRAMES {
            self.finished = std::mem::take(&mut self.current);
        }
    }

    pub fn finished(&self) -> &Timeline {
        &self.finished
    }
}
