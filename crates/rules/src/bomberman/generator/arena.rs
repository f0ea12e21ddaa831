//! Generates an arena for a battle.
//!
//! An arena is fair by its symmetry. With two or four starts, and with eight on
//! a square board, it looks the same from every start. With more than four on
//! any other board, the starts form two groups: those along the top and the
//! bottom, and those at the sides. It looks the same from every start of one
//! group, and both groups get the same shelter and the same tiles. With three,
//! five, six or seven starts, some of those places stay empty, so one bomber
//! may have fewer neighbours than another.

use super::board::Board;
use super::walls::Walls;
use super::{USUAL_SIZE, WORLD, World, floors, scaled};
use crate::Game;
use crate::board::{Cell, Direction, Size};
use crate::bomberman::battle::Battle;
use crate::bomberman::legend::SOFT;
use crate::generate::{
    GenerateError, Generator, GeneratorOption, Layout, Lengths, Request,
    StableRandom, Symmetry,
};
use crate::level::PLAYER;

/// How many bombers can play.
const STARTS: GeneratorOption = GeneratorOption::number("starts", 2..=8, "4");
/// An arena has no perfect maze: its symmetry always leaves a loop.
const LOOPS: GeneratorOption =
    GeneratorOption::words("loops", &["few", "some", "many"], "some");
/// How much of the floor soft walls cover.
const SOFT_WALLS: GeneratorOption =
    GeneratorOption::words("soft-walls", &["few", "some", "many"], "some");
/// Which of the floors that act it has.
const FLOOR_KIND: GeneratorOption = GeneratorOption::words(
    "floor",
    &["any", "plain", "ice", "conveyors", "holes"],
    "any",
);

/// The smallest board for more than four starts, or for a floor that acts.
const MIN_LARGE_SIZE: Size = Size { width: 17, height: 13 };
/// The tiles of each start, of which it gets the first few.
const TILES: [&str; 3] = ["BRSBRRBS", "RBSRBSBR", "BRBSRBRS"];
/// The tiles that may lie at the centre.
const PRIZES: [char; 4] = ['I', 'M', 'D', 'W'];

/// The generator of arenas.
pub(in crate::bomberman) const ARENA: Generator = Generator {
    legend: Battle::LEGEND,
    options: &[STARTS, LOOPS, SOFT_WALLS, FLOOR_KIND, WORLD],
    default_size: USUAL_SIZE,
    widths: Lengths::odd_from(11),
    heights: Lengths::odd_from(9),
    draw,
};

/// Draws an arena.
fn draw(
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let size = request.size;
    let count = request.number(&STARTS).unwrap_or(4);
    if count > 4 {
        request.require_size(&STARTS, MIN_LARGE_SIZE)?;
    }
    let floor = choose_floor(request, random)?;
    let worlds: &[World] = match floor {
        "ice" => &[World::Glacier],
        "conveyors" => &[World::Foundry],
        "holes" => &[World::Desert, World::Garden],
        _ => &[World::Garden, World::Desert, World::Volcano],
    };
    let world = World::choose(request, worlds, random);
    let (symmetry, groups) = choose_starts(count, size, random);
    let shelters =
        Vec::from_iter(groups.iter().flat_map(|&it| around(it, 1, size)));
    let exits =
        Vec::from_iter(groups.iter().flat_map(|&it| around(it, 2, size)));
    let walls = Walls {
        size,
        symmetry,
        loops: request.loops(),
        open: &[&groups[..], &shelters, &exits].concat(),
        steel: random.pick(&[0, 0, 10]),
        tunnels: 30,
    };
    let mut board = walls.build(random);
    groups.iter().chain(&shelters).for_each(|&cell| board.reserve(cell));
    exits.iter().for_each(|&cell| board.put(cell, SOFT));
    add_prize(&mut board, random);
    match floor {
        "ice" => floors::add_ice(&mut board, random),
        "conveyors" => floors::add_belts(&mut board, random),
        "holes" => floors::add_holes(&mut board, random),
        _ => {}
    }
    let percent = match request.word(&SOFT_WALLS) {
        "few" => 25,
        "many" => 90,
        _ => random.pick(&[55, 65, 75]),
    };
    let mut soft_walls = board.add_soft_walls(percent, random);
    soft_walls.extend(exits);
    hide_tiles(&mut board, &groups, &soft_walls, random);
    // Opposite starts come one after the other.
    let starts = groups.iter().flat_map(|&start| symmetry.images(start, size));
    starts.take(count as usize).for_each(|cell| board.symbols[cell] = PLAYER);

    let settings = vec![
        ("world", world as u32),
        ("bombs", random.pick(&[1, 2, 2])),
        ("range", random.pick(&[2, 2, 3])),
        ("kick", u32::from(floor == "conveyors" || random.chance(20))),
    ];
    Ok(Layout { settings, symbols: board.finish() })
}

