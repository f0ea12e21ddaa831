//! The bindings of all the devices, and how the options file stores them.
//!
//! Each device has two tables in the file, from the names of actions to the
//! names of controls. The alternates are in a table of their own because
//! release 0.1.0 ignores a field that it does not know, but takes anything new
//! inside its own tables for damage.

use std::collections::BTreeMap;

use laberinto_rules::Button;
use laberinto_views::keys::{Action, Key, PadButton};
use serde::{Deserialize, Serialize};

use super::device::SharedKey;
use super::{Bindable, Bindings, action_name};

/// One table of the file.
type Names = BTreeMap<String, String>;

/// The bindings of every device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Tables", into = "Tables")]
pub(crate) struct Layout {
    /// The bindings of the keyboard.
    pub(crate) keyboard: Bindings<Key>,
    /// The bindings of a keyboard that two people share.
    pub(crate) shared_keyboard: Bindings<SharedKey>,
    /// The bindings that all pads use.
    pub(crate) pad: Bindings<PadButton>,
}

impl Layout {
    /// The layout in a game that uses these `buttons`. With none, as in a menu,
    /// it is unchanged.
    pub(crate) fn in_game(&self, buttons: &[Button]) -> Self {
        let mut layout = self.clone();
        layout.keyboard.give_way_to(buttons);
        layout
    }

    /// Recovers the valid bindings from a damaged file, given a function that
    /// finds a `table` by its name.
    pub(crate) fn salvage(table: impl Fn(&str) -> Option<Names>) -> Self {
        let firsts = |name| table(name).unwrap_or_default();
        let tables = Tables {
            keyboard: firsts("keyboard"),
            keyboard_alternates: table("keyboard_alternates"),
            shared_keyboard: firsts("shared_keyboard"),
            shared_keyboard_alternates: table("shared_keyboard_alternates"),
            pad: firsts("pad"),
            pad_alternates: table("pad_alternates"),
        };
        tables.read().0
    }
}

/// A layout as the file has it. A missing table of alternates means the default
/// ones, and an empty table means none.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Tables {
    keyboard: Names,
    keyboard_alternates: Option<Names>,
    shared_keyboard: Names,
    shared_keyboard_alternates: Option<Names>,
    pad: Names,
    pad_alternates: Option<Names>,
}

impl Tables {
    /// The layout that the valid entries give, and whether all were valid.
    fn read(self) -> (Layout, bool) {
        let keyboard = read(self.keyboard, self.keyboard_alternates);
        let shared =
            read(self.shared_keyboard, self.shared_keyboard_alternates);
        let pad = read(self.pad, self.pad_alternates);
        let layout = Layout {
            keyboard: keyboard.0,
            shared_keyboard: shared.0,
            pad: pad.0,
        };
        (layout, keyboard.1 && shared.1 && pad.1)
    }
}

impl TryFrom<Tables> for Layout {
    type Error = &'static str;

    fn try_from(tables: Tables) -> Result<Self, Self::Error> {
        let (layout, is_intact) = tables.read();
        is_intact.then_some(layout).ok_or("an unknown or a double binding")
    }
}

impl From<Layout> for Tables {
    fn from(Layout { keyboard, shared_keyboard: shared, pad }: Layout) -> Self {
        Self {
            keyboard: names(&keyboard, Bindings::control),
            keyboard_alternates: Some(names(&keyboard, Bindings::alternate)),
            shared_keyboard: names(&shared, Bindings::control),
            shared_keyboard_alternates: Some(names(
                &shared,
                Bindings::alternate,
            )),
            pad: names(&pad, Bindings::control),
            pad_alternates: Some(names(&pad, Bindings::alternate)),
        }
    }
}

/// The table of the `control` that each action of `bindings` has.
fn names<C: Bindable>(
    bindings: &Bindings<C>,
    control: fn(&Bindings<C>, Action) -> Option<C>,
) -> Names {
    let entry = |action| {
        Some((action_name(action).into(), control(bindings, action)?.name()))
    };
    bindings.actions().filter_map(entry).collect()
}

/// The entries of `table`, with `None` for each that has an unknown name.
fn parse<C: Bindable>(table: Names) -> Vec<Option<(Action, C)>> {
    let known = Bindings::<C>::default();
    let entry = |(name, control): (String, String)| {
        let action = known.actions().find(|&own| action_name(own) == name)?;
        Some((action, C::named(&control)?))
    };
    table.into_iter().map(entry).collect()
}

/// The default bindings, changed by each valid entry of the two tables. Also
/// returns whether every entry was valid and is in effect. A default alternate
/// gives way to a first control, and that is not an error.
fn read<C: Bindable>(
    firsts: Names,
    alternates: Option<Names>,
) -> (Bindings<C>, bool) {
    let defaults = || C::DEFAULT_ALTERNATES.iter().copied().map(Some).collect();
    let (firsts, alternates) =
        (parse(firsts), alternates.map_or_else(defaults, parse));
    let mut bindings = Bindings::without_alternates();
    for &(action, control) in firsts.iter().flatten() {
        bindings.bind(action, control);
    }
    for &(action, control) in alternates.iter().flatten() {
        bindings.bind_alternate(action, control);
    }
    let has_first =
        |(action, control)| bindings.control(action) == Some(control);
    let has_alternate = |(action, control)| {
        bindings.alternate(action) == Some(control)
            || C::DEFAULT_ALTERNATES.contains(&(action, control))
    };
    let is_intact = firsts.iter().all(|pair| pair.is_some_and(has_first))
        && alternates.iter().all(|pair| pair.is_some_and(has_alternate));
    (bindings, is_intact)
}
