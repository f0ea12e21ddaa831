//! Draws the rebinding screen: its rows, its line of advice and its hints.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::Texts;
use laberinto_views::keys::{
    Action, Command, Key, KeyLabels, PadButton, Prompt, Tap,
};
use laberinto_views::paint::{Group, Hint, Node, Painter, Pen, SCREEN};
use laberinto_views::scene;

use super::{
    CLEAR_BUTTON, CLEAR_KEY, Item, Outcome, Rebinding, TAP_ALTERNATE, TAP_CLEAR,
};
use crate::cabinet::Cabinet;
use crate::input::{Bindable, Bindings, Control, action_name};
use crate::screens::widgets::{ROW, Row};

/// The keys that work here, while it is not waiting.
const HINTS: &[Hint] =
    &[Hint(Prompt::ARROWS, "hint-choose"), Hint::ACCEPT, Hint::BACK];
/// The key that clears the alternate under the cursor.
const CLEAR: Hint =
    Hint(Prompt::Fixed(&[CLEAR_KEY], &[CLEAR_BUTTON]), "rebind.clear");
/// How much of the panel's height is not rows.
const MARGINS: i32 = 96;
/// The width of the box that shows a control.
const BOX_WIDTH: i32 = 58;
/// The width of the cross that clears an alternate.
const CROSS_WIDTH: i32 = 13;

impl<C: Bindable> Rebinding<C> {
    /// Draws the whole screen.
    pub(super) fn draw_panel(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let (texts, bindings) = (&cabinet.texts, self.bindings(cabinet));
        let height = MARGINS + ROW * self.depth as i32;
        let panel = SCREEN.centred(624, height).moved(0, 13);
        let row = |item| Row::new(name_of(item, texts));
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, self.name, panel.centre().0, panel.y + 10);
        let rows = panel.inset(7).moved(0, 29);
        painter.group(Group::List, |painter| {
            for (index, item, area) in self.list.lay_out(rows, 2) {
                let Item::Bind(action) = item else { continue };
                let is_chosen = item == self.list.current();
                let row = row(item).left_aligned();
                painter.canvas_only(|painter| {
                    row.draw(painter, area, index, is_chosen)
                });
                painter.group(Group::Setting, |painter| {
                    painter.record(|| Pen::LARGE.node(&name_of(item, texts)));
                    self.draw_controls(painter, area, index, action, &bindings);
                });
            }
        });
        self.list.draw_strip(painter, panel.bottom() - 28, row);
        painter.group(Group::Advice, |painter| {
            let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
            let advice = self.advice(&bindings, texts);
            painter.write(pen, &advice, panel.centre().0, panel.bottom() - 48);
        });
        painter.hint_bar(&self.hints(cabinet));
    }

    /// Draws the two controls of `action` at the right of its `row`, which is
    /// the one at `index`.
    fn draw_controls(
        &self,
        painter: &mut Painter,
        row: Rect,
        index: usize,
        action: Action,
        bindings: &Bindings<C>,
    ) {
        let x = row.right() - CROSS_WIDTH;
        let cross = Rect { x, width: CROSS_WIDTH, ..row };
        let second = Rect { x: x - BOX_WIDTH, width: BOX_WIDTH, ..row };
        let first = second.moved(-BOX_WIDTH, 0);
        let alternate = bindings.alternate(action);
        let cursor = (self.list.current() == Item::Bind(action))
            .then_some(self.is_on_alternate);
        let control = bindings.control(action);
        let boxes = [(first, control, false), (second, alternate, true)];
        for (area, control, is_alternate) in boxes {
            let number = index + if is_alternate { TAP_ALTERNATE } else { 0 };
            let tap = Tap::Choice(number, Some(Command::Confirm));
            let is_chosen = cursor == Some(is_alternate);
            painter.button(area, tap, is_chosen, |painter| {
                self.draw_box(painter, area, control, is_chosen);
            });
        }
        if alternate.is_some() {
            let tap = Tap::Choice(TAP_CLEAR + index, None);
            painter.spot(cross, tap);
            let button = Node::from(tap).labelled(painter.texts().get(CLEAR.1));
            painter.group(button, |painter| {
                painter.write(
                    Pen::SMALL.centred(),
                    "×",
                    cross.centre().0,
                    row.y + 3,
                );
            });
        }
    }

    /// Draws a box with the label of `control`, or with a plus sign if there is
    /// none.
    fn draw_box(
        &self,
        painter: &mut Painter,
        area: Rect,
        control: Option<C>,
        is_chosen: bool,
    ) {
        let label = match control {
            _ if is_chosen && self.waiting.is_running() => "?".into(),
            Some(control) => control.label(painter.texts()),
            None => "+".into(),
        };
        let (rim, ink) = match (is_chosen, control) {
            (true, _) => (palette::YELLOW, palette::YELLOW),
            (false, Some(_)) => (palette::SLATE, palette::WHITE),
            (false, None) => (palette::DUSK, palette::STEEL),
        };
        painter.canvas.fill_rounded(area.inset(1), 3, rim);
        painter.canvas.fill_rounded(area.inset(2), 2, palette::INK);
        let pen = Pen::SMALL.centred().coloured(ink);
        painter.write(pen, &label, area.centre().0, area.y + 3);
    }

    /// The line under the actions, which says what to do or what was done.
    fn advice(&self, bindings: &Bindings<C>, texts: &Texts) -> String {
        if self.waiting.is_running() {
            return texts.counted("rebind.ask", scene::seconds(self.waiting));
        }
        let about = |name, action: Action| {
            let key = bindings.control(action).map(|key| key.label(texts));
            let (action, key) =
                (name_of(Item::Bind(action), texts), key.unwrap_or_default());
            texts.with(name, &[("action", &action), ("key", &key)])
        };
        let shared = bindings.shared_buttons().next().map(Action::Press);
        match (self.outcome, self.list.current(), shared) {
            (Some(Outcome::Swapped(own)), ..) => about("rebind.swapped", own),
            (Some(Outcome::Taken(own)), ..) => about("rebind.taken", own),
            (Some(Outcome::Refused(own)), ..) => about("rebind.refused", own),
            (_, Item::LeftHand, _) => texts.get("rebind.left-hand-note"),
            (_, Item::Bind(Action::Move(_)), Some(shared)) => {
                about("rebind.shared", shared)
            }
            _ => texts.get("rebind.advice"),
        }
    }

    /// The keys that work now. While waiting for a control, the key for going
    /// back works only if it cannot be bound.
    fn hints(&self, cabinet: &Cabinet) -> Vec<Hint> {
        let back = match cabinet.controls.last_pad() {
            _ if cabinet.is_touch() => Control::Pointer(None),
            Some(pad) => Control::Button(pad, PadButton::East),
            None => Control::Key(Key::Escape),
        };
        let clear = self.clearable(cabinet).map(|_| CLEAR);
        match (self.waiting.is_running(), C::of(back)) {
            (false, _) => [HINTS, clear.as_slice()].concat(),
            (true, None) => vec![Hint::BACK],
            (true, Some(_)) => Vec::new(),
        }
    }
}

/// What `item` is called.
fn name_of(item: Item, texts: &Texts) -> String {
    match item {
        Item::Bind(action) => {
            texts.get(&format!("action.{}", action_name(action)))
        }
        Item::Reset => texts.get("rebind.reset"),
        Item::LeftHand => texts.get("rebind.left-hand"),
        Item::Back => texts.get("hint-back"),
    }
}
