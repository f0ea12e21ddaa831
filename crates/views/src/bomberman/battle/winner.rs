//! The winner's screen, after the last round.

use std::cmp::Reverse;

use laberinto_media::picture::{Rect, Style};
use laberinto_rules::bomberman::battle::{Battle, Bomber, Standing};

use super::{news, standing};
use crate::bomberman::bombers::{character, face};
use crate::bomberman::{ART, fireworks, names};
use crate::paint::{Group, Painter, Pen, SCREEN};
use crate::scene::{Show, draw_card};

/// The part of the picture that a document shows.
const PODIUM: Rect = Rect::new(160, 84, 320, 182);
/// The row that the podium stands on.
const GROUND: i32 = 262;
/// The distance between two winners of a team.
const WINNER_PITCH: i32 = 44;
/// How many plates with totals stand in a row.
const PLATES_IN_ROW: usize = 4;

/// Fills the screen with the end of the match: the winner on the podium, or the
/// announcement of a tie.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Battle,
    show: &Show,
    clock: u32,
) {
    let (texts, middle) = (painter.texts(), SCREEN.centre().0);
    painter.canvas.draw(ART.still("stadium"), 0, 0);
    let heading = match game.winner() {
        Some(winner) => {
            fireworks::draw(painter.canvas, clock);
            let names = ("battle.champion", "battle.team-champion");
            news::announce((show, winner, game.round()), names, SCREEN, texts)
        }
        None => texts.get("battle.tie"),
    };
    draw_card(painter, &[], |painter| {
        painter.write(Pen::BANNER, &heading, middle, 34);
        draw_podium(painter, game, clock);
        painter.snapshot(PODIUM, "lobby.over");
        painter.group(Group::List, |painter| draw_totals(painter, game, show));
    });
}

/// Draws the podium. A lone winner stands on it, beside the cup. Otherwise the
/// cup is on it, with any winning team on both sides.
fn draw_podium(painter: &mut Painter, game: &Battle, clock: u32) {
    let (canvas, middle) = (&mut *painter.canvas, SCREEN.centre().0);
    let stand = ART.still("podium");
    let top = GROUND - stand.height();
    canvas.draw(stand, middle - stand.width() / 2, top);
    let cup = ART.looped("cup.large", clock / 8);
    let bombers = game.round().bombers().iter().enumerate();
    let winners: Vec<&Bomber> = bombers
        .filter_map(|(number, bomber)| game.is_winner(number).then_some(bomber))
        .collect();
    let cheer = |bomber: &Bomber, step: u32| {
        ART.looped(&format!("{}.cheer", character(bomber).sprite), step)
    };
    if let [winner] = winners[..] {
        let sprite = cheer(winner, clock / 7);
        let centre = (middle, top + 16 - 3 * sprite.height() / 2);
        canvas.draw_centred(sprite, centre, Style::PLAIN.scaled(3));
        let x = middle + stand.width() / 2 + 8;
        return canvas.draw(cup, x, GROUND - cup.height());
    }
    canvas.draw(cup, middle - cup.width() / 2, top + 8 - cup.height());
    for (place, winner) in (0..).zip(winners) {
        let sprite = cheer(winner, clock / 7 + place as u32);
        let away =
            (stand.width() + WINNER_PITCH) / 2 + place / 2 * WINNER_PITCH;
        let x = if place % 2 == 0 { middle - away } else { middle + away };
        let centre = (x, GROUND + 4 - sprite.height());
        canvas.draw_centred(sprite, centre, Style::PLAIN.scaled(2));
    }
}

/// Draws each bomber's cups and knock-outs, the best first. A crowd takes two
/// rows of smaller plates.
fn draw_totals(painter: &mut Painter, game: &Battle, show: &Show) {
    let standings = game.standings().iter().copied();
    let mut order: Vec<_> =
        game.round().bombers().iter().enumerate().zip(standings).collect();
    order.sort_by_key(|&((_, bomber), standing)| {
        (Reverse(standing.wins), bomber.team, Reverse(standing))
    });
    let is_crowd = standing::is_crowd(game);
    let (top, height) = if is_crowd { (GROUND + 3, 36) } else { (280, 50) };
    for (row, totals) in (0..).zip(order.chunks(PLATES_IN_ROW)) {
        let first = SCREEN.centre().0 - totals.len() as i32 * 70 + 3;
        for (column, &((seat, bomber), total)) in (0..).zip(totals) {
            let who = (show, seat, bomber);
            let y = top + row * (height + 1);
            let plate = Rect::new(first + 140 * column, y, 134, height);
            painter.panel(plate, standing::side_colour(bomber));
            painter.group(Group::Card, |painter| {
                if is_crowd {
                    standing::draw_summary(painter, plate, who, total);
                } else {
                    draw_total(painter, plate, who, total);
                }
            });
        }
    }
}

/// Draws the cups and knock-outs of a `bomber` on a large `plate`.
fn draw_total(
    painter: &mut Painter,
    plate: Rect,
    who @ (_, _, bomber): (&Show, usize, &Bomber),
    standing: Standing,
) {
    painter.sprite_centred(
        face(bomber),
        (plate.x + 18, plate.y + 15),
        Style::PLAIN,
    );
    let pen = Pen::LARGE.coloured(standing::side_colour(bomber));
    let width = plate.width - if bomber.team.is_some() { 54 } else { 38 };
    names::write(painter, pen, who, (plate.x + 32, plate.y + 5), width);
    standing::draw_team(painter, bomber, plate.right() - 20, plate.y + 15);
    let (x, y) = (plate.x + 10, plate.y + 25);
    painter.sprite_centred(ART.still("cup"), (x + 8, y + 9), Style::PLAIN);
    painter.write(Pen::LARGE, &standing.wins.to_string(), x + 22, y);
    let kills = painter.texts().counted("battle.kills-counted", standing.kills);
    painter.write(Pen::SMALL, &kills, x + 44, y + 4);
}
