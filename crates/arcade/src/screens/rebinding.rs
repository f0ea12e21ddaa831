//! The screen on which the keyboard's keys, or a pad's buttons, are rebound.

mod picture;

use laberinto_rules::Timer;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Command, Key, PadButton};
use laberinto_views::paint::Painter;

use super::{Flow, Screen};
use crate::cabinet::Cabinet;
use crate::input::{Bindable, Bindings, Control, Layout, Press};
use crate::screens::widgets::List;

/// How long the screen waits for the new control. Any button can be bound, so
/// the timeout is the only way to cancel with a pad.
const CAPTURE_TIMEOUT: Timer = Timer::seconds(5);
/// The key that clears an alternate.
const CLEAR_KEY: Key = Key::Backspace;
/// The button that clears an alternate.
const CLEAR_BUTTON: PadButton = PadButton::West;
/// Added to a row's index, the number of a tap on its alternate.
const TAP_ALTERNATE: usize = 100;
/// Added to a row's index, the number of a tap that clears its alternate.
const TAP_CLEAR: usize = 2 * TAP_ALTERNATE;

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
    let mut strip = vec![Item::Reset, Item::LeftHand, Item::Back];
    strip.retain(|&item| item != Item::LeftHand || !C::LEFT_HAND.is_empty());
    Flow::open(Rebinding {
        device,
        name,
        depth: actions.len().div_ceil(2),
        list: List::new(actions).with_strip(&strip),
        is_on_alternate: false,
        waiting: Timer::DONE,
        outcome: None,
    })
}

/// A choice on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Asks for a new control for this action.
    Bind(Action),
    /// Goes back to the default bindings.
    Reset,
    /// Applies the left-hand preset.
    LeftHand,
    /// Closes the screen.
    Back,
}

/// What the last change did to an action, other than what the player asked for.
#[derive(Clone, Copy)]
enum Outcome {
    /// The action now has another first control.
    Swapped(Action),
    /// The action lost its alternate.
    Taken(Action),
    /// Nothing changed, because the control is this action's first.
    Refused(Action),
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
    /// Whether the cursor is on a row's alternate, or on its first control.
    is_on_alternate: bool,
    /// While this timer runs, the next control pressed is bound to the action.
    waiting: Timer,
    /// What to tell the player about the last change.
    outcome: Option<Outcome>,
}

impl<C: Bindable> Rebinding<C> {
    /// The current bindings.
    fn bindings(&self, cabinet: &Cabinet) -> Bindings<C> {
        (self.device)(&mut cabinet.layout().clone()).clone()
    }

    /// Changes the bindings, and saves them.
    fn change(
        &self,
        cabinet: &mut Cabinet,
        change: impl Fn(&mut Bindings<C>) + Send + Sync + 'static,
    ) {
        let device = self.device;
        cabinet.change_options(move |all| change(device(&mut all.layout)));
    }

    /// Binds `action` to the control of `press`, or cancels if it means "back".
    fn capture(&mut self, action: Action, press: Press, cabinet: &mut Cabinet) {
        if let Some(control) = C::of(press.control) {
            self.outcome = self.bind(action, control, cabinet);
            cabinet.play_menu_sound(match self.outcome {
                Some(Outcome::Refused(_)) => "refuse",
                _ => "choose",
            });
        } else if press.command == Some(Command::Back) {
            cabinet.play_menu_sound("back");
        } else {
            return;
        }
        self.waiting = Timer::DONE;
    }

    /// Puts `control` under the cursor, which is on the row of `action`.
    fn bind(
        &self,
        action: Action,
        control: C,
        cabinet: &mut Cabinet,
    ) -> Option<Outcome> {
        let old = self.bindings(cabinet);
        if !self.is_on_alternate {
            self.change(cabinet, move |own| own.bind(action, control));
        } else if let Some(blocker) = old.blocker(action, control) {
            return Some(Outcome::Refused(blocker));
        } else {
            self.change(cabinet, move |own| {
                own.bind_alternate(action, control)
            });
        }
        let new = self.bindings(cabinet);
        let others = || old.actions().filter(|&other| other != action);
        let swapped =
            others().find(|&other| new.control(other) != old.control(other));
        let taken = others()
            .find(|&other| new.alternate(other) != old.alternate(other));
        swapped.map(Outcome::Swapped).or(taken.map(Outcome::Taken))
    }

    /// The action whose alternate is under the cursor, if it has one to clear.
    fn clearable(&self, cabinet: &Cabinet) -> Option<Action> {
        let Item::Bind(action) = self.list.current() else { return None };
        let exists = self.bindings(cabinet).alternate(action).is_some();
        (self.is_on_alternate && exists).then_some(action)
    }

    /// Clears the alternate under the cursor, if there is one.
    fn clear(&self, cabinet: &mut Cabinet) {
        if let Some(action) = self.clearable(cabinet) {
            self.change(cabinet, move |own| own.clear_alternate(action));
            cabinet.play_menu_sound("back");
        }
    }

    /// Moves the cursor to the place that a tap with this `number` is on.
    fn point(&mut self, number: usize, cabinet: &mut Cabinet) {
        let index = number % TAP_ALTERNATE;
        self.list.press(Press::pointing(Some(index), None), cabinet);
        self.is_on_alternate = number >= TAP_ALTERNATE;
        if number >= TAP_CLEAR {
            self.clear(cabinet);
        }
    }

    /// Moves the cursor left or right from the row of `action`: to its other
    /// control, or to the other column.
    fn cross(&mut self, action: Action, direction: Direction) {
        if self.is_on_alternate == (direction == Direction::Right) {
            let bindings = Bindings::<C>::default();
            let is_left =
                bindings.actions().take(self.depth).any(|own| own == action);
            self.list.shift(self.depth as isize * if is_left { 1 } else { -1 });
        }
        self.is_on_alternate = !self.is_on_alternate;
    }
}

impl<C: Bindable> Screen for Rebinding<C> {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.outcome = None;
        match (self.list.current(), press.control, press.command) {
            (Item::Bind(action), ..) if self.waiting.is_running() => {
                self.capture(action, press, cabinet)
            }
            (_, Control::Pointer(Some(number)), _) => {
                self.point(number, cabinet)
            }
            (_, control, _) if is_clear(control) => self.clear(cabinet),
            (.., Some(Command::Back)) => return Flow::back(cabinet),
            (Item::Bind(action), _, Some(Command::Go(direction)))
                if !direction.is_vertical() =>
            {
                self.cross(action, direction);
                cabinet.play_menu_sound("move");
            }
            _ => match self.list.press(press, cabinet) {
                Some(Item::Bind(_)) => self.waiting = CAPTURE_TIMEOUT,
                Some(Item::Reset) => {
                    self.change(cabinet, |own| *own = Bindings::default())
                }
                Some(Item::LeftHand) => {
                    self.change(cabinet, Bindings::use_left_hand)
                }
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
        self.draw_panel(painter, cabinet);
    }

    fn claims(&self, control: Control, _layout: &Layout) -> bool {
        self.waiting.is_running() || self.is_on_alternate && is_clear(control)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.name)
    }
}

/// Whether `control` is the key or the button that clears an alternate.
fn is_clear(control: Control) -> bool {
    matches!(
        control,
        Control::Key(CLEAR_KEY) | Control::Button(_, CLEAR_BUTTON)
    )
}
