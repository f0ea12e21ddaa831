//! How Pac-Man's arcade mode looks and sounds.

use laberinto_arcade::{Choice, Language, Texts, Title};
use laberinto_media::picture::{Colour, palette};
use laberinto_rules::Setup;

use super::{DOOMED, ONE_DOT, area};
use crate::layout::check_frame;
use crate::support::{self, SECOND, Visit};

/// Going right, he eats a big dot and two ghosts.
const FEAST: &[&str] = &["#.Po   2    2       #"];

fn choice(setup: Setup) -> Choice {
    let title = Title::named("pacman").unwrap();
    Choice::new(title, &title.modes()[1], setup).unwrap()
}

fn playing(level: &[&str]) -> Visit {
    Visit::playing(choice(support::setup("pacman", level)))
}

/// The number that follows `label` on the panel.
fn figure(visit: &mut Visit, label: &str) -> u32 {
    let lines = visit.lines();
    let place = lines.iter().position(|line| line == label).unwrap();
    lines[place + 1].parse().unwrap()
}

#[test]
fn the_panel_keeps_to_a_cleared_level_until_the_next_is_ready() {
    let mut visit = playing(ONE_DOT);
    assert!(visit.shows("×3"));
    visit.tap("right");
    visit.wait(SECOND);
    assert_eq!(
        [figure(&mut visit, "Level"), figure(&mut visit, "Best")],
        [1, 10]
    );
    visit.wait_until(|visit| visit.shows("Ready!"));
    assert_eq!(figure(&mut visit, "Level"), 2);
}

#[test]
fn each_maze_has_its_own_theme_and_music() {
    let walls = [palette::DEEP, palette::NAVY, palette::FOREST, palette::BROWN];
    let mut tunes = Vec::new();
    for (level, own) in (1..).zip(walls) {
        let mut visit =
            Visit::playing(choice(Setup::default().at_stage(level)));
        for colour in walls {
            assert_eq!(area(&mut visit, colour) > 3000, colour == own);
        }
        visit.listen(SECOND);
        let tune = visit.listen(SECOND / 4);
        assert!(!tunes.contains(&tune));
        tunes.push(tune);
    }
}

#[test]
fn the_game_stops_for_half_a_second_over_each_ghost() {
    let mut visit = playing(FEAST);
    visit.tap("right");
    for score in [250, 650] {
        visit.wait_until(|visit| visit.score() == score);
        let tick = visit.game_tick();
        visit.wait(SECOND / 2 - 2);
        assert_eq!(visit.game_tick(), tick);
        visit.wait(4);
        assert!(visit.game_tick() > tick);
    }
}

/// How many pixels of the screen are lighter than a middle grey.
fn light_pixels(visit: &mut Visit) -> usize {
    let is_light = |&&pixel: &&u32| Colour(pixel).grey().0 & 0xff > 140;
    visit.draw().pixels().iter().filter(is_light).count()
}

/// The ticks, from the last dot, at which the walls light up.
fn flashes(mut visit: Visit) -> Vec<u32> {
    visit.tap("right");
    let mut before = usize::MAX;
    let lights_up = |_: &u32| {
        visit.wait(2);
        let now = light_pixels(&mut visit);
        now.saturating_sub(std::mem::replace(&mut before, now)) > 1500
    };
    (0..4 * SECOND).step_by(2).filter(lights_up).collect()
}

#[test]
fn a_cleared_maze_flashes_under_three_times_a_second_or_once_if_calm() {
    let ticks = flashes(playing(ONE_DOT));
    assert_eq!(ticks.len(), 5);
    assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] > SECOND / 3));

    let mut visit = playing(ONE_DOT);
    visit.tap("p");
    visit.click_words("Options");
    visit.click_words("Less flashing and shaking");
    visit.tap("esc esc");
    visit.wait_for_control();
    assert_eq!(flashes(visit).len(), 1);
}

#[test]
fn elroy_is_in_flames() {
    let fire = |dots: usize| {
        let row = format!("#P{:#<22}1#", ".".repeat(dots));
        let wall = "#".repeat(row.len());
        let mut visit = playing(&[&wall, &row, &wall]);
        visit.wait(SECOND);
        [palette::GOLD, palette::YELLOW]
            .map(|colour| area(&mut visit, colour))
            .iter()
            .sum::<usize>()
    };
    assert!(fire(20) > fire(21) + 20);
}

#[test]
fn the_siren_changes_as_the_dots_go() {
    // Both have eaten a dot at the same tick, and long ago.
    let sound = |level| {
        let mut visit = playing(&[level]);
        visit.tap("right");
        visit.listen(2 * SECOND);
        visit.listen(SECOND / 2)
    };
    assert!(sound("#.........P.#") == sound("# ........P.#"));
    assert!(sound("#.........P.#") != sound("#        .P.#"));
}

#[test]
fn the_debug_view_tells_the_wave_and_the_counters_of_the_house() {
    let mut visit = Visit::playing(choice(Setup::default()));
    assert_eq!(visit.readout("scatter") + visit.game_tick(), 420);
    visit.tap("right");
    visit.wait(SECOND + 20);
    let counted = format!("Inky {}/30", visit.score() / 10);
    let pink = area(&mut visit, palette::PINK);
    visit.tap("f3");
    assert!(visit.shows(&counted) && visit.shows("Clyde 0/60"));
    assert!(area(&mut visit, palette::PINK) > pink + 200, "no path for Pinky");
}

#[test]
fn the_debug_view_lists_its_figures_along_the_top_wall() {
    let mut visit = Visit::playing(choice(Setup::default()));
    visit.tap("f3");
    assert!(visit.shows("Pac-Man 15, 11"));
    let pixels = visit.pixels();
    let (wall, corridors) = pixels[..140 * 640].split_at(43 * 640);
    assert!(wall.contains(&palette::LIME.0));
    assert!(!corridors.contains(&palette::LIME.0));
}

#[test]
fn it_asks_before_a_restart() {
    let mut visit = playing(FEAST);
    visit.tap("r");
    assert!(visit.shows("Restart the game?"));
}

#[test]
fn three_deaths_end_the_game() {
    let mut visit = playing(DOOMED);
    for lives in ["×2", "×1"] {
        visit.wait_until(|visit| visit.shows(lives) && visit.shows("Ready!"));
    }
    visit.wait_for("Game over");
}

#[test]
fn the_panel_and_the_manual_fit_in_both_languages() {
    for &language in Language::ALL {
        let texts = Texts::new(language);
        let setup = Setup::default().at_stage(u32::MAX);
        let mut visit = Visit::start_page(choice(setup), language);
        visit.tap("enter");
        check_frame(&mut visit, &texts, &["←", "P", "H"]);
        visit.tap("h");
        for heading in ["manual-rules", "pacman-ghosts", "pacman-fruit"] {
            assert!(visit.shows(&texts.get(heading)));
            check_frame(&mut visit, &texts, &["←", "→"]);
            visit.tap("right");
        }
    }
}
