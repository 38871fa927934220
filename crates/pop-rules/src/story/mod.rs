//! What is seen around the levels: the pages of the opening and the finale, the scenes in the princess's
//! room, and the hall of fame. [`control`](crate::control) says when.
//!
//! A picture is a page, with figures over it. Each is listed to an [`Easel`] in the order of painting.
//!
//! ```
//! use beamsmith_pop_rules::story::{Chamber, Scene, SceneName};
//!
//! let (mut scene, mut ticks) = (Scene::new(SceneName::Level8, 8008, 21, Chamber::AT_LAUNCH), 0);
//! while scene.tick() {
//!     ticks += 1;
//! }
//! assert_eq!((ticks, scene.hourglass), (104, 4));
//! ```

mod hall;
mod pictures;
mod poses;
mod scene;
mod scripts;

pub use self::{
    hall::{HALL_BYTES, Hall},
    pictures::{Act, Cutout, Easel, Page, Reel, ink},
    poses::story_pose,
    scene::{BLACKNESS, Chamber, FADE_STEP, Scene},
    scripts::SceneName,
};
