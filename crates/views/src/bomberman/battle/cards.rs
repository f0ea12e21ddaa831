//! Each bomber's card, beside the arena.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::Button;
use laberinto_rules::bomberman::battle::{
    Bomber, Round, Standing, WINS_NEEDED,
};
use laberinto_rules::bomberman::{CAPSULE_TIME, Capsule, Tile};

use super::CAST;
use crate::bomberman::{ART, store};
use crate::keys::{Action, Device, Prompt};
use crate::paint::{Group, Hint, Node, Painter, Pen, Region};
use crate::scene::Player;

/// The first bomber's card.
const CARD: Rect =
    Rect::new(store::AREA.x + 4, store::AREA.y + 3, store::AREA.width - 7, 74);

/// Draws a card for each bomber. A replay has no `players`.
pub(super) fn draw(
    painter: &mut Painter,
    round: &Round,
    standings: &[Standing],
    players: &[Player],
) {
    painter.canvas.fill(store::AREA, palette::NIGHT);
    painter.canvas.fill(Rect { width: 1, ..store::AREA }, palette::INK);
    for (number, bomber) in round.bombers().iter().enumerate() {
        let card = CARD.moved(0, number as i32 * (CARD.height + 3));
        let player = players.get(number).copied();
        let is_local = matches!(player, Some(Player::Local(_)));
        let node = Node::from(Group::Stack).chosen(is_local);
        let draw_lines = |painter: &mut Painter| {
            painter.group(Group::Line, |painter| {
                draw_heading(painter, card, number, bomber, standings[number])
            });
            painter
                .group(Group::Line, |painter| draw_kit(painter, card, bomber));
            draw_shield(painter, card, bomber);
            if let Some(Player::Local(device)) = player {
                painter.group(Group::Hints, |painter| {
                    draw_keys(painter, card, device, bomber)
                });
            }
        };
        painter
            .region(Region::Store, |painter| painter.group(node, draw_lines));
        draw_other_player(painter, card, number, player);
        if !bomber.is_alive {
            painter.canvas.shade(card, palette::NIGHT, 150);
        }
    }
}

/// Says who plays bomber `number`, unless that is a person at this screen.
fn draw_other_player(
    painter: &mut Painter,
    card: Rect,
    number: usize,
    player: Option<Player>,
) {
    match player {
        Some(Player::Remote) => {
            let name =
                painter.texts().counted("lobby.person", number as u32 + 1);
            painter.write(Pen::SMALL, &name, card.x + 5, card.y + 57);
        }
        Some(Player::Bot(strength)) => {
            painter.canvas.draw(ART.still("icon.bot"), card.x + 5, card.y + 56);
            painter.say(Pen::SMALL, strength, card.x + 32, card.y + 57);
        }
        Some(Player::Local(_)) | None => {}
    }
}

/// Draws a card with a bomber's face, name and cups on it.
fn draw_heading(
    painter: &mut Painter,
    card: Rect,
    number: usize,
    bomber: &Bomber,
    standing: Standing,
) {
    let character = &CAST[number];
    painter.canvas.fill_rounded(card, 4, character.colour);
    painter.canvas.fill_rounded(card.inset(1), 3, palette::DUSK);
    let face = if bomber.is_alive {
        &format!("{}.face", character.sprite)
    } else {
        "icon.skull"
    };
    painter.sprite_centred(
        ART.still(face),
        (card.x + 13, card.y + 12),
        Style::PLAIN,
    );
    painter.say(
        Pen::LARGE.coloured(character.colour),
        character.name,
        card.x + 25,
        card.y + 2,
    );
    for cup in 0..WINS_NEEDED {
        let name =
            if cup < standing.wins { "cup.small" } else { "cup.small.empty" };
        painter.sprite(
            ART.still(name),
            card.right() - 37 + 11 * cup as i32,
            card.y + 7,
        );
    }
}

/// Draws a bomber's powers on his `card`.
fn draw_kit(painter: &mut Painter, card: Rect, bomber: &Bomber) {
    let kit = &bomber.kit;
    let stats = [
        ("icon.bomb", kit.bombs),
        ("icon.range", kit.range),
        ("icon.speed", kit.gear()),
    ];
    for (index, (icon, count)) in (0..).zip(stats) {
        let left = card.x + 5 + 41 * index;
        painter.sprite_centred(
            ART.still(icon),
            (left + 8, card.y + 32),
            Style::PLAIN,
        );
        painter.write(Pen::LARGE, &count.to_string(), left + 19, card.y + 23);
    }
    let mut extras = Vec::new();
    for (capsule, name) in
        [(Capsule::Detonator, "battle.remote"), (Capsule::Mega, "battle.mega")]
    {
        let held = kit.held(capsule);
        if held > 0 {
            extras.push(painter.texts().counted(name, held));
            // A document has no room for the name, so it gets the picture.
            painter.document_only(|painter| {
                let tile = format!("tile.{}", Tile::Capsule(capsule).name());
                painter.sprite(ART.still(&tile), card.x, card.y);
                painter.record(|| Pen::LARGE.node(&held.to_string()));
            });
        }
    }
    if kit.wallpass {
        let centre = (card.right() - 11, card.y + 48);
        painter.sprite_centred(
            ART.still("icon.wallpass"),
            centre,
            Style::PLAIN,
        );
    }
    let pen = Pen::SMALL.coloured(palette::YELLOW);
    let extras = pen.fit(&extras.join(" · "), card.width - 24);
    painter.canvas_only(|painter| {
        painter.write(pen, &extras, card.x + 5, card.y + 42)
    });
}

/// Draws the time left of a bomber's shield, if he has one.
fn draw_shield(painter: &mut Painter, card: Rect, bomber: &Bomber) {
    if bomber.shield.is_running() {
        let bar = Rect::new(card.x + 4, card.y + 21, card.width - 8, 4);
        let time = (bomber.shield.left(), CAPSULE_TIME.left());
        painter.gauge(bar, time, palette::SKY);
    }
}

/// Draws the controls of `device`. While the detonator is armed, its control
/// replaces the others.
fn draw_keys(
    painter: &mut Painter,
    card: Rect,
    device: Device,
    bomber: &Bomber,
) {
    let press = |button| match device {
        Device::Any => Prompt::Action(Action::Press(button)),
        _ => Prompt::PressWith(device, button),
    };
    let steer = if device == Device::Any {
        Prompt::Steer
    } else {
        Prompt::SteerWith(device)
    };
    let hints: &[Hint] = if bomber.armed().remote {
        &[Hint(press(Button::Detonate), "action.detonate")]
    } else {
        &[Hint(steer, ""), Hint(press(Button::Bomb), "")]
    };
    let mut left = card.x + 5;
    for hint @ Hint(prompt, name) in painter.usable(hints) {
        if name.is_empty() {
            left = painter.keys(prompt, left, card.y + 57) + 5;
        } else {
            painter.hints(&[hint], left, card.y + 57);
        }
    }
}
