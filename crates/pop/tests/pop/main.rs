//! The crate as its users see it.

mod data_files;
mod level_tools;
mod made_up_data;
mod pictures;
mod recording;
mod reference_pictures;
mod reference_story;
mod reference_traces;
mod story;
mod tunes;
