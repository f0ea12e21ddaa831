//! How a house looks while it is being drawn.

use laberinto_media::picture::{Canvas, Colour, Style, palette};
use laberinto_rules::board::Cell;
use laberinto_rules::level::Draft;
use laberinto_rules::tomjerry::{TIERS, Terrain};

use super::decor::Decor;
use super::highlight::{Highlight, Highlighter};
use super::light::Light;
use super::{ART, SIDE, actors};
use crate::scene::{Audience, BoardCanvas, DraftStyle};

/// How Tom & Jerry draws its drafts.
pub(crate) static DRAFT: DraftStyle =
    DraftStyle { side: SIDE, paint, icon, colour };

/// Whether `symbol` is a place where a Tom comes in.
const fn is_basket(symbol: char) -> bool {
    matches!(symbol, 'G' | '1'..='4')
}

/// Draws the furnished house, with its cheese, Jerry and the Toms. The author
/// sees a Tom in every basket.
fn paint(board: &mut BoardCanvas, draft: &Draft, audience: Audience) {
    let (symbols, camera) = (&draft.symbols, board.camera);
    let terrain = symbols.map(|&symbol| Terrain::from_symbol(symbol));
    let starts = symbols.cells_where(|&symbol| symbol == 'P');
    let baskets: Vec<Cell> =
        symbols.cells_where(|&symbol| is_basket(symbol)).collect();
    let decor = Decor::new(&terrain, starts.clone().next(), baskets.clone());
    decor.draw(board, Light::of_level(1));
    let toms = match audience {
        Audience::Author => baskets.len(),
        Audience::Player => TIERS[0].toms,
    };
    board.tunnels(&ART, 0, |cell| terrain[cell] != Terrain::Wall);
    for cell in camera.cells() {
        match (symbols[cell], audience) {
            ('O', Audience::Author) => {
                board.tile(ART.still("cheese.icon"), cell)
            }
            ('.' | 'O', _) => board.tile(ART.still("cheese"), cell),
            _ => {}
        }
    }
    let mut highlighter = Highlighter::default();
    for (number, &cell) in baskets.iter().enumerate().take(toms) {
        if camera.may_show(cell) {
            let sprite = actors::seated_tom_sprite(number);
            highlighter.draw(
                board,
                Highlight::TOM,
                sprite,
                camera.middle(cell),
            );
        }
    }
    for cell in starts.filter(|&cell| camera.may_show(cell)) {
        let sprite = ART.still("jerry.idle");
        highlighter.draw(board, Highlight::JERRY, sprite, camera.middle(cell));
    }
    if audience == Audience::Author {
        for cell in camera.cells().filter(|&it| symbols[it].is_ascii_digit()) {
            board.badge(cell, symbols[cell], palette::WHITE);
        }
    }
}

/// The icon of `symbol`. A wall and a flap are shown in a stretch of wall.
fn icon(symbol: char, draft: &Draft) -> Canvas {
    let beside = if matches!(symbol, '#' | '-') { '#' } else { ' ' };
    let rise = if is_basket(symbol) || symbol == 'P' { 3 } else { 0 };
    let mut icon = DRAFT.sample([beside, symbol, beside], rise, draft);
    if symbol == '.' {
        let (centre, style) = (icon.bounds().centre(), Style::PLAIN.scaled(2));
        icon.draw_centred(ART.still("cheese"), centre, style);
    }
    icon
}

/// The flat colour of `symbol`.
fn colour(symbol: char) -> Colour {
    match symbol {
        '#' => palette::MIST,
        '.' => palette::BROWN,
        'O' => palette::GOLD,
        '-' => palette::TEAL,
        'P' => palette::LIME,
        'G' => palette::RED,
        '1' => palette::WINE,
        '2' => palette::ROSE,
        '3' => palette::PINK,
        '4' => palette::VIOLET,
        _ => palette::COCOA,
    }
}
