//! How a Pac-Man maze looks while it is being drawn.

use laberinto_media::picture::{Canvas, Colour, palette};
use laberinto_rules::board::Body;
use laberinto_rules::level::{Draft, PLAYER, WALL};
use laberinto_rules::pacman::{Food, Kind, Maze, Phase, Terrain};

use super::actors::{self, GhostLook, Mood};
use super::theme::Theme;
use super::walls::{self, WallLook};
use super::{ART, maze};
use crate::scene::{Audience, BoardCanvas, DraftStyle};

/// How both modes draw their drafts.
pub(crate) static DRAFT: DraftStyle =
    DraftStyle { side: maze::SIDE, paint, icon, colour };

/// Draws `draft` in the theme that it will have in play.
fn paint(board: &mut BoardCanvas, draft: &Draft, audience: Audience) {
    paint_in(Theme::of(&draft.symbols, &WALL), board, draft, audience);
}

/// Draws the maze in `theme`, with Pac-Man and the ghosts on their starts.
fn paint_in(
    theme: Theme,
    board: &mut BoardCanvas,
    draft: &Draft,
    audience: Audience,
) {
    let (symbols, camera) = (&draft.symbols, board.camera);
    let terrain = Maze::terrain_of(symbols);
    walls::draw(board, &terrain, WallLook { theme, is_lit: false });
    board.tunnels(&ART, 0, |cell| terrain[cell] == Terrain::Floor);
    let food = |cell| Food::from_symbol(symbols[cell]);
    maze::draw_contents(board, &terrain, food, 0);
    let ghosts = Maze::ghosts_of(symbols).into_iter();
    for (cell, kind) in ghosts.filter(|ghost| camera.may_show(ghost.0)) {
        let (body, phase) = (Body::at(cell), Phase::Waiting);
        let ghost = GhostLook { kind, body, phase, mood: Mood::Plain };
        actors::draw_ghost(board, &ghost, 0);
    }
    let starts = symbols.cells_where(|&symbol| symbol == PLAYER);
    for cell in starts.filter(|&cell| camera.may_show(cell)) {
        let sprite = ART.still("pacman.idle");
        actors::draw_hero_as(board, sprite, camera.middle(cell));
    }
    if audience == Audience::Author {
        for cell in camera.cells().filter(|&cell| symbols[cell] == 'G') {
            board.badge(cell, 'G', palette::WHITE);
        }
    }
}

/// The icon of `symbol`. A wall and a door are shown in a stretch of wall.
fn icon(symbol: char, draft: &Draft) -> Canvas {
    let beside = if matches!(symbol, '#' | '-') { '#' } else { ' ' };
    let theme = Theme::of(&draft.symbols, &WALL);
    DRAFT.sample_with([beside, symbol, beside], 0, draft, |board, sample| {
        paint_in(theme, board, sample, Audience::Author)
    })
}

/// The flat colour of `symbol`.
fn colour(symbol: char) -> Colour {
    match symbol {
        '#' => palette::BLUE,
        '.' => palette::BARK,
        'O' => palette::WHITE,
        '-' => palette::LILAC,
        'P' => palette::YELLOW,
        'G' => palette::ROSE,
        '1' => actors::colour(Kind::Blinky),
        '2' => actors::colour(Kind::Pinky),
        '3' => actors::colour(Kind::Clyde),
        '4' => actors::colour(Kind::Inky),
        _ => palette::INK,
    }
}
