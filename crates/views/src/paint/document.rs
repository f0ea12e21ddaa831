//! A frame as data: its text, pictures and choices, with no positions.
//!
//! A phone cannot show 640 pixels large enough to read. So a host may ask the
//! painter to *describe* each frame while it draws it, and then lay out the
//! description in its own way, as the web page does with HTML. A screen is
//! still written once: whatever it writes or offers is recorded.

use laberinto_media::picture::{Canvas, Colour};
use serde::Serialize;

use crate::keys::Tap;

/// The description of one frame.
#[derive(Clone, Default, PartialEq)]
pub struct Document {
    /// The nodes of each region, in the order of [`Region::ALL`].
    regions: [Vec<Node>; Region::ALL.len()],
    /// Whether the canvas shows a game, which only its pixels can describe.
    pub shows_game: bool,
}

impl Document {
    /// The nodes of `region`, in reading order.
    pub fn nodes(&self, region: Region) -> &[Node] {
        &self.regions[region as usize]
    }

    /// The nodes of `region`, to change them.
    pub(super) fn nodes_mut(&mut self, region: Region) -> &mut Vec<Node> {
        &mut self.regions[region as usize]
    }

    /// Every node of every region, each before its children.
    pub fn walk(&self) -> Vec<&Node> {
        self.regions.iter().flatten().flat_map(Node::walk).collect()
    }
}

/// A part of a document that the host places on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Region {
    /// The screen's main content, which may scroll.
    Body,
    /// The buttons that are always within reach, such as Back.
    Bar,
    /// A game's score, lives and clock.
    Panel,
    /// What stands beside a game's board: the store, or the players' cards.
    Store,
    /// A few words over a game's board.
    News,
    /// What a game shows in place of its board, such as a stage's card.
    Card,
    /// Passing lines about the other people in an online room.
    Feed,
    /// A message over everything else.
    Notice,
}

impl Region {
    /// Every region.
    pub const ALL: [Self; 8] = [
        Self::Body,
        Self::Bar,
        Self::Panel,
        Self::Store,
        Self::News,
        Self::Card,
        Self::Feed,
        Self::Notice,
    ];
}

/// One element of a document.
#[derive(Clone, PartialEq)]
pub struct Node {
    /// What it is.
    pub content: Content,
    /// Its name for a screen reader, if it has no words of its own.
    pub label: Option<String>,
    /// Whether the screen's cursor is on it.
    pub is_chosen: bool,
    /// What is inside a group or a button.
    pub children: Vec<Self>,
}

impl Node {
    /// A node with no label and no children.
    pub const fn new(content: Content) -> Self {
        Self { content, label: None, is_chosen: false, children: Vec::new() }
    }

    /// This node, with a `label` for screen readers.
    pub fn labelled(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    /// This node, with the cursor on it if `is_chosen`.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    /// This node and all that is inside it, each before its children.
    pub fn walk(&self) -> Vec<&Self> {
        let inside = self.children.iter().flat_map(Self::walk);
        [self].into_iter().chain(inside).collect()
    }

    /// Its label, or else the first text in it.
    pub fn name(&self) -> Option<&str> {
        match (&self.label, &self.content) {
            (Some(text), _) | (_, Content::Text(text, ..)) => Some(text),
            _ => self.children.iter().find_map(Self::name),
        }
    }

    /// What a tap on it does, if it is a button.
    pub const fn tap(&self) -> Option<Tap> {
        match self.content {
            Content::Button(tap) => Some(tap),
            _ => None,
        }
    }
}

impl From<Group> for Node {
    fn from(group: Group) -> Self {
        Self::new(Content::Group(group))
    }
}

impl From<Tap> for Node {
    fn from(tap: Tap) -> Self {
        Self::new(Content::Button(tap))
    }
}

/// What a node is.
#[derive(Clone, PartialEq)]
pub enum Content {
    /// A line or a paragraph.
    Text(String, TextStyle, Colour),
    /// The label of a key, or of a pad's button.
    Key(String),
    /// A picture. Its pixels of the colour [`Content::CLEAR`] are transparent.
    Picture(Canvas),
    /// A bar that is filled to this percentage.
    Gauge(u32),
    /// Its children, laid out in this way.
    Group(Group),
    /// Its children, as one target.
    Button(Tap),
    /// A slider, which sets a number.
    Slider {
        /// The number of the choice that it belongs to.
        choice: usize,
        /// Its position, from 0 to `max`.
        value: u32,
        /// Its last position.
        max: u32,
    },
    /// A box in which the player types.
    Field {
        /// What has been typed so far.
        text: String,
        /// Whether the next letter replaces the whole text.
        is_selected: bool,
    },
}

impl Content {
    /// The colour that stands for transparency. The palette has no pure black.
    pub const CLEAR: Colour = Colour(0);
}

/// The kinds of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextStyle {
    /// The title of a screen, or of a part of it.
    Heading,
    /// A choice, a name or a score.
    Large,
    /// Running text.
    Small,
    /// Lines of a file, whose columns must line up.
    Code,
}

/// The ways to lay out the children of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    /// Side by side.
    Line,
    /// One under another.
    Stack,
    /// Side by side, on a plate.
    Card,
    /// A name, and the control that changes its value, on a plate.
    Setting,
    /// A value, between the two buttons that change it.
    Stepper,
    /// Wide items, in as many columns as fit.
    List,
    /// Small items of one size, side by side, in as many rows as they need.
    Strip,
    /// A strip of buttons, of which one is selected.
    Tabs,
    /// Large buttons, each with a picture and some words.
    Posters,
    /// Letters, ten to a row.
    Letters,
    /// What stands above the rest, or beside it on a wide screen.
    Aside,
    /// Advice that stays in view while the rest scrolls.
    Advice,
    /// Keys, with what each does.
    Hints,
}
