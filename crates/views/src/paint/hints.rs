//! Pictures of keys, each with a label that says what it does.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_rules::Button;

use super::{Content, Group, KeyMode, Node, Painter, Pen, SCREEN};
use crate::assets::ART;
use crate::keys::{Action, KeyCap, Prompt, Tap};

/// The height of a key cap, which is also its minimum width.
const CAP_HEIGHT: i32 = 13;
/// The gap between a key cap and its label.
const LABEL_GAP: i32 = 3;
/// The gap between one hint and the next.
const HINT_GAP: i32 = 12;
/// The height of each row of the bar at the bottom of a screen.
const BAR_ROW_HEIGHT: i32 = 19;

/// Keys, and the name of the text that says what they do.
#[derive(Clone, Copy, Debug)]
pub struct Hint(pub Prompt, pub &'static str);

impl Hint {
    /// The keys that steer.
    pub const MOVE: Self = Self(Prompt::Steer, "hint-move");
    /// The swipes that steer on a touch screen.
    pub const SWIPE: Self = Self(Prompt::Swipe, "hint-also-move");
    /// The key that pauses.
    pub const PAUSE: Self = Self::of(Action::Pause, "hint-pause");
    /// The key that opens the manual.
    pub const MANUAL: Self = Self::of(Action::Manual, "manual");
    /// The key that opens the Top 10.
    pub const SCORES: Self = Self::of(Action::Scores, "top");
    /// The key that runs a practice game backwards.
    pub const REWIND: Self = Self::of(Action::Rewind, "action.rewind");
    /// The key that restarts.
    pub const RESTART: Self = Self::of(Action::Restart, "restart");
    /// The key that closes the game.
    pub const LEAVE: Self = Self::of(Action::Quit, "leave");
    /// The same key, in a game that it ends for good.
    pub const END: Self = Self::of(Action::Quit, "hint-end");
    /// The key that turns sound off and on.
    pub const SOUND: Self = Self::of(Action::Mute, "hint-sound");
    /// The key that turns full screen on and off.
    pub const FULLSCREEN: Self =
        Self::of(Action::Fullscreen, "hint-fullscreen");
    /// The keys that move a list's cursor.
    pub const CHOOSE: Self = Self(Prompt::UP_DOWN, "hint-choose");
    /// The key that selects the item under the cursor.
    pub const ACCEPT: Self = Self(Prompt::CONFIRM, "hint-accept");
    /// The key that closes a screen.
    pub const BACK: Self = Self(Prompt::BACK, "hint-back");

    /// The second keys that steer, in a game that uses these `buttons`.
    pub const fn also_move(buttons: &'static [Button]) -> Self {
        Self(Prompt::AlsoSteer(buttons), "hint-also-move")
    }

    /// The key of `action`, with the text called `name`.
    pub const fn of(action: Action, name: &'static str) -> Self {
        Self(Prompt::Action(action), name)
    }
}

impl Painter<'_> {
    /// The `hints` for which the last used device has a control.
    pub fn usable(&self, hints: &[Hint]) -> Vec<Hint> {
        let is_usable = |hint: &Hint| {
            hint.0 == Prompt::Nothing || !self.caps(hint.0).is_empty()
        };
        hints
            .iter()
            .copied()
            .filter(|hint| self.key_mode != KeyMode::Hidden && is_usable(hint))
            .map(|hint| match hint.0 {
                Prompt::Action(Action::Pause) if self.is_online => {
                    Hint(hint.0, "online.menu-caption")
                }
                _ => hint,
            })
            .collect()
    }

    /// Draws the keys of `prompt` side by side from (`x`, `y`), and returns the
    /// column after them.
    pub fn keys(&mut self, prompt: Prompt, mut x: i32, y: i32) -> i32 {
        for KeyCap { label, is_button, tap } in self.caps(prompt) {
            let cap = Rect::new(x, y, cap_width(&label), CAP_HEIGHT);
            if let Some(tap) = tap {
                self.spot(cap, tap);
            }
            let (radius, face) = if is_button {
                (5, button_colour(&label))
            } else {
                (2, palette::MIST)
            };
            self.canvas.fill_rounded(cap, radius, palette::SLATE);
            self.canvas.fill_rounded(
                Rect { height: CAP_HEIGHT - 2, ..cap },
                radius,
                face,
            );
            self.canvas_only(|painter| painter.print_on_cap(&label, cap));
            if self.describes_keys() {
                self.record(|| Node::new(Content::Key(label)));
            }
            if self.key_mode == KeyMode::Offered
                && let Some(writing) = self.notes.writings.last_mut()
            {
                writing.prompt = Some(prompt);
            }
            x = cap.right() + 1;
        }
        x
    }

    /// What a tap on the first key of `prompt` does, if that key works now.
    pub fn tap_of(&self, prompt: Prompt) -> Option<Tap> {
        self.caps(prompt).first()?.tap
    }

    /// The width of what [`Painter::keys`] draws.
    pub fn keys_width(&self, prompt: Prompt) -> i32 {
        self.caps(prompt).iter().map(|cap| cap_width(&cap.label) + 1).sum()
    }

    /// The width of what [`Painter::hints`] draws.
    pub fn hints_width(&self, hints: &[Hint]) -> i32 {
        let width = |&Hint(prompt, name): &Hint| {
            self.keys_width(prompt)
                + LABEL_GAP
                + Pen::SMALL.font().width(&self.texts().get(name))
                + HINT_GAP
        };
        self.usable(hints).iter().map(width).sum::<i32>() - HINT_GAP
    }

    /// Draws `hints` in a row from (`x`, `y`).
    pub fn hints(&mut self, hints: &[Hint], mut x: i32, y: i32) {
        for Hint(prompt, name) in self.usable(hints) {
            let draw = |painter: &mut Self| {
                let x = painter.keys(prompt, x, y) + LABEL_GAP;
                painter.say(Pen::SMALL, name, x, y)
            };
            let words = if prompt == Prompt::Nothing || self.describes_keys() {
                self.group(Group::Line, draw)
            } else {
                self.canvas_only(draw)
            };
            if let [KeyCap { tap: Some(tap), .. }] = self.caps(prompt)[..] {
                self.spot(words, tap);
            }
            x = words.right() + HINT_GAP;
        }
    }

    /// Draws a dark bar along the bottom of the screen, with `hints`.
    pub fn hint_bar(&mut self, hints: &[Hint]) {
        self.hint_bar_before_game(&[], hints);
    }

    /// Draws the bar with one more row, which describes the keys `in_game`
    /// above `hints`.
    pub fn hint_bar_before_game(&mut self, in_game: &[Hint], hints: &[Hint]) {
        self.document_or_canvas(|painter| {
            painter.draw_bar(1 + i32::from(!in_game.is_empty()));
            painter.describe_keys(|painter| painter.bar_row(in_game, 2));
            painter.bar_row(hints, 1);
        });
        if self.key_mode == KeyMode::Offered {
            self.offer(hints);
        }
    }

    /// Whether the document shows the keys that are drawn now. For a finger, it
    /// has buttons in place of those that work on this screen.
    fn describes_keys(&self) -> bool {
        self.key_mode == KeyMode::Described || !self.context.keys.is_touch()
    }

    /// Draws an empty bar with room for this many `rows`.
    fn draw_bar(&mut self, rows: i32) {
        let height = BAR_ROW_HEIGHT * rows + 1;
        let bar = Rect { y: SCREEN.height - height, height, ..SCREEN };
        self.blank(bar);
        self.hint_bar = bar;
        self.canvas.fill(Rect { height: 1, ..bar }, palette::DUSK);
    }

    /// Draws `hints` in a `row` of the bar, counted from 1 at the bottom.
    fn bar_row(&mut self, hints: &[Hint], row: i32) {
        let x = (SCREEN.width - self.hints_width(hints)) / 2;
        let y = SCREEN.height + 3 - row * BAR_ROW_HEIGHT;
        self.group(Group::Hints, |painter| painter.hints(hints, x, y));
    }

    /// The keys or buttons of `prompt`, on the device last used.
    fn caps(&self, prompt: Prompt) -> Vec<KeyCap> {
        let is_offered = self.key_mode == KeyMode::Offered;
        if let Prompt::Action(action) = prompt
            && is_offered
            && self.blocked_actions.contains(&action)
        {
            return Vec::new();
        }
        let mut caps = self.context.keys.caps(prompt, self.texts());
        if !is_offered {
            caps.iter_mut().for_each(|cap| cap.tap = None);
        }
        caps
    }

    /// Writes `label` on a key `cap`. The font's comma and full stop are too
    /// small to read alone, so bolder pictures of them are drawn on top.
    fn print_on_cap(&mut self, label: &str, cap: Rect) {
        let pen = Pen::SMALL.coloured(palette::INK).centred();
        self.write(pen, label, cap.centre().0, cap.y - 1);
        let sprite = match label {
            "," => "key.comma",
            "." => "key.full-stop",
            _ => return,
        };
        self.canvas.draw(ART.still(sprite), cap.x + 4, cap.y + 4);
    }
}

/// The colour of the pad's button with `label` on it.
fn button_colour(label: &str) -> Colour {
    match label {
        "A" => palette::LIME,
        "B" => palette::PINK,
        "X" => palette::SKY,
        "Y" => palette::YELLOW,
        _ => palette::MIST,
    }
}

/// How wide a key with `label` on it is.
fn cap_width(label: &str) -> i32 {
    (Pen::SMALL.font().width(label) + 6).max(CAP_HEIGHT)
}
