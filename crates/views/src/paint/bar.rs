//! The buttons of a document's bar.
//!
//! A finger has no Esc or Enter. So each hint for something that the screen
//! offers in no other way also becomes a button.

use super::{Hint, Node, Painter, Pen, Region};
use crate::keys::{Action, Command, Prompt, Tap};

/// What the button that closes a screen does.
const BACK: Tap = Tap::Command(Command::Back);
/// What the main button of a screen does.
const CONFIRM: Tap = Tap::Command(Command::Confirm);

impl Painter<'_> {
    /// Adds a button to the bar, with the text called `name`. One that does
    /// what Enter would do stands out.
    pub fn bar_button(&mut self, tap: Tap, name: &str) {
        self.region(Region::Bar, |painter| {
            let button = Node::from(tap).chosen(tap == CONFIRM);
            painter
                .group(button, |painter| painter.record_text(Pen::LARGE, name));
        });
    }

    /// Adds a button to the bar for each of `hints` that needs one.
    pub(super) fn offer(&mut self, hints: &[Hint]) {
        if !self.is_recording() {
            return;
        }
        for &Hint(prompt, name) in hints {
            match button_for(prompt) {
                Some(BACK) => self.offer_back(name),
                Some(tap) if !self.offers(tap, name) => {
                    self.bar_button(tap, name)
                }
                _ => {}
            }
        }
    }

    /// Whether a button already does what `tap` does, or has the text called
    /// `name`.
    fn offers(&self, tap: Tap, name: &str) -> bool {
        let name = self.texts().get(name);
        let confirms = |tap| {
            use Command::Confirm;
            matches!(tap, Tap::Command(Confirm) | Tap::Choice(_, Some(Confirm)))
        };
        let mut nodes = self.notes.document.iter().flat_map(|all| all.walk());
        nodes.any(|node| {
            node.tap().is_some_and(|own| {
                node.name() == Some(&name) || confirms(own) && confirms(tap)
            })
        })
    }

    /// Begins the bar with the button that goes back, whose text is called
    /// `name`. It replaces any button of the bar that has the same text.
    fn offer_back(&mut self, name: &str) {
        self.bar_button(BACK, name);
        let Some(document) = &mut self.notes.document else { return };
        let bar = document.nodes_mut(Region::Bar);
        let Some(back) = bar.pop() else { return };
        let old = bar.pop_if(|last| last.name() == back.name());
        bar.insert(0, back.chosen(old.is_some_and(|old| old.is_chosen)));
    }
}

/// What the button for `prompt` does, if it should have one. The sound and the
/// full screen have their rows in the options.
fn button_for(prompt: Prompt) -> Option<Tap> {
    match prompt {
        Prompt::Action(Action::Mute | Action::Fullscreen) => None,
        Prompt::Action(action) => Some(Tap::Action(action)),
        _ if prompt == Prompt::CONFIRM => Some(CONFIRM),
        _ if prompt == Prompt::BACK => Some(BACK),
        _ => None,
    }
}
