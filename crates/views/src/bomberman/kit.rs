//! Draws what a bomber has gained on his card: his numbers and his powers, or
//! the curse or the cart that takes their place.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::bomberman::{Capsule, Curse, Kit, Tile};

use super::ART;
use super::bombers::curse_names;
use crate::paint::{Group, Node, Painter, Pen};

/// The distance from the picture of one power to the next, if there is room.
const POWER_PITCH: i32 = 12;

/// Draws the numbers and the powers of `kit`, small and in one `row`.
pub(super) fn draw_all(painter: &mut Painter, row: Rect, kit: &Kit) {
    let numbers = Rect { width: 72, ..row };
    draw_numbers(painter, numbers, Pen::SMALL.coloured(palette::WHITE), kit);
    let powers = Rect { x: numbers.right(), width: row.width - 70, ..row };
    draw_powers(painter, powers, kit);
}

/// Draws the number of bombs, the range and the speed, spread over a `row`.
pub(super) fn draw_numbers(
    painter: &mut Painter,
    row: Rect,
    pen: Pen,
    kit: &Kit,
) {
    let numbers = [
        ("icon.bomb", kit.bombs),
        ("icon.range", kit.range),
        ("icon.speed", kit.gear()),
    ];
    let (pitch, middle) = (row.width / 3, row.centre().1);
    for (index, (icon, count)) in (0..).zip(numbers) {
        let left = row.x + pitch * index;
        painter.sprite_centred(
            ART.still(icon),
            (left + 7, middle),
            Style::PLAIN,
        );
        let (x, y) = (left + 11 + pitch / 6, middle - pen.font().height() / 2);
        painter.write(pen, &count.to_string(), x, y);
    }
}

/// Draws a picture of each power in `kit`, from the left of a `row`. If there
/// is room, those that run out have the number of bombs left.
pub(super) fn draw_powers(painter: &mut Painter, row: Rect, kit: &Kit) {
    let (remote, mega) = (Capsule::Detonator, Capsule::Mega);
    let powers = [
        ("power.kick", Tile::Kick, u32::from(kit.kick)),
        ("power.punch", Tile::Punch, kit.punch.into()),
        ("power.pierce", Tile::Pierce, kit.pierce.into()),
        ("power.line", Tile::Line, kit.line.into()),
        ("power.wallpass", Tile::Wallpass, kit.wallpass.into()),
        ("power.remote", Tile::Capsule(remote), kit.held(remote)),
        ("power.mega", Tile::Capsule(mega), kit.held(mega)),
    ];
    let count = powers.iter().filter(|power| power.2 > 0).count() as i32;
    let has_room = (count + 2) * POWER_PITCH <= row.width;
    let pitch = POWER_PITCH.min((row.width - 11) / (count - 1).max(1));
    let (mut x, middle) = (row.x, row.centre().1);
    for (sprite, tile, held) in powers {
        if held == 0 {
            continue;
        }
        let name = painter.texts().get(tile_name(tile));
        painter.group(Node::from(Group::Line).labelled(name), |painter| {
            painter.sprite(ART.still(sprite), x, middle - 5);
            x += pitch;
            if has_room && matches!(tile, Tile::Capsule(_)) {
                let pen = Pen::SMALL.coloured(palette::YELLOW);
                let number = held.to_string();
                x = painter.write(pen, &number, x, middle - 6).right() + 2;
            }
        });
    }
}

/// Draws the badge and the name of a `curse` in a `row`.
pub(super) fn draw_curse(painter: &mut Painter, row: Rect, curse: Curse) {
    let (badge, name) = curse_names(curse.kind);
    let middle = row.centre().1;
    painter.sprite_centred(ART.still(badge), (row.x + 7, middle), Style::PLAIN);
    let pen = Pen::SMALL.coloured(palette::PINK);
    painter.say(pen, name, row.x + 19, middle - 6);
}

/// Says in a `row` that the bomber rides on the border.
pub(super) fn draw_revenge(painter: &mut Painter, row: Rect) {
    let middle = row.centre().1;
    painter.sprite(ART.still("cart"), row.x, middle - 5);
    let pen = Pen::SMALL.coloured(palette::ORANGE);
    painter.say(pen, "battle-revenge", row.x + 27, middle - 6);
}

/// The name of the text that says what `tile` is.
pub(super) fn tile_name(tile: Tile) -> &'static str {
    match tile {
        Tile::Speed => "bomberman-speed",
        Tile::Bomb => "bomberman-extra-bomb",
        Tile::Range => "bomberman-range",
        Tile::Capsule(Capsule::Freeze) => "bomberman-freeze",
        Tile::Capsule(Capsule::Shield) => "bomberman-shield",
        Tile::Capsule(Capsule::Detonator) => "bomberman-detonator",
        Tile::Capsule(Capsule::Mega) => "bomberman-mega",
        Tile::Kick => "battle-kick",
        Tile::Punch => "battle-punch",
        Tile::Pierce => "battle-pierce",
        Tile::Line => "battle-line",
        Tile::Skull => "battle-skull",
        _ => "bomberman-wallpass",
    }
}
