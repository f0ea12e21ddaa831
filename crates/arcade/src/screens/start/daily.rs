//! The maze of the day on a start page: how it stands, and the way into it.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::paint::{Group, Painter, Pen};

use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Day};
use crate::saved::Best;
use crate::screens::widgets::badges;
use crate::screens::{Flow, play, saved_game};

/// The name of the text for the way from a game back to the start page.
const WAY_BACK: &str = "start-page";

/// Plays today's maze in the mode of `choice`. A game on it that was left is
/// continued.
pub(super) fn play(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    let Some(day) = cabinet.day_of_maze(choice) else { return Flow::Stay };
    cabinet.refresh_games();
    let saved = cabinet.games_of(choice).find(|game| {
        game.attempt.as_ref().is_some_and(|own| own.date == Some(day))
    });
    match saved.cloned() {
        Some(game) => saved_game::open(game, Some(WAY_BACK), cabinet),
        None => play::start(choice.on_day(day).returning_to(WAY_BACK), cabinet),
    }
}

/// How the player stands with the maze of one day.
pub(super) struct Standing {
    day: Day,
    best: Best,
    /// The current streak, in days.
    streak: u32,
}

impl Standing {
    /// The standing on the start page of `choice`, if that offers a maze.
    pub(super) fn of(choice: &Choice, cabinet: &Cabinet) -> Option<Self> {
        let day = cabinet.day_of_maze(choice)?;
        let (results, table) = (cabinet.results(), choice.table_name());
        choice.setup.level.is_none().then(|| Self {
            day,
            best: results.best_of_day(&table, day),
            streak: results.streak(&table, day).current,
        })
    }

    /// The date, and whether its maze is cleared and with what score.
    pub(super) fn describe(&self, cabinet: &Cabinet) -> String {
        let texts = &cabinet.texts;
        let state = match self.best.medal {
            Some(_) => texts.counted("daily.done", self.best.score),
            None => texts.get("daily.due"),
        };
        format!("{} · {state}", texts.date(&self.day.to_string()))
    }

    /// Draws the streak and the medal at the right end of the maze's `row`, or
    /// else a word that invites a first game. A document has them in words.
    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        row: Rect,
        cabinet: &Cabinet,
    ) {
        let (is_done, right) = (self.best.medal.is_some(), row.right() - 4);
        let is_new = self.streak == 0 && self.best.score == 0;
        painter.canvas_only(|painter| {
            if is_new {
                let pen = Pen::SMALL.right().coloured(palette::LIME);
                painter.say(pen, "daily.new", right, row.y + 4);
                return;
            }
            let days = painter.texts().number(self.streak);
            let x = right - badges::flame_line_width(&days);
            badges::draw_flame_line(painter, &days, is_done, (x, row.y + 4));
            if let Some(medal) = self.best.medal {
                painter.canvas.draw(
                    badges::small_medal(medal),
                    x - 13,
                    row.y + 3,
                );
            }
        });
        painter.document_only(|painter| {
            painter.group(Group::Hints, |painter| {
                painter.record(|| Pen::SMALL.node(&self.describe(cabinet)));
                if is_new {
                    let pen = Pen::SMALL.coloured(palette::LIME);
                    return painter.record_text(pen, "daily.new");
                }
                let words =
                    painter.texts().counted("daily.streak", self.streak);
                badges::draw_flame_line(painter, &words, is_done, (0, 0));
            });
        });
    }
}
