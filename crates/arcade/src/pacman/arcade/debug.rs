//! The debug view: what each ghost has in mind, and the clocks behind it.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_rules::board::Cell;
use laberinto_rules::pacman::arcade::{Arcade, Wave, Zone};
use laberinto_rules::pacman::{Kind, Phase};

use crate::Texts;
use crate::pacman::actors::colour;
use crate::paint::Pen;
use crate::scene::Stage;

/// How wide a path is drawn, in points.
const PATH_WIDTH: i32 = 2;

/// Marks the special cells, and each ghost's target and path.
pub(super) fn mark(stage: &mut Stage, game: &Arcade, texts: &Texts) {
    let (round, course) = (game.round(), game.course());
    stage.rule_cells();
    for cell in stage.camera.cells() {
        let square = stage.camera.square(cell);
        match course.zone(cell) {
            Zone::Tunnel => stage.shade(square, palette::TEAL, 70),
            Zone::NoUp => {
                stage.shade(Rect { height: 3, ..square }, palette::WHITE, 220)
            }
            _ => {}
        }
    }
    for (number, ghost) in round.ghosts().iter().enumerate() {
        // Each has a lane of its own, so paths that run together all show.
        let (lane, colour) = (ghost.kind as i32, colour(ghost.kind));
        draw_path(stage, &round.path(number, course), lane, colour);
        if let Some(target) = round.target(number, course) {
            mark_target(stage, target, lane, colour);
        }
    }
    for ghost in round.ghosts() {
        let note = match ghost.phase {
            Phase::Waiting => "",
            Phase::Leaving => "leaving",
            Phase::Returning => "returning",
            Phase::Resting(_) => "resting",
            _ if ghost.is_blue => "fleeing",
            _ if ghost.kind == Kind::Blinky && round.elroy() > 0 => "chasing",
            _ if round.schedule().wave() == Wave::Chase => "chasing",
            _ => "scattering",
        };
        let note = match note {
            "" => ghost.dots.to_string(),
            _ => texts.get(&format!("pacman-debug.{note}")),
        };
        stage.mark_body(&ghost.body, None, &note, colour(ghost.kind));
    }
    stage.mark_player(round.hero());
}

/// Draws a line through the cells of `path`, broken where it takes a tunnel.
fn draw_path(stage: &mut Stage, path: &[Cell], lane: i32, colour: Colour) {
    let aside = (lane - 2) * PATH_WIDTH;
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        let (one, other) = (stage.camera.middle(from), stage.camera.middle(to));
        let stretch = Rect::new(
            one.0.min(other.0) + aside,
            one.1.min(other.1) + aside,
            (one.0 - other.0).abs() + PATH_WIDTH,
            (one.1 - other.1).abs() + PATH_WIDTH,
        );
        if from.distance(to) == 1 {
            stage.shade(stretch, colour, 255);
        }
    }
}

/// Fills the cell of `target`. One off the board is marked at the edge, with
/// its column and row.
fn mark_target(stage: &mut Stage, target: Cell, lane: i32, colour: Colour) {
    let size = stage.camera.size();
    let shown = Cell::new(
        target.x.clamp(0, size.width - 1),
        target.y.clamp(0, size.height - 1),
    );
    stage.shade(stage.camera.square(shown).inset(1 + lane), colour, 130);
    stage.mark_cell(shown, colour);
    if shown != target {
        let place = format!("{}, {}", target.x, target.y);
        stage.label(Pen::SMALL, &place, stage.camera.middle(shown));
    }
}

/// The lines about the wave, the blue time, the dots and the house.
pub(super) fn readout(game: &Arcade, texts: &Texts) -> Vec<String> {
    let (round, tier) = (game.round(), game.tier());
    let line = |name: &str, ticks: u32| {
        texts.with(&format!("pacman-debug.{name}"), &[("ticks", &ticks)])
    };
    let count = |name: &str, count| {
        texts.counted(&format!("pacman-debug.{name}"), count)
    };
    let mut lines = vec![
        match (round.schedule().wave(), round.schedule().left()) {
            (Wave::Scatter, Some(left)) => line("scatter", left.left()),
            (_, Some(left)) => line("chase", left.left()),
            (_, None) => texts.get("pacman-debug.endless"),
        },
        line("blue", round.blue().left()),
        line("fruit", round.fruit().left()),
        count("dots", game.food_left()),
        count("elroy", round.elroy()),
        line("patience", round.house().patience.left()),
    ];
    lines.extend(round.house().shared.map(|dots| count("shared", dots)));
    for kind in [Kind::Pinky, Kind::Inky, Kind::Clyde] {
        let ghost = round.ghosts().iter().find(|ghost| ghost.kind == kind);
        lines.extend(ghost.map(|ghost| {
            let name = texts.get(&format!("pacman-{}", kind.name()));
            format!("{name} {}/{}", ghost.dots, tier.dot_limit(kind))
        }));
    }
    lines
}
