//! Which key, and which button, does what in a game.
//!
//! Every action has a first control, and may have a second, which the code
//! calls its alternate. No control means two things, with one exception: the
//! default alternates W, A, S and D may also be the keys of game buttons, as D
//! is for Detonate. They then steer only where those buttons are not used.

use laberinto_rules::Button;
use laberinto_views::Texts;
use laberinto_views::keys::Action;

use super::Control;

/// A key or a pad's button.
pub(crate) trait Bindable: Copy + Eq + Send + Sync + 'static {
    /// The alternates that actions have by default.
    const DEFAULT_ALTERNATES: &'static [(Action, Self)] = &[];
    /// The first controls that the left-hand preset sets, if there is one.
    const LEFT_HAND: &'static [(Action, Self)] = &[];

    /// The default binding of each action that has one.
    fn defaults() -> Vec<(Action, Self)>;

    /// Converts `control`, if it is of this type and may be bound.
    fn of(control: Control) -> Option<Self>;

    /// Its name in the options file.
    fn name(self) -> String;

    /// The key or button with this `name`, if it may be bound.
    fn named(name: &str) -> Option<Self>;

    /// The label to draw on its key cap.
    fn label(self, texts: &Texts) -> String;
}

/// The controls of one device. Every operation keeps the rules that this
/// module's introduction gives, including loading from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings<C> {
    /// The first control of every action.
    firsts: Vec<(Action, C)>,
    /// The second control of those that have one, in the same order.
    alternates: Vec<(Action, C)>,
}

impl<C: Bindable> Default for Bindings<C> {
    fn default() -> Self {
        Self { firsts: C::defaults(), alternates: C::DEFAULT_ALTERNATES.into() }
    }
}

impl<C: Bindable> Bindings<C> {
    /// The default first controls, with no alternates.
    pub(super) fn without_alternates() -> Self {
        Self { firsts: C::defaults(), alternates: Vec::new() }
    }

    /// The actions, in the order that the options list them.
    pub(crate) fn actions(&self) -> impl Iterator<Item = Action> {
        self.firsts.iter().map(|pair| pair.0)
    }

    /// The action that `control` does. A key that both steers and is a game
    /// button's steers, unless [`Self::give_way_to`] was called.
    pub(crate) fn action(&self, control: C) -> Option<Action> {
        action_in(&self.alternates, control).or(self.first_action(control))
    }

    /// The action whose first control is `control`.
    pub(crate) fn first_action(&self, control: C) -> Option<Action> {
        action_in(&self.firsts, control)
    }

    /// The first control of `action`.
    pub(crate) fn control(&self, action: Action) -> Option<C> {
        control_in(&self.firsts, action)
    }

    /// The second control of `action`, if it has one.
    pub(crate) fn alternate(&self, action: Action) -> Option<C> {
        control_in(&self.alternates, action)
    }

    /// Makes `control` the first control of `action`. If that was another
    /// action's first control, or its own alternate, the two swap. Another
    /// action loses it as an alternate, unless the two may share it.
    pub(crate) fn bind(&mut self, action: Action, control: C) {
        let Some(old) = self.control(action) else { return };
        let was_alternate = self.alternate(action) == Some(control);
        for pair in &mut self.firsts {
            if pair.0 == action {
                pair.1 = control;
            } else if pair.1 == control {
                pair.1 = old;
            }
        }
        for (owner, alternate) in std::mem::take(&mut self.alternates) {
            let is_swapped = was_alternate && owner == action;
            let alternate = if is_swapped { old } else { alternate };
            self.bind_alternate(owner, alternate);
        }
    }

    /// The action that keeps `control` from being the alternate of `action`,
    /// because that is its first control.
    pub(crate) fn blocker(&self, action: Action, control: C) -> Option<Action> {
        let is_default = C::DEFAULT_ALTERNATES.contains(&(action, control));
        self.first_action(control)
            .filter(|first| !(is_default && matches!(first, Action::Press(_))))
    }

    /// Makes `control` the alternate of `action` and of no other action. It
    /// does nothing if there is a [blocker](Self::blocker).
    pub(crate) fn bind_alternate(&mut self, action: Action, control: C) {
        if self.blocker(action, control).is_some() {
            return;
        }
        let pair = |own| match self.alternate(own) {
            _ if own == action => Some((own, control)),
            old => Some((own, old.filter(|&old| old != control)?)),
        };
        self.alternates = self.actions().filter_map(pair).collect();
    }

