//! Generates Pac-Man's mazes.
//!
//! A maze is planned as a small grid of pillars, which [`walls`] joins into
//! shapes. Its [`lanes`] then stretch some rows and columns of wall, so that
//! the shapes differ in thickness while the corridors stay one cell wide. Of
//! several such mazes, the one with the fewest [`flaws`] gets its [`contents`].

mod contents;
mod flaws;
mod lanes;
mod walls;

use crate::board::Size;
use crate::generate::{
    DIFFICULTY, ENEMIES, GenerateError, Generator, GeneratorOption, LOOPS,
    Layout, Lengths, Loops, Request, StableRandom,
};
use lanes::Lanes;

/// How many tunnels join the left side to the right.
const TUNNELS: GeneratorOption = GeneratorOption::count("tunnels", 0..=8);
/// Where the dots are. The last two values are for lessons on searching.
const DOTS: GeneratorOption =
    GeneratorOption::words("dots", &["all", "corners", "one"], "all");

/// The size of the built-in mazes.
const USUAL_SIZE: Size = Size { width: 31, height: 17 };
/// How many mazes are drawn, of which the best is kept.
const CANDIDATES: u32 = 12;
/// A board has room for one ghost in this many cells.
const CELLS_PER_GHOST: i32 = 24;

/// The generator of the standard mode.
pub(super) const STANDARD: Generator = Generator {
    legend: &super::maze::LEGEND,
    options: &[DIFFICULTY, ENEMIES, LOOPS, TUNNELS, DOTS],
    default_size: USUAL_SIZE,
    widths: Lengths::odd_from(15),
    heights: Lengths::from(11),
    draw: |request, random| draw([2, 3, 4], request, random),
};

/// The generator of the arcade mode, whose ghosts know the maze less well.
pub(super) const ARCADE: Generator = Generator {
    draw: |request, random| draw([3, 4, 5], request, random),
    ..STANDARD
};

/// What a maze must have.
struct Recipe {
    size: Size,
    loops: Loops,
    ghosts: u32,
    /// The tunnels from side to side, or `None` to choose any tunnels.
    tunnels: Option<u32>,
}

impl Recipe {
    /// Whether it has a house. Only a perfect maze with no ghosts has none.
    fn has_house(&self) -> bool {
        self.ghosts > 0 || self.loops != Loops::None
    }
}

/// Draws a maze. `usual_ghosts` has their number for each difficulty, on a
/// board of the usual size.
fn draw(
    usual_ghosts: [u32; 3],
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let recipe = Recipe {
        size: request.size,
        loops: request.loops(),
        ghosts: count_ghosts(request.by_difficulty(usual_ghosts), request)?,
        tunnels: count_tunnels(request)?,
    };
    let candidate = |_| {
        let lanes = Lanes::new(&recipe, random);
        let symbols = lanes.stretch(&walls::plan(&recipe, &lanes, random));
        (lanes, symbols)
    };
    let tries = if recipe.loops == Loops::None { 1 } else { CANDIDATES };
    let (lanes, mut symbols) = (0..tries)
        .map(candidate)
        .min_by_key(|(_, symbols)| flaws::count(symbols))
        .expect("there is at least one candidate");
    contents::add(&mut symbols, &lanes, &recipe, request, random);
    let settings = vec![("lives", request.by_difficulty([5, 3, 2]))];
    Ok(Layout { settings, symbols })
}

/// How many ghosts there are, where a board of the usual size has `usual`.
fn count_ghosts(usual: u32, request: &Request) -> Result<u32, GenerateError> {
    let cells = request.size.width * request.size.height;
    let usual_cells = USUAL_SIZE.width * USUAL_SIZE.height;
    let auto = match cells * 2 / usual_cells {
        // A ghost cannot be dodged where there is no way round it.
        _ if request.loops() == Loops::None => 0,
        0 => usual - 1,
        halves => usual + (halves as u32).saturating_sub(2) / 3,
    };
    request.count(&ENEMIES, auto, (cells / CELLS_PER_GHOST) as u32)
}

/// How many tunnels are asked for, if that is not left to the generator.
fn count_tunnels(request: &Request) -> Result<Option<u32>, GenerateError> {
    match request.number(&TUNNELS) {
        None => Ok(None),
        Some(1..) if request.loops() == Loops::None => {
            Err(request.conflict(&TUNNELS, &LOOPS))
        }
        Some(_) => {
            let room = lanes::room_for_tunnels(request.size);
            request.count(&TUNNELS, 0, room).map(Some)
        }
    }
}
