//! The card before each stage, and the ending after the last.

use laberinto_media::picture::{Canvas, Colour, Rect, Style, palette};
use laberinto_rules::Game;
use laberinto_rules::bomberman::{Kind, Round, Story};

use super::world::World;
use super::{ART, LAY, fireworks};
use crate::paint::{Group, Hint, Painter, Pen, SCREEN};
use crate::scene::{SKIP, draw_card};

/// The frame around the world's picture.
const FRAME: Rect = Rect::new(216, 104, 208, 104);
/// The distance between two enemies of the line-up, in pixels.
const LINE_UP_SPACING: i32 = 52;
/// The keys that are listed under a stage's card.
const HINTS: &[Hint] = &[Hint::MOVE, LAY, SKIP, Hint::PAUSE, Hint::MANUAL];
/// The part of the finale's picture that a document shows.
const FINALE: Rect = Rect::new(80, 0, 480, 264);

/// Fills the screen with the card of the next round, which has been shown for
/// `age` ticks.
pub(super) fn draw_stage(painter: &mut Painter, game: &Story, age: u32) {
    let (round, lives) = (game.round(), game.status().lives);
    let (world, middle, texts) =
        (World::of(game, round), SCREEN.centre().0, painter.texts());
    painter.canvas.fill(SCREEN, palette::INK);
    draw_stripes(
        painter.canvas,
        Rect::new(0, FRAME.y + 20, SCREEN.width, 64),
        world.accent,
        age,
    );
    let (heading, words) = if round.is_bonus() {
        (
            texts.get("bomberman-card.bonus"),
            texts.get("bomberman-card.bonus-text"),
        )
    } else {
        (
            texts.counted("bomberman-card", round.stage()),
            texts.get(&format!("bomberman-worlds.{}", world.name)),
        )
    };
    draw_card(painter, HINTS, |painter| {
        painter.write(Pen::BANNER, &heading, middle, 30);
        painter.write(Pen::LARGE.centred(), &words, middle, 74);
        draw_picture(painter, world, age);
        painter.group(Group::Line, |painter| {
            painter.sprite(ART.still("bomber.face"), middle - 20, 217);
            painter.write(Pen::LARGE, &format!("×{lives}"), middle, 216);
        });
        painter
            .group(Group::Strip, |painter| draw_line_up(painter, round, age));
    });
}

/// Draws the picture of `world`, through which the bomber has been walking for
/// `age` ticks.
pub(super) fn draw_picture(painter: &mut Painter, world: &World, age: u32) {
    painter.panel(FRAME, world.accent);
    let picture = FRAME.inset(4);
    painter.canvas.draw(ART.still(&world.part("card")), picture.x, picture.y);
    let walker = ART.looped("bomber.right", age / 6);
    painter.canvas.draw(
        walker,
        picture.x + 20 + age as i32 * 9 / 10,
        picture.y + 55,
    );
    painter.snapshot(picture, &format!("bomberman-worlds.{}", world.name));
}

/// Fills the screen with the end of the story.
pub(super) fn draw_finale(painter: &mut Painter, clock: u32) {
    let middle = SCREEN.centre().0;
    painter.canvas.draw(ART.still("bomberman.ending"), 0, 0);
    fireworks::draw(painter.canvas, clock);
    draw_card(painter, &[SKIP], |painter| {
        painter.snapshot(FINALE, "bomberman-finale");
        painter.say(Pen::BANNER, "bomberman-finale", middle, 268);
        let pen = Pen::SMALL.centred().outlined().coloured(palette::WHITE);
        let text = painter.texts().get("bomberman-finale.text");
        painter.paragraph(pen, &text, Rect::new(70, 308, 500, 0));
    });
}

/// Draws a band of slanting stripes that roll to the left.
pub(super) fn draw_stripes(
    canvas: &mut Canvas,
    band: Rect,
    colour: Colour,
    age: u32,
) {
    canvas.fill(band, palette::INK.mix(colour, 40));
    for row in 0..band.height {
        for x in (-128..band.width + 32).step_by(32) {
            let stripe = Rect::new(
                x + (band.height - row) - age as i32 / 2 % 32,
                band.y + row,
                16,
                1,
            );
            canvas.fill(stripe, palette::INK.mix(colour, 62));
        }
    }
}

/// Draws each kind of enemy in `round`, with how many there are of it.
fn draw_line_up(painter: &mut Painter, round: &Round, age: u32) {
    let mut kinds: Vec<Kind> =
        round.enemies().iter().map(|enemy| enemy.kind).collect();
    kinds.sort_by_key(|&kind| kind as u8);
    let groups: Vec<&[Kind]> = kinds.chunk_by(Kind::eq).collect();
    let first =
        SCREEN.centre().0 - (groups.len() as i32 - 1) * LINE_UP_SPACING / 2;
    for (x, group) in (first..).step_by(LINE_UP_SPACING as usize).zip(groups) {
        let sprite = ART.looped(&format!("{}.idle", group[0].name()), age / 10);
        painter.canvas.fill_rounded(
            Rect::new(x - 22, 252, 44, 58),
            5,
            palette::DUSK,
        );
        painter.group(Group::Line, |painter| {
            painter.sprite_centred(sprite, (x, 273), Style::PLAIN);
            let pen = Pen::SMALL.centred().coloured(palette::WHITE);
            painter.write(pen, &format!("×{}", group.len()), x, 294);
        });
    }
}
