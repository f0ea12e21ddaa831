//! The scoreboard between two rounds.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::bomberman::battle::{Battle, Bomber, Round, Standing};

use super::{arena, news, standing};
use crate::Texts;
use crate::bomberman::bombers::character;
use crate::bomberman::{ART, names};
use crate::paint::{Group, Hint, Node, Painter, Pen, SCREEN};
use crate::scene::{SKIP, Show, draw_card, idle_step};

/// How long the newest cup takes to drop on to the scoreboard.
pub(super) const DROP_TICKS: u32 = 24;
/// The area that the rows are centred in.
const TABLE: Rect = Rect::new(8, 78, 624, 256);
/// The height of a row.
const ROW_HEIGHT: i32 = 58;
/// The gap between two rows or columns.
const GAP: i32 = 6;
/// The distance from one large cup to the next.
const CUP_PITCH: i32 = 42;

/// One bomber's row.
struct Row<'a> {
    /// Where it is on the screen.
    area: Rect,
    show: &'a Show,
    seat: usize,
    bomber: &'a Bomber,
    standing: Standing,
    /// Whether his side has won the round.
    has_won: bool,
    /// The note that goes with his name.
    tag: Option<String>,
}

/// Fills the screen with the standings after the `round` that has ended. They
/// have been shown for `age` ticks. Team-mates stand together.
pub(super) fn draw(
    painter: &mut Painter,
    game: &Battle,
    round: &Round,
    show: &Show,
    age: u32,
) {
    let texts = painter.texts();
    painter.canvas.draw(ART.still("stadium"), 0, 0);
    let middle = SCREEN.centre().0;
    let heading = texts.counted("battle.after", round.number());
    let verdict = news::verdict(round, show, texts);
    let mut order: Vec<usize> = (0..round.bombers().len()).collect();
    order.sort_by_key(|&number| round.bombers()[number].team);
    draw_card(painter, &[SKIP, Hint::PAUSE, Hint::MANUAL], |painter| {
        painter.write(Pen::BANNER, &heading, middle, 12);
        painter.write(Pen::LARGE.centred().outlined(), &verdict, middle, 52);
        painter.group(Group::List, |painter| {
            for (place, &number) in (0..).zip(&order) {
                let row = Row {
                    area: row_area(game, place),
                    show,
                    seat: number,
                    bomber: &round.bombers()[number],
                    standing: game.standings()[number],
                    has_won: round.is_winner(number),
                    tag: tag(show, number, texts),
                };
                let node = Node::from(Group::Card).chosen(row.has_won);
                painter.group(node, |painter| row.draw(painter, game, age));
            }
        });
    });
}

/// Says who plays in `seat`, unless its name already does or it is a bot's.
fn tag(show: &Show, seat: usize, texts: &Texts) -> Option<String> {
    if show.name(seat).is_none() {
        arena::tag(&show.players, seat, texts)
    } else if names::has_dropped(show, seat) {
        Some(texts.get("journey.bot"))
    } else {
        names::is_lone_local(show, seat).then(|| texts.get("battle.you"))
    }
}

/// The area of the row in this `place`. A crowd fills two columns, one after
/// the other.
fn row_area(game: &Battle, place: i32) -> Rect {
    let (columns, width) = if standing::is_crowd(game) {
        (2, (TABLE.width - GAP) / 2)
    } else {
        (1, 270 + CUP_PITCH * game.wins_needed() as i32)
    };
    let rows = (game.standings().len() as i32 + columns - 1) / columns;
    let pitch = (width + GAP, ROW_HEIGHT + GAP);
    let all = TABLE.centred(columns * pitch.0 - GAP, rows * pitch.1);
    Rect { width, height: ROW_HEIGHT, ..all }
        .moved(place / rows * pitch.0, place % rows * pitch.1)
}

