//! Why a game cannot be compiled for the Spectrum.

use beamsmith_game_api::Overload;
use beamsmith_game_api::runtime::NoRoom;
use beamsmith_tape::TapeError;
use beamsmith_z80::LinkError;

/// Why a game cannot be compiled for the Spectrum.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its case")]
pub enum SpectrumError {
    #[error("the sprites and the game's time of level {} do not fit in a picture", .0.level + 1)]
    Overload(Overload),
    #[error(
        "the map of level {name} needs {bytes} bytes of one bank, which holds 16384: {cells} cells and \
         {images} tile images of 32 bytes, with {pairs} neighbour pairs. Use a smaller map, or fewer tiles \
         or animation frames"
    )]
    MapTooLarge { level: usize, name: String, bytes: usize, cells: usize, images: usize, pairs: usize },
    #[error("this level {problem}")]
    Layers { level: usize, problem: String, advice: &'static str },
    #[error(
        "with bright = \"art\" tiles must be joined ahead, and this level's {pairs} neighbour pairs are too many. \
         Use fewer different tiles side by side, or one brightness"
    )]
    Brightness { level: usize, pairs: usize },
    /// With the memory that ran out.
    #[error("{0}")]
    NoRoom(NoRoom, Memory),
    #[error("the Spectrum's text needs a font of 4x6 pixels, and this one is {0}x{1}")]
    FontSize(u32, u32),
    #[error("a snapshot has no room for this game's renderer in its three versions: ship a tape or a disk")]
    NoSnapshot,
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Tape(#[from] TapeError),
}

impl SpectrumError {
    /// The bytes that found no room.
    pub(crate) fn shortfall(&self) -> usize {
        if let Self::NoRoom(shortage, _) = self { shortage.size.saturating_sub(shortage.room) } else { 0 }
    }

    /// The same if so many more bytes could be had anywhere, unless they might be enough.
    pub fn even_with(&self, bytes: usize) -> Option<Self> {
        let Self::NoRoom(shortage, Memory::Any) = self else { return None };
        let room = shortage.room + bytes;
        (room < shortage.size).then(|| Self::NoRoom(NoRoom { room, ..shortage.clone() }, Memory::Any))
    }

    /// Whether one level is too much for the renderer's time or its banks.
    pub(crate) fn blames_a_level(&self) -> bool {
        use SpectrumError::*;
        matches!(self, Overload(_) | MapTooLarge { .. } | Layers { .. } | NoRoom(_, Memory::Art))
    }
}

/// A kind of memory that can run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// The fast banks.
    Art,
    /// Bank 2.
    Renderer,
    /// What is never paged out.
    Always,
    /// The game's bank.
    Game,
    /// The sound player's bank.
    Sound,
    /// Whatever is left in any bank.
    Any,
}

impl Memory {
    /// All that needs it, as that stands after "no room for".
    pub(crate) fn contents(self) -> &'static str {
        match self {
            Self::Art => "the art",
            Self::Renderer => "the renderer",
            Self::Always => "what is never paged out",
            Self::Game => "game code and objects",
            Self::Sound => "music and effects",
            Self::Any => "the whole game",
        }
    }

    /// Whether what needs `other` can take room from this.
    pub(crate) fn is_shared_with(self, other: Self) -> bool {
        self == other || self == Self::Any && ![Self::Renderer, Self::Always].contains(&other)
    }

    /// What it is for, and what would take less of it.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Art => {
                "The renderer has three banks of 16 KB for a level's sprites, tiles and map. Put fewer kinds of \
                 sprite in the level, or draw fewer or smaller frames. A lower `max` may let a sprite be kept as \
                 data, at a tenth of the size. Without the kit, a level has every sprite unless it lists its `sprites`."
            }
            Self::Renderer => {
                "The renderer's own bank is full. Lower the sprites' `max`, or make the tallest sprite shorter."
            }
            Self::Always => {
                "The memory that is never paged out is full. Put fewer kinds of sprite in the fullest level, or \
                 lower their `max`, so that they are kept as data."
            }
            Self::Game => {
                "Game code and one level's objects share 16 KB. Use fewer objects, or a smaller `size` under [code]."
            }
            Self::Sound => "Music and effects share 16 KB. Use fewer or shorter tunes.",
            Self::Any => {
                "The 128 KB are full. Use fewer or smaller maps, objects, sprites, tunes or data files, or a \
                 shorter scene. Levels that share tiles and enemies pack better. Room is kept to unpack the level \
                 with the most art, so that one counts twice."
            }
        }
    }
}
