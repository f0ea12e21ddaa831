//! What the end of a game on a level says of its medal, its best result and the
//! streak.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_views::Texts;
use laberinto_views::paint::{Group, Painter, Pen};
use laberinto_views::scene::clock_face;

use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Medal};
use crate::saved::{Attempt, Best};
use crate::screens::widgets::badges;

/// The age of the ending, in ticks, at which the medal lands on it.
pub(super) const LANDING_AGE: u32 = 36;
/// For how many ticks the medal falls before that.
const FALL_TICKS: u32 = 12;
/// The height of the plate with the medal.
const PLATE_HEIGHT: i32 = 42;
/// The height of each line under it.
const LINE_HEIGHT: i32 = 18;

/// The result of a game on a level, beside the best one before it.
pub(super) struct Award {
    result: Best,
    to_beat: Best,
    /// The level's par time, in ticks.
    par: u32,
    /// The streak, if the game has cleared a maze of the day.
    streak: Option<u32>,
}

impl Award {
    /// The award for an `attempt` in a game of `choice`, which is over.
    pub(super) fn new(
        attempt: &Attempt,
        choice: &Choice,
        cabinet: &Cabinet,
    ) -> Self {
        let Attempt { result, to_beat, date, .. } = *attempt;
        let streak = date.and(result.medal).and(cabinet.streak(choice));
        Self {
            result,
            to_beat,
            par: choice.mode.par(&choice.setup).unwrap_or_default(),
            streak: streak.map(|own| own.current).filter(|&days| days > 0),
        }
    }

    /// Whether it has a medal or a new best result, which deserve a sound.
    pub(super) fn is_good_news(&self) -> bool {
        self.result.medal.is_some() || self.is_best_score()
    }

    /// Whether the score is a new best. A first try that does not clear the
    /// level has nothing to beat, so it does not count.
    fn is_best_score(&self) -> bool {
        let counts = self.to_beat.score > 0 || self.result.medal.is_some();
        counts && self.result.score > self.to_beat.score
    }

    /// How many rows of pixels it needs.
    pub(super) fn height(&self, texts: &Texts) -> i32 {
        self.result.medal.map_or(0, |_| PLATE_HEIGHT + 4)
            + self.best_line(texts).map_or(0, |_| LINE_HEIGHT)
            + self.streak.map_or(0, |_| LINE_HEIGHT)
    }

    /// Draws it from the top of `area`, `age` ticks after the end.
    pub(super) fn draw(&self, painter: &mut Painter, mut area: Rect, age: u32) {
        if let Some(medal) = self.result.medal {
            let plate = Rect { height: PLATE_HEIGHT, ..area };
            self.draw_medal(painter, medal, plate, age);
            area.y = plate.bottom() + 4;
        }
        if let Some((pen, line)) = self.best_line(painter.texts()) {
            let y = area.y + (LINE_HEIGHT - pen.font().height()) / 2;
            painter.write(pen.centred(), &line, area.centre().0, y);
            area.y += LINE_HEIGHT;
        }
        if let Some(days) = self.streak {
            let words = painter.texts().counted("daily.streak", days);
            let width = badges::flame_line_width(&words);
            let corner = (area.centre().0 - width / 2, area.y + 2);
            badges::draw_flame_line(painter, &words, true, corner);
        }
    }

    /// Draws the `medal` on a `plate`, with what the next one asks for.
    fn draw_medal(
        &self,
        painter: &mut Painter,
        medal: Medal,
        plate: Rect,
        age: u32,
    ) {
        let texts = painter.texts();
        let time = clock_face(self.par);
        let next = format!("medal-next.{}", medal.name());
        let next = texts.with(&next, &[("time", &time)]);
        // A document shows the medal at rest, so that it need not change.
        let is_still = painter.context.is_calm || painter.is_described();
        let left = if is_still { 0 } else { LANDING_AGE.saturating_sub(age) };
        let step = if is_still { 0 } else { age / 6 };
        painter.canvas.fill_rounded(plate, 5, palette::DUSK);
        painter.group(Group::Card, |painter| {
            if left <= FALL_TICKS {
                let centre =
                    (plate.x + 22, plate.centre().1 - left.pow(2) as i32 / 4);
                let sprite = badges::large_medal(medal, step);
                painter.sprite_centred(sprite, centre, Style::PLAIN);
            }
            painter.group(Group::Stack, |painter| {
                let pen = Pen::LARGE.coloured(badges::colour(medal));
                let name = format!("medal-won.{}", medal.name());
                painter.say(pen, &name, plate.x + 44, plate.y + 4);
                painter.write(Pen::SMALL, &next, plate.x + 44, plate.y + 24);
            });
        });
    }

    /// The line that tells of a new best result, or else of the one to beat.
    fn best_line(&self, texts: &Texts) -> Option<(Pen, String)> {
        let (result, before) = (self.result, self.to_beat);
        let cheer = Pen::LARGE.coloured(palette::YELLOW);
        let faster = result.ticks.filter(|&own| Some(own) < before.ticks);
        if self.is_best_score() {
            Some((cheer, texts.get("best.new-score")))
        } else if let Some(ticks) = faster {
            let time = clock_face(ticks);
            Some((cheer, texts.with("best.new-time", &[("time", &time)])))
        } else {
            Some((Pen::SMALL, badges::describe_best(before, texts)?))
        }
    }
}
