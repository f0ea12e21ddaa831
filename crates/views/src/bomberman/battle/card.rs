//! One bomber's card.
//!
//! A card of half the height has one line under its heading, for whatever
//! matters most at the moment.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::PauseKind;
use laberinto_rules::bomberman::{Bomber, CAPSULE_TIME, CURSE_TIME, Curse};

use super::standing;
use crate::bomberman::bombers::{curse_names, face, team};
use crate::bomberman::{ART, keys, kit, names};
use crate::keys::Device;
use crate::paint::{Group, Node, Painter, Pen};
use crate::scene::{Player, Show};

/// A half card shows each of a rider's two keys for this many ticks in turn.
const HINT_TICKS: u32 = 100;

/// What one card shows.
pub(super) struct Card<'a> {
    /// Where it is on the screen.
    pub(super) area: Rect,
    /// Whether it has half the usual height.
    pub(super) is_half: bool,
    /// The bomber's number.
    pub(super) number: usize,
    pub(super) bomber: &'a Bomber,
    /// Who steers him, unless this is a replay.
    pub(super) player: Option<Player>,
    /// Whether he rides on the border.
    pub(super) is_riding: bool,
    /// The rounds that he has won, and how many win the match.
    pub(super) cups: (u32, u32),
}

impl Card<'_> {
    /// Draws the card. It is dimmed once the bomber can only watch.
    pub(super) fn draw(&self, painter: &mut Painter, show: &Show) {
        self.draw_plate(painter);
        painter.group(Group::Line, |painter| self.draw_heading(painter, show));
        if self.is_half {
            self.draw_half(painter, show);
        } else {
            self.draw_whole(painter, show);
        }
        self.draw_gauge(painter);
        if !self.bomber.is_alive && !self.is_riding {
            painter.canvas.shade(self.area, palette::NIGHT, 150);
        }
    }

    /// A row of the card, which is this far below its `top`.
    fn row(&self, top: i32, height: i32) -> Rect {
        let Rect { x, y, width, .. } = self.area;
        Rect::new(x + 5, y + top, width - 9, height)
    }

    /// The device of the bomber's player, if that is a person at this screen.
    fn device(&self) -> Option<Device> {
        match self.player {
            Some(Player::Local(device)) => Some(device),
            _ => None,
        }
    }

    /// The bomber's curse, if he is alive and has one.
    fn curse(&self) -> Option<Curse> {
        self.bomber.curse.filter(|_| self.bomber.is_alive)
    }

    /// Draws the empty card, with a rim in the colour of the bomber's side.
    fn draw_plate(&self, painter: &mut Painter) {
        let rim = standing::side_colour(self.bomber);
        let plate = match self.curse() {
            _ if !self.bomber.is_alive => palette::NIGHT,
            Some(_) => palette::PLUM,
            None => palette::DUSK,
        };
        painter.canvas.fill_rounded(self.area, 4, rim);
        painter.canvas.fill_rounded(self.area.inset(1), 3, plate);
    }

    /// Draws the bomber's face, team, name and cups.
    fn draw_heading(&self, painter: &mut Painter, show: &Show) {
        let row = self.row(if self.is_half { 1 } else { 3 }, 18);
        let picture = if self.bomber.is_alive || self.is_riding {
            face(self.bomber)
        } else {
            ART.still("icon.skull")
        };
        let middle = row.centre().1;
        painter.sprite_centred(picture, (row.x + 7, middle), Style::PLAIN);
        let left =
            standing::draw_team(painter, self.bomber, row.x + 17, middle);
        let (wins, needed) = self.cups;
        let pitch = if needed > 3 { 8 } else { 11 };
        let cups = row.right() - 10 - pitch * (needed as i32 - 1);
        let pen = Pen::LARGE.coloured(standing::side_colour(self.bomber));
        let who = (show, self.number, self.bomber);
        names::write(painter, pen, who, (left + 1, row.y - 1), cups - left - 2);
        names::record_stand_in(painter, show, self.number);
        // A document has no room for the empty cups of a long match.
        let draw_cups = |painter: &mut Painter| {
            for cup in 0..needed {
                let name =
                    if cup < wins { "cup.small" } else { "cup.small.empty" };
                painter.sprite(
                    ART.still(name),
                    cups + pitch * cup as i32,
                    middle - 5,
                );
            }
        };
        if needed > 3 || self.bomber.team.is_some() {
            painter.canvas_only(draw_cups);
            self.record_wins(painter);
        } else {
            draw_cups(painter);
        }
    }

    /// Draws what is under the heading of a card of full height.
    fn draw_whole(&self, painter: &mut Painter, show: &Show) {
        let rows = [self.row(23, 18), self.row(41, 14), self.row(57, 13)];
        let Bomber { kit, .. } = self.bomber;
        painter.group(Group::Line, |painter| {
            if self.is_riding {
                kit::draw_revenge(painter, rows[0]);
            } else if let Some(curse) = self.curse() {
                // A document has room for only one of these two rows.
                painter.canvas_only(|painter| {
                    kit::draw_numbers(painter, rows[0], Pen::LARGE, kit)
                });
                kit::draw_curse(painter, rows[1], curse);
            } else {
                kit::draw_numbers(painter, rows[0], Pen::LARGE, kit);
                kit::draw_powers(painter, rows[1], kit);
            }
        });
        match self.device().filter(|_| self.is_riding) {
            Some(device) => painter.group(Group::Hints, |painter| {
                for (hint, row) in
                    keys::throws(device).into_iter().zip(&rows[1..])
                {
                    painter.hints(&[hint], row.x, row.y);
                }
            }),
            None => self.draw_player(painter, rows[2], show),
        }
    }

    /// Draws the one line under the heading of a half card.
    fn draw_half(&self, painter: &mut Painter, show: &Show) {
        let row = self.row(21, 14);
        let is_start =
            matches!(show.pause_kind(), Some(PauseKind::Countdown(_)));
        if is_start && self.player.is_some()
            || names::has_dropped(show, self.number)
        {
            return self.draw_player(painter, row, show);
        }
        if let Some(device) = self.device().filter(|_| self.is_riding) {
            let turn = (show.clock / HINT_TICKS % 2) as usize;
            return painter.group(Group::Hints, |painter| {
                painter.hints(&[keys::throws(device)[turn]], row.x, row.y)
            });
        }
        painter.group(Group::Line, |painter| match self.curse() {
            _ if self.is_riding => kit::draw_revenge(painter, row),
            Some(curse) => kit::draw_curse(painter, row, curse),
            None => kit::draw_all(painter, row, &self.bomber.kit),
        });
    }

    /// Draws the time left of a shield, or else of a curse.
    fn draw_gauge(&self, painter: &mut Painter) {
        let Bomber { shield, curse, is_alive, .. } = *self.bomber;
        let (time, whole, colour) = match curse {
            _ if !is_alive => return,
            _ if shield.is_running() => (shield, CAPSULE_TIME, palette::SKY),
            Some(curse) => (curse.time, CURSE_TIME, palette::PINK),
            None => return,
        };
        let top = if self.is_half { 17 } else { 21 };
        painter.gauge(self.row(top, 4), (time.left(), whole.left()), colour);
    }

    /// Says in a `row` who steers the bomber.
    fn draw_player(&self, painter: &mut Painter, row: Rect, show: &Show) {
        keys::draw_player(
            painter,
            row,
            (self.player, show),
            (self.number, self.bomber),
        );
    }

    /// Adds the rounds won to the document, as a cup and a number.
    fn record_wins(&self, painter: &mut Painter) {
        painter.document_only(|painter| {
            painter.sprite(ART.still("cup.small"), 0, 0);
            painter.record(|| Pen::SMALL.node(&self.cups.0.to_string()));
        });
    }

    /// Adds the shortest form of the card to the document: the bomber's face,
    /// his curse or else his team, and his wins.
    pub(super) fn record_chip(&self, painter: &mut Painter, show: &Show) {
        let is_own = self.device().is_some();
        let name = names::of(show, (self.number, self.bomber), painter.texts());
        let chip = Node::from(Group::Line).labelled(name).chosen(is_own);
        painter.group(chip, |painter| {
            let dimming = if self.bomber.is_alive { 0 } else { 170 };
            let style = Style::PLAIN.tinted(palette::DUSK, dimming);
            painter.sprite_centred(face(self.bomber), (0, 0), style);
            match (self.curse(), team(self.bomber)) {
                (Some(curse), _) => {
                    painter.sprite(ART.still(curse_names(curse.kind).0), 0, 0)
                }
                (_, Some(team)) => painter.sprite(ART.still(team.mark), 0, 0),
                _ => {}
            }
            self.record_wins(painter);
        });
    }
}
