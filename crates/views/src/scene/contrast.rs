//! High contrast: a flat, dark floor, walls with a bright edge, and an outline
//! around everything that matters.
//!
//! A view only says what each thing is. It paints its ground through
//! [`BoardCanvas::ground`], and gives a [`Role`] to its actors and prizes. The
//! camera knows whether the player wants high contrast. If not, everything here
//! draws the plain art.

use laberinto_media::picture::palette::{
    ICE, INK, MIST, NIGHT, RED, STEEL, WHITE, YELLOW,
};
use laberinto_media::picture::{Colour, Emphasis, Ring, Sprite, Style};
use laberinto_rules::board::Cell;

use super::{BoardCanvas, Point};

/// How much of a board's own colour is in the wash of its walls, out of 255.
const WASH_ACCENT: u8 = 64;
/// How much of a board's own colour is in the edge of its walls, out of 255.
const EDGE_ACCENT: u8 = 110;
/// How strongly the walls are washed, out of 255. The wash lifts dark walls off
/// the floor.
const WASH_AMOUNT: u8 = 76;
/// How much the lightest walls are dimmed, out of 255, so that every outline is
/// brighter than they are.
const DIMMING: u8 = 112;
/// The colour that is mixed into a breakable wall, and how much of it.
const BREAKABLE_TINT: (Colour, u8) = (WHITE, 68);
/// The colour that is mixed into an unbreakable wall, and how much of it.
const UNBREAKABLE_TINT: (Colour, u8) = (NIGHT, 220);

/// What a thing on the board means to the player. It decides the outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The character that the player steers: the thickest outline, solid.
    Player,
    /// An enemy, or anything else that can kill: a striped outline.
    Danger,
    /// An enemy that cannot hurt the player for now: a thin outline.
    Harmless,
    /// Something to collect or to reach: a thin outline.
    Prize,
}

impl Role {
    /// The rings of the outline, from the innermost outwards. The dark one on
    /// the outside keeps it apart from a light wall or from another outline.
    const fn rings(self) -> &'static [Ring] {
        match self {
            Self::Player => &[[WHITE; 2], [WHITE; 2], [WHITE; 2], [INK; 2]],
            Self::Danger => &[[YELLOW, RED], [YELLOW, RED], [INK; 2]],
            Self::Harmless => &[[ICE; 2], [INK; 2], [INK; 2]],
            Self::Prize => &[[YELLOW; 2], [INK; 2]],
        }
    }
}

impl BoardCanvas<'_> {
    /// Paints the `floor` and then the `walls`. In high contrast the floor is
    /// one flat colour, and the walls get a bright edge with a hint of the
    /// board's `accent`.
    pub(crate) fn ground(
        &mut self,
        accent: Colour,
        floor: impl FnOnce(&mut Self),
        walls: impl FnOnce(&mut Self),
    ) {
        if !self.camera.is_high_contrast() {
            floor(self);
            return walls(self);
        }
        let window = self.camera.window();
        self.canvas.fill(window, Emphasis::BARE_FLOOR);
        walls(self);
        let emphasis = Emphasis {
            floor: INK,
            edge: MIST.mix(STEEL, 128).mix(accent, EDGE_ACCENT),
            dimming: DIMMING,
            wash: STEEL.mix(accent, WASH_ACCENT),
            wash_amount: WASH_AMOUNT,
        };
        self.canvas.emphasise(window, emphasis);
    }

    /// Marks the wall that has just been painted in `cell`, on a board where
    /// only some walls break. In high contrast a breakable wall is a light
    /// block with a gap all around, and any other wall is dark and plain.
    pub(crate) fn mark_wall(&mut self, cell: Cell, is_breakable: bool) {
        if !self.camera.is_high_contrast() {
            return;
        }
        let area = self.camera.pixels(self.camera.square(cell));
        let (tint, amount) =
            if is_breakable { BREAKABLE_TINT } else { UNBREAKABLE_TINT };
        self.canvas.recolour(area, |colour| {
            if Emphasis::is_bare(colour) {
                colour
            } else {
                colour.mix(tint, amount)
            }
        });
        if is_breakable {
            self.canvas.outline(area, Emphasis::BARE_FLOOR);
        }
    }

    /// Draws a wall that is not part of the [`ground`](Self::ground), because
    /// it appears during play. High contrast lifts it off the floor too.
    pub(crate) fn late_wall(&mut self, sprite: &Sprite, cell: Cell) {
        let style = if self.camera.is_high_contrast() {
            Style::PLAIN.tinted(STEEL, WASH_AMOUNT)
        } else {
            Style::PLAIN
        };
        self.actor(sprite, self.camera.middle(cell), style);
    }

    /// Draws an [`actor`](Self::actor) with the outline of its `role`.
    pub(crate) fn actor_as(
        &mut self,
        role: Role,
        sprite: &Sprite,
        point: Point,
        style: Style,
    ) {
        self.actor(sprite, point, style);
        // The outline comes second, or the sprite's shadow would darken it.
        if let Some(outline) = self.outline(role, sprite) {
            self.actor(&outline, point, Style::PLAIN);
        }
    }

    /// Like [`put`](Self::put), but with the outline of a `role`.
    pub(crate) fn put_as(
        &mut self,
        role: Role,
        sprite: &Sprite,
        (x, y): Point,
        style: Style,
    ) {
        self.put(sprite, (x, y), style);
        if let Some(outline) = self.outline(role, sprite) {
            let margin = (outline.width() - sprite.width()) / 2;
            self.put(&outline, (x - margin, y - margin), style);
        }
    }

    /// Draws a [`standing_actor`](Self::standing_actor) with the outline of its
    /// `role`.
    pub(crate) fn standing_actor_as(
        &mut self,
        role: Role,
        sprite: &Sprite,
        point: Point,
        style: Style,
    ) {
        self.actor_as(role, sprite, self.camera.standing(point, sprite), style);
    }

    /// Draws only the outline of a [`standing_actor`](Self::standing_actor).
    /// Use it for a hollow sprite, and draw what is inside afterwards.
    pub(crate) fn outline_standing(
        &mut self,
        role: Role,
        sprite: &Sprite,
        point: Point,
    ) {
        if let Some(outline) = self.outline(role, sprite) {
            let point = self.camera.standing(point, sprite);
            self.actor(&outline, point, Style::PLAIN);
        }
    }

    /// Draws only the outline of a [`tile`](Self::tile), on each of `cells`.
    /// Draw the tiles afterwards, so that those that touch share one outline.
    pub(crate) fn outline_tiles(
        &mut self,
        role: Role,
        sprite: &Sprite,
        cells: impl IntoIterator<Item = Cell>,
    ) {
        if let Some(outline) = self.outline(role, sprite) {
            cells.into_iter().for_each(|cell| self.tile(&outline, cell));
        }
    }

    /// The outline of `sprite` in a `role`, or `None` without high contrast.
    fn outline(&self, role: Role, sprite: &Sprite) -> Option<Sprite> {
        self.camera.is_high_contrast().then(|| sprite.outline(role.rings()))
    }
}
