//! How Tom & Jerry looks and sounds, and how it restarts and closes.

mod legibility;

use laberinto_arcade::{Choice, Language, Request, SCREEN, Texts, Title};
use laberinto_media::picture::{Colour, Rect, palette};

use crate::layout::check_frame;
use crate::support::{self, SECOND, Visit};

/// Won by a step to the left.
const ONE_CHEESE: &[&str] = &["####", "#.P#", "####"];
/// Soon lost by going left.
const CORNERED: &[&str] = &["######", "#P G.#", "######"];
/// Two cheeses to the right, and Toms who come for a mouse that waits.
const DOOMED: &[&str] = &["#############", "#.P..      G#", "#############"];
/// Jerry, a cheese and the Toms, apart, in the thirds of the screen.
const LINE_UP: &[&str] = &["#############", "#P    .   #G#", "#############"];

/// A game on the level file `rows`, from `stage`.
fn choice(rows: &[&str], stage: u32) -> Choice {
    let title = Title::named("tomjerry").unwrap();
    let setup = support::setup("tomjerry", rows).at_stage(stage);
    Choice::new(title, &title.modes()[0], setup).unwrap()
}

/// The same on a long corridor of cheese, with the Toms walled off behind.
fn corridor(stage: u32) -> Choice {
    let row = format!("#G#P{}#", ".".repeat(340));
    let wall = "#".repeat(row.len());
    choice(&[&wall, &row, &wall], stage)
}

/// Goes right until the score, which is at most 100 away, is `score`.
fn eat_to(visit: &mut Visit, score: u32) {
    visit.hold("right");
    while visit.score() < score {
        // He takes over 7 ticks a cheese, so he cannot overshoot.
        let ticks = 7 * (score - visit.score() - 1);
        visit.wait(ticks.max(4));
    }
    visit.tap("right");
    assert_eq!(visit.score(), score);
}

/// Stands still until the screen shows `line`.
fn wait_to_read(visit: &mut Visit, line: &str) {
    visit.wait_until(|visit| {
        visit.wait(SECOND / 2);
        visit.shows(line)
    });
}

/// Stands still until a Tom has come, and the death is over.
fn wait_for_next_life(visit: &mut Visit) {
    wait_to_read(visit, "Ready!");
}

/// The places in `area` of the frame that have one of `colours`.
fn find(visit: &mut Visit, area: Rect, colours: &[Colour]) -> Vec<(i32, i32)> {
    let pixels = (0..).zip(visit.pixels());
    pixels
        .filter(|&(_, pixel)| colours.contains(&Colour(pixel)))
        .map(|(at, _)| (at % SCREEN.width, at / SCREEN.width))
        .filter(|&(x, y)| area.contains(x, y))
        .collect()
}

/// The score, the level, and the lives, which are counted by pink ears.
fn indicators(visit: &mut Visit) -> (u32, u32, usize) {
    let lines = visit.lines();
    let label = lines.iter().position(|line| line == "Level").unwrap();
    let lives = visit.writings().iter().find(|line| line.text == "Lives");
    let left = lives.unwrap().area.right() + 5;
    let is_lit = |life: &i32| {
        let face = Rect::new(left + 16 * life, 0, 16, 24);
        !find(visit, face, &[palette::PINK]).is_empty()
    };
    let lives = (0..3).filter(is_lit).count();
    (visit.score(), lines[label + 1].parse().unwrap(), lives)
}

/// Whether Jerry's blue scarf is drawn solid, anywhere under the panel.
fn is_solid(visit: &mut Visit) -> bool {
    !find(visit, SCREEN.moved(0, 40), &[palette::BLUE]).is_empty()
}

#[test]
fn the_score_the_level_and_the_lives_are_on_screen_and_follow_the_game() {
    let mut visit = Visit::playing(choice(DOOMED, 1));
    assert_eq!(indicators(&mut visit), (0, 1, 3));
    eat_to(&mut visit, 2);
    assert_eq!(indicators(&mut visit), (2, 1, 3));
    assert!(visit.shows("1 to win"));
    wait_for_next_life(&mut visit);
    assert_eq!(indicators(&mut visit), (0, 1, 2));
}

#[test]
fn jerry_is_brown_and_the_toms_are_grey() {
    let mut visit = Visit::playing(choice(LINE_UP, 1));
    let browns = [palette::BARK, palette::BROWN, palette::TAN];
    let greys = [palette::SLATE, palette::STEEL, palette::MIST];
    let mut fur = |x| {
        let third = Rect::new(x, 24, 213, 336);
        [browns, greys].map(|fur| find(&mut visit, third, &fur).len())
    };
    let ([brown, not_grey], [not_brown, grey]) = (fur(0), fur(426));
    assert!(brown > 500 + 10 * not_grey, "{brown} and {not_grey}");
    assert!(grey > 500 + 10 * not_brown, "{grey} and {not_brown}");
}

