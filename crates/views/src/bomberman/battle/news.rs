//! What is written over the arena in a pause: the countdown, or who has won.

use laberinto_media::picture::palette;
use laberinto_rules::PauseKind;
use laberinto_rules::bomberman::battle::Round;

use super::CAST;
use crate::Texts;
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::news;
use crate::paint::{Painter, Pen};
use crate::scene::{Camera, Show, draw_news};

/// Draws the countdown, or the result of the round.
pub(super) fn draw(
    camera: &Camera,
    painter: &mut Painter,
    round: &Round,
    show: &Show,
) {
    let ((x, y), texts) = (VIEWPORT.centre(), painter.texts());
    match (show.pause_kind(), round.survivor()) {
        (Some(PauseKind::Countdown(count)), _) => {
            let words = if count == 0 {
                texts.get("battle.go")
            } else {
                count.to_string()
            };
            let half = Pen::BANNER.font().width(&words) + 22;
            draw_news(painter, |painter| {
                painter.panel(VIEWPORT.centred(2 * half, 56), palette::GOLD);
                painter.write(Pen::BANNER, &words, x, y - 20);
            });
        }
        (Some(PauseKind::Cleared), winner) => {
            let row = |winner: usize| {
                camera.pixel(camera.point(&round.bombers()[winner].body)).1
            };
            let words = (verdict(round, texts), None);
            news::draw_headline(
                painter,
                VIEWPORT,
                winner.map_or(y, row),
                words,
                show.age(),
            );
        }
        _ => {}
    }
}

/// Says who has won a `round` that has ended, or that nobody has.
pub(super) fn verdict(round: &Round, texts: &Texts) -> String {
    match round.survivor() {
        Some(winner) => texts
            .with("battle.takes", &[("name", &texts.get(CAST[winner].name))]),
        None => texts.get("battle.draw"),
    }
}
