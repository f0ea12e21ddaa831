//! How the rooms of a house with no plan are found and furnished.

use laberinto_rules::board::Size;
use laberinto_rules::level::Draft;
use laberinto_rules::tomjerry::{Chase, Terrain};
use laberinto_rules::{Game, Options, Random, Setup};

use super::*;
use crate::tomjerry::follow::follow_plan;
use crate::tomjerry::plan;

/// A kitchen and a bedroom, over a corridor.
const HOUSE: [&str; 13] = [
    "######################",
    "########...#..#####..#",
    "###........#...###...#",
    "#..........#...###...#",
    "#..####..............#",
    "#..####..............#",
    "#..........#...###...#",
    "#..........#.........#",
    "###..#############..##",
    "#....................#",
    "#....................#",
    "#....................#",
    "######################",
];

fn blocked(rows: &[&str]) -> Grid<bool> {
    let size = Size { width: rows[0].len() as i32, height: rows.len() as i32 };
    Grid::from_fn(size, |it| {
        rows[it.y as usize].as_bytes()[it.x as usize] == b'#'
    })
}

fn generated(seed: u64) -> Grid<bool> {
    let generator = Chase::GENERATOR;
    let level =
        generator.generate(seed, generator.default_size(), &Options::default());
    Draft::from(&level.unwrap()).symbols.map(|&symbol| symbol == '#')
}

/// The name and the top left cell of each fitting of one `layer`.
fn named(all: &[Fitting], layer: Layer) -> Vec<(&'static str, i32, i32)> {
    let own = all.iter().filter(|fitting| fitting.layer == layer);
    own.map(|it| (it.name, it.area.x, it.area.y)).collect()
}

#[test]
fn the_blocks_of_a_room_choose_its_furniture_floor_and_paper() {
    let (floors, all) = furnish(&blocked(&HOUSE), None);
    let kitchen =
        [("fridge", 1, 1), ("sink", 3, 1), ("stove", 6, 1), ("island", 3, 4)];
    let bedroom =
        [("lamp", 14, 1), ("bed", 15, 1), ("lamp", 18, 1), ("trunk", 15, 6)];
    assert_eq!(named(&all, Layer::Piece), [kitchen, bedroom].concat());
    let floor = |x, y| floors[Cell::new(x, y)];
    assert_eq!(
        [floor(9, 1), floor(12, 1), floor(5, 10)],
        ["tiles", "carpet", "wood"]
    );
    let papers = named(&all, Layer::Paper);
    assert_eq!(
        papers[..3],
        [("kitchen", 1, 0), ("bedroom", 12, 0), ("hall", 1, 8)]
    );
    assert!(named(&all, Layer::Trim).contains(&("pans", 6, 0)));
    assert_eq!(named(&all, Layer::Rug), [("bedroom", 14, 4)]);
}

#[test]
fn a_wall_between_two_doorways_is_not_furniture() {
    let rows = [
        "###########",
        "#....#....#",
        "#....#....#",
        "#.........#",
        "#....#....#",
        "#....#....#",
        "#.........#",
        "#....#....#",
        "###########",
    ];
    let rooms = Rooms::find(&blocked(&rows));
    assert!(rooms.is_wall(Cell::new(5, 4)));
    assert_ne!(
        rooms.index_at(Cell::new(1, 1)),
        rooms.index_at(Cell::new(9, 1))
    );
}

#[test]
fn a_change_in_one_room_leaves_the_others_as_they_were() {
    for seed in 0..10 {
        let mut house = generated(seed);
        let area = Rooms::find(&house).all[0].area;
        let elsewhere = |house: &Grid<bool>| {
            let (floors, mut all) = furnish(house, None);
            let near = area.inset(-1);
            all.retain(|it| it.area.intersection(near).is_empty());
            let far =
                house.size().cells().filter(|it| !near.contains(it.x, it.y));
            (Vec::from_iter(far.map(|it| floors[it])), format!("{all:?}"))
        };
        let before = elsewhere(&house);
        cells(area).for_each(|cell| house[cell] = false);
        let (x, y) = area.centre();
        house[Cell::new(x, y)] = true;
        assert_eq!(elsewhere(&house), before, "seed {seed}");
    }
}

#[test]
fn a_generated_house_has_furnished_rooms_of_several_kinds() {
    for seed in 0..20 {
        let rooms = Rooms::find(&generated(seed));
        let wide = rooms.all.iter().filter(|room| room.shape == Shape::Wide);
        let mut kinds: Vec<&str> = wide
            .inspect(|room| assert!(room.blocks.len() > 1, "seed {seed}"))
            .map(|room| choose_kind(room, &rooms).0.name)
            .collect();
        kinds.sort();
        kinds.dedup();
        assert!(kinds.len() >= 5, "seed {seed}: {kinds:?}");
    }
}

#[test]
fn pieces_never_overlap_and_stand_only_on_blocked_cells() {
    let mut random = Random::new(3);
    for turn in 0..60 {
        let mut house = generated(turn);
        for cell in house.size().cells() {
            house[cell] ^= random.below(100) < turn as u32 / 2;
        }
        let (_, all) = furnish(&house, None);
        let pieces = all.iter().filter(|fitting| fitting.layer == Layer::Piece);
        for cell in pieces.flat_map(|piece| cells(piece.area)) {
            assert!(std::mem::take(&mut house[cell]), "{turn}: {cell:?}");
        }
    }
}

#[test]
fn a_changed_copy_of_a_built_in_house_keeps_the_rest_of_its_plan() {
    let game = Chase::new(&Setup::default()).unwrap();
    let mut terrain = game.house().terrain().clone();
    // Half of the crates go. One new block touches a wall, and one does not.
    terrain[Cell::new(3, 7)] = Terrain::Floor;
    terrain[Cell::new(16, 1)] = Terrain::Wall;
    terrain[Cell::new(22, 12)] = Terrain::Wall;
    let (original, plan) = plan::for_walls(&terrain).unwrap();
    let before = named(&plan, Layer::Piece);
    let blocked = terrain.map(|&it| it == Terrain::Wall);
    let mut after =
        named(&follow_plan(&blocked, original, plan).1, Layer::Piece);
    assert_eq!(after.len(), before.len() + 1);
    after.retain(|piece| !before.contains(piece));
    let places: Vec<_> = after.iter().map(|it| (it.1, it.2)).collect();
    assert_eq!(places, [(2, 7), (22, 12)]);
}
