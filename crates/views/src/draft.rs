//! The picture of a level that is being drawn, with the real art of its game.
//!
//! A [`Draft`] need not be playable, so no game is started. Each game has a
//! module `draft`, which calls the same drawing code as its view does.

use laberinto_media::picture::{Canvas, Colour, Rect, palette};
use laberinto_rules::Game;
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Draft;
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::tomjerry::Chase;

use crate::scene::{Audience, BoardCanvas, Camera, DraftStyle};
use crate::{bomberman, pacman, tomjerry};

/// The names of each game and mode, with the style of its drafts.
static STYLES: [(&str, &str, &DraftStyle); 6] = [
    (Standard::NAME, Standard::MODE, &pacman::DRAFT),
    (Arcade::NAME, Arcade::MODE, &pacman::DRAFT),
    (Story::NAME, Story::MODE, &bomberman::STORY_DRAFT),
    (Adventure::NAME, Adventure::MODE, &bomberman::TEAM_DRAFT),
    (Battle::NAME, Battle::MODE, &bomberman::TEAM_DRAFT),
    (Chase::NAME, Chase::MODE, &tomjerry::DRAFT),
];
/// How thick the bar across an opening that leads nowhere is, in points.
const BAR_THICKNESS: i32 = 4;

/// Draws the drafts of one mode.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct DraftArt {
    style: &'static DraftStyle,
    audience: Audience,
}

impl DraftArt {
    /// The art of a `mode` of a `game`, as the author of a level needs it.
    pub fn of(game: &str, mode: &str) -> Option<Self> {
        let row = STYLES.iter().find(|row| (row.0, row.1) == (game, mode))?;
        Some(Self { style: row.2, audience: Audience::Author })
    }

    /// This art as a player sees it. It has no badges and does not show what
    /// the walls hide. It has the lights and the colours of the real game,
    /// which may change everywhere when one cell does.
    #[must_use]
    pub const fn for_players(self) -> Self {
        Self { audience: Audience::Player, ..self }
    }

    /// The side of a cell, in pixels.
    pub const fn cell_size(&self) -> i32 {
        self.style.side
    }

    /// The picture of these `cells` of `draft`. The pictures of neighbouring
    /// rectangles join up.
    pub fn draw(
        &self,
        draft: &Draft,
        cells: Rect,
        is_high_contrast: bool,
    ) -> Canvas {
        let side = self.style.side;
        // What is in the next cell may reach in, so a margin is drawn too.
        let camera =
            Camera::on_cells(cells.inset(-1), draft.symbols.size(), side)
                .with_contrast(is_high_contrast);
        let Rect { width, height, .. } = camera.viewport();
        let mut with_margin = Canvas::new(width, height);
        let mut board = BoardCanvas::new(&mut with_margin, camera);
        (self.style.paint)(&mut board, draft, self.audience);
        if self.audience == Audience::Author {
            bar_false_tunnels(&mut board, &draft.symbols);
        }
        drop(board);
        let mut picture = Canvas::new(cells.width * side, cells.height * side);
        picture.paste(&with_margin, -side, -side, 1);
        picture
    }

    /// The picture of `symbol` in a palette, 24 pixels square. The settings of
    /// `draft` choose the world and the boss.
    pub fn icon(&self, symbol: char, draft: &Draft) -> Canvas {
        (self.style.icon)(symbol, draft)
    }

    /// The one colour that stands for `symbol` when cells are too small to
    /// draw.
    pub fn colour(&self, symbol: char) -> Colour {
        (self.style.colour)(symbol)
    }
}

/// Draws a bar across each bare opening in the edge that faces a wall on the
/// opposite edge. It is a wall in play, but its author has drawn floor.
fn bar_false_tunnels(board: &mut BoardCanvas, symbols: &Grid<char>) {
    let size = symbols.size();
    let is_false = |&cell: &Cell| {
        symbols[cell] == ' '
            && size.edges(cell).all(|way| symbols[size.step(cell, way)] == '#')
    };
    for cell in board.camera.cells().filter(is_false) {
        for way in size.edges(cell) {
            let bar = board.camera.edge(cell, way, BAR_THICKNESS);
            board.shade(bar, palette::INK, u8::MAX);
            board.shade(bar.inset(1), palette::STEEL, u8::MAX);
        }
    }
}
