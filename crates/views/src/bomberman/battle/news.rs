//! What is written over the arena in a pause: the countdown, or who has won.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::PauseKind;
use laberinto_rules::bomberman::battle::Round;

use super::arena;
use crate::Texts;
use crate::bomberman::bombers::{character, team};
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
    match (show.pause_kind(), winner(round)) {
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
            let words = (verdict(round, show, texts), None);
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

/// The number of a living winner of a `round` that has ended.
pub(super) fn winner(round: &Round) -> Option<usize> {
    let mut living = arena::living(round).map(|living| living.0);
    living.find(|&number| round.is_winner(number))
}

/// Says who has won a `round` that has ended, or that nobody has.
pub(super) fn verdict(round: &Round, show: &Show, texts: &Texts) -> String {
    match winner(round) {
        Some(winner) => {
            let names = ("battle.takes", "battle.team-takes");
            announce((show, winner, round), names, VIEWPORT, texts)
        }
        None => texts.get("battle.draw"),
    }
}

/// Says that the `winner` of a `round` has won, with the message called
/// `alone`, or that his team has, with the one called `together`. A person's
/// name is cut short so that a banner of these words fits in `area`.
pub(super) fn announce(
    (show, winner, round): (&Show, usize, &Round),
    (alone, together): (&str, &str),
    area: Rect,
    texts: &Texts,
) -> String {
    let bomber = &round.bombers()[winner];
    let say = |message, name: &str| texts.with(message, &[("name", &name)]);
    match (team(bomber), show.name(winner)) {
        (Some(team), _) => say(together, &texts.get(team.name)),
        (None, None) => say(alone, &texts.get(character(bomber).name)),
        (None, Some(name)) => {
            // A banner is written in the large font, at twice its size.
            let rest = Pen::LARGE.font().width(&say(alone, ""));
            say(alone, &Pen::LARGE.fit(name, area.width / 2 - rest - 6))
        }
    }
}
