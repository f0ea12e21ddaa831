//! Shows a stage's goal on the panel: how far it has got, or the boss's health.

use laberinto_media::picture::{Rect, Sprite, Style, palette};
use laberinto_rules::bomberman::adventure::{Boss, ChickState, Goal, Round};

use super::{boss, floors};
use crate::bomberman::{ART, panel};
use crate::paint::{Painter, Pen};

/// The distance from one icon of a row to the next, if there is room.
const ICON_PITCH: i32 = 18;
/// A row has at most this many icons, however many things it counts.
const MAX_ICONS: usize = 20;

/// The icon of `goal`, and the name of the message that explains it.
pub(super) fn look(goal: Goal) -> (&'static Sprite, &'static str) {
    let (icon, message) = match goal {
        Goal::Enemies => ("goal.enemies", "adventure-goals.enemies"),
        Goal::Survive => ("goal.survive", "adventure-goals.survive"),
        Goal::Escort => ("goal.escort", "adventure-goals.escort"),
        Goal::Beacons => ("goal.beacons", "adventure-goals.beacons"),
        Goal::Boss => ("goal.boss", "adventure-goals.boss"),
        _ => ("goal.door", "adventure-goals.door"),
    };
    (ART.still(icon), message)
}

/// Draws the first goal that is left, in a box of this `width` from column `x`.
pub(super) fn draw(painter: &mut Painter, round: &Round, x: i32, width: i32) {
    let goal = round.goals().first().copied().unwrap_or(round.main_goal());
    if let Some(boss) = round.boss().filter(|_| goal == Goal::Boss) {
        let well = panel::draw_well(painter, &boss::name(boss.kind), x, width);
        return draw_health(painter, boss, well);
    }
    let (icon, message) = look(goal);
    let well = panel::draw_well(painter, message, x, width);
    let out_of = |done: usize, all: usize| (done, all, format!("{done}/{all}"));
    let (lit, all, value) = match goal {
        Goal::Survive => return draw_survival(painter, round, icon, well),
        Goal::Enemies => {
            let left = round.enemies().len();
            (left, left.max(1), left.to_string())
        }
        Goal::Escort => {
            let chicks = round.chicks().iter();
            let saved = chicks.filter(|chick| chick.state == ChickState::Saved);
            out_of(saved.count(), round.chicks().len())
        }
        Goal::Beacons => {
            let beacons = round.beacons().iter();
            let lit = beacons.filter(|&&cell| floors::is_lit(round, cell));
            out_of(lit.count(), round.beacons().len())
        }
        _ => (1, 1, String::new()),
    };
    draw_icons(painter, icon, (lit, all), well);
    let colour =
        if round.is_cleared() { palette::LIME } else { palette::WHITE };
    if !value.is_empty() {
        painter.write(
            Pen::LARGE.right().coloured(colour),
            &value,
            well.right() - 6,
            well.y + 3,
        );
    }
}

/// Draws `all` copies of `icon` from the left of `well`, and dims those after
/// the first `lit`. A document gets only one.
fn draw_icons(
    painter: &mut Painter,
    icon: &Sprite,
    (lit, all): (usize, usize),
    well: Rect,
) {
    let count = all.clamp(1, MAX_ICONS);
    let pitch = ICON_PITCH.min((well.width - 70) / count as i32);
    for index in (0..count).rev() {
        let dimming = if index < lit { 0 } else { 150 };
        let centre = (well.x + 12 + pitch * index as i32, well.centre().1);
        let style = Style::PLAIN.tinted(palette::DUSK, dimming);
        painter.canvas.draw_centred(icon, centre, style);
    }
    painter.document_only(|painter| painter.sprite(icon, 0, 0));
}

/// Draws `icon` at the left of `well`, and returns the room for a bar.
fn bar_beside(painter: &mut Painter, icon: &Sprite, well: Rect) -> Rect {
    painter.sprite_centred(icon, (well.x + 13, well.centre().1), Style::PLAIN);
    Rect::new(well.x + 27, well.y + 6, well.width - 33, 12)
}

/// Draws a bar that fills while the players survive.
fn draw_survival(
    painter: &mut Painter,
    round: &Round,
    icon: &Sprite,
    well: Rect,
) {
    let bar = bar_beside(painter, icon, well);
    let whole = round.age().saturating_add(round.clock().left());
    painter.gauge(bar, (round.age(), whole), palette::LIME);
}

/// Draws the face and the health of `boss`. The bar has a line for each hit,
/// and a gold notch where each phase begins. What was just lost is white. While
/// nothing can hurt the boss, the bar is grey.
fn draw_health(painter: &mut Painter, boss: &Boss, well: Rect) {
    let bar = bar_beside(painter, boss::face(boss.kind), well);
    let since_hit = boss::ticks_since_hit(boss);
    let colour = since_hit.map_or(palette::RED, |_| palette::STEEL);
    painter.gauge(bar, (boss.health, boss.full_health), colour);
    let inside = bar.inset(1);
    let column = |health: u32| {
        inside.x
            + (health * inside.width as u32).div_ceil(boss.full_health) as i32
    };
    if boss.health > 0 {
        let x = column(boss.health);
        let lost = Rect { x, width: column(boss.health + 1) - x, ..inside };
        let opacity = since_hit.map_or(0, |it| 255 - (4 * it).min(255) as u8);
        painter.canvas.shade(lost, palette::WHITE, opacity);
    }
    let phases = boss.kind.phases() as u32;
    let phase =
        |health: u32| (boss.full_health - health) * phases / boss.full_health;
    for health in 1..boss.full_health {
        let line = Rect { x: column(health) - 1, width: 1, ..inside };
        if phase(health) == phase(health + 1) {
            painter.canvas.fill(line, palette::INK);
        } else {
            let notch =
                Rect { y: bar.y - 2, width: 2, height: bar.height + 4, ..line };
            painter.canvas.fill(notch, palette::YELLOW);
        }
    }
}
