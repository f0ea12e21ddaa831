//! What stands beside the board: the stage's name, a card for each bomber, the
//! medals that can still be won, and the keys.

use std::ops::RangeInclusive;

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::bomberman::CAPSULE_TIME;
use laberinto_rules::bomberman::adventure::{Adventure, BUBBLE_TIME, Round};

use super::results::{self, Medal};
use super::{advice, stage_name, team};
use crate::bomberman::bombers::{character, face, is_local};
use crate::bomberman::store::{self, AREA};
use crate::bomberman::world::World;
use crate::bomberman::{ART, keys, kit, names};
use crate::paint::{Group, Hint, Node, Painter, Pen, Region};
use crate::scene::{Player, Show};

/// The first bomber's card.
const CARD: Rect = Rect::new(AREA.x + 4, AREA.y + 21, AREA.width - 7, 74);
/// The first bomber's card, in a team of more than two.
const SHORT_CARD: Rect = Rect { height: 54, ..CARD };
/// The gap between two cards.
const GAP: i32 = 3;
/// The height of the line of one medal.
const MEDAL_HEIGHT: i32 = 19;
/// The height of the box that shows the weakness of a boss, if there is room.
const WEAKNESS_HEIGHT: i32 = 36;
/// The heights that the box with the picture of the world may have.
const PICTURE_HEIGHTS: RangeInclusive<i32> = 60..=102;

/// Draws the sidebar for a `round` of `game`.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Adventure,
    round: &Round,
    show: &Show,
) {
    store::clear(painter);
    let name = painter.texts().get(&stage_name(game, round));
    let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
    painter.write_fitted(pen, &name, (AREA.centre().0, AREA.y + 4), CARD.width);
    let count = round.bombers().len();
    let first = if count > 2 { SHORT_CARD } else { CARD };
    let area =
        |number: usize| first.moved(0, number as i32 * (first.height + GAP));
    for number in 0..count {
        let card =
            Node::from(Group::Stack).chosen(is_local(&show.players, number));
        painter.region(Region::Store, |painter| {
            painter.group(card, |painter| {
                draw_card(painter, area(number), (round, number), show)
            });
        });
    }
    let room = |y| Rect { y, height: AREA.bottom() - 38 - y, ..CARD };
    let below_weakness = draw_weakness(painter, round, room(area(count).y));
    let below_medals = draw_medals(painter, round, room(below_weakness));
    draw_picture(painter, round, room(below_medals));
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Hints, |painter| {
            for (index, hint) in (0..).zip([Hint::PAUSE, Hint::MANUAL]) {
                painter.hints(
                    &[hint],
                    CARD.x + 4,
                    AREA.bottom() - 35 + 17 * index,
                );
            }
        });
    });
}

/// Draws the card of bomber `number` in `area`: his face, his kit, who steers
/// him, and the time left of his bubble or his shield.
fn draw_card(
    painter: &mut Painter,
    area: Rect,
    (round, number): (&Round, usize),
    show: &Show,
) {
    let bomber = &round.bombers()[number];
    let is_short = area.height < CARD.height;
    let row = |top: i32, height: i32| {
        Rect::new(area.x + 5, area.y + top, area.width - 9, height)
    };
    let plate = if bomber.is_alive { palette::DUSK } else { palette::PLUM };
    painter.canvas.fill_rounded(area, 4, character(bomber).colour);
    painter.canvas.fill_rounded(area.inset(1), 3, plate);
    painter.group(Group::Line, |painter| {
        draw_heading(painter, row(2, 18), (round, number), show)
    });
    painter.group(Group::Line, |painter| {
        if is_short {
            kit::draw_all(painter, row(23, 14), &bomber.kit);
        } else {
            kit::draw_numbers(painter, row(23, 18), Pen::LARGE, &bomber.kit);
            kit::draw_powers(painter, row(41, 14), &bomber.kit);
        }
    });
    // A partner has no strength to show, as a rival in a battle has.
    let player = show.players.get(number).map(|&player| match player {
        Player::Bot(_) => Player::Bot("journey.bot"),
        person => person,
    });
    keys::draw_player(
        painter,
        row(area.height - 16, 13),
        (player, show),
        (number, bomber),
    );
    let (time, whole, colour) = match round.bubble(number) {
        Some(time) => (time, BUBBLE_TIME, palette::PINK),
        None => (bomber.shield, CAPSULE_TIME, palette::SKY),
    };
    if time.is_running() && round.bombers().iter().any(|it| it.is_alive) {
        painter.gauge(row(19, 4), (time.left(), whole.left()), colour);
    }
}

