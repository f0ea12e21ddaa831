//! Records a frame's [`Document`] while the frame is drawn.
//!
//! Text, gauges and keys are recorded by the methods that draw them. A screen
//! adds the structure, by drawing inside a [`Painter::group`] or a
//! [`Painter::button`]. When the host has asked for no document, all of these
//! methods only draw.

use std::mem;

use laberinto_media::picture::{Canvas, Rect, Sprite, Style};

use super::{Content, Document, Node, Painter, Region};

/// Where the next node goes.
#[derive(Default)]
pub(super) struct Recorder {
    /// The region, or `None` while nothing is recorded.
    region: Option<Region>,
    /// The groups that have begun and not ended, the innermost last.
    open: Vec<Node>,
}

impl Recorder {
    /// Records in `region` of the `document`, if there is one.
    pub(super) fn new(document: &Option<Document>, region: Region) -> Self {
        Self { region: document.is_some().then_some(region), open: Vec::new() }
    }
}

impl Painter<'_> {
    /// Whether the host shows a document of this frame.
    pub fn is_described(&self) -> bool {
        self.notes.document.is_some()
    }

    /// Adds a node to the document. `node` is called only if it is needed.
    pub fn record(&mut self, node: impl FnOnce() -> Node) {
        let Recorder { region, open } = &mut self.recorder;
        if let Some((region, document)) =
            region.zip(self.notes.document.as_mut())
        {
            match open.last_mut() {
                Some(group) => group.children.push(node()),
                None => document.nodes_mut(region).push(node()),
            }
        }
    }

    /// Calls `draw`, and records what it draws inside `group`. A group that
    /// stays empty is left out.
    pub fn group<T>(
        &mut self,
        group: impl Into<Node>,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if !self.is_recording() {
            return draw(self);
        }
        self.recorder.open.push(group.into());
        let result = draw(self);
        let group = self.recorder.open.pop();
        if let Some(group) = group.filter(|group| !group.children.is_empty()) {
            self.record(|| group);
        }
        result
    }

    /// Calls `draw`, and records what it draws in `region`.
    pub fn region<T>(
        &mut self,
        region: Region,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.with_recorder(Recorder::new(&self.notes.document, region), draw)
    }

    /// Calls `draw` for a game, which stays a picture. Only what it draws in a
    /// [`Painter::region`] is recorded.
    pub fn game(&mut self, draw: impl FnOnce(&mut Self)) {
        if let Some(document) = &mut self.notes.document {
            document.shows_game = true;
        }
        self.canvas_only(draw);
    }

    /// Calls `draw` for something that only the canvas needs, such as the empty
    /// rows of a table.
    pub fn canvas_only<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.with_recorder(Recorder::default(), draw)
    }

    /// Calls `draw` for something that the canvas has no room for, and only if
    /// there is a document.
    pub fn document_only(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.is_described() {
            self.document_or_canvas(draw);
        }
    }

    /// Calls `draw` for something that must not be seen twice. If there is a
    /// document, it leaves the canvas as it is.
    pub fn document_or_canvas(&mut self, draw: impl FnOnce(&mut Self)) {
        if !self.is_described() {
            return draw(self);
        }
        let spots = self.notes.spots.len();
        let clip = self.canvas.set_clip(Rect::default());
        draw(self);
        self.canvas.set_clip(clip);
        self.notes.spots.truncate(spots);
    }

    /// Draws `sprite` with its top left corner at (`x`, `y`).
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.canvas.draw(sprite, x, y);
        self.record(|| picture_of(sprite, Style::PLAIN));
    }

    /// Draws `sprite` in a `style`, with its middle at `centre`.
    pub fn sprite_centred(
        &mut self,
        sprite: &Sprite,
        centre: (i32, i32),
        style: Style,
    ) {
        self.canvas.draw_centred(sprite, centre, style);
        self.record(|| picture_of(sprite, style));
    }

    /// Records what `area` of the canvas shows now, as a picture of the thing
    /// whose text is called `name`.
    pub fn snapshot(&mut self, area: Rect, name: &str) {
        if self.is_recording() {
            let mut picture = Canvas::new(area.width, area.height);
            picture.paste(self.canvas, -area.x, -area.y, 1);
            let label = self.texts().get(name);
            self.record(|| {
                Node::new(Content::Picture(picture)).labelled(label)
            });
        }
    }

    /// Adds `picture` to the document alone. It shows the thing whose text is
    /// called `name`.
    #[doc(hidden)]
    pub fn record_picture(&mut self, picture: &Canvas, name: &str) {
        let label = self.texts().get(name);
        self.record(|| {
            Node::new(Content::Picture(picture.clone())).labelled(label)
        });
    }

    /// Calls `draw` while `recorder` says where the nodes go.
    fn with_recorder<T>(
        &mut self,
        recorder: Recorder,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = mem::replace(&mut self.recorder, recorder);
        let result = draw(self);
        self.recorder = before;
        result
    }

    /// Whether what is drawn now is recorded.
    pub(super) fn is_recording(&self) -> bool {
        self.recorder.region.is_some()
    }
}

/// A node that shows `sprite` in a `style`, on a transparent ground.
fn picture_of(sprite: &Sprite, style: Style) -> Node {
    let scale = style.scale();
    let mut canvas =
        Canvas::new(sprite.width() * scale, sprite.height() * scale);
    canvas.fill(canvas.bounds(), Content::CLEAR);
    canvas.draw_styled(sprite, 0, 0, style);
    Node::new(Content::Picture(canvas))
}
