//! Generates Bomberman's levels.
//!
//! Every mode starts from the same hard [`walls`], and may lay [`floors`] that
//! act between them. It then fills the [`board`] in its own way.

mod arena;
mod board;
mod bosses;
mod enemies;
mod floors;
mod goals;
mod stage;
mod story;
mod walls;

pub(super) use arena::ARENA;
pub(super) use stage::STAGE;
pub(super) use story::STORY;

use crate::board::Size;
use crate::generate::{GeneratorOption, Request, StableRandom};

/// The size of the built-in boards.
const USUAL_SIZE: Size = Size { width: 21, height: 13 };

/// The world that the level is in.
const WORLD: GeneratorOption = GeneratorOption::words(
    "world",
    &["any", "garden", "desert", "glacier", "foundry", "volcano"],
    "any",
);

/// A world, with its number as the value of a level's key `world`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum World {
    Garden = 1,
    Desert = 2,
    Glacier = 3,
    Foundry = 4,
    Volcano = 5,
}

impl World {
    /// All five.
    const ALL: [Self; 5] = [
        Self::Garden,
        Self::Desert,
        Self::Glacier,
        Self::Foundry,
        Self::Volcano,
    ];

    /// The world that is asked for, or else any of the `suitable` ones.
    fn choose(
        request: &Request,
        suitable: &[Self],
        random: &mut StableRandom,
    ) -> Self {
        let any = random.pick(suitable);
        match request.word(&WORLD) {
            "garden" => Self::Garden,
            "desert" => Self::Desert,
            "glacier" => Self::Glacier,
            "foundry" => Self::Foundry,
            "volcano" => Self::Volcano,
            _ => any,
        }
    }
}

/// How many of something a board of `size` gets, where one of the usual size
/// gets `usual`. It is rounded up.
fn scaled(usual: u32, size: Size) -> u32 {
    let cells = |size: Size| (size.width * size.height) as u32;
    (usual * cells(size)).div_ceil(cells(USUAL_SIZE))
}

/// The seconds that a board of `size` gets, where one of the usual size gets
/// `usual`. A smaller board gets as many.
fn scaled_seconds(usual: u32, size: Size) -> u32 {
    scaled(usual, size).next_multiple_of(5).clamp(usual, 99_999)
}