#[test]
fn a_cheese_is_yellow_and_round() {
    let mut visit = Visit::playing(choice(LINE_UP, 1));
    let middle = Rect::new(213, 24, 213, 336);
    let yellows = [palette::YELLOW, palette::GOLD];
    let yellow = find(&mut visit, middle, &yellows).len();
    let cheese =
        find(&mut visit, middle, &[yellows[0], yellows[1], palette::ORANGE]);
    assert!(10 * yellow > 8 * cheese.len());
    let (columns, rows) =
        (cheese.iter().map(|at| at.0), cheese.iter().map(|at| at.1));
    let (left, right) =
        (columns.clone().min().unwrap(), columns.max().unwrap());
    let (top, bottom) = (rows.clone().min().unwrap(), rows.max().unwrap());
    assert_eq!(right - left, bottom - top);
    for corner in [(left, top), (right, top), (left, bottom), (right, bottom)] {
        assert!(!cheese.contains(&corner));
    }
    assert!(4 * cheese.len() as i32 > 3 * (right - left + 1).pow(2));
}

#[test]
fn a_death_darkens_the_house_and_tells_of_the_new_start_and_the_best_life() {
    let mut visit = Visit::playing(choice(DOOMED, 1));
    eat_to(&mut visit, 2);
    wait_to_read(&mut visit, "Back to the start!");
    let board = SCREEN.moved(0, 24);
    let dark = find(&mut visit, board, &[palette::INK]).len();
    assert!(dark > 640 * 336 * 3 / 4, "{dark}");
    assert!(visit.shows("Your best so far: 2 cheeses"));
    assert_eq!(visit.score(), 2);
    wait_for_next_life(&mut visit);
    visit.wait(SECOND / 2);
    assert!(visit.shows("Your best so far: 2 cheeses"));
}

#[test]
fn a_win_puts_the_lights_on_and_lets_confetti_fall() {
    let mut visit = Visit::playing(choice(&["######", "#P.  #", "######"], 1));
    // The colour of the walls' tops in full light, and one of confetti.
    let count = |visit: &mut Visit| {
        [palette::STEEL, palette::LIME]
            .map(|colour| find(visit, SCREEN.moved(0, 24), &[colour]).len())
    };
    assert_eq!(count(&mut visit), [0, 0]);
    eat_to(&mut visit, 1);
    visit.wait(SECOND);
    assert!(count(&mut visit).iter().all(|&pixels| pixels > 20));
}

#[test]
fn r_starts_afresh_without_asking() {
    let mut visit = Visit::playing(choice(DOOMED, 1));
    wait_for_next_life(&mut visit);
    visit.wait_for_control();
    eat_to(&mut visit, 1);
    assert_eq!(indicators(&mut visit), (1, 1, 2));
    visit.tap("r");
    visit.wait(SECOND);
    assert_eq!(indicators(&mut visit), (0, 1, 3));
    assert!(visit.shows("Ready!") && visit.shows("3 to win"));

    let mut visit = Visit::playing(corridor(1));
    eat_to(&mut visit, 100);
    visit.tap("R");
    visit.wait(SECOND);
    assert_eq!(indicators(&mut visit), (0, 1, 3));
}

#[test]
fn q_ends_the_game_without_asking() {
    let mut visit = Visit::playing(choice(DOOMED, 1));
    visit.tap("q");
    assert_eq!(visit.take_requests(), [Request::Quit]);
}

#[test]
fn the_third_death_and_the_win_each_show_a_message_and_close_the_game() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for (rows, ending) in [(CORNERED, "lost"), (ONE_CHEESE, "won")] {
            let mut visit = Visit::start_page(choice(rows, 1), language);
            visit.hold("enter left");
            visit.wait_for(&texts.get(ending));
            visit.wait(SECOND);
            assert!(visit.shows(&texts.get(&format!("tomjerry.{ending}"))));
            check_frame(&mut visit, &texts, &["key-enter", "R"]);
            assert_eq!(visit.take_requests(), []);
            visit.wait_until(|visit| visit.take_requests() == [Request::Quit]);
        }
    }
}

#[test]
fn each_new_level_shows_its_banner_once_and_changes_the_light() {
    let mut visit = Visit::playing(corridor(1));
    // The near wall, which is bare, far from any glow.
    let light = |visit: &mut Visit| visit.draw().pixel(630, 202).unwrap();
    let mut lights = vec![light(&mut visit)];
    for (level, name) in [(2, "Intermediate"), (3, "Power"), (4, "Hard")] {
        let banner = format!("Level {level} · {name}");
        eat_to(&mut visit, 100 * (level - 1) - 1);
        assert_eq!(Some(&light(&mut visit)), lights.last());
        eat_to(&mut visit, 100 * (level - 1));
        assert!(!lights.contains(&light(&mut visit)));
        lights.push(light(&mut visit));
        let mut seen = Vec::new();
        for _ in 0..12 {
            visit.wait(SECOND / 2);
            seen.push(visit.shows(&banner));
        }
        seen.dedup();
        assert_eq!(seen, [true, false], "{banner}");
        assert_eq!(indicators(&mut visit).1, level);
    }
}