    /// Leaves `action` with only its first control.
    pub(crate) fn clear_alternate(&mut self, action: Action) {
        self.alternates.retain(|pair| pair.0 != action);
    }

    /// The game buttons whose first control is also an alternate for steering.
    pub(crate) fn shared_buttons(&self) -> impl Iterator<Item = Button> {
        self.alternates.iter().filter_map(|pair| {
            match self.first_action(pair.1) {
                Some(Action::Press(button)) => Some(button),
                _ => None,
            }
        })
    }

    /// Whether a game with these `buttons` needs one of the default alternates.
    pub(crate) fn clashes_with(&self, buttons: &[Button]) -> bool {
        self.shared_buttons().any(|button| buttons.contains(&button))
    }

    /// Removes the default alternates if a game with these `buttons` needs one.
    /// All of them go, because a player who finds that three of the keys steer
    /// would trust the fourth.
    pub(super) fn give_way_to(&mut self, buttons: &[Button]) {
        if self.clashes_with(buttons) {
            self.alternates
                .retain(|pair| !C::DEFAULT_ALTERNATES.contains(pair));
        }
    }

    /// Applies the left-hand preset, with the default steering controls as the
    /// alternates. Other actions keep any controls that it does not need.
    pub(crate) fn use_left_hand(&mut self) {
        let old = std::mem::replace(self, Self::without_alternates());
        for &(action, control) in C::LEFT_HAND {
            self.bind(action, control);
        }
        for (action, control) in C::defaults() {
            if matches!(action, Action::Move(_)) {
                self.bind_alternate(action, control);
            }
        }
        let preset = self.clone();
        let is_set = |action| control_in(C::LEFT_HAND, action).is_some();
        let is_free = |control| !preset.action(control).is_some_and(is_set);
        for (action, control) in old.firsts {
            if !is_set(action) && is_free(control) {
                self.bind(action, control);
            }
        }
        for (action, control) in old.alternates {
            if preset.alternate(action).is_none() && is_free(control) {
                self.bind_alternate(action, control);
            }
        }
    }
}

/// The action that `pairs` has for `control`.
fn action_in<C: Bindable>(pairs: &[(Action, C)], control: C) -> Option<Action> {
    pairs.iter().find(|pair| pair.1 == control).map(|pair| pair.0)
}

/// The control that `pairs` has for `action`.
fn control_in<C: Bindable>(pairs: &[(Action, C)], action: Action) -> Option<C> {
    pairs.iter().find(|pair| pair.0 == action).map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use laberinto_rules::Random;
    use laberinto_views::keys::Key;

    use super::super::Layout;
    use super::super::action::ACTIONS;
    use super::*;

    /// Checks that in a game with every button, each action is done by its own
    /// controls.
    fn check(bindings: &Bindings<Key>) {
        let buttons = bindings.shared_buttons().collect::<Vec<_>>();
        let mut in_game = bindings.clone();
        in_game.give_way_to(&buttons);
        for (action, ..) in ACTIONS {
            let first = in_game.control(action).unwrap();
            assert_eq!(in_game.action(first), Some(action));
            if let Some(second) = bindings.alternate(action) {
                assert_ne!(second, first);
                assert_eq!(bindings.action(second), Some(action));
            }
        }
    }

    #[test]
    fn no_rebinding_leaves_an_action_unbound_or_a_key_doubly_bound() {
        let mut random = Random::new(5);
        let mut layout = Layout::default();
        let keys = ACTIONS
            .iter()
            .map(|row| row.2)
            .chain("wasez".chars().map(Key::Character));
        for _ in 0..4000 {
            let bindings = &mut layout.keyboard;
            let action = random.pick(ACTIONS.iter()).unwrap().0;
            let key = random.pick(keys.clone()).unwrap();
            match random.below(20) {
                0 => *bindings = Bindings::default(),
                1 => {
                    bindings.use_left_hand();
                    for &(action, key) in Key::LEFT_HAND {
                        assert_eq!(bindings.control(action), Some(key));
                    }
                }
                2 => bindings.clear_alternate(action),
                3..10 => bindings.bind_alternate(action, key),
                _ => {
                    bindings.bind(action, key);
                    assert_eq!(bindings.control(action), Some(key));
                }
            }
            check(bindings);
            let text = serde_json::to_string(&layout).unwrap();
            assert_eq!(serde_json::from_str::<Layout>(&text).unwrap(), layout);
        }
    }
}
