//! Places the bombers' cards beside the arena.
//!
//! With more than four bombers the cards have half the height, and a document
//! gets only a short line for most of them.

use laberinto_media::picture::Rect;
use laberinto_rules::bomberman::battle::{Battle, Round};

use super::card::Card;
use super::standing;
use crate::bomberman::bombers;
use crate::bomberman::store;
use crate::paint::{Group, Node, Painter, Region};
use crate::scene::Show;

/// The first bomber's card.
const CARD: Rect =
    Rect::new(store::AREA.x + 4, store::AREA.y + 3, store::AREA.width - 7, 74);
/// The first bomber's card in a crowd.
const HALF_CARD: Rect = Rect { y: store::AREA.y + 1, height: 37, ..CARD };
/// In a crowd, a document has room for the whole cards of this many people.
const MAX_DESCRIBED_PEOPLE: usize = 2;

/// Draws a card for each bomber of a `round` of `game`.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Battle,
    round: &Round,
    show: &Show,
) {
    store::clear(painter);
    let is_crowd = standing::is_crowd(game);
    let (first, gap) = if is_crowd { (HALF_CARD, 2) } else { (CARD, 3) };
    let people = bombers::local_seats(&show.players).count();
    for (number, bomber) in round.bombers().iter().enumerate() {
        let card = Card {
            area: first.moved(0, number as i32 * (first.height + gap)),
            is_half: is_crowd,
            number,
            bomber,
            player: show.players.get(number).copied(),
            is_riding: round.rider(number).is_some(),
            cups: (game.standings()[number].wins, game.wins_needed()),
        };
        let is_own = bombers::is_local(&show.players, number);
        let is_whole = !is_crowd || is_own && people <= MAX_DESCRIBED_PEOPLE;
        painter.region(Region::Store, |painter| {
            let draw = |painter: &mut Painter| card.draw(painter, show);
            if is_whole {
                painter.group(Node::from(Group::Stack).chosen(is_own), draw);
            } else {
                painter.canvas_only(draw);
                painter
                    .document_only(|painter| card.record_chip(painter, show));
            }
        });
    }
}
