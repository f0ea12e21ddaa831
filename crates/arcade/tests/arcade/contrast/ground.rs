//! Floors, walls and furniture in high contrast.

use std::collections::HashSet;

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::bomberman::{Story, Terrain, Wall};
use laberinto_rules::{Input, Setup};

use super::{FLOOR, MODES, Studio, contrast, luminance, pixels, room};

/// A part of the screen that every full-sized board covers.
const BOARD: Rect = Rect::new(12, 52, 480, 296);
/// The number of floor pixels in a row that show a corridor, and not a dark
/// line in a sprite.
const CORRIDOR: usize = 10;

/// The start of every kind of board that comes with the games.
fn boards() -> Vec<(String, Studio)> {
    let stages: [&[u32]; 5] = [
        &[1],
        &[1, 2, 3, 4, 5, 6, 7, 8],
        &[1, 11, 21, 31, 41],
        &[1, 2, 3, 4, 5, 6, 7, 8],
        &[1, 2, 3, 4],
    ];
    let mut boards = Vec::new();
    for (mode, stages) in MODES.into_iter().zip(stages) {
        for &stage in stages {
            let studio = Studio::new(mode, &Setup::default().at_stage(stage));
            boards.push((format!("{mode} {stage}"), studio));
        }
    }
    boards
}

/// Checks that much of the board is one dark colour, and that it nearly always
/// ends at something with the 3:1 contrast that WCAG asks of graphics. The rest
/// is the mouths of tunnels, and baskets.
fn check_floor(frame: &Canvas, name: &str) {
    let all = pixels(frame, BOARD);
    let floor = all.iter().filter(|&&pixel| pixel == FLOOR).count();
    assert!(luminance(FLOOR) < 0.01 && floor * 8 > all.len(), "{name}");
    let ends: Vec<f64> = (all.chunks(BOARD.width as usize))
        .flat_map(|row| row.windows(CORRIDOR + 1))
        .filter(|run| run[..CORRIDOR] == [FLOOR; CORRIDOR])
        .filter(|run| run[CORRIDOR] != FLOOR)
        .map(|run| contrast(run[CORRIDOR]))
        .collect();
    let clear = ends.iter().filter(|&&ratio| ratio >= 3.0).count();
    assert!(clear * 10 > ends.len() * 9, "{name}: {clear} of {}", ends.len());
}

#[test]
fn on_every_board_a_dark_floor_ends_at_a_bright_edge() {
    for (name, mut studio) in boards() {
        check_floor(&studio.frame(true), &name);
    }
}

#[test]
fn the_bonus_stage_has_the_same_floor() {
    let setup = Setup::default().at_stage(5).seeded(1);
    let mut studio = Studio::new("bomberman standard", &setup).with_bots();
    let is_bonus = (0..400).any(|_| {
        studio.play(60, Input::NONE);
        let story: &Story = studio.session.game().downcast_ref().unwrap();
        story.round().is_bonus()
    });
    assert!(is_bonus);
    check_floor(&studio.frame(true), "bonus");
}

#[test]
fn the_floor_of_a_scrolling_level_file_has_one_colour() {
    let middles = ["P.", "P.", "PX", "P P", "P."];
    for (mode, middle) in MODES.into_iter().zip(middles) {
        let mut studio = Studio::new(mode, &room(mode, (81, 41), middle));
        let mut colours = |is_high_contrast| -> HashSet<_> {
            let under_the_player = Rect::new(0, 226, 500, 130);
            let frame = studio.frame(is_high_contrast);
            pixels(&frame, under_the_player).into_iter().collect()
        };
        assert!(colours(false).len() > 1, "{mode}");
        assert_eq!(colours(true), HashSet::from([FLOOR]), "{mode}");
    }
}

#[test]
fn in_every_world_a_soft_wall_is_lighter_than_a_hard_one() {
    for (name, mut studio) in boards() {
        let frame = studio.frame(true);
        let game = studio.session.game();
        let story = game.downcast_ref().map(|it: &Story| it.round().field());
        let battle = game.downcast_ref().map(|it: &Battle| it.round().field());
        let Some(field) = story.or(battle) else { continue };
        let mean = |wall| {
            let terrain = field.terrain();
            let cells = terrain.cells_where(|&it| it == Terrain::Wall(wall));
            let all: Vec<f64> = cells
                .map(|cell| Rect::new(cell.x * 24, 48 + cell.y * 24, 24, 24))
                .flat_map(|square| pixels(&frame, square.inset(6)))
                .map(luminance)
                .collect();
            all.iter().sum::<f64>() / all.len() as f64
        };
        let (soft, hard) = (mean(Wall::Soft), mean(Wall::Hard));
        assert!(soft > hard * 1.8, "{name}: {soft} and {hard}");
    }
}

#[test]
fn each_level_of_the_house_tints_its_furniture_and_none_makes_it_loud() {
    let mut tables = HashSet::new();
    for level in 1..=4 {
        let setup = Setup::default().at_stage(level);
        let frame = Studio::new("tomjerry standard", &setup).frame(true);
        let table = pixels(&frame, Rect::new(292, 84, 70, 30));
        assert!(table.iter().all(|&pixel| contrast(pixel) < 8.0), "{level}");
        tables.insert(table);
    }
    assert_eq!(tables.len(), 4);
}
