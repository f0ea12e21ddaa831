//! The store beside the board: each capsule's key, count and time left.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::Timer;
use laberinto_rules::bomberman::{CAPSULE_TIME, Capsule, Kit, Round, Tile};

use super::{ART, DETONATE, LAY, panel};
use crate::keys::{Action, Prompt};
use crate::paint::{Group, Hint, Node, Painter, Pen, Region, SCREEN};
use crate::scene;

/// The store's area of the screen.
pub(super) const AREA: Rect = Rect::new(
    SCREEN.width - 136,
    panel::HEIGHT,
    136,
    SCREEN.height - panel::HEIGHT,
);
/// The first capsule's shelf.
const SHELF: Rect = Rect::new(AREA.x + 6, AREA.y + 24, AREA.width - 11, 46);
/// The keys listed under the shelves.
const HINTS: [Hint; 5] = [Hint::MOVE, LAY, DETONATE, Hint::PAUSE, Hint::MANUAL];

/// Fills the store's area with its background.
pub(super) fn clear(painter: &mut Painter) {
    painter.canvas.fill(AREA, palette::NIGHT);
    painter.canvas.fill(Rect { width: 1, ..AREA }, palette::INK);
}

/// Draws the store, and under it the keys.
pub(super) fn draw(painter: &mut Painter, kit: &Kit, round: &Round) {
    clear(painter);
    painter.say(Pen::HEADING, "bomberman-store", AREA.centre().0, AREA.y + 2);
    painter.region(Region::Store, |painter| {
        for (index, &capsule) in (0..).zip(Capsule::ALL) {
            let area = SHELF.moved(0, index * (SHELF.height + 3));
            Shelf::new(capsule, kit, round, area).draw(painter);
        }
    });
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Hints, |painter| {
            for (index, hint) in (0..).zip(HINTS) {
                painter.hints(
                    &[hint],
                    SHELF.x + 2,
                    AREA.bottom() - 87 + index * 17,
                );
            }
        });
    });
}

/// What the store shows of one capsule.
struct Shelf {
    capsule: Capsule,
    /// Where it is on the screen.
    area: Rect,
    /// How many the player has.
    held: u32,
    /// The time left of its effect.
    time: Timer,
    /// Whether it applies to the next bomb.
    is_armed: bool,
}

impl Shelf {
    /// The shelf of `capsule`, in `area`.
    fn new(capsule: Capsule, kit: &Kit, round: &Round, area: Rect) -> Self {
        let (time, is_armed) = match capsule {
            Capsule::Freeze => (round.freeze(), false),
            Capsule::Shield => (round.shield(), false),
            Capsule::Detonator => (Timer::DONE, round.armed().remote),
            Capsule::Mega => (Timer::DONE, round.armed().mega),
            _ => (Timer::DONE, false),
        };
        Self { capsule, area, held: kit.held(capsule), time, is_armed }
    }

    /// The capsule's name in the texts and the sprites.
    fn capsule_name(&self) -> &'static str {
        Tile::Capsule(self.capsule).name()
    }

    /// The key that uses the capsule.
    fn key(&self) -> Prompt {
        Prompt::Action(Action::Press(self.capsule.button()))
    }

    /// Whether the capsule is armed, or its effect is running.
    fn is_working(&self) -> bool {
        self.is_armed || self.time.is_running()
    }

    /// Draws the shelf. A tap on it does what its key does.
    fn draw(&self, painter: &mut Painter) {
        let (rim, plate) = if self.is_working() {
            (palette::YELLOW, palette::VIOLET)
        } else {
            (palette::SLATE, palette::DUSK)
        };
        painter.canvas.fill_rounded(self.area, 4, rim);
        painter.canvas.fill_rounded(self.area.inset(1), 3, plate);
        let draw = |painter: &mut Painter| {
            self.draw_stock(painter);
            painter.group(Group::Line, |painter| self.draw_state(painter));
        };
        match painter.tap_of(self.key()) {
            Some(tap) => {
                painter.button(self.area, tap, self.is_working(), draw)
            }
            None => painter
                .group(Node::from(Group::Card).chosen(self.is_working()), draw),
        }
    }

    /// Draws the capsule's picture, name, count and key.
    fn draw_stock(&self, painter: &mut Painter) {
        let (name, area) = (self.capsule_name(), self.area);
        let picture = Rect::new(area.x + 4, area.y + 4, 24, 24);
        let (ink, style) = if self.held > 0 || self.is_working() {
            (palette::WHITE, Style::PLAIN)
        } else {
            (palette::STEEL, Style::PLAIN.tinted(palette::DUSK, 120))
        };
        let sprite = ART.still(&format!("tile.{name}"));
        painter.sprite_centred(sprite, picture.centre(), style);
        let left = picture.right() + 5;
        painter.say(
            Pen::SMALL.coloured(ink),
            &format!("bomberman-{name}"),
            left,
            area.y + 1,
        );
        painter.write(
            Pen::LARGE.coloured(ink),
            &format!("×{}", self.held),
            left,
            area.y + 12,
        );
        let x = area.right() - 4 - painter.keys_width(self.key());
        painter.keys(self.key(), x, area.y + 15);
    }

    /// Draws the time left, or that the capsule is armed, or else what it does.
    fn draw_state(&self, painter: &mut Painter) {
        let Self { area, time, .. } = *self;
        let (x, y) = (area.x + 4, area.y + 31);
        let bright = Pen::SMALL.coloured(palette::YELLOW);
        if time.is_running() {
            let seconds = painter
                .texts()
                .counted("bomberman-store.seconds", scene::seconds(time));
            painter.write(bright.right(), &seconds, area.right() - 5, y);
            let gauge = Rect::new(x, y + 3, area.width - 42, 7);
            painter.gauge(
                gauge,
                (time.left(), CAPSULE_TIME.left()),
                palette::SKY,
            );
        } else if self.is_armed {
            painter.record_text(bright, "bomberman-store.armed-short");
            painter.canvas_only(|painter| {
                painter.say(bright, "bomberman-store.armed", x, y)
            });
        } else {
            let name = format!("bomberman-store.{}", self.capsule_name());
            painter.say(Pen::SMALL.coloured(palette::STEEL), &name, x, y);
        }
    }
}
