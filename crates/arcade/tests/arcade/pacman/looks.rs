//! The walls, the house, the light of a win and the map.

use std::collections::HashSet;
use std::fs;

use laberinto_arcade::{Choice, Title};
use laberinto_media::picture::{Colour, palette};
use laberinto_rules::Setup;

use super::{area, playing};
use crate::support::{SECOND, Visit};

/// A game on the extra level called `name`.
fn extra(name: &str) -> Visit {
    let folder =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../views/assets/pacman/levels");
    let text = fs::read_to_string(format!("{folder}/{name}.lay")).unwrap();
    playing(&text.lines().collect::<Vec<_>>())
}

/// The colours of the pixels where the map of a large board lies.
fn map(visit: &mut Visit) -> Vec<Colour> {
    let canvas = visit.draw();
    let places = (533..635).flat_map(|x| (25..79).map(move |y| (x, y)));
    places.filter_map(|(x, y)| canvas.pixel(x, y)).collect()
}

#[test]
fn each_board_of_the_game_has_its_own_theme() {
    let walls = [
        palette::VIOLET,
        palette::DEEP,
        palette::NAVY,
        palette::GREEN,
        palette::BROWN,
        palette::SKY,
    ];
    let main_colour = |mut visit: Visit| {
        (0..walls.len()).max_by_key(|&place| area(&mut visit, walls[place]))
    };
    let title = Title::named("pacman").unwrap();
    let usual = Choice::new(title, &title.modes()[0], Setup::default());
    assert_eq!(main_colour(Visit::playing(usual.unwrap())), Some(0));
    let names = ["first-bite", "four-winds", "snail", "full-house", "big-city"];
    let found: HashSet<_> = names.map(extra).map(main_colour).into();
    assert_eq!(found, (1..walls.len()).map(Some).collect());
}

#[test]
fn only_walls_round_a_house_have_roofs() {
    let roofs = |door: &str| {
        let wall = format!("##{door}##");
        let level = ["#####", "#P..#", &wall, "#   #", "#####"];
        area(&mut playing(&level), palette::WINE)
    };
    assert!(roofs("-") > roofs(" ") + 300);
}

#[test]
fn the_light_of_a_win_runs_along_the_walls_and_leaves_the_floor_dark() {
    let (wall, floor) = ("#".repeat(31), format!("#{:29}#", ""));
    let start = format!("#{:29}#", "P.");
    let mut visit = playing(&[&wall, &start, &floor, &floor, &wall]);
    let right_half = |visit: &mut Visit, y: usize| {
        visit.pixels()[y * 640..][320..600].to_vec()
    };
    let (rim, middle) = (143, 190);
    let dark = right_half(&mut visit, middle);
    assert!(!right_half(&mut visit, rim).contains(&palette::WHITE.0));
    visit.tap("right");
    visit.wait(SECOND * 2 / 3);
    let lit = right_half(&mut visit, rim);
    assert!(lit.contains(&palette::WHITE.0) && lit.contains(&palette::GOLD.0));
    assert_eq!(right_half(&mut visit, middle), dark);
}

#[test]
fn the_map_gives_each_ghost_its_colour_and_keeps_many_dots_faint() {
    let colours = map(&mut extra("big-city"));
    for ghost in [palette::RED, palette::PINK, palette::ORANGE, palette::SKY] {
        assert!(colours.contains(&ghost), "{ghost:?}");
    }
    assert!(!colours.contains(&palette::GOLD));
}

#[test]
fn the_map_shows_a_few_dots_in_full() {
    let (wall, dots) = ("#".repeat(51), ".".repeat(20));
    let rows = [&wall, &dots].map(String::as_str).into_iter().chain(["_"; 23]);
    let level: Vec<&str> = rows.chain(["P", &wall]).collect();
    assert!(map(&mut playing(&level)).contains(&palette::GOLD));
}
