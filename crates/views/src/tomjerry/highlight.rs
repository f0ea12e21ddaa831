//! What makes an actor stand out from the house.
//!
//! A person sees a rim round each actor, and a glow on the floor. In high
//! contrast the outline of the actor's [`Role`] replaces both. An agent's
//! observation may be shrunk too far for a rim to show, so there each actor
//! stands on a bright disc.

use std::ptr;

use laberinto_media::picture::palette::{
    CREAM, GREEN, ICE, INK, LIME, PINK, RED, SKY, WHITE,
};
use laberinto_media::picture::{Colour, Sprite, Style};

use super::ART;
use crate::scene::{BoardCanvas, Point, Role};

/// How far under the middle of a cell a shadow lies.
const SHADOW_DROP: i32 = 7;
/// The radius of each disc of a glow, in points.
const GLOW_RADII: [i32; 2] = [24, 17];
/// The radius of the disc in an observation, in points. It leaves the next
/// cell's cheese visible.
const DISC_RADIUS: i32 = 13;
/// How much of a disc's colour is mixed into its actor, out of 255.
const DISC_TINT: u8 = 190;

/// The colours that tell one kind of actor from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Highlight {
    role: Role,
    /// The inner and the outer ring of the rim. A disc has the inner colour.
    rim: [Colour; 2],
    /// The colour of the glow, and the opacity of each of its discs.
    glow: (Colour, u8),
    /// How the actor's own sprite is drawn.
    style: Style,
}

impl Highlight {
    /// Jerry is the only white thing in the house.
    pub(super) const JERRY: Self = Self {
        role: Role::Player,
        rim: [WHITE, WHITE],
        glow: (CREAM, 20),
        style: Style::PLAIN,
    };
    /// Jerry while the Toms cannot see him. The floor shows through him.
    pub(super) const INVISIBLE_JERRY: Self = Self {
        rim: [WHITE, ICE],
        glow: (SKY, 30),
        style: Style::PLAIN.tinted(SKY, 70).faded(120),
        ..Self::JERRY
    };
    /// A Tom who can hurt Jerry.
    pub(super) const TOM: Self = Self {
        role: Role::Danger,
        rim: [PINK, RED],
        glow: (RED, 40),
        style: Style::PLAIN,
    };
    /// A Tom who cannot see Jerry.
    pub(super) const HARMLESS_TOM: Self = Self {
        role: Role::Harmless,
        rim: [LIME, GREEN],
        glow: (GREEN, 24),
        style: Style::PLAIN,
    };
}

/// Draws actors with their highlights.
#[derive(Default)]
pub(super) struct Highlighter {
    /// Whether the picture is an agent's observation.
    pub(super) is_observation: bool,
    /// The rims that have been computed, each with its sprite and its colours.
    rims: Vec<(&'static Sprite, [Colour; 2], Sprite)>,
}

impl Highlighter {
    /// Draws the glow or the disc of an actor at a point. Call it for all the
    /// actors before any is drawn, so that it covers none of them.
    pub(super) fn draw_ground(
        &self,
        board: &mut BoardCanvas,
        highlight: Highlight,
        (x, y): Point,
    ) {
        let (centre, zoom) = (board.camera.pixel((x, y)), board.camera.zoom());
        if self.is_observation {
            let radius = DISC_RADIUS * zoom;
            board.canvas.disc(centre, radius, highlight.rim[0], u8::MAX);
        } else if !board.camera.is_high_contrast() {
            let (colour, opacity) = highlight.glow;
            for radius in GLOW_RADII {
                board.canvas.disc(centre, radius * zoom, colour, opacity);
            }
            let shadow = ART.still("shadow");
            board.actor(shadow, (x, y + SHADOW_DROP), Style::PLAIN);
        }
    }

    /// Draws an actor's `sprite` at `point`, with its rim.
    pub(super) fn draw(
        &mut self,
        board: &mut BoardCanvas,
        highlight: Highlight,
        sprite: &'static Sprite,
        point: Point,
    ) {
        let Highlight { role, rim, mut style, .. } = highlight;
        if self.is_observation {
            style = style.tinted(rim[0], DISC_TINT);
        } else if !board.camera.is_high_contrast() {
            let centre = board.camera.standing(point, sprite);
            board.actor(self.rim(sprite, rim), centre, Style::PLAIN);
        }
        board.standing_actor_as(role, sprite, point, style);
    }

    /// The rim of `sprite` in these `colours`, which is computed only once. A
    /// dark ring outside keeps it apart from pale furniture.
    fn rim(
        &mut self,
        sprite: &'static Sprite,
        colours: [Colour; 2],
    ) -> &Sprite {
        let found = (self.rims.iter())
            .position(|rim| ptr::eq(rim.0, sprite) && rim.1 == colours);
        let index = found.unwrap_or_else(|| {
            let rings = [[colours[0]; 2], [colours[1]; 2], [INK; 2]];
            self.rims.push((sprite, colours, sprite.outline(&rings)));
            self.rims.len() - 1
        });
        &self.rims[index].2
    }
}
