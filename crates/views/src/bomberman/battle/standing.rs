//! What the cards, the scoreboard and the winner's screen share to show how a
//! bomber stands.

use laberinto_media::picture::{Colour, Rect, Style};
use laberinto_rules::bomberman::Bomber;
use laberinto_rules::bomberman::battle::{Battle, Standing};

use crate::bomberman::bombers::{character, face, team};
use crate::bomberman::{ART, names};
use crate::paint::{Group, Node, Painter, Pen};
use crate::scene::Show;

/// The screens have room for this many bombers at full size.
const MAX_AT_FULL_SIZE: usize = 4;

/// Whether `game` has so many bombers that each gets less room.
pub(super) fn is_crowd(game: &Battle) -> bool {
    game.standings().len() > MAX_AT_FULL_SIZE
}

/// The colour of the team of `bomber`, or his own if he has none.
pub(super) fn side_colour(bomber: &Bomber) -> Colour {
    team(bomber).map_or(character(bomber).colour, |team| team.colour)
}

/// Draws the mark of the team of `bomber`, if he has one, from column `x` and
/// centred on row `middle`. Returns the column after it.
pub(super) fn draw_team(
    painter: &mut Painter,
    bomber: &Bomber,
    x: i32,
    middle: i32,
) -> i32 {
    let Some(team) = team(bomber) else { return x };
    let mark = ART.still(team.mark);
    let name = painter.texts().get(team.name);
    painter.group(Node::from(Group::Line).labelled(name), |painter| {
        painter.sprite(mark, x, middle - mark.height() / 2)
    });
    x + mark.width() + 1
}

/// Draws a bomber's face, and beside it his name over his wins and knock-outs,
/// on a small `plate`.
pub(super) fn draw_summary(
    painter: &mut Painter,
    plate: Rect,
    who @ (_, _, bomber): (&Show, usize, &Bomber),
    standing: Standing,
) {
    let middle = plate.centre().1;
    painter.sprite_centred(face(bomber), (plate.x + 17, middle), Style::PLAIN);
    let (x, top, bottom) = (plate.x + 30, middle - 7, middle + 6);
    painter.group(Group::Stack, |painter| {
        painter.group(Group::Line, |painter| {
            let left = draw_team(painter, bomber, x, top);
            let pen = Pen::SMALL.coloured(side_colour(bomber));
            let width = plate.right() - left - 6;
            names::write(painter, pen, who, (left + 1, top - 6), width);
        });
        painter.group(Group::Line, |painter| {
            painter.sprite(ART.still("cup.small"), x, bottom - 5);
            let wins = standing.wins.to_string();
            painter.write(Pen::SMALL, &wins, x + 13, bottom - 6);
            let name = painter.texts().get("battle.kills");
            painter.group(Node::from(Group::Line).labelled(name), |painter| {
                painter.sprite(ART.still("icon.bomb"), x + 30, bottom - 8);
                let kills = standing.kills.to_string();
                painter.write(Pen::SMALL, &kills, x + 47, bottom - 6);
            });
        });
    });
}
