//! The `use` lines of one module of a listing, which keep its names short.
//!
//! There are no glob imports, because an item that a later release adds could
//! make one of them ambiguous.

use std::collections::BTreeMap;

use super::library::Module;

/// The items of the standard prelude that signatures often name.
const PRELUDE: &str = "boxed::Box clone::Clone cmp::Eq cmp::Ord \
    cmp::PartialEq cmp::PartialOrd convert::From default::Default \
    iter::IntoIterator iter::Iterator marker::Copy marker::Send marker::Sized \
    marker::Sync marker::Unpin ops::Fn ops::FnMut ops::FnOnce option::Option \
    result::Result string::String string::ToString vec::Vec";

/// The names that a module has imported so far.
pub(super) struct Imports {
    /// For each name, the path of the module that it comes from.
    sources: BTreeMap<String, String>,
}

impl Imports {
    /// Starts with every item of `module`, so that each public path is checked.
    pub(super) fn of(module: &Module) -> Self {
        let names = module.exports.iter().map(|export| export.name.clone());
        let sources = names.map(|name| (name, module.path.clone())).collect();
        Self { sources }
    }

    /// Imports `path` and returns its last name. If another item already has
    /// that name, returns the whole path.
    pub(super) fn shorten(&mut self, path: &str) -> String {
        let Some((module, name)) = path.rsplit_once("::") else {
            return path.into();
        };
        let in_prelude = PRELUDE
            .split_whitespace()
            .find(|known| known.ends_with(&format!("::{name}")));
        let is_free = if let Some(known) = in_prelude {
            path == format!("std::{known}") && !self.sources.contains_key(name)
        } else {
            self.sources.entry(name.into()).or_insert(module.into()) == module
        };
        if is_free { name } else { path }.into()
    }

    /// One `use` line for each module that something comes from.
    pub(super) fn into_source(self) -> String {
        let mut modules = BTreeMap::<String, Vec<String>>::new();
        for (name, module) in self.sources {
            modules.entry(module).or_default().push(name);
        }
        let line = |(module, names): (String, Vec<String>)| {
            format!("use {module}::{{{}}};\n", names.join(", "))
        };
        modules.into_iter().map(line).collect()
    }
}
