//! The screen on which the keyboard's keys, or a pad's buttons, are rebound.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;
use laberinto_rules::board::Direction;

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::controls::{Action, Bindable, Bindings, Command, Layout, Press};
use crate::paint::{Hint, List, Painter, Pen, Row, SCREEN};
use crate::scene;

/// How long it waits for the new control. Any button may be meant for the
/// action, so a pad has no other way to think better of it.
const PATIENCE: Timer = Timer::seconds(5);

/// Picks one device's bindings out of the layout.
type Device<C> = fn(&mut Layout) -> &mut Bindings<C>;

/// Opens the bindings of `device`, under the heading called `name`.
pub(super) fn open<C: Bindable>(
    device: Device<C>,
    name: &'static str,
    cabinet: &Cabinet,
) -> Flow {
    cabinet.chirp("page");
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
    /// Goes back to the usual bindings.
    Reset,
    /// Closes the screen.
    Back,
}

/// One device's bindings, in two columns.
struct Rebinding<C> {
    /// Which device's.
    device: Device<C>,
    /// The name of its heading's text.
    name: &'static str,
    /// The actions.
    list: List<Item>,
    /// How many rows a column has.
    depth: usize,
    /// While it runs, the next control pressed gets the chosen action.
    waiting: Timer,
    /// The action that the last change gave another control in exchange.
    swapped: Option<Action>,
}

impl<C: Bindable> Rebinding<C> {
    /// The bindings as they stand.
    fn bindings(&self, cabinet: &Cabinet) -> Bindings<C> {
        (self.device)(&mut cabinet.layout().clone()).clone()
    }

    /// Takes `press` as the new control of `action`, or as a change of mind.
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
            cabinet.chirp("choose");
        } else if press.command == Some(Command::Back) {
            cabinet.chirp("back");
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
                cabinet.chirp("move");
            }
            _ => match self.list.press(press, cabinet) {
                Some(Item::Bind(_)) => self.waiting = PATIENCE,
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

    fn draw(&mut self, painter: &mut Painter) {
        let (texts, bindings) =
            (painter.texts(), self.bindings(painter.cabinet));
        let called =
            |action: Action| texts.get(&format!("action.{}", action.name()));
        let label = |action| {
            bindings
                .control(action)
                .map(|control| control.label(texts))
                .unwrap_or_default()
        };
        let row = |item| match item {
            Item::Bind(action)
                if self.waiting.is_running() && item == self.list.current() =>
            {
                Row::new(called(action)).valued("?".into())
            }
            Item::Bind(action) => {
                Row::new(called(action)).valued(label(action))
            }
            Item::Reset => Row::new(texts.get("rebind.reset")),
            Item::Back => Row::new(texts.get("hint-back")),
        };
        let panel = Rect { y: 50, ..SCREEN.centred(600, 286) };
        painter.dim();
        painter.panel(panel, palette::LILAC);
        painter.say(Pen::HEADING, self.name, panel.centre().0, panel.y + 10);
        self.list.draw_columns(painter, panel.inset(10).moved(0, 26), 2, row);
        self.list.draw_strip(painter, panel.bottom() - 28, row);
        let advice = match (self.waiting.is_running(), self.swapped) {
            (true, _) => {
                texts.counted("rebind.ask", scene::seconds(self.waiting))
            }
            (_, Some(action)) => texts.with(
                "rebind.swapped",
                &[("action", &called(action)), ("key", &label(action))],
            ),
            _ => texts.get("rebind.advice"),
        };
        painter.write(
            Pen::SMALL.centred().coloured(palette::YELLOW),
            &advice,
            panel.centre().0,
            panel.bottom() - 48,
        );
        painter.hint_bar(&[&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]]);
    }

    fn takes_every_key(&self) -> bool {
        self.waiting.is_running()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.name)
    }
}
