//! The scoreboard between two rounds.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::bomberman::battle::{
    Battle, Round, Standing, WINS_NEEDED,
};

use super::{CAST, news};
use crate::bomberman::ART;
use crate::paint::{Group, Hint, Node, Painter, Pen, SCREEN};
use crate::scene::{SKIP, draw_card, idle_step};

/// How long the newest cup takes to drop on to the scoreboard.
pub(super) const DROP_TICKS: u32 = 24;
/// The first bomber's row of the scoreboard, if there are four.
const ROW: Rect = Rect::new(130, 78, 380, 58);

/// Fills the screen with the standings after the `round` that has ended. They
/// have been shown for `age` ticks.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Battle,
    round: &Round,
    age: u32,
) {
    let (texts, standings) = (painter.texts(), game.standings());
    painter.canvas.draw(ART.still("stadium"), 0, 0);
    let middle = SCREEN.centre().0;
    let heading = texts.counted("battle.after", round.number());
    let verdict = news::verdict(round, texts);
    let pitch = ROW.height + 6;
    let first = ROW.moved(0, (4 - standings.len()) as i32 * pitch / 2);
    draw_card(painter, &[SKIP, Hint::PAUSE, Hint::MANUAL], |painter| {
        painter.write(Pen::BANNER, &heading, middle, 12);
        painter.write(Pen::LARGE.centred().outlined(), &verdict, middle, 52);
        painter.group(Group::List, |painter| {
            for (number, &standing) in standings.iter().enumerate() {
                let has_won = round.survivor() == Some(number);
                let row = first.moved(0, number as i32 * pitch);
                painter.group(
                    Node::from(Group::Card).chosen(has_won),
                    |painter| {
                        draw_row(painter, row, number, standing, (has_won, age))
                    },
                );
            }
        });
    });
}

/// Draws one bomber's cups and knock-outs. If he `has_won` the round, he
/// cheers, and his last cup drops in.
fn draw_row(
    painter: &mut Painter,
    row: Rect,
    number: usize,
    standing: Standing,
    (has_won, age): (bool, u32),
) {
    let (character, middle) = (&CAST[number], row.centre().1);
    painter.panel(row, if has_won { character.colour } else { palette::SLATE });
    let (pose, step) =
        if has_won { ("cheer", age / 7) } else { ("idle", idle_step(age)) };
    let sprite = ART.looped(&format!("{}.{pose}", character.sprite), step);
    painter.sprite_centred(sprite, (row.x + 30, middle), Style::PLAIN);
    painter.say(
        Pen::LARGE.coloured(character.colour),
        character.name,
        row.x + 56,
        middle - 10,
    );
    for cup in 0..WINS_NEEDED {
        let (x, style) =
            (row.x + 180 + 42 * cup as i32, Style::PLAIN.scaled(2));
        painter.canvas.draw_centred(ART.still("cup.empty"), (x, middle), style);
        painter.document_only(|painter| {
            let name = if cup < standing.wins { "cup" } else { "cup.empty" };
            painter.sprite(ART.still(name), x, middle);
        });
        if cup < standing.wins {
            let is_new = has_won && cup + 1 == standing.wins;
            let height = if is_new {
                DROP_TICKS.pow(2).saturating_sub(age.pow(2)) / 2
            } else {
                0
            };
            painter.canvas.draw_centred(
                ART.looped("cup", age / 8),
                (x, middle - height as i32),
                style,
            );
        }
    }
    painter.group(Group::Line, |painter| {
        let (bomb, kills) =
            (ART.still("icon.bomb"), standing.kills.to_string());
        painter.sprite_centred(
            bomb,
            (row.right() - 58, middle - 6),
            Style::PLAIN,
        );
        painter.write(Pen::LARGE, &kills, row.right() - 44, middle - 16);
        painter.say(
            Pen::SMALL.centred(),
            "battle.kills",
            row.right() - 47,
            middle + 4,
        );
    });
}