impl Row<'_> {
    /// Draws the row. A document gets only a summary, unless the row is short
    /// and there are few.
    fn draw(&self, painter: &mut Painter, game: &Battle, age: u32) {
        let is_crowd = standing::is_crowd(game);
        let draw = |painter: &mut Painter| {
            self.draw_bomber(painter, is_crowd, age);
            self.draw_cups(painter, game.wins_needed(), is_crowd, age);
            self.draw_kills(painter);
        };
        if is_crowd || game.wins_needed() > 3 {
            painter.document_only(|painter| {
                let Self { area, show, seat, bomber, standing, .. } = *self;
                standing::draw_summary(
                    painter,
                    area,
                    (show, seat, bomber),
                    standing,
                )
            });
            painter.canvas_only(draw);
        } else {
            draw(painter);
        }
    }

    /// Draws the plate, and on it the bomber, his name and his team. He cheers
    /// if he has won.
    fn draw_bomber(&self, painter: &mut Painter, is_crowd: bool, age: u32) {
        let Self { area, bomber, has_won, .. } = *self;
        let (character, middle) = (character(bomber), area.centre().1);
        let colour = standing::side_colour(bomber);
        painter.panel(area, if has_won { colour } else { palette::SLATE });
        let (pose, step) =
            if has_won { ("cheer", age / 7) } else { ("idle", idle_step(age)) };
        let sprite = ART.looped(&format!("{}.{pose}", character.sprite), step);
        painter.sprite_centred(sprite, (area.x + 30, middle), Style::PLAIN);
        let y = if is_crowd { area.y + 7 } else { middle - 10 };
        let pen = Pen::LARGE.coloured(colour);
        let room = if is_crowd { 140 } else { 112 };
        let width = room - if bomber.team.is_some() { 16 } else { 0 };
        let who = (self.show, self.seat, bomber);
        let name = names::write(painter, pen, who, (area.x + 56, y), width);
        let end =
            standing::draw_team(painter, bomber, name.right() + 5, y + 10);
        if let Some(tag) = &self.tag {
            let (x, y) =
                if is_crowd { (end + 3, y + 4) } else { (name.x, y + 20) };
            let pen = Pen::SMALL.coloured(palette::WHITE);
            painter.canvas_only(|painter| painter.write(pen, tag, x, y));
        }
    }

    /// Draws the cups that are `needed`, and those won. The last one drops in
    /// if it is new. In a crowd they are small, and under the name.
    fn draw_cups(
        &self,
        painter: &mut Painter,
        needed: u32,
        is_crowd: bool,
        age: u32,
    ) {
        let Self { area, standing, has_won, .. } = *self;
        let (first, y, scale) = if is_crowd {
            (area.x + 64, area.y + 39, 1)
        } else {
            (area.x + 186, area.centre().1, 2)
        };
        let style = Style::PLAIN.scaled(scale);
        for cup in 0..needed {
            let x = first + CUP_PITCH * scale / 2 * cup as i32;
            painter.canvas.draw_centred(ART.still("cup.empty"), (x, y), style);
            painter.document_only(|painter| {
                let name =
                    if cup < standing.wins { "cup" } else { "cup.empty" };
                painter.sprite(ART.still(name), x, y);
            });
            if cup < standing.wins {
                let is_new = has_won && cup + 1 == standing.wins;
                let fall = DROP_TICKS.pow(2).saturating_sub(age.pow(2)) / 2;
                let height = if is_new { fall as i32 } else { 0 };
                let sprite = ART.looped("cup", age / 8);
                painter.canvas.draw_centred(sprite, (x, y - height), style);
            }
        }
    }

    /// Draws the bomber's knock-outs at the right of the row.
    fn draw_kills(&self, painter: &mut Painter) {
        let (right, middle) = (self.area.right(), self.area.centre().1);
        painter.group(Group::Line, |painter| {
            let (bomb, kills) =
                (ART.still("icon.bomb"), self.standing.kills.to_string());
            painter.sprite_centred(
                bomb,
                (right - 58, middle - 6),
                Style::PLAIN,
            );
            painter.write(Pen::LARGE, &kills, right - 44, middle - 16);
            let pen = Pen::SMALL.centred();
            painter.say(pen, "battle.kills", right - 47, middle + 4);
        });
    }
}
