//! The 25 built-in stages.

use std::collections::BTreeSet;

use laberinto_rules::board::{Cell, Paths};
use laberinto_rules::bomberman::adventure::{Adventure, BossKind};
use laberinto_rules::bomberman::{Floor, Kind, Terrain};
use laberinto_rules::level::Level;
use laberinto_rules::{Game, Setup};

use super::Trip;
use crate::support::{SECOND, seeds};

fn stage(number: u32, seed: u64) -> Trip {
    Trip::start(&Setup::default().at_stage(number).seeded(seed).with_players(4))
}

fn numbers() -> impl Iterator<Item = u32> {
    1..=Adventure::STAGES
}

/// The board of `trip`, with only its hard walls.
fn hard_walls(trip: &Trip) -> String {
    trip.rows().join("\n").replace(|it| it != '#' && it != '\n', " ")
}

#[test]
fn every_stage_is_a_level_file_with_no_warning_that_fits_the_screen() {
    for number in numbers() {
        let name = Adventure::stage_name(number);
        let folder = env!("CARGO_MANIFEST_DIR");
        let file =
            std::fs::read(format!("{folder}/levels/adventure/{name}.lay"));
        let reading = Level::read(&file.unwrap(), Adventure::LEGEND).unwrap();
        assert_eq!(reading.warnings, [], "{name}");
        let size = reading.level.size();
        assert!(size.width <= 21 && size.height <= 13, "{name}");
        assert_eq!(reading.level.count("P"), 4, "{name}");
    }
    assert!(Adventure::new(&Setup::default().at_stage(26)).is_err());
}

#[test]
fn no_two_stages_have_the_same_hard_walls() {
    let walls = numbers().map(|number| hard_walls(&stage(number, 0)));
    assert_eq!(BTreeSet::from_iter(walls).len(), 25);
}

#[test]
fn only_soft_walls_and_tiles_differ_from_seed_to_seed() {
    let fixed = |trip: &Trip| {
        let board =
            trip.rows().join("\n").replace(['*', 'B', 'R', 'S', 'I', 'F'], " ");
        (
            board,
            trip.report()["enemies"].take(),
            trip.report()["players"].take(),
        )
    };
    for number in numbers() {
        assert_eq!(fixed(&stage(number, 1)), fixed(&stage(number, 2)));
    }
    assert_ne!(stage(1, 1).rows(), stage(1, 2).rows());
}

#[test]
fn each_world_has_its_own_mechanic_enemy_and_boss() {
    type IsMechanic = fn(Floor) -> bool;
    let worlds: [(IsMechanic, Kind); 5] = [
        (|it| it == Floor::Roots, Kind::Caterpillar),
        (|it| matches!(it, Floor::Hole(_)), Kind::Locust),
        (|it| it == Floor::Ice, Kind::Snowball),
        (|it| matches!(it, Floor::Press(_)), Kind::Tank),
        (|it| matches!(it, Floor::Lava(_)), Kind::Imp),
    ];
    for number in numbers() {
        let (trip, world) = (stage(number, 0), (number as usize - 1) / 5);
        let ((is_mechanic, kind), field) = (worlds[world], trip.field());
        assert_eq!(trip.round().world() as usize, world + 1);
        assert!(field.size().cells().any(|it| is_mechanic(field.floor(it))));
        let has_enemy = trip.round().enemies().iter().any(|it| it.kind == kind);
        assert!(has_enemy || number % 5 != 1, "stage {number}");
        let boss = trip.round().boss().map(|boss| boss.kind);
        assert_eq!(boss, (number % 5 == 0).then_some(BossKind::ALL[world]));
    }
}

#[test]
fn the_first_stage_is_small_and_starts_with_two_bombs_of_range_two() {
    let trip = stage(1, 0);
    let kit = trip.bomber(0).kit;
    assert_eq!((kit.bombs, kit.range), (2, 2));
    assert!(trip.field().size().width <= 15);
}

#[test]
fn nobody_is_hit_in_the_first_two_seconds_of_any_stage() {
    for (number, seed) in
        numbers().flat_map(|it| seeds(5).map(move |seed| (it, seed)))
    {
        let mut trip = stage(number, seed);
        trip.keys(&format!("wait:{}", 2 * SECOND));
        let bombers = trip.round().bombers();
        assert!(bombers.iter().all(|it| it.is_alive), "stage {number}");
        assert_eq!(trip.round().deaths(), 0, "stage {number}");
    }
}

#[test]
fn every_start_has_room_to_hide_from_a_first_bomb() {
    for number in numbers() {
        let trip = stage(number, 0);
        let terrain = trip.field().terrain();
        let is_open = |cell| !matches!(terrain[cell], Terrain::Wall(_));
        for bomber in trip.round().bombers() {
            let start = bomber.body.cell;
            let steps = Paths::flood(terrain.size(), [start], is_open);
            let is_aside = |it: Cell| it.x != start.x && it.y != start.y;
            let mut near = steps.cells_where(|it| it.is_some_and(|it| it <= 4));
            assert!(near.any(is_aside), "stage {number}, {start:?}");
        }
    }
}
