//! The winner's screen, after the last round.

use laberinto_media::picture::{Rect, Style};
use laberinto_rules::bomberman::battle::{Battle, Standing};

use super::CAST;
use crate::bomberman::{ART, fireworks};
use crate::paint::{Painter, Pen, SCREEN};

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
    painter.write(Pen::BANNER, &heading, middle, 34);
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
    draw_totals(painter, game);
}

/// Draws each bomber's cups and knock-outs in a row, the best first.
fn draw_totals(painter: &mut Painter, game: &Battle) {
    let mut order: Vec<(usize, Standing)> =
        game.standings().iter().copied().enumerate().collect();
    order.sort_by_key(|&(_, standing)| std::cmp::Reverse(standing));
    let first = SCREEN.centre().0 - order.len() as i32 * 70 + 3;
    for (index, (number, standing)) in (0..).zip(order) {
        let (character, plate) =
            (&CAST[number], Rect::new(first + 140 * index, 280, 134, 50));
        painter.panel(plate, character.colour);
        let face = ART.still(&format!("{}.face", character.sprite));
        painter.canvas.draw_centred(
            face,
            (plate.x + 18, plate.y + 15),
            Style::PLAIN,
        );
        painter.say(
            Pen::LARGE.coloured(character.colour),
            character.name,
            plate.x + 32,
            plate.y + 5,
        );
        let (x, y) = (plate.x + 10, plate.y + 25);
        painter.canvas.draw_centred(
            ART.still("cup"),
            (x + 8, y + 9),
            Style::PLAIN,
        );
        painter.write(Pen::LARGE, &standing.wins.to_string(), x + 22, y);
        let kills =
            painter.texts().counted("battle.kills-counted", standing.kills);
        painter.write(Pen::SMALL, &kills, x + 44, y + 4);
    }
}
