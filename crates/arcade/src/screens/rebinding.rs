//! The screen on which the keyboard's keys, or a pad's buttons, are rebound.

use laberinto_media::picture::palette;
use laberinto_rules::Timer;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Command, Key, PadButton, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};
use laberinto_views::scene;

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::input::{Bindable, Bindings, Control, Layout, Press, action_name};
use crate::screens::widgets::{List, Row};

/// How long the screen waits for the new control. Any button can be bound, so
/// the timeout is the only way to cancel with a pad.
const CAPTURE_TIMEOUT: Timer = Timer::seconds(5);
/// The keys that work here, while it is not waiting.
const HINTS: &[Hint] =
    &[Hint(Prompt::ARROWS, "hint-choose"), Hint::ACCEPT, Hint::BACK];
/// How much of the panel's height is not rows.
const MARGINS: i32 = 96;
/// How tall each row is.
const ROW: i32 = 19;

/// Picks one device's bindings out of the layout.
type Table<C> = fn(&mut Layout) -> &mut Bindings<C>;

/// Opens the bindings of `device`, under the heading called `name`.
pub(super) fn open<C: Bindable>(
    device: Table<C>,
    name: &'static str,
    cabinet: &Cabinet,
) -> Flow {
    cabinet.play_menu_sound("page");
    let actions: Vec<Item> =
        Bindings::<C>::default().actions().map(Item::Bind).collect();
    let depth = actions.len().div_ceil(2);
    let list = List::new(actions).with_strip(&[Item::Reset, Item::Back]);
    Flow::open(Rebinding {
        device,
        name,
        list,
        depth,
        waiting: Timer::DONE,
        swapped: None,
    })
}

/// A choice on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Asks for a new control for this action.
    Bind(Action),
    /// Goes back to the default bindings.
    Reset,
    /// Closes the screen.
    Back,
}

/// One device's bindings, in two columns.
struct Rebinding<C> {
    /// Selects the bindings that are being edited.
    device: Table<C>,
    /// The name of its heading's text.
    name: &'static str,
    /// The actions.
    list: List<Item>,
    /// How many rows a column has.
    depth: usize,
    /// While this timer runs, the next control pressed is bound to the action.
    waiting: Timer,
    /// The other action whose control was swapped by the last change.
    swapped: Option<Action>,
}

impl<C: Bindable> Rebinding<C> {
    /// The current bindings.
    fn bindings(&self, cabinet: &Cabinet) -> Bindings<C> {
        (self.device)(&mut cabinet.layout().clone()).clone()
    }

    /// The keys that work now. While waiting for a control, the key for going
    /// back works only if it cannot be bound.
    fn hints(&self, cabinet: &Cabinet) -> &'static [Hint] {
        let back = match cabinet.controls.last_pad() {
            Some(pad) => Control::Button(pad, PadButton::East),
            None => Control::Key(Key::Escape),
        };
        match (self.waiting.is_running(), C::of(back)) {
            (false, _) => HINTS,
            (true, None) => &[Hint::BACK],
            (true, Some(_)) => &[],
        }
    }

    /// The line under the actions, which says what to do or what was done.
    fn advice(&self, cabinet: &Cabinet) -> String {
        let texts = &cabinet.texts;
        match (self.waiting.is_running(), self.swapped) {
            (true, _) => {
                texts.counted("rebind.ask", scene::seconds(self.waiting))
            }
            (_, Some(action)) => {
                let (name, key) = self.describe(action, cabinet);
                texts
                    .with("rebind.swapped", &[("action", &name), ("key", &key)])
            }
            _ => texts.get("rebind.advice"),
        }
    }

    /// What `action` is called, and the label of its control.
    fn describe(&self, action: Action, cabinet: &Cabinet) -> (String, String) {
        let texts = &cabinet.texts;
        let control = self.bindings(cabinet).control(action);
        (
            texts.get(&format!("action.{}", action_name(action))),
            control.map(|control| control.label(texts)).unwrap_or_default(),
        )
    }

    /// The row that shows `item`.
    fn row(&self, item: Item, cabinet: &Cabinet) -> Row {
        match item {
            Item::Bind(action) => {
                let (name, key) = self.describe(action, cabinet);
                let is_asked =
                    self.waiting.is_running() && item == self.list.current();
                Row::new(name).with_value(if is_asked {
                    "?".into()
                } else {
                    key
                })
            }
            Item::Reset => Row::new(cabinet.texts.get("rebind.reset")),
            Item::Back => Row::new(cabinet.texts.get("hint-back")),
        }
    }

    /// Binds `action` to the control of `press`, or cancels if it means "back".
    fn capture(&mut self, action: Action, press: Press, cabinet: &mut Cabinet) {
        if let Some(control) = C::of(press.control) {
            let device = self.device;
            self.swapped = self
                .bindings(cabinet)
                .action(control)
                .filter(|&other| other != action);
            cabinet.change_options(move |options| {
                device(&mut options.layout).bind(action, control)
            });
            cabinet.play_menu_sound("choose");
        } else if press.command == Some(Command::Back) {
            cabinet.play_menu_sound("back");
        } else {
            return;
        }
        self.waiting = Timer::DONE;
    }
}

impl<C: Bindable> Screen for Rebinding<C> {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let device = self.device;
        self.swapped = None;
        match (self.list.current(), press.command) {
            (Item::Bind(action), _) if self.waiting.is_running() => {
                self.capture(action, press, cabinet)
            }
            (_, Some(Command::Back)) => return Flow::back(cabinet),
            (
                Item::Bind(action),
                Some(Command::Go(Direction::Left | Direction::Right)),
            ) => {
                let is_left = self
                    .bindings(cabinet)
                    .actions()
                    .take(self.depth)
                    .any(|other| other == action);
                self.list
                    .shift(self.depth as isize * if is_left { 1 } else { -1 });
                cabinet.play_menu_sound("move");
            }
            _ => match self.list.press(press, cabinet) {
                Some(Item::Bind(_)) => self.waiting = CAPTURE_TIMEOUT,
                Some(Item::Reset) => cabinet.change_options(move |options| {
                    *device(&mut options.layout) = Bindings::default()
                }),
                Some(Item::Back) => return Flow::Close,
                None => {}
            },
        }
        Flow::Stay
    }

    fn tick(&mut self, _cabinet: &mut Cabinet) -> Flow {
        self.waiting.count_down();
        Flow::Stay
    }

    fn repeats(&self, press: Press) -> bool {
        press.is_vertical() && !self.waiting.is_running()
    }

    fn is_animating(&self) -> bool {
        self.waiting.is_running()
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let row = |item| self.row(item, cabinet);
        let height = MARGINS + ROW * self.depth as i32;
        let panel = SCREEN.centred(600, height).moved(0, 13);
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, self.name, panel.centre().0, panel.y + 10);
        self.list.draw_columns(painter, panel.inset(10).moved(0, 26), 2, row);
        self.list.draw_strip(painter, panel.bottom() - 28, row);
        painter.write(
            Pen::SMALL.centred().coloured(palette::YELLOW),
            &self.advice(cabinet),
            panel.centre().0,
            panel.bottom() - 48,
        );
        painter.hint_bar(&[self.hints(cabinet)]);
    }

    fn claims(&self, _control: Control, _layout: &Layout) -> bool {
        self.waiting.is_running()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.name)
    }
}
