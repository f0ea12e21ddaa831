//! The card before each stage: the map, the stage's name, its goal and its par
//! time.
//!
//! The bottom rows stay free, for the cabinet to say how another player joins.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::bomberman::Kind;
use laberinto_rules::bomberman::adventure::{Adventure, Round};

use super::{advice, boss, cast, goal, results, stage_name, stage_title};
use crate::bomberman::scenes::map::{self, MapState, Token};
use crate::bomberman::world::World;
use crate::bomberman::{ART, cards};
use crate::paint::{Group, Painter, Pen, SCREEN};
use crate::scene::{SKIP, Show, draw_card_without_bar};

/// The plate under the map.
const PLATE: Rect = Rect::new(40, 294, 560, 49);
/// The team starts to walk after this many ticks.
const WALK_DELAY: u32 = 20;
/// How long the team takes to walk to the next stop.
const WALK_TICKS: u32 = 70;
/// The plate has room for this many kinds of enemy.
const MAX_KINDS: usize = 6;

/// Fills the screen with the card of the next round.
pub(super) fn draw(painter: &mut Painter, game: &Adventure, show: &Show) {
    let (round, age) = (game.round(), show.age());
    let title = stage_title(game, round, painter.texts());
    draw_card_without_bar(painter, &[SKIP], |painter| {
        painter.record(|| Pen::HEADING.node(&title));
        draw_picture(painter, game, show);
        painter.canvas_only(|painter| {
            painter.write(
                Pen::HEADING.outlined(),
                &title,
                SCREEN.centre().0,
                5,
            );
        });
        painter.document_or_canvas(|painter| {
            // The corner stays free for the icon of a muted game.
            let x = SCREEN.width - 24 - painter.hints_width(&[SKIP]);
            painter.canvas_only(|painter| painter.hints(&[SKIP], x, 8));
        });
        let rim = if round.boss().is_some() {
            palette::RED
        } else {
            World::numbered(round.world()).accent
        };
        painter.panel(PLATE, rim);
        draw_goal(painter, round);
        painter.group(Group::Line, |painter| match round.boss() {
            Some(boss) => {
                let centre = (PLATE.right() - 72, PLATE.centre().1);
                advice::draw_weakness(painter, boss.kind.weakness(), centre)
            }
            None => draw_enemies(painter, round, age),
        });
    });
}

/// Draws the map, on which the team walks from the stage that it has cleared.
/// A level file is not on the map, and gets the picture of its world.
fn draw_picture(painter: &mut Painter, game: &Adventure, show: &Show) {
    let (round, age) = (game.round(), show.age());
    if game.is_level_file() {
        let world = World::numbered(round.world());
        let band = Rect::new(0, 124, SCREEN.width, 64);
        painter.canvas.fill(SCREEN, palette::INK);
        cards::draw_stripes(painter.canvas, band, world.accent, age);
        return cards::draw_picture(painter, world, age * 3 / 5);
    }
    let state = MapState {
        reached: round.stage().max(show.progress.reached),
        medals: &show.progress.medals,
        token: Token {
            from: game.ended_round().unwrap_or(round).stage(),
            to: round.stage(),
            percent: 100 * age.saturating_sub(WALK_DELAY) / WALK_TICKS,
        },
        cast: &cast(round),
        clock: age,
    };
    map::draw(painter, &state);
    painter.snapshot(map::AREA, &stage_name(game, round));
}

/// Writes the goal of `round` beside its icon, or the name of its boss beside
/// its face. The par time and the difficulty are underneath.
fn draw_goal(painter: &mut Painter, round: &Round) {
    let (icon, message) = goal::look(round.main_goal());
    let (picture, headline) = match round.boss() {
        Some(boss) => (boss::face(boss.kind), boss::name(boss.kind)),
        None => (icon, message.to_owned()),
    };
    let (left, texts) = (PLATE.x + 54, painter.texts());
    painter.group(Group::Line, |painter| {
        let centre = (PLATE.x + 28, PLATE.centre().1);
        painter.sprite_centred(picture, centre, Style::PLAIN.scaled(2));
        painter.say(Pen::LARGE, &headline, left, PLATE.y + 5);
    });
    painter.group(Group::Line, |painter| {
        let ([_, fast, _], y) = (results::medals(round, texts), PLATE.y + 28);
        painter.sprite(fast.picture, left, y - 2);
        let x =
            painter.write(Pen::SMALL, &fast.task, left + 20, y).right() + 14;
        painter.sprite_centred(
            ART.still("icon.flag"),
            (x + 8, y + 6),
            Style::PLAIN,
        );
        let name =
            format!("adventure-difficulties.{}", round.difficulty().name());
        painter.say(Pen::SMALL, &name, x + 20, y);
    });
}

/// Draws each kind of enemy in `round`, at the right of the plate.
fn draw_enemies(painter: &mut Painter, round: &Round, age: u32) {
    let mut kinds: Vec<Kind> =
        round.enemies().iter().map(|enemy| enemy.kind).collect();
    // The adventure's own enemies have the highest numbers, and come first.
    kinds.sort_by_key(|&kind| std::cmp::Reverse(kind as u8));
    kinds.dedup();
    kinds.truncate(MAX_KINDS);
    let first = PLATE.right() + 6 - 28 * kinds.len() as i32;
    for (x, kind) in (first..).step_by(28).zip(kinds) {
        let sprite = ART.looped(&format!("{}.idle", kind.name()), age / 10);
        painter.sprite_centred(sprite, (x, PLATE.centre().1 - 3), Style::PLAIN);
    }
}
