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
/// At this many seconds the clock turns red, and a clockwork sound starts.
pub(super) const HURRY_SECONDS: u32 = 30;
/// The clock of a bonus stage turns red at this many seconds. The whole stage
/// lasts no longer than [`HURRY_SECONDS`].
const BONUS_HURRY_SECONDS: u32 = 10;
/// How much of a box its icon takes from its value.
const ICON_WIDTH: i32 = 18;

/// One labelled value on the panel.
pub(super) struct Stat {
    /// The name of the label's message.
    label: &'static str,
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
    pub(super) fn new(
        label: &'static str,
        icon: &'static str,
        width: i32,
        value: &dyn ToString,
    ) -> Self {
        Self {
            label,
            icon: Some(icon),
            width,
            value: value.to_string(),
            colour: palette::WHITE,
        }
    }

    /// Creates the stat of a `score`, which has no icon.
    pub(super) fn score(score: u32, texts: &Texts) -> Self {
        let stat =
            Self::new("bomberman-panel.score", "", 102, &texts.number(score));
        Self { icon: None, ..stat.coloured(palette::YELLOW) }
    }

    /// Changes the value's colour.
    pub(super) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Changes the value's colour if `condition` is true.
    pub(super) fn coloured_if(self, condition: bool, colour: Colour) -> Self {
        if condition { self.coloured(colour) } else { self }
    }

    /// Draws the stat in a box that starts at column `x`.
    fn draw(&self, painter: &mut Painter, x: i32) {
        let well = draw_well(painter, self.label, x, self.width);
        let middle = well.centre();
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
            well.width - 8 - self.icon.map_or(0, |_| ICON_WIDTH),
        );
    }
}

/// Draws an empty box of this `width` from column `x`, under the message called
/// `label`. Returns the area of the box.
pub(super) fn draw_well(
    painter: &mut Painter,
    label: &str,
    x: i32,
    width: i32,
) -> Rect {
    let well = Rect::new(x, 17, width - 3, 24);
    painter.say(Pen::SMALL.centred(), label, well.centre().0, 3);
    painter.canvas.fill_rounded(well.moved(0, 1), 4, palette::SLATE);
    painter.canvas.fill_rounded(well, 4, palette::INK);
    well
}

/// Draws `stats` side by side from the left. Returns the column after them.
pub(super) fn draw_stats(painter: &mut Painter, stats: &[Stat]) -> i32 {
    stats.iter().fold(6, |x, stat| {
        painter.group(Group::Line, |painter| stat.draw(painter, x));
        x + stat.width
    })
}

/// Draws the panel for `round`, which may be the one that has just ended.
pub(super) fn draw(painter: &mut Painter, game: &Story, round: &Round) {
    draw_strip(painter, World::of(game, round));
    let stats = stats(game, round, painter.texts());
    painter.region(Region::Panel, |painter| {
        painter.group(Group::Strip, |painter| draw_stats(painter, &stats));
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
        Stat::new("bomberman-panel.lives", "bomber.face", 56, &status.lives),
        Stat::score(status.score, texts),
        Stat::new("bomberman-panel.time", "icon.clock", 76, &seconds)
            .coloured_if(seconds <= hurry, palette::RED),
        Stat::new("bomberman-panel.stage", "icon.flag", 56, &stage),
        Stat::new(
            "bomberman-panel.enemies",
            "icon.enemy",
            64,
            &round.enemies().len(),
        )
        .coloured_if(round.enemies().is_empty(), palette::LIME),
        Stat::new(
            "bomberman-panel.bombs",
            "icon.bomb",
            80,
            &format!("{spare}/{}", kit.bombs),
        ),
        Stat::new("bomberman-panel.range", "icon.range", 56, &kit.range),
        Stat::new("bomberman-panel.speed", "icon.speed", 60, &kit.gear()),
        Stat::new("bomberman-panel.wallpass", "icon.wallpass", 68, &wallpass)
            .coloured_if(!kit.wallpass, palette::STEEL),
    ]
}
