//! Text, panels and key caps: the look that all games and screens share.

mod bar;
mod confetti;
mod describe;
mod document;
mod headless;
mod hints;
mod notes;
mod panels;
mod pen;
mod playfield;
mod spots;
mod surface;
mod text;

use std::mem;

use laberinto_media::picture::{Canvas, Rect, palette};

use describe::Recorder;
pub use document::{Content, Document, Group, Node, Region, TextStyle};
pub use headless::Headless;
pub use hints::Hint;
pub use notes::Notes;
pub use pen::Pen;
pub use playfield::Playfield;
pub use surface::{Context, Surface};

use crate::Texts;
use crate::keys::{Action, Prompt};

/// The canvas that every screen fills. Whole multiples of it are 720p, 1080p,
/// 1440p and 4K.
pub const SCREEN: Rect = Rect::new(0, 0, 640, 360);

/// A line of text on a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Writing {
    /// The characters of the line.
    pub text: String,
    /// The area that its letters cover.
    pub area: Rect,
    /// If it is the label of a key that is offered now, the key's prompt.
    #[doc(hidden)]
    pub prompt: Option<Prompt>,
}

/// What the keys that a painter draws mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyMode {
    /// They work now, and can be tapped.
    Offered,
    /// They will work in a game, so a tap on them now does nothing.
    Described,
    /// They do not work, so no hints are drawn.
    Hidden,
}

/// A canvas, with everything needed to write on it in the player's language.
pub struct Painter<'a> {
    /// The frame being drawn.
    pub canvas: &'a mut Canvas,
    /// The texts, the labels of the keys and the options.
    pub context: Context<'a>,
    /// The frame's text, and the areas that can be tapped.
    notes: &'a mut Notes,
    /// How many rows from the top hold a game's score, which is never dimmed.
    pub lit_rows: i32,
    /// The actions whose keys do something else on this screen, or nothing.
    /// They get no hints.
    pub blocked_actions: Vec<Action>,
    /// How keys are drawn at the moment.
    key_mode: KeyMode,
    /// Whether another screen has been drawn and dimmed, which makes each frame
    /// expensive.
    pub is_over_another: bool,
    /// Whether it draws an online game, whose pause key only opens a menu.
    pub(crate) is_online: bool,
    /// The area of the last hint bar. Its keys do not work under an overlay.
    hint_bar: Rect,
    /// Where in the document the next thing drawn is recorded.
    recorder: Recorder,
}

impl<'a> Painter<'a> {
    /// Creates a painter that draws on `canvas` and records the frame in
    /// `notes`.
    fn new(
        canvas: &'a mut Canvas,
        context: Context<'a>,
        notes: &'a mut Notes,
    ) -> Self {
        Self {
            canvas,
            context,
            recorder: Recorder::new(&notes.document, Region::Body),
            notes,
            lit_rows: 0,
            blocked_actions: Vec::new(),
            key_mode: KeyMode::Offered,
            is_over_another: false,
            is_online: false,
            hint_bar: Rect::default(),
        }
    }

    /// The texts. The reference does not keep the painter borrowed.
    pub fn texts(&self) -> &'a Texts {
        self.context.texts
    }

    /// The step of an animation that advances every `period` ticks, even while
    /// the game is paused. The frame is redrawn when the next step is due.
    pub fn beat(&mut self, period: u32) -> u32 {
        let clock = self.context.clock;
        self.notes.fresh_for =
            self.notes.fresh_for.min(period - clock % period);
        clock / period
    }

    /// Records that the frame shows something on its way between two ticks.
    pub(crate) fn note_movement(&mut self) {
        self.notes.is_moving = true;
        self.notes.fresh_for = 0;
    }

    /// Calls `draw` with key hints turned off, for a game that is only watched.
    pub fn spectate(&mut self, draw: impl FnOnce(&mut Self)) {
        self.with_key_mode(KeyMode::Hidden, draw);
    }

    /// Calls `draw` for hints that tell what keys do in a game, and not on the
    /// present screen.
    pub fn describe_keys(&mut self, draw: impl FnOnce(&mut Self)) {
        self.with_key_mode(KeyMode::Described, draw);
    }

    /// Calls `draw` in `mode`, unless keys are hidden already.
    fn with_key_mode(&mut self, mode: KeyMode, draw: impl FnOnce(&mut Self)) {
        let before = self.key_mode;
        if before != KeyMode::Hidden {
            self.key_mode = mode;
        }
        draw(self);
        self.key_mode = before;
    }

    /// Darkens everything drawn so far, as the background of another screen.
    /// A game's score stays, on the canvas and in the document.
    pub fn dim(&mut self) {
        self.is_over_another = true;
        if let Some(document) = &mut self.notes.document {
            let panel = mem::take(document.nodes_mut(Region::Panel));
            *document = Document::default();
            if self.lit_rows > 0 {
                *document.nodes_mut(Region::Panel) = panel;
            }
        }
        self.canvas.shade(SCREEN.moved(0, self.lit_rows), palette::INK, 170);
        self.canvas.fill(self.hint_bar, palette::INK);
        self.notes
            .writings
            .retain(|writing| writing.area.bottom() <= self.lit_rows);
    }

    /// Covers `area`, and any text in it, with the darkest colour.
    pub fn blank(&mut self, area: Rect) {
        self.forget_text_in(area);
        self.canvas.fill(area, palette::INK);
    }

    /// Darkens `area` enough to write on, but not so much as to hide a sprite.
    pub fn veil(&mut self, area: Rect) {
        self.forget_text_in(area);
        self.canvas.shade(area, palette::INK, 165);
    }

    /// Removes the text that overlaps `area` from the notes, as it is now
    /// covered.
    fn forget_text_in(&mut self, area: Rect) {
        self.notes
            .writings
            .retain(|old| old.area.intersection(area).is_empty());
    }
}
