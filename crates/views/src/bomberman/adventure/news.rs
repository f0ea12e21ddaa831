//! What is drawn over the board: a pause's headline, or advice about a boss.

use laberinto_rules::bomberman::adventure::{Adventure, Round};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::advice::Advice;
use super::boss::FALL_TICKS;
use super::{has_beaten_boss, team};
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::news;
use crate::paint::Painter;
use crate::scene::{Camera, IRIS_TICKS, Show, draw_iris};

/// How long after the last explosion of a boss its headline appears.
const HEADLINE_DELAY: u32 = 20;

/// Draws the pause's headline or any advice, and the iris round a card.
/// `boss_fall` is the number of ticks since the boss was beaten.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Adventure,
    (round, camera): (&Round, Camera),
    boss_fall: Option<u32>,
    advice: &Advice,
    show: &Show,
) {
    let hero =
        camera.pixel(camera.point(&team::hero(round, &show.players).body));
    let goes_on = game.status().outcome == Outcome::Playing;
    let mut announce = |name: &str, age| {
        let words = (painter.texts().get(name), None);
        news::draw_headline(painter, VIEWPORT, hero.1, words, age);
    };
    match (show.pause_kind(), boss_fall) {
        (Some(PauseKind::Alarm), _) => {
            announce("bomberman-news.time", show.age())
        }
        (Some(PauseKind::Cleared), Some(age)) if has_beaten_boss(game) => {
            if let Some(age) = age.checked_sub(FALL_TICKS + HEADLINE_DELAY) {
                announce("adventure-news.boss", age);
            }
        }
        (Some(PauseKind::Cleared), _) => {
            announce("bomberman-news.cleared", show.age())
        }
        (None, _) if goes_on => advice.draw(painter, round),
        _ => {}
    }
    let opening = match show.pause_kind() {
        Some(PauseKind::Ready) => IRIS_TICKS - show.ticks_left(),
        Some(PauseKind::Countdown(_)) => IRIS_TICKS / 3 + show.age(),
        Some(PauseKind::Dying | PauseKind::Alarm) if goes_on => {
            show.ticks_left()
        }
        Some(PauseKind::Cleared) => 2 * show.ticks_left(),
        _ => return,
    };
    draw_iris(painter.canvas, hero, camera.zoom(), opening);
}
