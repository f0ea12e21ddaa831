//! The lobby's row of cards. Each shows a player's character, his team, and
//! his device or his strength as a bot.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_views::assets::{ART, Art};
use laberinto_views::bomberman::Team;
use laberinto_views::keys::{Device, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::{Character, idle_step};

use super::{Item, Lobby, Page};
use crate::catalogue::strength_name;
use crate::input::TOUCH_PAD;
use crate::screens::joining::device_icon;

/// The tap index of the first card. Lower indices belong to the list.
pub(super) const FIRST_CARD: usize = 200;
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
enum Pose {
    /// Walking, for a person.
    Walking,
    /// Standing, for a bot.
    Standing,
    /// As a silhouette, for a bot that the arena has no start for.
    LeftOut,
}

impl Lobby {
    /// Draws a card for each player of the plan.
    pub(super) fn draw_cards(&self, painter: &mut Painter) {
        let count = self.plan.players as i32;
        let pitch = ((ROW.width + GAP) / count).min(MAX_PITCH);
        let left = (SCREEN.width - pitch * count + GAP) / 2;
        painter.group(Group::Strip, |painter| {
            for player in 0..self.plan.players {
                let x = left + player as i32 * pitch;
                let card = Rect { x, width: pitch - GAP, ..ROW };
                self.draw_card(painter, player, card);
            }
        });
    }

    /// Draws the `card` of `player`.
    fn draw_card(&self, painter: &mut Painter, player: usize, card: Rect) {
        let (art, party) = (self.choice.title.art, self.plan.party);
        let character = &party.cast[self.plan.members[player].character];
        if player >= self.players {
            painter.panel(card, palette::DUSK);
            return painter.group(Group::Stack, |painter| {
                draw_portrait(painter, art, character, card, Pose::LeftOut);
                let pen = Pen::SMALL.centred().coloured(palette::STEEL);
                painter.say(pen, "lobby.out", card.centre().0, card.y + 85);
            });
        }
        let is_chosen = self.page == Page::Player(player)
            || self.list.current() == Item::Card(player);
        let rim = if is_chosen { palette::WHITE } else { character.colour };
        painter.panel(card, rim);
        if is_chosen {
            painter.canvas.fill_rounded(card.inset(2), 4, palette::WHITE);
            painter.canvas.fill_rounded(card.inset(4), 2, palette::PLUM);
        }
        let device = self.plan.people.get(player).copied();
        let pose = device.map_or(Pose::Standing, |_| Pose::Walking);
        let tap = Tap::Choice(FIRST_CARD + player, None);
        painter.button(card, tap, is_chosen, |painter| {
            draw_portrait(painter, art, character, card, pose);
            if is_chosen {
                let cursor = ART.looped("cursor", painter.beat(8));
                painter.canvas.draw(cursor, card.x + 5, card.y + 10);
            }
            self.draw_player(painter, art, player, card);
            if let Some(&team) = self.plan.teams_of(self.players).get(player) {
                draw_team(painter, art, (party.team)(team), card);
            }
            // The touch controls have their names written on them.
            if let Some(device) =
                device.filter(|&own| own != Device::Pad(TOUCH_PAD))
            {
                draw_keys(painter, (party.own_keys)(device), card);
            }
        });
    }

    /// Draws who `player` is, with the icon of his device.
    fn draw_player(
        &self,
        painter: &mut Painter,
        art: &Art,
        player: usize,
        card: Rect,
    ) {
        let texts = painter.texts();
        let is_wide = card.width >= WIDE_CARD;
        let name = if is_wide { "lobby.person" } else { "lobby.person-short" };
        let person = texts.counted(name, player as u32 + 1);
        let strength = strength_name(self.plan.members[player].strength);
        let device = self.plan.people.get(player).copied();
        let words = device.map_or_else(|| texts.get(strength), |_| person);
        let icon = art.still(device_icon(device));
        let pen = Pen::SMALL.coloured(palette::WHITE);
        let width = icon.width() + 4 + pen.font().width(&words);
        let left = card.centre().0 - width / 2;
        painter.group(Group::Line, |painter| {
            painter.sprite(icon, left, card.y + 84);
            painter.write(pen, &words, left + icon.width() + 4, card.y + 85);
        });
    }
}

/// Draws a `character` in a `pose`, and its name.
fn draw_portrait(
    painter: &mut Painter,
    art: &Art,
    character: &Character,
    card: Rect,
    pose: Pose,
) {
    let middle = card.centre().0;
    let sprite = if pose == Pose::Walking {
        art.looped(&format!("{}.down", character.sprite), painter.beat(9))
    } else {
        art.looped(
            &format!("{}.idle", character.sprite),
            idle_step(10 * painter.beat(10)),
        )
    };
    // A phone has room for eight cards only if their pictures are small.
    let scale = if painter.is_described() { 1 } else { 2 };
    let (mut style, mut ink) = (Style::PLAIN.scaled(scale), character.colour);
    if pose == Pose::LeftOut {
        (style, ink) = (style.tinted(palette::DUSK, 255), palette::SLATE);
    } else {
        painter.canvas.disc((middle, card.y + 38), 30, ink, 45);
    }
    painter.sprite_centred(sprite, (middle, card.y + 37), style);
    let (pen, name) = (Pen::LARGE.centred().coloured(ink), character.name);
    let name = painter.texts().get(name);
    painter.write_within(pen, &name, (middle, card.y + 66), card.width - 6);
}

/// Draws the mark and the name of a `team` across the top of a `card`.
fn draw_team(painter: &mut Painter, art: &Art, team: &Team, card: Rect) {
    let (mark, name) = (art.still(team.mark), painter.texts().get(team.name));
    let pen = Pen::SMALL.coloured(team.colour);
    let width = mark.width() + pen.font().width(&name) + 13;
    let label = Rect { y: card.y - 8, ..card.centred(width, 15) };
    painter.canvas.fill_rounded(label, 5, team.colour);
    painter.canvas.fill_rounded(label.inset(1), 4, palette::INK);
    painter.group(Group::Line, |painter| {
        painter.sprite(mark, label.x + 4, label.y + 2);
        painter.write(pen, &name, label.x + mark.width() + 7, label.y + 1);
    });
}

/// Draws a person's keys at the bottom of a `card`.
fn draw_keys(painter: &mut Painter, hints: [Hint; 2], card: Rect) {
    let middle = card.centre().0;
    for (index, hint) in (0..).zip(hints) {
        let y = card.y + 99 + 14 * index;
        if card.width >= WIDE_CARD {
            painter.hints(
                &[hint],
                middle - painter.hints_width(&[hint]) / 2,
                y,
            );
        } else {
            let left = middle - painter.keys_width(hint.0) / 2;
            painter.group(Group::Line, |own| own.keys(hint.0, left, y));
        }
    }
}
