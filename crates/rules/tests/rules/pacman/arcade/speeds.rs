//! How fast everybody goes, in hundredths of 9.375 cells a second.

use laberinto_rules::board::{Body, CELL};
use laberinto_rules::pacman::arcade::{Event, Zone};
use laberinto_rules::pacman::{Kind, Phase};
use laberinto_rules::{Game, Input};

use super::{Run, dots, floor, lanes, larder};

/// The first and last levels of each band, and the speeds in it: Pac-Man, when
/// eating, when powered; a ghost, when blue, in a tunnel; Elroy 1 and 2.
const BANDS: [([u32; 2], [u32; 8]); 4] = [
    ([1, 1], [80, 71, 90, 75, 50, 40, 80, 85]),
    ([2, 4], [90, 79, 95, 85, 55, 45, 90, 95]),
    ([5, 20], [100, 87, 100, 95, 60, 50, 100, 105]),
    ([21, 300], [90, 79, 0, 95, 0, 50, 100, 105]),
];

/// Checks that what `measure` finds on each level is within 1% of `column`.
#[track_caller]
fn check(column: usize, measure: impl Fn(u32) -> Option<f64>) {
    for ([first, last], speeds) in BANDS {
        for level in (first..=last.min(22)).chain([last]) {
            if let Some(found) = measure(level) {
                assert_near(found, speeds[column], level);
            }
        }
    }
}

#[track_caller]
fn assert_near(found: f64, published: u32, level: u32) {
    let error = found / f64::from(published) - 1.0;
    assert!(error.abs() < 0.01, "{found} for {published} on level {level}");
}

/// The speed of covering so many `cells` in so many `ticks`.
fn percent(cells: f64, ticks: u32) -> f64 {
    100.0 * cells * 8.0 / 1.25 / f64::from(ticks)
}

/// Times `body` over 100 cells of a lane, as a reader of `sim` would.
fn time(run: &mut Run, body: impl Fn(&Run) -> Body) -> f64 {
    let start = body(run).cell.x;
    run.run_until(|run| body(run).cell.x == start + 2);
    percent(100.0, run.wait_until(|run| body(run).cell.x == start + 102))
}

/// Watches `body` for ten ticks.
fn glance(run: &mut Run, body: impl Fn(&Run) -> Body) -> f64 {
    let before = body(run).travelled;
    run.keys("wait:10");
    percent(f64::from(body(run).travelled - before) / f64::from(CELL), 10)
}

fn blinky(run: &Run) -> Body {
    run.ghost(Kind::Blinky).body
}

/// Just after a big dot's halt, if the level has any blue time.
fn powered(level: u32) -> Option<Run> {
    let board = lanes(&[&larder(&format!("o{}", floor(20))), "   1   "]);
    let mut run = Run::at(level, &board);
    run.keys("right:10");
    run.round().blue().is_running().then_some(run)
}

#[test]
fn pac_man_runs_at_his_levels_speed() {
    let board = lanes(&[&format!("P{}.", floor(110))]);
    check(0, |level| Some(time(&mut Run::at(level, &board), Run::hero)));
}

#[test]
fn dots_slow_him_to_the_published_speeds() {
    let board = lanes(&[&format!("P{}", dots(110))]);
    check(1, |level| Some(time(&mut Run::at(level, &board), Run::hero)));
}

#[test]
fn he_halts_a_tick_for_a_dot_and_three_for_a_big_one() {
    for (lane, halt) in [("P.   .", 1), ("Po   .", 3)] {
        let mut run = Run::at(1, &lanes(&[lane]));
        run.run_until(|run| run.score() > 0);
        let before = run.hero();
        assert_eq!(run.wait_until(|run| run.hero() != before), halt + 1);
    }
}

#[test]
fn a_big_dot_speeds_him_up_and_slows_the_ghosts() {
    check(2, |level| Some(glance(&mut powered(level)?, Run::hero)));
    check(4, |level| Some(glance(&mut powered(level)?, blinky)));
}

#[test]
fn every_ghost_goes_at_its_levels_speed() {
    for (symbol, kind) in
        [(1, Kind::Blinky), (2, Kind::Pinky), (3, Kind::Clyde), (4, Kind::Inky)]
    {
        let board = lanes(&[&larder(""), &format!("{symbol}{}", floor(20))]);
        let body = |run: &Run| run.ghost(kind).body;
        check(3, |level| Some(glance(&mut Run::at(level, &board), body)));
    }
}

#[test]
fn a_tunnel_slows_a_ghost_even_as_elroy_and_never_pac_man() {
    let board = "
        #########
        _   1   _
        #########
        _   P  ._
        #########";
    check(5, |level| Some(glance(&mut Run::at(level, board), blinky)));
    check(0, |level| {
        let mut run = Run::at(level, board);
        run.keys("left");
        assert_eq!(run.course().zone(run.hero().cell), Zone::Tunnel);
        Some(glance(&mut run, Run::hero))
    });
}

#[test]
fn elroy_speeds_up_twice_at_the_published_counts() {
    let counts = [
        20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100,
        100, 120,
    ];
    let board = lanes(&[&format!("P{}", dots(125)), "1    "]);
    for (column, share) in [(6, 1), (7, 2)] {
        check(column, |level| {
            let mut run = Run::at(level, &board);
            run.run_until(|run| run.round().elroy() == share);
            let count = counts[level.min(19) as usize - 1];
            assert_eq!(run.food_left(), count / share, "on level {level}");
            assert!(run.events().contains(&Event::Elroy));
            assert_eq!(run.report()["elroy"], share);
            Some(glance(&mut run, blinky))
        });
    }
}

#[test]
fn only_blinky_becomes_elroy() {
    let mut run = Run::at(1, &lanes(&["P.", "1    ", "2    "]));
    assert_near(glance(&mut run, |run| run.ghost(Kind::Pinky).body), 75, 1);
    assert_near(glance(&mut run, blinky), 85, 1);
}

#[test]
fn a_ghost_creeps_out_of_the_house_and_its_eyes_fly_back() {
    let mut run = Run::at(1, &lanes(&[&format!("1-{}oP .", floor(8))]));
    assert_near(glance(&mut run, blinky), 40, 1);
    run.keys("wait:50 left");
    run.wait_until(|run| run.ghost(Kind::Blinky).phase == Phase::Returning);
    assert_near(glance(&mut run, blinky), 160, 1);
}

#[test]
fn pac_man_gains_ground_at_a_corner_and_a_ghost_does_not() {
    let ticks = |board: &str, keys: &str| {
        let mut run = Run::at(1, board);
        run.keys(keys);
        run.wait_until(|run| run.score() > 0)
    };
    let bent = "
        ######
        #P  ##
        ### ##
        ###. .
        ######";
    let straight = lanes(&["P   . ."]);
    let keys = "right:12 down";
    assert_eq!(ticks(&straight, keys) - ticks(bent, keys), 3);

    let mut run = Run::built_in(0);
    for _ in 0..400 {
        run.tick(Input::NONE);
        let (across, down) = run.ghost(Kind::Pinky).body.offset;
        assert_eq!(across * down, 0);
    }
}

#[test]
fn a_turn_that_is_tapped_early_or_in_a_halt_is_taken() {
    let board = "
        #######
        #P....#
        ###.###
        #######";
    for early in 6..=17 {
        let mut run = Run::at(1, board);
        run.keys(&format!("right:{early} down wait:30"));
        assert_eq!(run.hero().cell.y, 2, "tapped after {early} ticks");
    }
}
