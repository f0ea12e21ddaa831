//! The round and the clock over the arena, and each bomber's card beside it.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::bomberman::battle::{
    Bomber, Round, Standing, WINS_NEEDED,
};
use laberinto_rules::bomberman::{CAPSULE_TIME, Capsule};
use laberinto_rules::{Button, TICKS_PER_SECOND, Timer};

use super::CAST;
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::world::World;
use crate::bomberman::{ART, panel, store};
use crate::keys::{Action, Device, Prompt};
use crate::paint::{Hint, Painter, Pen};
use crate::scene::{self, Player, clock_face};

/// How long before the walls close in the players are warned. The first walls
/// fall on the corners, where the players start.
pub(super) const WARNING: Timer = Timer::seconds(4);
/// The first bomber's card.
const CARD: Rect =
    Rect::new(store::AREA.x + 4, store::AREA.y + 3, store::AREA.width - 7, 74);
/// The box that holds the clock.
const CLOCK: Rect = Rect::new(VIEWPORT.centre().0 - 46, 4, 92, 38);

/// Draws the strip over the arena, with a notice if the game `is_hurried`.
pub(super) fn draw_top(
    painter: &mut Painter,
    round: &Round,
    world: &World,
    is_hurried: bool,
) {
    panel::draw_strip(painter, world);
    let texts = painter.texts();
    let number = texts.counted("battle.round", round.number());
    painter.write(Pen::LARGE.coloured(palette::YELLOW), &number, 10, 5);
    painter.write(
        Pen::SMALL,
        &texts.counted("battle.goal", WINS_NEEDED),
        10,
        26,
    );

    let is_warned = round.until_closing().left() <= WARNING.left();
    let colour = if is_warned { palette::RED } else { palette::WHITE };
    let time = clock_face(scene::seconds(round.clock()) * TICKS_PER_SECOND);
    // A level may set a time limit of hours, which needs a wider box.
    let well = CLOCK
        .centred(CLOCK.width.max(16 * time.len() as i32 + 16), CLOCK.height);
    painter.canvas.fill_rounded(well.moved(0, 1), 5, palette::SLATE);
    painter.canvas.fill_rounded(well, 5, palette::INK);
    painter.write(Pen::HUGE.coloured(colour), &time, CLOCK.centre().0, CLOCK.y);
    let news = match (is_hurried, round.is_closing()) {
        (true, _) => Some(("battle.hurried", palette::SKY)),
        (_, true) => Some(("battle.closing", palette::ROSE)),
        _ => is_warned.then_some(("battle.warning", palette::YELLOW)),
    };
    if let Some((name, colour)) = news {
        painter.say(
            Pen::LARGE.coloured(colour),
            name,
            well.right() + 12,
            if is_hurried { 5 } else { 13 },
        );
    }
    if is_hurried {
        painter.say(Pen::SMALL, "battle.skip", well.right() + 12, 26);
    }
    for (index, hint) in (0..).zip([Hint::PAUSE, Hint::MANUAL]) {
        painter.hints(&[hint], CARD.x + 40, 8 + 17 * index);
    }
}

/// Draws a card for each bomber. A replay has no `players`.
pub(super) fn draw_cards(
    painter: &mut Painter,
    round: &Round,
    standings: &[Standing],
    players: &[Player],
) {
    painter.canvas.fill(store::AREA, palette::NIGHT);
    painter.canvas.fill(Rect { width: 1, ..store::AREA }, palette::INK);
    for (number, bomber) in round.bombers().iter().enumerate() {
        let card = CARD.moved(0, number as i32 * (CARD.height + 3));
        draw_heading(painter, card, number, bomber, standings[number]);
        draw_kit(painter, card, bomber);
        match players.get(number).copied() {
            Some(Player::Local(device)) => {
                draw_keys(painter, card, device, bomber)
            }
            Some(Player::Remote) => {
                let name =
                    painter.texts().counted("lobby.person", number as u32 + 1);
                painter.write(Pen::SMALL, &name, card.x + 5, card.y + 57);
            }
            Some(Player::Bot(strength)) => {
                painter.canvas.draw(
                    ART.still("icon.bot"),
                    card.x + 5,
                    card.y + 56,
                );
                painter.say(Pen::SMALL, strength, card.x + 32, card.y + 57);
            }
            None => {}
        }
        if !bomber.is_alive {
            painter.canvas.shade(card, palette::NIGHT, 150);
        }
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
    painter.canvas.draw_centred(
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
        painter.canvas.draw(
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
        painter.canvas.draw_centred(
            ART.still(icon),
            (left + 8, card.y + 32),
            Style::PLAIN,
        );
        painter.write(Pen::LARGE, &count.to_string(), left + 19, card.y + 23);
    }
    let texts = painter.texts();
    let counted = |capsule, name| {
        let held = kit.held(capsule);
        (held > 0).then(|| texts.counted(name, held))
    };
    let extras = [
        counted(Capsule::Detonator, "battle.remote"),
        counted(Capsule::Mega, "battle.mega"),
    ];
    let extras = Vec::from_iter(extras.into_iter().flatten()).join(" · ");
    if kit.wallpass {
        painter.canvas.draw_centred(
            ART.still("icon.wallpass"),
            (card.right() - 11, card.y + 48),
            Style::PLAIN,
        );
    }
    if bomber.shield.is_running() {
        let bar = Rect::new(card.x + 4, card.y + 21, card.width - 8, 4);
        painter.gauge(
            bar,
            (bomber.shield.left(), CAPSULE_TIME.left()),
            palette::SKY,
        );
    }
    let pen = Pen::SMALL.coloured(palette::YELLOW);
    painter.write(
        pen,
        &pen.fit(&extras, card.width - 24),
        card.x + 5,
        card.y + 42,
    );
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
