//! A row of cards, one for each player of a match.

use laberinto_media::picture::{Rect, Sprite, Style, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::{Character, idle_step};

use crate::catalogue::{Party, Title};

/// The tap index of the first card. Lower indices belong to a list.
pub(crate) const FIRST_CARD: usize = 200;
/// The area that the cards share.
const ROW: Rect = Rect::new(8, 38, 624, 131);
/// The longest distance from one card to the next, in pixels.
const MAX_PITCH: i32 = 157;
/// The gap between two cards.
const GAP: i32 = 2;
/// A card that is narrower than this has short words, and none beside its keys.
const WIDE_CARD: i32 = 140;

/// How a card shows its character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pose {
    /// Walking, for a person.
    Walking,
    /// Standing, for a bot.
    Standing,
    /// As a silhouette, for a bot that the arena has no start for.
    LeftOut,
}

/// The card of one player.
pub(crate) struct Card {
    /// The player's number, from 0.
    pub(crate) player: usize,
    /// Where it is on the screen.
    pub(crate) area: Rect,
    /// Its game.
    title: &'static Title,
}

impl Card {
    /// Calls `draw` for each of `count` cards of a game of `title`.
    pub(crate) fn draw_row(
        painter: &mut Painter,
        count: usize,
        title: &'static Title,
        mut draw: impl FnMut(&mut Painter, Self),
    ) {
        let pitch = ((ROW.width + GAP) / count.max(1) as i32).min(MAX_PITCH);
        let left = (SCREEN.width - pitch * count as i32 + GAP) / 2;
        painter.group(Group::Strip, |painter| {
            for player in 0..count {
                let x = left + player as i32 * pitch;
                let area = Rect { x, width: pitch - GAP, ..ROW };
                draw(painter, Self { player, area, title });
            }
        });
    }

    /// Whether it has room for long words.
    pub(crate) const fn is_wide(&self) -> bool {
        self.area.width >= WIDE_CARD
    }

    /// Draws it as a button with a `character` in a `pose`, and calls `draw`
    /// for the rest of it. It can be tapped if `is_chosen` is given.
    pub(crate) fn draw(
        &self,
        painter: &mut Painter,
        (character, pose): (&Character, Pose),
        is_chosen: Option<bool>,
        draw: impl FnOnce(&mut Painter),
    ) {
        let (card, is_lit) = (self.area, is_chosen == Some(true));
        let rim = match pose {
            Pose::LeftOut => palette::DUSK,
            _ if is_lit => palette::WHITE,
            _ => character.colour,
        };
        painter.panel(card, rim);
        if is_lit {
            painter.canvas.fill_rounded(card.inset(2), 4, palette::WHITE);
            painter.canvas.fill_rounded(card.inset(4), 2, palette::PLUM);
        }
        let draw_face = |painter: &mut Painter| {
            self.draw_portrait(painter, character, pose);
            if is_lit {
                let cursor = ART.looped("cursor", painter.beat(8));
                painter.canvas.draw(cursor, card.x + 5, card.y + 10);
            }
            draw(painter);
        };
        match is_chosen {
            Some(_) => {
                let tap = Tap::Choice(FIRST_CARD + self.player, None);
                painter.button(card, tap, is_lit, draw_face)
            }
            None => painter.group(Group::Stack, draw_face),
        }
    }

    /// Draws an `icon` and some `words` as the line with this number, from 0,
    /// under the portrait.
    pub(crate) fn draw_line(
        &self,
        painter: &mut Painter,
        line: i32,
        icon: Option<&Sprite>,
        (pen, words): (Pen, &str),
    ) {
        let indent = icon.map_or(0, |icon| icon.width() + 4);
        let room = self.area.width - 8 - indent;
        let width = indent + pen.font().width(&pen.fit(words, room));
        let (left, y) = (self.area.centre().0 - width / 2, self.line_top(line));
        painter.group(Group::Line, |painter| {
            if let Some(icon) = icon {
                painter.sprite(icon, left, y);
            }
            painter.write_fitted(pen, words, (left + indent, y + 1), room);
        });
    }

    /// Draws the keys of `hint` as the line with this number.
    pub(crate) fn draw_keys(
        &self,
        painter: &mut Painter,
        line: i32,
        hint: Hint,
    ) {
        let (middle, y) = (self.area.centre().0, self.line_top(line) + 1);
        if self.is_wide() {
            let left = middle - painter.hints_width(&[hint]) / 2;
            painter.hints(&[hint], left, y);
        } else {
            let left = middle - painter.keys_width(hint.0) / 2;
            painter.group(Group::Line, |own| own.keys(hint.0, left, y));
        }
    }

    /// Draws the mark and the name of a team of `party` across its top.
    pub(crate) fn draw_team(
        &self,
        painter: &mut Painter,
        party: &Party,
        number: u8,
    ) {
        let team = (party.team)(number);
        let mark = self.title.art.still(team.mark);
        let name = painter.texts().get(team.name);
        let pen = Pen::SMALL.coloured(team.colour);
        let width = mark.width() + pen.font().width(&name) + 13;
        let label = Rect { y: self.area.y - 8, ..self.area.centred(width, 15) };
        painter.canvas.fill_rounded(label, 5, team.colour);
        painter.canvas.fill_rounded(label.inset(1), 4, palette::INK);
        painter.group(Group::Line, |painter| {
            painter.sprite(mark, label.x + 4, label.y + 2);
            painter.write(pen, &name, label.x + mark.width() + 7, label.y + 1);
        });
    }

    /// The top of the line with this number.
    const fn line_top(&self, line: i32) -> i32 {
        self.area.y + 84 + 14 * line
    }

    /// Draws a `character` in a `pose`, and its name.
    fn draw_portrait(
        &self,
        painter: &mut Painter,
        character: &Character,
        pose: Pose,
    ) {
        let (card, middle) = (self.area, self.area.centre().0);
        let sprite = if pose == Pose::Walking {
            let name = format!("{}.down", character.sprite);
            self.title.art.looped(&name, painter.beat(9))
        } else {
            let name = format!("{}.idle", character.sprite);
            self.title.art.looped(&name, idle_step(10 * painter.beat(10)))
        };
        // A phone has room for eight cards only if their pictures are small.
        let scale = if painter.is_described() { 1 } else { 2 };
        let (mut style, mut ink) =
            (Style::PLAIN.scaled(scale), character.colour);
        if pose == Pose::LeftOut {
            (style, ink) = (style.tinted(palette::DUSK, 255), palette::SLATE);
        } else {
            painter.canvas.disc((middle, card.y + 38), 30, ink, 45);
        }
        painter.sprite_centred(sprite, (middle, card.y + 37), style);
        let pen = Pen::LARGE.centred().coloured(ink);
        let name = painter.texts().get(character.name);
        painter.write_within(pen, &name, (middle, card.y + 66), card.width - 6);
    }
}
