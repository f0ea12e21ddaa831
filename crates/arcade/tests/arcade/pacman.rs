//! How Pac-Man looks and sounds, and the small levels that other tests use.

mod arcade;
mod looks;
mod themes;

use laberinto_arcade::Language;
use laberinto_media::picture::Colour;
use laberinto_rules::board::Direction;
use laberinto_rules::pacman::{Event, Food, Standard};
use laberinto_rules::{Game, Input};

use crate::support::{self, SECOND, Visit};

/// Some seconds of dots to the right, and no ghost.
pub(crate) const CORRIDOR: &[&str] = &["#P........................#"];
/// Won by a step to the right.
pub(crate) const ONE_DOT: &[&str] = &["#P.#"];
/// Lost by standing still, or by going right.
pub(crate) const DOOMED: &[&str] = &["#.P   1#"];
/// Going right, he eats a big dot and a ghost, which comes back for him.
const REVENGE: &[&str] = &["#.Po  1       #"];

pub(crate) fn start_page(level: &[&str], language: Language) -> Visit {
    Visit::start_page(support::choice("pacman", level), language)
}

pub(crate) fn playing(level: &[&str]) -> Visit {
    Visit::playing(support::choice("pacman", level))
}

/// How many pixels under the panel are of `colour`.
fn area(visit: &mut Visit, colour: Colour) -> usize {
    let board = visit.draw().pixels().iter().skip(22 * 640);
    board.filter(|&&pixel| pixel == colour.0).count()
}

/// For how many ticks the first `wanted` event sounds, as he goes right. The
/// game is stepped under a pause, which keeps the music out.
fn ticks_of_sound(level: &[&str], wanted: fn(&Event) -> bool) -> usize {
    let mut game = Standard::new(&support::setup("pacman", level)).unwrap();
    let mut visit = start_page(level, Language::English);
    visit.tap("enter f3 p");
    visit.hold("right");
    for _ in 0..20 * SECOND {
        visit.wait_until(|visit| !visit.hears(SECOND / 4));
        visit.tap("f4");
        game.step(&[Input::NONE.holding(Direction::Right)]);
        if game.events().iter().any(wanted) {
            return (0..SECOND).filter(|_| visit.hears(1)).count();
        }
    }
    panic!("it never happened on {level:?}");
}

#[test]
fn every_event_makes_a_sound() {
    let lengths = [
        ticks_of_sound(CORRIDOR, |event| matches!(event, Event::Ate { .. })),
        ticks_of_sound(REVENGE, |event| {
            matches!(event, Event::Ate { food: Food::BigDot, .. })
        }),
        ticks_of_sound(REVENGE, |event| {
            matches!(event, Event::GhostEaten { .. })
        }),
        ticks_of_sound(REVENGE, |event| matches!(event, Event::Revived { .. })),
        ticks_of_sound(&["#.P#1  2#"], |event| {
            matches!(event, Event::Bumped { .. })
        }),
        ticks_of_sound(&["#####", "  .P ", "#####"], |event| {
            *event == Event::Tunnelled
        }),
        ticks_of_sound(DOOMED, |event| *event == Event::Caught),
    ];
    assert!(!lengths.contains(&0), "{lengths:?}");
    let win = ticks_of_sound(ONE_DOT, |event| *event == Event::Won);
    assert!(win > lengths[0], "the last dot sounds like any other");
}

#[test]
fn the_score_is_on_screen_from_the_first_frame_to_the_ending() {
    let mut visit = start_page(REVENGE, Language::English);
    visit.hold("enter right");
    let mut scores = Vec::new();
    visit.wait_until(|visit| {
        let is_playing = visit.place() == "Playing";
        scores.extend(is_playing.then(|| visit.score()));
        !is_playing
    });
    scores.dedup();
    assert_eq!(scores, [0, 50, 150]);
    assert!(visit.shows("150 points"));
}

#[test]
fn nobody_comes_back_to_the_maze_after_the_last_death() {
    // Along the corridor, left of the ending's card, only he is yellow.
    let shows_him = |visit: &mut Visit| {
        let canvas = visit.draw();
        (40..160).filter_map(|x| canvas.pixel(x, 191)).any(|pixel| {
            let [red, _, blue] = pixel.channels();
            red > blue
        })
    };
    let mut visit = playing(&["#P    1 .#"]);
    assert!(shows_him(&mut visit));
    visit.wait_until(|visit| visit.shows("Game over"));
    assert!(!shows_him(&mut visit));
}

#[test]
fn the_gauge_counts_seconds_while_ghosts_are_blue_and_dots_otherwise() {
    let mut visit = playing(&["#..Po#"]);
    assert!(visit.shows("3 left"));
    visit.tap("right");
    visit.wait(SECOND / 2);
    assert!(visit.shows("5 s"));
    visit.wait(4 * SECOND);
    assert!(visit.shows("1 s"));
    visit.wait(SECOND);
    assert!(visit.shows("2 left"));
}

#[test]
fn a_lost_life_leads_to_the_next_and_the_last_to_the_end() {
    let mut visit = playing(&["lives = 2", "", DOOMED[0]]);
    assert!(visit.shows("×2"));
    visit.wait_until(|visit| visit.shows("Ready!"));
    assert!(visit.shows("×1"));
    visit.wait_for("Game over");
}

#[test]
fn the_manual_tells_of_each_ghost_and_each_thing_in_the_maze() {
    let mut visit = start_page(ONE_DOT, Language::English);
    visit.tap("h");
    let mut lines = visit.lines();
    visit.tap("right");
    lines.extend(visit.lines());
    for name in ["Blinky", "Pinky", "Clyde", "Dot", "Big dot", "Tunnel"] {
        assert!(lines.iter().any(|line| line == name), "no {name}");
    }
}

#[test]
fn the_screen_never_flashes_more_than_three_times_a_second() {
    /// A change of this much in the mean grey is half a flash.
    const JUMP: usize = 12;
    let mut visit = playing(REVENGE);
    visit.hold("right");
    let mut greys = Vec::new();
    visit.wait_until(|visit| {
        let sample = visit.draw().pixels().iter().step_by(61);
        let grey = |&pixel| usize::from(Colour(pixel).grey().channels()[0]);
        greys.push(sample.clone().map(grey).sum::<usize>() / sample.len());
        visit.place() == "Pac-Man"
    });
    for second in greys.windows(SECOND as usize) {
        let is_jump = |pair: &&[usize]| pair[0].abs_diff(pair[1]) >= JUMP;
        assert!(second.windows(2).filter(is_jump).count() <= 6, "{second:?}");
    }
}
