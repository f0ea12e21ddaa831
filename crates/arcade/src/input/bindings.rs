//! Which key, and which button, does what in a game.

use std::collections::BTreeMap;

use laberinto_views::Texts;
use laberinto_views::keys::{Action, Key, PadButton};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::device::SharedKey;
use super::{Control, action_name};

/// A key or a pad's button.
pub(crate) trait Bindable: Copy + Eq + Send + Sync + 'static {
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

/// The bindings of every device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Layout {
    /// The bindings of the keyboard.
    pub(crate) keyboard: Bindings<Key>,
    /// The bindings of a keyboard that two people share.
    pub(crate) shared_keyboard: Bindings<SharedKey>,
    /// The bindings that all pads use.
    pub(crate) pad: Bindings<PadButton>,
}

/// A table with one control for each action, and no control bound twice. Every
/// operation keeps this invariant, including loading from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings<C>(Vec<(Action, C)>);

impl<C: Bindable> Default for Bindings<C> {
    fn default() -> Self {
        Self(C::defaults())
    }
}

impl<C: Bindable> Bindings<C> {
    /// The actions, in the order that the options list them.
    pub(crate) fn actions(&self) -> impl Iterator<Item = Action> {
        self.0.iter().map(|pair| pair.0)
    }

    /// The action bound to `control`.
    pub(crate) fn action(&self, control: C) -> Option<Action> {
        self.0.iter().find(|pair| pair.1 == control).map(|pair| pair.0)
    }

    /// The control bound to `action`.
    pub(crate) fn control(&self, action: Action) -> Option<C> {
        self.0.iter().find(|pair| pair.0 == action).map(|pair| pair.1)
    }

    /// Binds `action` to `control`. If another action had that control, the two
    /// swap controls.
    pub(crate) fn bind(&mut self, action: Action, control: C) {
        let Some(old) = self.control(action) else { return };
        for pair in &mut self.0 {
            if pair.0 == action {
                pair.1 = control;
            } else if pair.1 == control {
                pair.1 = old;
            }
        }
    }

    /// The default bindings, changed by each valid entry of `names`. Also
    /// returns whether every entry was valid and is still in effect.
    pub(crate) fn from_names(names: &BTreeMap<String, String>) -> (Self, bool) {
        let parse = |(action, control): (&String, &String)| {
            Some((
                Self::default()
                    .actions()
                    .find(|own| action_name(*own) == action)?,
                C::named(control)?,
            ))
        };
        let mut bindings = Self::default();
        for (action, control) in names.iter().filter_map(parse) {
            bindings.bind(action, control);
        }
        let is_in_effect =
            |(action, control)| bindings.control(action) == Some(control);
        let is_intact =
            names.iter().map(parse).all(|pair| pair.is_some_and(is_in_effect));
        (bindings, is_intact)
    }
}

impl<C: Bindable> Serialize for Bindings<C> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(
            self.0.iter().map(|pair| (action_name(pair.0), pair.1.name())),
        )
    }
}

impl<'de, C: Bindable> Deserialize<'de> for Bindings<C> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Self::from_names(&BTreeMap::deserialize(input)?) {
            (bindings, true) => Ok(bindings),
            (_, false) => {
                Err(de::Error::custom("an unknown or a double binding"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use laberinto_rules::Random;

    use super::super::action::ACTIONS;
    use super::*;

    #[test]
    fn no_rebinding_leaves_an_action_unbound_or_a_key_doubly_bound() {
        let mut random = Random::new(5);
        let mut bindings = Bindings::<Key>::default();
        let keys = ACTIONS
            .iter()
            .map(|row| row.2)
            .chain("wasz".chars().map(Key::Character));
        for _ in 0..2000 {
            let action = random.pick(ACTIONS.iter()).unwrap().0;
            let key = random.pick(keys.clone()).unwrap();
            bindings.bind(action, key);
            assert_eq!(bindings.action(key), Some(action));
            for (action, ..) in ACTIONS {
                assert_eq!(
                    bindings.action(bindings.control(action).unwrap()),
                    Some(action)
                );
            }
            let text = serde_json::to_string(&bindings).unwrap();
            assert_eq!(
                serde_json::from_str::<Bindings<Key>>(&text).unwrap(),
                bindings
            );
        }
    }
}
