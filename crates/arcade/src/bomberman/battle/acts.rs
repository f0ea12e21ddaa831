//! What comes before and after each round, while the rules wait.

use laberinto_media::picture::palette;
use laberinto_rules::bomberman::battle::{Battle, Round};
use laberinto_rules::{Game, Outcome};

use super::{CAST, scoreboard};
use crate::Texts;
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::news;
use crate::paint::{Painter, Pen};
use crate::scene::{Camera, Interlude, Show};
use crate::speaker::Cue;

/// How long each number of the countdown stays.
const COUNT_TICKS: u32 = 36;
/// Long enough to see how the round ended.
pub(super) const AFTERMATH: Interlude<Act> = Interlude::new(Act::Aftermath, 50);
/// The standings, as the newest cup drops in.
const DROP: Interlude<Act> =
    Interlude::new(Act::Scoreboard(0), scoreboard::DROP_TICKS);
/// The standings after that.
const SCOREBOARD: Interlude<Act> =
    Interlude::new(Act::Scoreboard(DROP.ticks), 200).skippable();
/// The winner's screen, for as long as a press may still be meant for a bomb.
const WINNER: Interlude<Act> = Interlude::new(Act::Winner, 90);

/// What is shown while the rules wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bomberman) enum Act {
    /// This number of the countdown, and at 0 the word to begin.
    Count(u32),
    /// The last of a round's dead fall.
    Aftermath,
    /// Who has won the round, if anybody.
    Verdict,
    /// The standings, which have been up for so many ticks already.
    Scoreboard(u32),
    /// The end of the match.
    Winner,
}

/// Queues three, two, one and the word to begin.
pub(super) fn queue_countdown(show: &mut Show<Act>) {
    for count in (0..=3).rev() {
        let (ticks, sound) = if count == 0 {
            (COUNT_TICKS / 2, "go")
        } else {
            (COUNT_TICKS, "count")
        };
        show.queue(
            Interlude::new(Act::Count(count), ticks).with(Cue::Effect(sound)),
        );
    }
}

/// Queues all that follows a round, which may have had a `winner`.
pub(super) fn queue_verdict(
    winner: Option<usize>,
    game: &Battle,
    show: &mut Show<Act>,
) {
    let jingle = Cue::Jingle(if winner.is_some() { "round" } else { "draw" });
    show.queue(AFTERMATH);
    show.queue(Interlude::new(Act::Verdict, 120).with(jingle));
    if game.status().outcome != Outcome::Playing {
        return show.queue(WINNER);
    }
    show.queue(DROP);
    show.queue(
        winner.map_or(SCOREBOARD, |_| SCOREBOARD.with(Cue::Effect("cup"))),
    );
    queue_countdown(show);
}

/// Draws the countdown, or the verdict on the round.
pub(super) fn draw(
    camera: &Camera,
    painter: &mut Painter,
    round: &Round,
    show: &Show<Act>,
) {
    let ((x, y), texts) = (VIEWPORT.centre(), painter.texts());
    match (show.act(), round.survivor()) {
        (Some(Act::Count(count)), _) => {
            let words = if count == 0 {
                texts.get("battle.go")
            } else {
                count.to_string()
            };
            let half = Pen::BANNER.font().width(&words) + 22;
            painter.panel(VIEWPORT.centred(2 * half, 56), palette::GOLD);
            painter.write(Pen::BANNER, &words, x, y - 20);
        }
        (Some(Act::Verdict), winner) => {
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
