//! Tells the players a boss's weakness, when they have not found it.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::bomberman::adventure::{Event, Round, Weakness};

use crate::bomberman::field::VIEWPORT;
use crate::bomberman::{ART, news};
use crate::paint::{Painter, Pen};
use crate::scene::draw_news;

/// The advice appears after this many blasts that did no harm.
const BLOCKED_BLASTS: u32 = 3;
/// It also appears after this many ticks with no hit and no advice.
const WAITING_TICKS: u32 = 25 * TICKS_PER_SECOND;
/// How long it stays.
const SHOWN_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// Where it is written. On a built-in stage that is the bottom wall.
const RIBBON: Rect = Rect { y: VIEWPORT.bottom() - 21, height: 19, ..VIEWPORT };

/// Watches a fight, to decide when advice is due.
pub(super) struct Advice {
    /// The age of the round at the last hit or the last advice.
    quiet_since: u32,
    /// How many blasts have done no harm since then.
    blocked: u32,
    /// The age of the round at which the advice on screen appeared.
    shown_since: Option<u32>,
}

impl Advice {
    /// Starts to watch `round` now.
    pub(super) fn new(round: &Round) -> Self {
        Self { quiet_since: round.age(), blocked: 0, shown_since: None }
    }

    /// Takes note of the `events` of one tick of `round`.
    pub(super) fn follow(&mut self, round: &Round, events: &[Event]) {
        // No blast hurts a furious boss, not even one that uses its weakness.
        let is_furious = round.boss().is_some_and(|it| it.is_furious());
        for event in events {
            match event {
                Event::BossHurt(_) => *self = Self::new(round),
                Event::BossBlocked(_) if !is_furious => self.blocked += 1,
                _ => {}
            }
        }
        let is_due = self.blocked >= BLOCKED_BLASTS
            || round.age() >= self.quiet_since + WAITING_TICKS;
        match self.shown_since {
            Some(since) if round.age() >= since + SHOWN_TICKS => {
                *self = Self::new(round)
            }
            None if is_due => self.shown_since = Some(round.age()),
            _ => {}
        }
    }

    /// Writes the advice, if it is due and `round` has a living boss.
    pub(super) fn draw(&self, painter: &mut Painter, round: &Round) {
        let boss = round.boss().filter(|boss| boss.health > 0);
        let Some((boss, since)) = boss.zip(self.shown_since) else { return };
        let name = format!("adventure-advice.{}", boss.kind.name());
        draw_news(painter, |painter| {
            let age = round.age().saturating_sub(since);
            if news::unroll(painter.canvas, RIBBON, palette::NIGHT, age) {
                let pen = Pen::SMALL.centred().coloured(palette::WHITE);
                painter.say(pen, &name, RIBBON.centre().0, RIBBON.y + 3);
            }
        });
    }
}

/// Shows a `weakness` as the sum of two pictures, round the point (`x`, `y`).
pub(super) fn draw_weakness(
    painter: &mut Painter,
    weakness: Weakness,
    (x, y): (i32, i32),
) {
    let (first, second) = match weakness {
        Weakness::Hedges => ("hedge", "bomb"),
        Weakness::Tail => ("worm.tail", "bomb"),
        Weakness::SlidingBomb => ("tile.kick", "bomb"),
        Weakness::Press => ("conveyor.right", "press.head"),
        _ => ("lava.warning", "bomb"),
    };
    let label = painter.texts().get("adventure-weakness");
    let lines = Pen::SMALL.wrap(&label, 52, 2);
    let area = Rect::new(x - 60, y - 6 * lines.len() as i32, 52, 0);
    painter.write_lines(Pen::SMALL.centred(), &label, &lines, area);
    painter.sprite_centred(ART.still(first), (x + 8, y), Style::PLAIN);
    painter.write(Pen::LARGE.centred(), "+", x + 29, y - 9);
    painter.sprite_centred(ART.still(second), (x + 48, y), Style::PLAIN);
}