/// The value of the option `floor`, with `any` made one that fits.
fn choose_floor<'a>(
    request: &'a Request,
    random: &mut StableRandom,
) -> Result<&'a str, GenerateError> {
    let any = random.pick(&["plain", "plain", "ice", "conveyors", "holes"]);
    let room = request.require_size(&FLOOR_KIND, MIN_LARGE_SIZE);
    match request.word(&FLOOR_KIND) {
        "any" if room.is_ok() => Ok(any),
        "any" | "plain" => Ok("plain"),
        floor => room.map(|()| floor),
    }
}

/// The symmetry of an arena for `count` bombers, and one start of each group.
/// The other starts are their images.
fn choose_starts(
    count: u32,
    size: Size,
    random: &mut StableRandom,
) -> (Symmetry, Vec<Cell>) {
    // An odd number of cells from the corner, and at least six from its image.
    let along =
        |side: i32| ((side - 7) / 2).min(side / 3).saturating_sub(1) | 1;
    let top = Cell::new(along(size.width), 1);
    let side = Cell::new(1, along(size.height));
    let corner = vec![Cell::new(1, 1)];
    match count {
        2 if random.chance(60) => (Symmetry::HalfTurn, corner),
        ..=4 => (Symmetry::TwoMirrors, corner),
        _ if size.width == size.height => (Symmetry::FourMirrors, vec![top]),
        _ => (Symmetry::TwoMirrors, vec![top, side]),
    }
}

/// The cells inside the outer wall that are this many `steps` from `start` in a
/// straight line.
fn around(start: Cell, steps: i32, size: Size) -> impl Iterator<Item = Cell> {
    let cell_towards = move |way: Direction| {
        let (right, down) = way.vector();
        Cell::new(start.x + steps * right, start.y + steps * down)
    };
    Direction::ALL.into_iter().map(cell_towards).filter(move |&cell| {
        size.contains(cell) && size.edges(cell).next().is_none()
    })
}

/// In some arenas, hides a rare tile at the centre, in place of any wall.
fn add_prize(board: &mut Board, random: &mut StableRandom) {
    let Size { width, height } = board.size();
    let centre = Cell::new(width / 2, height / 2);
    let prize = random.pick(&PRIZES);
    let has_way_in =
        around(centre, 1, board.size()).any(|it| board.is_free(it));
    if random.chance(50) && has_way_in {
        board.put(centre, prize);
    }
}

/// Gives every start the same tiles, under those of the `soft_walls` that are
/// nearer to it than to any other start.
fn hide_tiles(
    board: &mut Board,
    groups: &[Cell],
    soft_walls: &[Cell],
    random: &mut StableRandom,
) {
    let (size, symmetry) = (board.size(), board.symmetry);
    let starts = groups.iter().flat_map(|&start| symmetry.images(start, size));
    let starts = Vec::from_iter(starts);
    let own_walls = |&start: &Cell| {
        let is_own = |wall: &Cell| {
            let is_as_near =
                |other: &&Cell| other.distance(*wall) <= start.distance(*wall);
            starts.iter().filter(is_as_near).count() == 1
        };
        let walls = soft_walls.iter().flat_map(|&it| symmetry.images(it, size));
        Vec::from_iter(walls.filter(is_own))
    };
    let walls = Vec::from_iter(groups.iter().map(own_walls));
    let fewest = walls.iter().map(Vec::len).min().unwrap_or(0) as u32;
    let count = (scaled(26, size) / starts.len() as u32).min(fewest);
    let tiles = random.pick(&TILES);
    walls.iter().for_each(|walls| board.hide_tiles(walls, tiles, count));
}