#[test]
fn each_level_has_its_own_music_which_starts_as_the_level_does() {
    let tunes = [1, 2, 3, 4].map(|stage| {
        let mut visit = Visit::playing(corridor(stage));
        let mut arrived = Visit::playing(corridor((stage - 1).max(1)));
        eat_to(&mut arrived, 100 * (stage - 1));
        [&mut visit, &mut arrived].map(|visit| {
            visit.listen(5 * SECOND);
            visit.listen(SECOND)
        })
    });
    for (level, [started, arrived]) in tunes.iter().enumerate() {
        assert!(started.iter().any(|sample| sample.abs() > 0.01));
        assert!(is_alike(started, arrived), "level {}", level + 1);
        assert!(!tunes[..level].iter().any(|[old, _]| is_alike(old, started)));
    }
}

/// Whether two recordings differ by no more than a faint hiss.
fn is_alike(one: &[f32], other: &[f32]) -> bool {
    one.iter().zip(other).all(|(one, other)| (one - other).abs() < 0.01)
}

#[test]
fn jerry_is_see_through_on_level_three_and_blinks_for_its_last_ten_cheeses() {
    let mut visit = Visit::playing(corridor(2));
    for (score, looks) in [
        (199, &[true][..]),
        (200, &[false]),
        (289, &[false]),
        (290, &[false, true]),
        (299, &[false, true]),
        (300, &[true]),
    ] {
        eat_to(&mut visit, score);
        let mut seen = Vec::new();
        for _ in 0..6 {
            visit.wait(7);
            seen.push(is_solid(&mut visit));
        }
        seen.sort();
        seen.dedup();
        assert_eq!(seen, looks, "at {score}");
    }
}

/// For how many ticks the step that `is_last` sounds, as he goes right. The
/// game is stepped under a pause, which keeps the music out.
fn ticks_of_sound(
    choice: Choice,
    mut is_last: impl FnMut(&mut Visit) -> bool,
) -> usize {
    let mut visit = Visit::start_page(choice, Language::English);
    visit.tap("enter f3 p");
    visit.hold("right");
    for _ in 0..5 * SECOND {
        visit.wait_until(|visit| !visit.hears(SECOND / 10));
        visit.tap("f4");
        if is_last(&mut visit) {
            return (0..SECOND).filter(|_| visit.hears(1)).count();
        }
    }
    panic!("it never happened");
}

#[test]
fn a_cheese_a_change_of_mood_and_a_catch_each_make_a_sound() {
    // The Toms have come in, and show their first mood.
    let is_a_second_in = |visit: &mut Visit| visit.shows("tick 60");
    let lengths = [
        ticks_of_sound(choice(DOOMED, 1), |visit| visit.score() == 1),
        ticks_of_sound(corridor(4), is_a_second_in),
        ticks_of_sound(corridor(3), is_a_second_in),
        ticks_of_sound(choice(DOOMED, 1), |visit| indicators(visit).2 == 2),
    ];
    assert!(!lengths.contains(&0), "{lengths:?}");
}

#[test]
fn the_panel_and_each_banner_fit_in_both_languages() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for stage in 1..=4 {
            let mut visit = Visit::start_page(corridor(stage), language);
            visit.tap("enter");
            check_frame(&mut visit, &texts, &["R", "Q", "P", "H"]);
            visit.wait(3 * SECOND);
            let banner = texts.get(&format!("tomjerry-level-{stage}"));
            assert_eq!(visit.shows(&banner), stage > 1);
            check_frame(&mut visit, &texts, &[]);
        }
    }
}

#[test]
fn the_words_after_a_death_fit_in_both_languages() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let mut visit = Visit::start_page(choice(DOOMED, 1), language);
        visit.tap("enter");
        for name in ["tomjerry-again", "ready"] {
            wait_to_read(&mut visit, &texts.get(name));
            visit.wait(SECOND / 4);
            check_frame(&mut visit, &texts, &[]);
        }
    }
}

#[test]
fn a_tunnel_is_marked_at_both_ends_and_a_dead_end_is_not() {
    for (row, marked) in [("  P.#  ", true), ("# P.# #", false)] {
        let mut visit = Visit::playing(choice(&["#######", row, "#######"], 1));
        for x in [0, 320] {
            let half = Rect::new(x, 24, 320, 336);
            let arrow = find(&mut visit, half, &[palette::ICE]);
            assert_eq!(arrow.len() > 50, marked, "{row}");
        }
    }
}
