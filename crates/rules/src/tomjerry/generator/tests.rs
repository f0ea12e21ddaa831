//! What every generated house has, and what the options change.

use super::*;
use crate::board::{Direction, Paths};
use crate::level::Level;
use crate::{Checksum, Options};

const USUAL: Size = GENERATOR.default_size;

fn house(seed: u64, size: Size, settings: &[(&str, &str)]) -> Level {
    let mut options = Options::default();
    for (name, value) in settings {
        GENERATOR.set(&mut options, name, value).unwrap();
    }
    GENERATOR.generate(seed, size, &options).unwrap()
}

/// How many independent loops the floor has, if it is all connected.
fn loops(level: &Level) -> usize {
    let (symbols, size) = (level.symbols(), level.size());
    let floor = symbols.cells_where(|&symbol| symbol != WALL);
    let links = floor.clone().flat_map(|cell| {
        [Direction::Right, Direction::Down].map(|way| size.step(cell, way))
    });
    links.filter(|&cell| symbols[cell] != WALL).count() + 1 - floor.count()
}

#[test]
fn every_size_and_option_gives_a_connected_house_with_all_its_baskets() {
    let mut random = StableRandom::new(1);
    for seed in 0..300 {
        let most = if seed % 2 == 0 { 12 } else { 48 };
        let (width, height) =
            (random.within(9..=most), random.within(9..=most));
        let size = Size { width, height };
        let room = ((width * height) as u32 / MIN_CELLS_PER_BASKET).min(64);
        let enemies = random.pick(&[0, 1, room]).to_string();
        let level = house(
            seed,
            size,
            &[
                ("loops", random.pick(&["none", "few", "some", "many"])),
                ("difficulty", random.pick(&["easy", "normal", "hard"])),
                ("enemies", &enemies),
            ],
        );
        let file = level.to_string();
        let reading = Level::read(file.as_bytes(), GENERATOR.legend).unwrap();
        assert!(reading.warnings.is_empty(), "{file}");
        assert_eq!((level.size(), level.tunnels()), (size, 0), "{file}");
        assert_eq!(level.count("G").to_string(), enemies, "{file}");
        let is_open = |cell| level.symbols()[cell] != WALL;
        let steps = Paths::flood(size, [level.start()], is_open);
        assert!(
            size.cells().all(|it| steps[it].is_some() == is_open(it)),
            "{file}"
        );
        let mut baskets =
            level.symbols().cells_where(|&it| it == starts::BASKET);
        assert!(baskets.all(|it| steps[it] >= Some(4)), "{file}");
    }
}

#[test]
fn a_house_with_no_loops_is_a_perfect_maze() {
    for (width, height) in [(40, 21), (9, 9), (15, 12)] {
        let level = house(1, Size { width, height }, &[("loops", "none")]);
        assert_eq!(loops(&level), 0, "{level}");
    }
}

#[test]
fn few_loops_join_the_rooms_as_a_tree_and_more_add_doorways() {
    for seed in 0..20 {
        let mut random = StableRandom::new(seed);
        let rooms = layout::rooms(USUAL, &mut random);
        let [few, many] = [(0, false), (100, true)]
            .map(|it| layout::doorways(&rooms, USUAL, it, &mut random).len());
        assert_eq!(few, rooms.len() - 1);
        assert!(many > few);
    }
}

#[test]
fn a_harder_house_has_more_cheese() {
    for seed in 0..10 {
        let [easy, normal, hard] = ["easy", "normal", "hard"]
            .map(|it| house(seed, USUAL, &[("difficulty", it)]).count("."));
        assert!(easy < normal && normal < hard, "{easy} {normal} {hard}");
    }
}

#[test]
fn more_baskets_than_fit_are_refused() {
    let mut options = Options::default();
    GENERATOR.set(&mut options, "enemies", "7").unwrap();
    let result = GENERATOR.generate(1, Size { width: 9, height: 9 }, &options);
    let error = GenerateError::TooMany { option: "enemies", asked: 7, most: 6 };
    assert_eq!(result, Err(error));
}

/// Never change these: players share seeds, and each day's maze is one.
#[test]
fn a_seed_keeps_its_house() {
    let large = Size { width: 101, height: 64 };
    let houses = [
        house(1, USUAL, &[]),
        house(2, USUAL, &[("difficulty", "easy"), ("loops", "few")]),
        house(3, large, &[("difficulty", "hard"), ("loops", "many")]),
        house(4, USUAL, &[("loops", "none"), ("enemies", "30")]),
        house(u64::MAX, large, &[]),
    ];
    let sums = houses.map(|it| Checksum::of(it.symbols()).to_string());
    assert_eq!(
        sums,
        [
            "070c5761317b8d0a",
            "c304b55f6c8f35a3",
            "5ad56c4272a722b4",
            "c4f165bec5857be0",
            "ecbe4870d04eb12a"
        ]
    );
}
