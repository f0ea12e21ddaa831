//! How fair the generated arenas are.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::battle::Battle;

use super::{Sample, samples, total_loops};

/// Arenas of several kinds, each with so many `starts` and this `size`.
fn arenas(starts: usize, size: &str) -> Vec<Sample> {
    let requests = ["", "loops=few soft-walls=few", "floor=conveyors"]
        .map(|kind| format!("{size} starts={starts} {kind}"));
    samples::<Battle>(&requests.each_ref().map(String::as_str))
}

/// The board as it looks from `start`, mirrored until that is as near to the
/// top left as can be. Unless it `shows_starts`, they look like floor.
fn view(arena: &Sample, start: Cell, shows_starts: bool) -> Vec<char> {
    let size = arena.size();
    let flips_x = start.x > size.width / 2;
    let flips_y = start.y > size.height / 2;
    let flipped = |Cell { x, y }| {
        Cell::new(
            if flips_x { size.width - 1 - x } else { x },
            if flips_y { size.height - 1 - y } else { y },
        )
    };
    let transposes =
        size.width == size.height && flipped(start).y > flipped(start).x;
    let swap = |symbol, pairs: &str, does: bool| match pairs.find(symbol) {
        Some(index) if does => pairs.as_bytes()[index ^ 1] as char,
        _ => symbol,
    };
    let symbol = |cell: Cell| {
        let cell = if transposes { Cell::new(cell.y, cell.x) } else { cell };
        match arena.symbols[flipped(cell)] {
            // Each hole leads to the opposite one, whatever its symbol.
            '&' | '$' | '?' => '@',
            'P' if !shows_starts => ' ',
            symbol => {
                let symbol = swap(swap(symbol, "<>", flips_x), "^V", flips_y);
                swap(symbol, "<^>V", transposes)
            }
        }
    };
    size.cells().map(symbol).collect()
}

/// How many different views the starts of `arena` have.
fn different_views(arena: &Sample, shows_starts: bool) -> usize {
    let starts = arena.cells("P").into_iter();
    let mut views =
        Vec::from_iter(starts.map(|it| view(arena, it, shows_starts)));
    views.sort();
    views.dedup();
    views.len()
}

#[test]
fn with_two_or_four_starts_or_eight_on_a_square_all_have_the_same_view() {
    for (starts, size) in
        [(2, "21x13"), (4, "21x13"), (4, "19x15"), (8, "17x17")]
    {
        for arena in arenas(starts, size) {
            assert_eq!(different_views(&arena, true), 1, "{}", arena.level);
        }
    }
}

#[test]
fn with_three_starts_or_more_than_four_on_a_square_only_the_rivals_differ() {
    for (starts, size) in
        [(3, "21x13"), (5, "17x17"), (6, "19x19"), (7, "17x17")]
    {
        for arena in arenas(starts, size) {
            assert_eq!(different_views(&arena, false), 1, "{}", arena.level);
        }
    }
}

#[test]
fn each_hole_leads_to_the_opposite_side_of_the_centre() {
    let requests =
        ["floor=holes", "floor=holes starts=2", "floor=holes starts=8 17x17"];
    for arena in samples::<Battle>(&requests) {
        let size = arena.size();
        assert_ne!(arena.cells("@"), [], "{}", arena.level);
        for hole in arena.cells("@&$?") {
            let opposite =
                Cell::new(size.width - 1 - hole.x, size.height - 1 - hole.y);
            let pair = arena.cells(&arena.symbols[hole].to_string());
            assert!(
                pair.len() == 2 && pair.contains(&opposite),
                "{}",
                arena.level
            );
        }
    }
}

#[test]
fn every_start_has_the_same_shelter_and_the_same_tiles() {
    for (count, size) in
        [(2, "21x13"), (4, "21x13"), (8, "21x13"), (8, "17x13")]
    {
        for arena in arenas(count, size) {
            let starts = arena.cells("P");
            let share = |&start: &Cell| {
                let is_own = |tile: &Cell| {
                    let is_farther =
                        |it: &Cell| it.distance(*tile) > start.distance(*tile);
                    starts
                        .iter()
                        .all(|other| *other == start || is_farther(other))
                };
                let tiles = ["B", "R", "S"].map(|tile| {
                    arena.cells(tile).into_iter().filter(is_own).count()
                });
                let shelter = arena.steps(start, "#*+BRS");
                (tiles, shelter.cells_where(Option::is_some).count())
            };
            let shares = Vec::from_iter(starts.iter().map(share));
            assert!(
                shares.iter().all(|it| *it == shares[0]),
                "{}",
                arena.level
            );
            assert_ne!(shares[0].0, [0; 3], "{}", arena.level);
        }
    }
}

#[test]
fn every_number_of_starts_is_drawn_and_none_is_walled_off() {
    for starts in 2..=8 {
        for arena in samples::<Battle>(&[&format!("starts={starts}")]) {
            assert_eq!(arena.level.count("P"), starts);
            assert!(arena.is_connected("#+"), "{}", arena.level);
        }
    }
}

#[test]
fn an_arena_has_the_floor_that_is_asked_for() {
    for (floor, symbols) in
        [("ice", ":"), ("conveyors", "<>^V"), ("holes", "@&")]
    {
        let requests =
            ["", "17x13 starts=8"].map(|it| format!("{it} floor={floor}"));
        for arena in samples::<Battle>(&[&requests[0], &requests[1]]) {
            assert!(arena.level.count(symbols) > 0, "{}", arena.level);
        }
    }
    for arena in samples::<Battle>(&["floor=plain"]) {
        assert_eq!(arena.level.count(":<>^V@&"), 0, "{}", arena.level);
    }
}

#[test]
fn each_value_of_loops_and_of_soft_walls_gives_more_than_the_last() {
    let counts = ["few", "some", "many"].map(|value| {
        let arenas = samples::<Battle>(&[&format!("soft-walls={value}")]);
        let walls: usize = arenas.iter().map(|it| it.level.count("*")).sum();
        (walls, total_loops::<Battle>(&format!("loops={value}")))
    });
    let grows = |one: &(_, _), next: &(_, _)| one.0 < next.0 && one.1 < next.1;
    assert!(counts.is_sorted_by(grows), "{counts:?}");
}