/// Draws the face and the name of bomber `number` in a `row`. In a team, it
/// ends with the tag of his player.
fn draw_heading(
    painter: &mut Painter,
    row: Rect,
    (round, number): (&Round, usize),
    show: &Show,
) {
    let (bomber, texts) = (&round.bombers()[number], painter.texts());
    painter.sprite_centred(
        face(bomber),
        (row.x + 7, row.centre().1),
        Style::PLAIN,
    );
    let pen = Pen::LARGE.coloured(character(bomber).colour);
    let who = (show, number, bomber);
    let width = row.width - if show.name(number).is_some() { 18 } else { 36 };
    names::write(painter, pen, who, (row.x + 18, row.y - 1), width);
    names::record_stand_in(painter, show, number);
    if let Some(tag) =
        team::tag(show, number, texts).filter(|_| round.bombers().len() > 1)
    {
        painter.canvas_only(|painter| {
            painter.write(Pen::SMALL.right(), &tag, row.right(), row.y + 3)
        });
    }
}

/// Draws the medals of `round` in `area`, with what each asks for if there is
/// room. One that can no longer be won is an empty place. Returns the row
/// below them.
fn draw_medals(painter: &mut Painter, round: &Round, area: Rect) -> i32 {
    if area.height < MEDAL_HEIGHT {
        return area.y;
    }
    let has_room = area.height >= 3 * MEDAL_HEIGHT;
    for (index, medal) in (0..).zip(results::medals(round, painter.texts())) {
        let Medal { picture, task, is_kept, .. } = medal;
        let centre = if has_room {
            (area.x + 12, area.y + 12 + MEDAL_HEIGHT * index)
        } else {
            (area.centre().0 + 28 * (index - 1), area.y + 10)
        };
        let sprite = if is_kept { picture } else { ART.still("medal.empty") };
        painter.sprite_centred(sprite, centre, Style::PLAIN);
        if has_room {
            let colour = if is_kept { palette::MIST } else { palette::STEEL };
            painter.write(
                Pen::SMALL.coloured(colour),
                &task,
                centre.0 + 13,
                centre.1 - 6,
            );
        }
    }
    area.y + 5 + MEDAL_HEIGHT * if has_room { 3 } else { 1 }
}

/// Draws the weakness of any boss at the top of `area`. Returns the row below
/// it.
fn draw_weakness(painter: &mut Painter, round: &Round, area: Rect) -> i32 {
    let Some(boss) = round.boss() else { return area.y };
    let frame = Rect { height: WEAKNESS_HEIGHT.min(area.height), ..area };
    painter.canvas.fill_rounded(frame, 4, palette::DUSK);
    advice::draw_weakness(painter, boss.kind.weakness(), frame.centre());
    frame.bottom() + GAP
}

/// Fills `area` with a part of the world's picture, unless it is too low.
fn draw_picture(painter: &mut Painter, round: &Round, area: Rect) {
    if area.height < *PICTURE_HEIGHTS.start() {
        return;
    }
    let world = World::numbered(round.world());
    let frame =
        Rect { height: area.height.min(*PICTURE_HEIGHTS.end()), ..area };
    painter.canvas.fill_rounded(frame, 4, palette::DUSK);
    let clip = painter.canvas.set_clip(frame.inset(3));
    let picture = ART.still(&world.part("card"));
    painter.canvas.draw_centred(picture, frame.centre(), Style::PLAIN);
    // It is dimmed, so that it does not compete with the board.
    painter.canvas.shade(frame, palette::NIGHT, 70);
    painter.canvas.set_clip(clip);
}
