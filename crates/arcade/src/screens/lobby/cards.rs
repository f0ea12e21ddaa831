//! The lobby's row of cards, which show each character, its player and their
//! device.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_views::assets::Art;
use laberinto_views::keys::Device;
use laberinto_views::paint::{Group, Hint, Painter, Pen};
use laberinto_views::scene::{Character, idle_step};

use crate::catalogue::{Lineup, Party};
use crate::input::TOUCH_PAD;

/// The first card.
const CARD: Rect = Rect::new(12, 38, 148, 142);
/// The distance from one card to the next, in pixels.
const PITCH: i32 = 156;

/// Draws a card for each character. Only the first `players` of them take part.
pub(super) fn draw(
    painter: &mut Painter,
    art: &Art,
    party: &Party,
    lineup: &Lineup,
    players: usize,
) {
    painter.group(Group::Strip, |painter| {
        for (player, character) in party.cast.iter().enumerate().take(4) {
            let card = CARD.moved(player as i32 * PITCH, 0);
            let plays = player < players;
            let device = lineup.people.get(player).copied().filter(|_| plays);
            let rim = if plays { character.colour } else { palette::DUSK };
            painter.panel(card, rim);
            painter.group(Group::Stack, |painter| {
                draw_portrait(
                    painter,
                    art,
                    character,
                    card,
                    (plays, device.is_some()),
                );
                if !plays {
                    let pen = Pen::SMALL.centred().coloured(palette::STEEL);
                    painter.say(pen, "lobby.out", card.centre().0, card.y + 92);
                    return;
                }
                draw_player(painter, art, lineup, player, card);
                // The touch controls have their names written on them.
                if let Some(device) =
                    device.filter(|&own| own != Device::Pad(TOUCH_PAD))
                {
                    draw_keys(painter, (party.own_keys)(device), card);
                }
            });
        }
    });
}

/// Draws who the `player` with this number is, with the icon of their device.
fn draw_player(
    painter: &mut Painter,
    art: &Art,
    lineup: &Lineup,
    player: usize,
    card: Rect,
) {
    let texts = painter.texts();
    let person = texts.counted("lobby.person", player as u32 + 1);
    let (icon, words) = match lineup.people.get(player) {
        Some(Device::Pad(TOUCH_PAD)) => ("icon.phone", person),
        Some(Device::Pad(_)) => ("icon.pad", person),
        Some(_) => ("icon.keyboard", person),
        None => ("icon.bot", texts.get(lineup.strength_name())),
    };
    let (icon, pen) = (art.still(icon), Pen::SMALL.coloured(palette::WHITE));
    let left =
        card.centre().0 - (icon.width() + 5 + pen.font().width(&words)) / 2;
    painter.group(Group::Line, |painter| {
        painter.sprite(icon, left, card.y + 88);
        painter.write(pen, &words, left + icon.width() + 5, card.y + 89);
    });
}

/// Draws a `character` and its name. It is a silhouette if it does not play,
/// and it walks if a person plays it.
fn draw_portrait(
    painter: &mut Painter,
    art: &Art,
    character: &Character,
    card: Rect,
    (plays, is_person): (bool, bool),
) {
    let middle = card.centre().0;
    let sprite = if is_person {
        art.looped(&format!("{}.down", character.sprite), painter.beat(9))
    } else {
        art.looped(
            &format!("{}.idle", character.sprite),
            idle_step(10 * painter.beat(10)),
        )
    };
    let (mut style, mut ink) = (Style::PLAIN.scaled(2), character.colour);
    if plays {
        painter.canvas.disc((middle, card.y + 39), 31, ink, 45);
    } else {
        (style, ink) = (style.tinted(palette::DUSK, 255), palette::SLATE);
    }
    painter.sprite_centred(sprite, (middle, card.y + 38), style);
    painter.say(
        Pen::LARGE.centred().coloured(ink),
        character.name,
        middle,
        card.y + 69,
    );
}

/// Draws a person's keys at the bottom of a `card`.
fn draw_keys(painter: &mut Painter, hints: [Hint; 2], card: Rect) {
    for (index, hint) in (0..).zip(hints) {
        let left = card.centre().0 - painter.hints_width(&[hint]) / 2;
        painter.hints(&[hint], left, card.y + 106 + 16 * index);
    }
}
