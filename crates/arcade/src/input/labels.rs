//! What is printed on the keys or buttons that a prompt names.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;
use laberinto_views::Texts;
use laberinto_views::keys::{
    Action, Device, Key, KeyCap, KeyLabels, Prompt, Tap,
};

use super::{Bindable, Bindings, Layout, TOUCH_PAD, touch};

/// The moves, in the order that their keys are shown.
const MOVES: [Action; 4] = [
    Action::Move(Direction::Left),
    Action::Move(Direction::Up),
    Action::Move(Direction::Down),
    Action::Move(Direction::Right),
];

/// The labels for a player at the keyboard.
impl KeyLabels for Layout {
    fn caps(&self, prompt: Prompt, texts: &Texts) -> Vec<KeyCap> {
        self.caps_on(None, prompt, texts)
    }
}

impl Layout {
    /// The keys or buttons of `prompt`, for a player who last used the `pad`
    /// with this number, or else the keyboard.
    pub(crate) fn caps_on(
        &self,
        pad: Option<usize>,
        prompt: Prompt,
        texts: &Texts,
    ) -> Vec<KeyCap> {
        let is_button = match prompt {
            Prompt::SteerWith(device) | Prompt::PressWith(device, _) => {
                matches!(device, Device::Pad(_))
            }
            Prompt::Key(_) => false,
            Prompt::Button(_) => true,
            _ => pad.is_some(),
        };
        let mut taps = self.taps(prompt, pad).into_iter();
        touch::labels(prompt, pad == Some(TOUCH_PAD), texts)
            .unwrap_or_else(|| self.labels(prompt, pad.is_some(), texts))
            .into_iter()
            .map(|label| KeyCap { label, is_button, tap: taps.next() })
            .collect()
    }

    /// The labels of the keys of `prompt`, or of its buttons if `on_pad`.
    fn labels(
        &self,
        prompt: Prompt,
        on_pad: bool,
        texts: &Texts,
    ) -> Vec<String> {
        let with = |device: Device, actions: &[Action]| {
            let label = |&action: &Action| self.label_of(device, action, texts);
            actions.iter().filter_map(label).collect()
        };
        match (prompt, on_pad) {
            (Prompt::SteerWith(device), _) => {
                steering_order(with(device, &MOVES))
            }
            (Prompt::AlsoSteer(buttons), false) => {
                alternate_labels(&self.in_game(buttons).keyboard, texts)
            }
            (Prompt::AlsoSteer(_), true) => alternate_labels(&self.pad, texts),
            (Prompt::PressWith(device, button), _) => {
                with(device, &[Action::Press(button)])
            }
            (Prompt::Key(key), _) => vec![key.label(texts)],
            (Prompt::Button(button), _) => vec![button.label(texts)],
            (Prompt::Fixed(keys, _), false) => {
                // A list names a comma with a word, but a cap shows the sign.
                let label = |key: &Key| match key {
                    Key::Character(sign) => sign.to_string(),
                    _ => key.label(texts),
                };
                keys.iter().map(label).collect()
            }
            (Prompt::Fixed(_, buttons), true) => {
                buttons.iter().map(|button| button.label(texts)).collect()
            }
            (Prompt::AltEnter, false) => {
                vec!["Alt".into(), Key::Enter.label(texts)]
            }
            (_, false) => bound_labels(prompt, &self.keyboard, texts),
            (_, true) => bound_labels(prompt, &self.pad, texts),
        }
    }

    /// What a tap on each label of `prompt` does. Steering keys must be held,
    /// so they cannot be tapped. The controls of a specific device cannot be
    /// tapped either, because a person joins a game by pressing them on that
    /// device.
    fn taps(&self, prompt: Prompt, pad: Option<usize>) -> Vec<Tap> {
        match (prompt, pad) {
            (Prompt::Fixed(keys, _), None) => {
                keys.iter().copied().map(Tap::Key).collect()
            }
            (Prompt::Fixed(_, buttons), Some(pad)) => {
                buttons.iter().map(|&button| Tap::Button(pad, button)).collect()
            }
            (Prompt::Action(action), None) => {
                Vec::from_iter(self.keyboard.control(action).map(Tap::Key))
            }
            (Prompt::Action(action), Some(pad)) => {
                let button = self.of_pad(pad).control(action);
                Vec::from_iter(button.map(|button| Tap::Button(pad, button)))
            }
            _ => Vec::new(),
        }
    }
}

/// The labels of the controls that `bindings` has for the actions of `prompt`.
fn bound_labels<C: Bindable>(
    prompt: Prompt,
    bindings: &Bindings<C>,
    texts: &Texts,
) -> Vec<String> {
    use Button::{Detonator, Freeze, Mega, Shield};

    let actions: Vec<Action> = match prompt {
        Prompt::Action(action) => vec![action],
        Prompt::Steer => MOVES.into(),
        Prompt::Capsules => {
            [Freeze, Shield, Detonator, Mega].map(Action::Press).into()
        }
        _ => Vec::new(),
    };
    let controls =
        actions.into_iter().filter_map(|action| bindings.control(action));
    let labels = controls.map(|control| control.label(texts)).collect();
    if prompt == Prompt::Steer { steering_order(labels) } else { labels }
}

/// The labels of the alternates that steer, or none unless all four exist.
fn alternate_labels<C: Bindable>(
    bindings: &Bindings<C>,
    texts: &Texts,
) -> Vec<String> {
    let label = |&action| Some(bindings.alternate(action)?.label(texts));
    let labels: Option<_> = MOVES.iter().map(label).collect();
    steering_order(labels.unwrap_or_default())
}

/// Puts the `labels` of the [`MOVES`] in their usual order. Letters are known
/// by names such as WASD, in which the key for up comes first.
fn steering_order(mut labels: Vec<String>) -> Vec<String> {
    if labels.get(1).is_some_and(|up| up.chars().all(char::is_alphabetic)) {
        labels.swap(0, 1);
    }
    labels
}
