//! What is drawn between two ticks, and what must not be.

use laberinto_rules::board::Cell;

use super::*;

const SIZE: Size = Size { width: 10, height: 5 };

/// A body on the top row, `x` units from the left, that has `travelled` so far.
fn body(x: i32, travelled: u32) -> Body {
    let column = (x + CELL / 2).div_euclid(CELL);
    let mut body = Body::at(Cell::new(column % SIZE.width, 0));
    (body.offset.0, body.travelled) = (x - column * CELL, travelled);
    body
}

/// Draws a frame in the middle of each of the `ticks`. Returns where the last
/// frame shows its bodies.
fn shown(ticks: &[&[Body]], is_online: bool) -> Vec<i32> {
    let mut tracker = LagTracker::default();
    for (tick, bodies) in (0..).zip(ticks) {
        let clocks = Clocks { screen: tick, animation: tick, game: tick };
        let bodies = || Bodies::new(SIZE, bodies.iter().copied());
        tracker.begin_frame(clocks, 0.5, 100, bodies);
    }
    let (lag, last) = (tracker.lag(is_online), ticks[ticks.len() - 1]);
    last.iter().map(|body| lag.body(body).position().0).collect()
}

#[test]
fn bodies_are_told_apart_when_they_cross_and_when_one_dies() {
    let before = [body(9000, 70), body(100, 500), body(300, 500)];
    let now = [body(300, 700), body(100, 700)];
    assert_eq!(shown(&[&before, &now], false), [200, 200]);
}

#[test]
fn a_body_that_is_carried_or_kicked_moves_without_walking() {
    assert_eq!(shown(&[&[body(0, 0)], &[body(400, 0)]], false), [200]);
}

#[test]
fn a_body_comes_out_of_a_tunnel_and_does_not_cross_the_board() {
    let edge = SIZE.width * CELL - CELL / 2;
    let ticks: [&[Body]; 2] = [&[body(edge - 150, 0)], &[body(edge + 50, 200)]];
    assert_eq!(shown(&ticks, false), [-CELL / 2 - 50]);
}

#[test]
fn a_body_that_drops_through_a_hole_or_respawns_does_not_glide() {
    let before = [body(400, 5000)];
    assert_eq!(shown(&[&before, &[body(CELL, 5200)]], false), [CELL]);
    assert_eq!(shown(&[&before, &[body(0, 0)]], false), [0]);
}

#[test]
fn a_rollback_that_corrects_a_place_is_shown_at_once() {
    let online = |x: i32| {
        let walk = [0, 200, x].map(|x| [body(x, x as u32)]);
        shown(&[&walk[0], &walk[1], &walk[2]], true)
    };
    assert_eq!(online(400), [300]);
    assert_eq!(online(600), [600]);
    assert_eq!(online(0), [0]);
}

#[test]
fn a_path_is_followed_between_ticks_but_not_across_an_edge() {
    let lag = Lag { steps: 0.25, ..Lag::default() };
    let path = |age| (8 * age as i32 % 80, 3);
    let points = [0, 2, 10].map(|age| lag.after_steps(age, path));
    assert_eq!(points, [(0, 3), (14, 3), (0, 3)]);
}

#[test]
fn a_slow_replay_spreads_each_step_over_its_ticks() {
    let mut tracker = LagTracker::default();
    let (before, now) = ([body(0, 0)], body(400, 400));
    let mut places = Vec::new();
    for (tick, phase) in [(1, 0.0), (2, 0.0), (2, 0.5), (3, 0.0), (3, 0.5)] {
        let clocks = Clocks { screen: tick, animation: tick, game: 9 };
        let bodies = || Bodies::new(SIZE, std::iter::empty());
        tracker.begin_frame(clocks, phase, 100, bodies);
        let lag = tracker.lag(false).in_slow_motion(tick, 2, &before);
        places.push(lag.body(&now).position().0);
    }
    assert_eq!(places[1..], [0, 100, 200, 300]);
}
