//! The panel over the board: lives, score, time, stage, enemies and powers.

use laberinto_media::picture::{Colour, Rect, Style, palette};
use laberinto_rules::Game;
use laberinto_rules::bomberman::{Round, Story};

use super::ART;
use super::world::World;
use crate::paint::{Group, Painter, Pen, Region, SCREEN};
use crate::{Texts, scene};

/// The panel's height, in pixels.
pub(super) const HEIGHT: i32 = 48;
/// The clock turns red at this many seconds.
const HURRY_SECONDS: u32 = 30;
/// The clock of a bonus stage turns red at this many seconds. The whole stage
/// lasts no longer than [`HURRY_SECONDS`].
const BONUS_HURRY_SECONDS: u32 = 10;

/// One labelled value on the panel.
struct Stat {
    /// The name of the label's message, without `bomberman-panel.`.
    name: &'static str,
    /// The name of the icon's sprite, if there is one.
    icon: Option<&'static str>,
    /// The width of the box, in pixels.
    width: i32,
    value: String,
    /// The colour of the value.
    colour: Colour,
}

impl Stat {
    /// Creates a stat with an `icon` and a white value.
    fn new(
        name: &'static str,
        icon: &'static str,
        width: i32,
        value: &dyn ToString,
    ) -> Self {
        Self {
            name,
            icon: Some(icon),
            width,
            value: value.to_string(),
            colour: palette::WHITE,
        }
    }

    /// Changes the value's colour if `condition` is true.
    fn coloured_if(self, condition: bool, colour: Colour) -> Self {
        if condition { Self { colour, ..self } } else { self }
    }

    /// Draws the stat in a box that starts at column `x`.
    fn draw(&self, painter: &mut Painter, x: i32) {
        let well = Rect::new(x, 17, self.width - 3, 24);
        let middle = well.centre();
        let name = format!("bomberman-panel.{}", self.name);
        painter.say(Pen::SMALL.centred(), &name, middle.0, 3);
        painter.canvas.fill_rounded(well.moved(0, 1), 4, palette::SLATE);
        painter.canvas.fill_rounded(well, 4, palette::INK);
        if let Some(icon) = self.icon {
            painter.sprite_centred(
                ART.still(icon),
                (well.x + 12, middle.1),
                Style::PLAIN,
            );
        }
        painter.write_within(
            Pen::LARGE.right().coloured(self.colour),
            &self.value,
            (well.right() - 6, well.y + 3),
            well.width - 8,
        );
    }
}

/// Draws the panel for `round`, which may be the one that has just ended.
pub(super) fn draw(painter: &mut Painter, game: &Story, round: &Round) {
    draw_strip(painter, World::of(game, round));
    let stats = stats(game, round, painter.texts());
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Strip, |painter| {
            let mut x = 6;
            for stat in stats {
                painter.group(Group::Line, |painter| stat.draw(painter, x));
                x += stat.width;
            }
        });
    });
}

/// Draws the panel's background, with a line in the colour of `world`.
pub(super) fn draw_strip(painter: &mut Painter, world: &World) {
    painter.lit_rows = HEIGHT;
    let strip = Rect { height: HEIGHT, ..SCREEN };
    painter.canvas.fill(strip, palette::DUSK);
    painter.canvas.fill(Rect { height: 1, ..strip }, palette::SLATE);
    painter
        .canvas
        .fill(Rect { y: HEIGHT - 3, height: 2, ..strip }, world.accent);
    painter
        .canvas
        .fill(Rect { y: HEIGHT - 1, height: 1, ..strip }, palette::INK);
}

/// The panel's stats, from left to right.
fn stats(game: &Story, round: &Round, texts: &Texts) -> [Stat; 9] {
    let (status, kit) = (game.status(), game.kit());
    let seconds = scene::seconds(round.clock());
    let stage = if round.is_bonus() {
        "★".to_owned()
    } else {
        round.stage().to_string()
    };
    let hurry =
        if round.is_bonus() { BONUS_HURRY_SECONDS } else { HURRY_SECONDS };
    let spare = round.spare_bombs(kit);
    let wallpass = texts.get(if kit.wallpass { "yes" } else { "no" });

    [
        Stat::new("lives", "bomber.face", 56, &status.lives),
        Stat {
            icon: None,
            colour: palette::YELLOW,
            ..Stat::new("score", "", 102, &texts.number(status.score))
        },
        Stat::new("time", "icon.clock", 76, &seconds)
            .coloured_if(seconds <= hurry, palette::RED),
        Stat::new("stage", "icon.flag", 56, &stage),
        Stat::new("enemies", "icon.enemy", 64, &round.enemies().len())
            .coloured_if(round.enemies().is_empty(), palette::LIME),
        Stat::new("bombs", "icon.bomb", 80, &format!("{spare}/{}", kit.bombs)),
        Stat::new("range", "icon.range", 56, &kit.range),
        Stat::new("speed", "icon.speed", 60, &kit.gear()),
        Stat::new("wallpass", "icon.wallpass", 68, &wallpass)
            .coloured_if(!kit.wallpass, palette::STEEL),
    ]
}
