//! The debug view: each ghost's target and path, and the timers behind them.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_rules::board::Cell;
use laberinto_rules::pacman::arcade::{Arcade, Wave, Zone};
use laberinto_rules::pacman::{Kind, Phase};

use crate::Texts;
use crate::pacman::actors::colour;
use crate::paint::Pen;
use crate::scene::BoardCanvas;

/// How wide a path is drawn, in points.
const PATH_WIDTH: i32 = 2;
/// The maximum number of ghosts whose counters the readout lists.
const MAX_LISTED_GHOSTS: usize = 4;
/// A ghost within this many cells of Pac-Man has no note, because it would
/// cover him and the points that he scores.
const NOTE_CLEARANCE: i32 = 2;
/// The coordinates of a target outside the board are written this many cells
/// from the edge, clear of the grid's numbers and the readout.
const EDGE_MARGIN: i32 = 2;

/// Marks the special cells, and each ghost's target and path.
pub(super) fn mark(board: &mut BoardCanvas, game: &Arcade, texts: &Texts) {
    let (round, course) = (game.round(), game.course());
    board.draw_grid();
    for cell in board.camera.cells() {
        let square = board.camera.square(cell);
        match course.zone(cell) {
            Zone::Tunnel => board.shade(square, palette::TEAL, 70),
            Zone::NoUp => {
                board.shade(Rect { height: 3, ..square }, palette::WHITE, 220)
            }
            _ => {}
        }
    }
    for (number, ghost) in round.ghosts().iter().enumerate() {
        // Each ghost has its own lane, so overlapping paths are all visible.
        let (lane, colour) = (ghost.kind as i32, colour(ghost.kind));
        draw_path(board, &round.path(number, course), lane, colour);
        if let Some(target) = round.target(number, course) {
            mark_target(board, target, ghost.body.cell, lane, colour);
        }
    }
    for ghost in round.ghosts() {
        let note = match ghost.phase {
            Phase::Waiting => "waiting",
            Phase::Leaving => "leaving",
            Phase::Returning => "returning",
            Phase::Resting(_) => "resting",
            _ if ghost.is_blue => "fleeing",
            _ if ghost.kind == Kind::Blinky && round.elroy() > 0 => "chasing",
            _ if round.schedule().wave() == Wave::Chase => "chasing",
            _ => "scattering",
        };
        let is_clear =
            ghost.body.cell.distance(round.hero().cell) > NOTE_CLEARANCE;
        let note = is_clear.then(|| texts.get(&format!("pacman-debug.{note}")));
        let note = note.unwrap_or_default();
        board.mark_body(&ghost.body, None, &note, colour(ghost.kind));
    }
    board.mark_cell(round.hero().cell, palette::YELLOW);
}

/// Draws a line through the cells of `path`, broken where it takes a tunnel.
fn draw_path(
    board: &mut BoardCanvas,
    path: &[Cell],
    lane: i32,
    colour: Colour,
) {
    let aside = (lane - 2) * PATH_WIDTH;
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        let (one, other) = (board.camera.middle(from), board.camera.middle(to));
        let stretch = Rect::new(
            one.0.min(other.0) + aside,
            one.1.min(other.1) + aside,
            (one.0 - other.0).abs() + PATH_WIDTH,
            (one.1 - other.1).abs() + PATH_WIDTH,
        );
        if from.distance(to) == 1 {
            board.shade(stretch, colour, 255);
        }
    }
}

/// Fills the cell of `target`. A target outside the board is marked at the
/// edge, with its column and row unless they would overlap the note of its
/// `ghost`.
fn mark_target(
    board: &mut BoardCanvas,
    target: Cell,
    ghost: Cell,
    lane: i32,
    colour: Colour,
) {
    let size = board.camera.size();
    let within = |margin: i32| {
        let keep =
            |at: i32, length: i32| at.max(margin).min(length - 1 - margin);
        Cell::new(keep(target.x, size.width), keep(target.y, size.height))
    };
    let shown = within(0);
    board.shade(board.camera.square(shown).inset(1 + lane), colour, 130);
    board.mark_cell(shown, colour);
    if shown != target
        && ghost.distance(within(EDGE_MARGIN)) > 2 * NOTE_CLEARANCE
    {
        let coordinates = format!("{}, {}", target.x, target.y);
        let point = board.camera.middle(within(EDGE_MARGIN));
        board.label(Pen::SMALL.coloured(colour), &coordinates, point);
    }
}

/// The lines about Pac-Man's cell, the wave, the dots and the house. An
/// inactive timer or counter has no line, so that little of the maze is
/// covered.
pub(super) fn readout(game: &Arcade, texts: &Texts) -> Vec<String> {
    let (round, house) = (game.round(), game.round().house());
    let line = |name: &str, value: u32| {
        let name = format!("pacman-debug.{name}");
        texts.with(&name, &[("ticks", &value), ("count", &value)])
    };
    let Cell { x, y } = round.hero().cell;
    let mut lines = vec![
        format!("Pac-Man {x}, {y}"),
        match (round.schedule().wave(), round.schedule().left()) {
            (Wave::Scatter, Some(left)) => line("scatter", left.left()),
            (_, Some(left)) => line("chase", left.left()),
            (_, None) => texts.get("pacman-debug.endless"),
        },
    ];
    let values = [
        ("dots", game.food_left()),
        ("blue", round.blue().left()),
        ("fruit", round.fruit().left()),
        ("elroy", round.elroy()),
    ];
    let active = values.into_iter().filter(|value| value.1 > 0);
    lines.extend(active.map(|(name, value)| line(name, value)));
    let waiting =
        round.ghosts().iter().filter(|ghost| ghost.phase == Phase::Waiting);
    if waiting.clone().next().is_some() {
        lines.push(line("patience", house.patience.left()));
        lines.extend(house.shared.map(|dots| line("shared", dots)));
    }
    lines.extend(waiting.take(MAX_LISTED_GHOSTS).map(|ghost| {
        let name = texts.get(&format!("pacman-{}", ghost.kind.name()));
        format!("{name} {}/{}", ghost.dots, game.tier().dot_limit(ghost.kind))
    }));
    lines
}
