//! Reads rustdoc's JSON, and finds the public path of every item.
//!
//! Rustdoc names an item by its *definition path*, which may pass through
//! private modules. That path is also how one crate refers to another's items.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use rustdoc_types::{Crate, FORMAT_VERSION, Id, Item, ItemEnum};
use serde_json::Value;

use crate::{command, files};

/// All the published crates.
#[derive(Default)]
pub(super) struct Library {
    /// Rustdoc's description of each crate, by its short name. It includes the
    /// hidden modules, since some of their items are exported elsewhere.
    crates: BTreeMap<String, Crate>,
    /// The definition paths of the modules that are not hidden.
    shown_modules: BTreeSet<Vec<String>>,
    /// A public path for each definition path that has one.
    public_paths: BTreeMap<Vec<String>, String>,
}

/// A public module.
pub(super) struct Module<'a> {
    /// Its public path, which starts with the crate's name.
    pub(super) path: String,
    /// Its items other than modules, sorted by name.
    pub(super) exports: Vec<Export<'a>>,
}

/// A public item under one of its names.
pub(super) struct Export<'a> {
    /// The name that the module gives it.
    pub(super) name: String,
    /// The crate that defines the item, in which its ids have their meaning.
    pub(super) home: &'a Crate,
    /// The item itself, and never a `use` of it.
    pub(super) item: &'a Item,
}

impl Library {
    /// Runs rustdoc on the crates that have these short `names`.
    pub(super) fn read(names: &[&str]) -> Result<Self> {
        let mut library = Self::default();
        for &name in names {
            let shown = document(name, &[])?;
            for item in shown.index.values() {
                if let ItemEnum::Module(_) = item.inner
                    && let Ok(path) = definition_path(&shown, item.id)
                {
                    library.shown_modules.insert(path.to_vec());
                }
            }
            let whole = document(name, &["--cfg=report"])?;
            library.crates.insert(name.into(), whole);
        }
        let mut public_paths = BTreeMap::new();
        for name in names {
            for Module { path, exports } in library.modules(name)? {
                for Export { name, home, item } in exports {
                    public_paths
                        .entry(definition_path(home, item.id)?.to_vec())
                        .or_insert(format!("{path}::{name}"));
                }
            }
        }
        Ok(Self { public_paths, ..library })
    }

    /// The public modules of the crate `name`, starting with its root.
    pub(super) fn modules(&self, name: &str) -> Result<Vec<Module<'_>>> {
        let home = &self.crates[name];
        let mut modules = Vec::new();
        let mut waiting =
            vec![(format!("laberinto_{name}"), self.find(home, home.root)?)];
        while let Some((path, module)) = waiting.pop() {
            let mut exports = Vec::new();
            for export in self.contents(&module)? {
                let defined = definition_path(export.home, export.item.id)?;
                if !matches!(export.item.inner, ItemEnum::Module(_)) {
                    exports.push(export);
                } else if self.shown_modules.contains(defined) {
                    waiting.push((format!("{path}::{}", export.name), export));
                }
            }
            exports.sort_by_key(|export| export.name.clone());
            modules.push(Module { path, exports });
        }
        modules.sort_by_key(|module| module.path.clone());
        Ok(modules)
    }

    /// The path by which an outside program names the item `id` of `home`.
    /// A private or hidden item of this project has none.
    pub(super) fn public_path(&self, home: &Crate, id: Id) -> Option<String> {
        let path = definition_path(home, id).ok()?;
        let (first, last) = (path.first()?.as_str(), path.last()?);
        if first.starts_with("laberinto_") {
            return self.public_paths.get(path).cloned();
        }
        // These crates export each item from a module just below their root.
        Some(match first {
            "std" | "core" | "alloc" => format!("std::{}::{last}", path[1]),
            "serde_core" => format!("serde::{}::{last}", path[1]),
            _ => path.join("::"),
        })
    }

    /// The items that `module` defines or re-exports.
    fn contents<'a>(&'a self, module: &Export<'a>) -> Result<Vec<Export<'a>>> {
        let ItemEnum::Module(inner) = &module.item.inner else {
            bail!("cannot list `use {}::*`", module.name);
        };
        let mut exports = Vec::new();
        for &id in &inner.items {
            let child = self.find(module.home, id)?;
            let ItemEnum::Use(import) = &child.item.inner else {
                exports.push(child);
                continue;
            };
            let id = import.id.context("cannot list a primitive type")?;
            let target = self.find(module.home, id)?;
            if import.is_glob {
                exports.extend(self.contents(&target)?);
            } else {
                exports.push(Export { name: import.name.clone(), ..target });
            }
        }
        Ok(exports)
    }

    /// The item that `home` calls `id`, which another crate may define.
    fn find<'a>(&'a self, home: &'a Crate, id: Id) -> Result<Export<'a>> {
        let export = |home, item: &'a Item| {
            let name = item.name.clone().unwrap_or_default();
            Export { name, home, item }
        };
        if let Some(item) = home.index.get(&id) {
            return Ok(export(home, item));
        }
        let wanted = home.paths.get(&id).context("an id has no path")?;
        for other in self.crates.values() {
            let is_wanted = |item: &&Item| {
                other.paths.get(&item.id).is_some_and(|found| {
                    found.path == wanted.path && found.kind == wanted.kind
                })
            };
            if let Some(item) = other.index.values().find(is_wanted) {
                return Ok(export(other, item));
            }
        }
        let path = wanted.path.join("::");
        bail!("{path} is re-exported, but is hidden or is not in `CRATES`")
    }
}

/// Where the item that `home` calls `id` is defined.
fn definition_path(home: &Crate, id: Id) -> Result<&[String]> {
    Ok(&home.paths.get(&id).context("an id has no path")?.path)
}

/// Runs rustdoc on the crate with the short name `name`, with these `flags`.
fn document(name: &str, flags: &[&str]) -> Result<Crate> {
    let target = files::output("api")?;
    let mut rustdoc = command::cargo("rustdoc --quiet --locked --lib");
    rustdoc.arg(format!("--package=laberinto-{name}"));
    rustdoc.arg("--target-dir").arg(&target);
    // The JSON format is unstable, and this lets a stable rustdoc write it.
    rustdoc.env("RUSTC_BOOTSTRAP", "1");
    rustdoc.args(["--", "-Zunstable-options", "--output-format=json"]);
    rustdoc.args(flags);
    command::output(&mut rustdoc)?;

    let file = target.join(format!("doc/laberinto_{name}.json"));
    let json: Value = serde_json::from_str(&files::read(&file)?)?;
    let format = &json["format_version"];
    ensure!(
        *format == FORMAT_VERSION,
        "this rustdoc needs rustdoc-types 0.{format} in xtask/Cargo.toml"
    );
    Ok(serde_json::from_value(json)?)
}
