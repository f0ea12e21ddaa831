//! The winner's screen, after the last round.

use laberinto_media::picture::{Rect, Style};
use laberinto_rules::bomberman::battle::{Battle, Standing};

use super::CAST;
use crate::bomberman::{ART, fireworks};
use crate::paint::{Group, Painter, Pen, SCREEN};
use crate::scene::draw_card;

/// The part of the picture that a document shows.
const PODIUM: Rect = Rect::new(160, 84, 320, 186);

/// Fills the screen with the end of the match: the winner on the podium, or the
/// announcement of a tie.
pub(super) fn draw(painter: &mut Painter, game: &Battle, clock: u32) {
    let (texts, middle) = (painter.texts(), SCREEN.centre().0);
    painter.canvas.draw(ART.still("stadium"), 0, 0);
    let heading = match game.winner() {
        Some(winner) => {
            fireworks::draw(painter.canvas, clock);
            let name = texts.get(CAST[winner].name);
            texts.with("battle.champion", &[("name", &name)])
        }
        None => texts.get("battle.tie"),
    };
    draw_card(painter, &[], |painter| {
        painter.write(Pen::BANNER, &heading, middle, 34);
        draw_podium(painter, game, clock);
        painter.snapshot(PODIUM, "lobby.over");
        painter.group(Group::List, |painter| draw_totals(painter, game));
    });
}

/// Draws the podium with the cup, and the winner on it if there is one.
fn draw_podium(painter: &mut Painter, game: &Battle, clock: u32) {
    let middle = SCREEN.centre().0;
    let stand = ART.still("podium");
    let top = 262 - stand.height();
    painter.canvas.draw(stand, middle - stand.width() / 2, top);
    let cup = ART.looped("cup.large", clock / 8);
    if let Some(winner) = game.winner() {
        let sprite =
            ART.looped(&format!("{}.cheer", CAST[winner].sprite), clock / 7);
        let centre = (middle, top + 16 - 3 * sprite.height() / 2);
        painter.canvas.draw_centred(sprite, centre, Style::PLAIN.scaled(3));
        painter.canvas.draw(
            cup,
            middle + stand.width() / 2 + 8,
            262 - cup.height(),
        );
    } else {
        painter.canvas.draw(
            cup,
            middle - cup.width() / 2,
            top + 8 - cup.height(),
        );
    }
}

/// Draws each bomber's cups and knock-outs in a row, the best first.
fn draw_totals(painter: &mut Painter, game: &Battle) {
    let mut order: Vec<(usize, Standing)> =
        game.standings().iter().copied().enumerate().collect();
    order.sort_by_key(|&(_, standing)| std::cmp::Reverse(standing));
    let first = SCREEN.centre().0 - order.len() as i32 * 70 + 3;
    for (index, (number, standing)) in (0..).zip(order) {
        let plate = Rect::new(first + 140 * index, 280, 134, 50);
        painter.group(Group::Card, |painter| {
            draw_total(painter, plate, number, standing)
        });
    }
}

/// Draws the cups and knock-outs of bomber `number` on a `plate`.
fn draw_total(
    painter: &mut Painter,
    plate: Rect,
    number: usize,
    standing: Standing,
) {
    let character = &CAST[number];
    painter.panel(plate, character.colour);
    let face = ART.still(&format!("{}.face", character.sprite));
    painter.sprite_centred(face, (plate.x + 18, plate.y + 15), Style::PLAIN);
    let pen = Pen::LARGE.coloured(character.colour);
    painter.say(pen, character.name, plate.x + 32, plate.y + 5);
    let (x, y) = (plate.x + 10, plate.y + 25);
    painter.sprite_centred(ART.still("cup"), (x + 8, y + 9), Style::PLAIN);
    painter.write(Pen::LARGE, &standing.wins.to_string(), x + 22, y);
    let kills = painter.texts().counted("battle.kills-counted", standing.kills);
    painter.write(Pen::SMALL, &kills, x + 44, y + 4);
}
