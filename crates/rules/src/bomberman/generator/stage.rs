//! Generates a stage of the adventure.

use super::board::Board;
use super::goals::{Chain, add_chicks};
use super::story::{self, CORNER, SYMMETRIES};
use super::walls::Walls;
use super::{
    USUAL_SIZE, WORLD, World, bosses, enemies, floors, scaled, scaled_seconds,
};
use crate::Game;
use crate::board::{Cell, Size};
use crate::bomberman::adventure::Adventure;
use crate::generate::{
    DIFFICULTY, ENEMIES, GenerateError, Generator, GeneratorOption, LOOPS,
    Layout, Lengths, Loops, Request, StableRandom, Symmetry,
};
use crate::level::PLAYER;

/// What must be done to clear the stage.
const GOAL: GeneratorOption = GeneratorOption::words(
    "goal",
    &["any", "enemies", "survive", "escort", "beacons", "boss"],
    "any",
);

/// The goals that `any` is chosen from, each as often as it is listed.
const GOALS: [Goal; 9] = {
    use Goal::{Beacons, Boss, Enemies, Escort, Survive};
    [Enemies, Enemies, Enemies, Survive, Escort, Escort, Beacons, Beacons, Boss]
};

/// The generator of the adventure's stages.
pub(in crate::bomberman) const STAGE: Generator = Generator {
    legend: Adventure::LEGEND,
    options: &[DIFFICULTY, ENEMIES, LOOPS, WORLD, GOAL],
    default_size: USUAL_SIZE,
    widths: Lengths::odd_from(15),
    heights: Lengths::odd_from(11),
    draw,
};

/// The values of the option `goal`, apart from `any`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Enemies,
    Survive,
    Escort,
    Beacons,
    Boss,
}

impl Goal {
    /// The goal that is asked for, or else any that goes with the rest of the
    /// `request`.
    fn choose(
        request: &Request,
        random: &mut StableRandom,
    ) -> Result<Self, GenerateError> {
        let goal = match request.word(&GOAL) {
            "enemies" => Self::Enemies,
            "survive" => Self::Survive,
            "escort" => Self::Escort,
            "beacons" => Self::Beacons,
            "boss" => Self::Boss,
            _ => {
                // A boss would be lost in a hall larger than the screen.
                let is_large = scaled(1, request.size) > 1;
                let suits = |goal: &Self| {
                    goal.check(request).is_ok()
                        && !(is_large && *goal == Self::Boss)
                };
                random.pick(&Vec::from_iter(GOALS.into_iter().filter(suits)))
            }
        };
        goal.check(request).map(|()| goal)
    }

    /// Refuses a goal that does not go with the rest of the `request`.
    fn check(self, request: &Request) -> Result<(), GenerateError> {
        match (self, request.number(&ENEMIES)) {
            (Self::Enemies | Self::Survive, Some(0))
            | (Self::Boss, Some(1..)) => Err(request.conflict(&GOAL, &ENEMIES)),
            (Self::Boss, _) if request.loops() == Loops::None => {
                Err(request.conflict(&GOAL, &LOOPS))
            }
            (Self::Boss, _) => request.require_size(&GOAL, bosses::MIN_SIZE),
            _ => Ok(()),
        }
    }
}

/// Draws a stage.
fn draw(
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let size = request.size;
    let world = World::choose(request, &World::ALL, random);
    let goal = Goal::choose(request, random)?;
    let board = match goal {
        Goal::Boss => bosses::hall(size, world, random),
        _ => draw_board(goal, world, request, random)?,
    };
    let par = match goal {
        Goal::Survive => request.by_difficulty([50, 70, 90]),
        Goal::Boss => 90,
        Goal::Beacons => scaled_seconds(50, size),
        _ => scaled_seconds(request.by_difficulty([60, 80, 110]), size),
    };
    let clock = match goal {
        Goal::Survive => ("survive", request.by_difficulty([60, 90, 120])),
        _ => ("time", scaled_seconds(300, size)),
    };
    // The lives are left to the difficulty that the players choose.
    let settings = vec![
        ("world", world as u32),
        ("bombs", request.by_difficulty([4, 3, 3])),
        ("range", if goal == Goal::Boss { 3 } else { 2 }),
        ("par", par),
        clock,
    ];
    Ok(Layout { settings, symbols: board.finish() })
}

/// Draws the board for any `goal` but a boss.
fn draw_board(
    goal: Goal,
    world: World,
    request: &Request,
    random: &mut StableRandom,
) -> Result<Board, GenerateError> {
    let size = request.size;
    let usual = if goal == Goal::Enemies { [5, 8, 11] } else { [3, 6, 9] };
    let enemy_count = enemies::count(usual, request)?;
    let (home, symmetry) = match goal {
        Goal::Survive => (centre(size), Symmetry::TwoMirrors),
        _ => (CORNER.to_vec(), random.pick(&SYMMETRIES)),
    };
    let chain = match goal {
        Goal::Beacons => {
            Chain::new(request.by_difficulty([2, 2, 3]), size, random)
        }
        _ => Chain::default(),
    };
    let open = [&home[..], &chain.lines].concat();
    let loops = request.loops();
    let steel = request.by_difficulty([0, 3, 8]);
    let walls = Walls { size, symmetry, loops, open: &open, steel, tunnels: 0 };
    let mut board = walls.build(random);

    let symmetry = board.symmetry;
    board.symmetry = Symmetry::None;
    home[..4].iter().for_each(|&cell| board.put(cell, PLAYER));
    home.iter().for_each(|&cell| board.reserve(cell));
    chain.add_to(&mut board);
    match goal {
        Goal::Escort => {
            add_chicks(&mut board, request.by_difficulty([2, 3, 4]), random)
        }
        Goal::Beacons => story::add_door(&mut board, random),
        Goal::Enemies if random.chance(40) => {
            story::add_door(&mut board, random)
        }
        _ => {}
    }
    // Four copies of every floor would leave little plain ground.
    board.symmetry = match symmetry {
        Symmetry::TwoMirrors => Symmetry::HalfTurn,
        other => other,
    };
    add_floors(&mut board, world, goal, random);
    board.symmetry = Symmetry::None;

    let kinds = enemy_kinds(world, request, random);
    enemies::add(&mut board, &kinds, enemy_count, random);
    let percent = if goal == Goal::Survive { 15 } else { 38 };
    let soft_walls = board.add_soft_walls(percent, random);
    let tiles = random.pick(&["SBRIF", "RSBFI", "BSIRF"]);
    board.hide_tiles(
        &soft_walls,
        tiles,
        scaled(request.by_difficulty([5, 3, 2]), size),
    );
    Ok(board)
}

/// Four starts near the centre of a board of `size`, and then the bare cells
/// that join them.
fn centre(size: Size) -> Vec<Cell> {
    let (x, y) = ((size.width / 2 - 1) | 1, (size.height / 2 - 1) | 1);
    let starts = [(0, 0), (2, 0), (0, 2), (2, 2)];
    let links = [(1, 0), (0, 1), (2, 1), (-1, 0), (3, 0)];
    let cell = |(right, down)| Cell::new(x + right, y + down);
    starts.into_iter().chain(links).map(cell).collect()
}

/// Lays those floors of `world` that go with the `goal`.
fn add_floors(
    board: &mut Board,
    world: World,
    goal: Goal,
    random: &mut StableRandom,
) {
    // A chick takes no warp hole, and is too slow to pass under a press.
    let has_chicks = goal == Goal::Escort;
    match world {
        World::Garden => floors::add_hedges(board, random),
        World::Desert => {
            if !has_chicks {
                floors::add_holes(board, random);
            }
            floors::add_quicksand(board, random);
        }
        World::Glacier => floors::add_ice(board, random),
        World::Foundry => {
            board.symmetry = Symmetry::None;
            floors::add_belts(board, random);
            if !has_chicks {
                floors::add_presses(board, random);
            }
        }
        World::Volcano => floors::add_lava(board, random),
    }
}

/// The enemies of a stage, in the order in which they are used. Every second or
/// third is the world's own.
fn enemy_kinds(
    world: World,
    request: &Request,
    random: &mut StableRandom,
) -> Vec<char> {
    let own = match world {
        World::Garden => '8',
        World::Desert => '9',
        World::Glacier => '0',
        World::Foundry => 'J',
        World::Volcano => 'U',
    };
    let others = request.by_difficulty(["111223", "122334", "233467"]);
    let others = random.shuffled(others.chars());
    others.chunks(2).flat_map(|pair| [own, pair[0], pair[1]]).collect()
}
