//! Finds the types of the source and their public methods, with `syn`.
//!
//! The report names a type by its crate, as in `play::Session`, so the type is
//! free to move inside that crate. Where two have one name, it gives the module
//! too, as in `rules::pacman::Ghost`.

use anyhow::{Context, Result, bail};
use syn::{Attribute, FnArg, ImplItem, Item, Meta, Pat, TraitItem, Visibility};

use super::annex::Annex;

/// Every struct, enum and trait of the program.
pub(super) struct Types(Vec<Type>);

/// A struct, an enum or a trait, with what other crates can use of it.
#[derive(Default)]
pub(super) struct Type {
    name: String,
    /// The path of the file that defines it.
    pub(super) file: String,
    is_public: bool,
    is_trait: bool,
    /// Each method with the names of its parameters, as in `step(inputs)`.
    pub(super) methods: Vec<String>,
    /// The program's own public traits that it implements.
    pub(super) traits: Vec<String>,
    pub(super) fields: Vec<String>,
    pub(super) variants: Vec<String>,
}

impl Types {
    /// Parses the Rust files under `crates`.
    pub(super) fn read(annex: &Annex) -> Result<Self> {
        let mut types = Self(Vec::new());
        let mut blocks = Vec::new();
        for file in annex.packages.iter().flat_map(|package| &package.files) {
            let path = &file.path;
            if !path.starts_with("crates/") || !path.ends_with(".rs") {
                continue;
            }
            let parsed = syn::parse_file(&file.text)
                .with_context(|| format!("{path} is not valid Rust"))?;
            for item in parsed.items {
                match item {
                    Item::Impl(block) => blocks.push((path, block)),
                    item => types.0.extend(Type::defined_by(&item, path)),
                }
            }
        }
        for (path, block) in blocks {
            types.add_block(path, &block);
        }
        Ok(types)
    }

    /// Whether some type is called `path`.
    pub(super) fn contains(&self, path: &str) -> bool {
        self.0.iter().any(|found| found.is_called(path))
    }

    /// The one type that is called `path`. A public one hides private ones.
    pub(super) fn find(&self, path: &str) -> Result<&Type> {
        let mut found: Vec<&Type> =
            self.0.iter().filter(|found| found.is_called(path)).collect();
        if found.iter().any(|found| found.is_public) {
            found.retain(|found| found.is_public);
        }
        match found[..] {
            [] => bail!("there is no type `{path}` in the source"),
            [only] => Ok(only),
            [first, second, ..] => bail!(
                "`{path}` is in both {} and {}, so name its module too",
                first.file,
                second.file
            ),
        }
    }

    /// Adds an `impl` block of the file at `path` to the type that it is for.
    fn add_block(&mut self, path: &str, block: &syn::ItemImpl) {
        let syn::Type::Path(target) = &*block.self_ty else { return };
        let trait_name = block.trait_.as_ref().map(|found| last_name(&found.1));
        let is_ours = |name: &String| {
            let mut traits = self.0.iter().filter(|found| found.is_trait);
            traits.any(|found| found.is_public && found.name == *name)
        };
        if is_hidden(&block.attrs) || !trait_name.as_ref().is_none_or(is_ours) {
            return;
        }
        let Some(owner) = self.nearest(&last_name(&target.path), path) else {
            return;
        };
        owner.traits.extend(trait_name);
        for item in &block.items {
            if let ImplItem::Fn(method) = item
                && is_public(&method.vis)
                && !is_hidden(&method.attrs)
            {
                owner.methods.push(describe(&method.sig));
            }
        }
    }

    /// The type called `name` that is defined nearest to the file at `path`.
    /// Rust allows a type's own methods only in the crate that defines it.
    fn nearest(&mut self, name: &str, path: &str) -> Option<&mut Type> {
        let here = module_of(path);
        let closeness = |found: &Type| {
            let there = module_of(&found.file);
            let pairs = here.iter().zip(&there);
            let shared = pairs.take_while(|(one, other)| one == other).count();
            (shared, std::cmp::Reverse(there.len()))
        };
        self.0
            .iter_mut()
            .filter(|found| found.name == name && closeness(found).0 > 0)
            .max_by_key(|found| closeness(found))
    }
}

impl Type {
    /// The type that `item` defines in `file`, if it defines one.
    fn defined_by(item: &Item, file: &str) -> Option<Self> {
        let mut found = Self { file: file.to_owned(), ..Self::default() };
        let (name, visibility) = match item {
            Item::Struct(item) => {
                let fields = item.fields.iter().filter(|field| {
                    is_public(&field.vis) && !is_hidden(&field.attrs)
                });
                let names = fields.filter_map(|field| field.ident.as_ref());
                found.fields = names.map(ToString::to_string).collect();
                (&item.ident, &item.vis)
            }
            Item::Enum(item) => {
                let names = item.variants.iter().map(|variant| &variant.ident);
                found.variants = names.map(ToString::to_string).collect();
                (&item.ident, &item.vis)
            }
            Item::Trait(item) => {
                found.is_trait = true;
                for item in &item.items {
                    if let TraitItem::Fn(method) = item
                        && !is_hidden(&method.attrs)
                    {
                        found.methods.push(describe(&method.sig));
                    }
                }
                (&item.ident, &item.vis)
            }
            _ => return None,
        };
        found.name = name.to_string();
        found.is_public = is_public(visibility);
        Some(found)
    }

    /// Whether `path` is its name. Before the name may come its crate, or the
    /// end of the path of its module or of that module's parent.
    fn is_called(&self, path: &str) -> bool {
        let mut prefix: Vec<&str> = path.split("::").collect();
        if prefix.pop() != Some(&self.name) {
            return false;
        }
        let module = module_of(&self.file);
        prefix == module[..1]
            || module.ends_with(&prefix)
            || module[..module.len() - 1].ends_with(&prefix)
    }
}

/// The crate and the modules of a file: `crates/net/src/hub/mod.rs` gives `net`
/// and `hub`.
fn module_of(file: &str) -> Vec<&str> {
    let is_name = |part: &&str| !["src", "lib", "main", "mod"].contains(part);
    file.trim_end_matches(".rs").split('/').skip(1).filter(is_name).collect()
}

/// The last name of `path`.
fn last_name(path: &syn::Path) -> String {
    let last = path.segments.last();
    last.map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// Whether `visibility` is a plain `pub`.
fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Whether an item is only for tests, or only for the project's own crates.
fn is_hidden(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let Meta::List(list) = &attribute.meta else { return false };
        let (name, argument) = (last_name(&list.path), list.tokens.to_string());
        matches!((&*name, &*argument), ("doc", "hidden") | ("cfg", "test"))
    })
}

/// A method's name, with the names of its parameters other than `self`.
fn describe(signature: &syn::Signature) -> String {
    let name = |input: &FnArg| {
        let FnArg::Typed(parameter) = input else { return None };
        Some(match &*parameter.pat {
            Pat::Ident(name) => {
                name.ident.to_string().trim_start_matches('_').to_owned()
            }
            _ => "_".to_owned(),
        })
    };
    let names: Vec<String> = signature.inputs.iter().filter_map(name).collect();
    format!("{}({})", signature.ident, names.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn types() -> Types {
        let annex = Annex::of(&[
            (
                "crates/rules/src/lib.rs",
                "pub trait Game { fn step(_keys: u8); }",
            ),
            (
                "crates/rules/src/pacman/ghost.rs",
                "pub struct Ghost { pub body: u8, plan: u8 }
                 impl Ghost {
                     pub fn turn(&mut self, way: u8, speed: u8) {}
                     pub(crate) fn plan() {}
                     #[doc(hidden)] pub fn save() {}
                 }
                 impl Game for Ghost { fn step(keys: u8) {} }
                 impl Clone for Ghost {}",
            ),
            (
                "crates/rules/src/pacman/eyes.rs",
                "impl Ghost { pub fn fly() {} }",
            ),
            ("crates/rules/src/pacman/arcade/ghost.rs", "pub struct Ghost;"),
            (
                "crates/rules/src/pacman/arcade/aim.rs",
                "impl Ghost { pub fn aim() {} }",
            ),
        ]);
        Types::read(&annex).unwrap()
    }

    #[test]
    fn a_type_has_its_public_members_from_every_file_and_no_others() {
        let types = types();
        let ghost = types.find("rules::pacman::Ghost").unwrap();
        assert_eq!(ghost.methods, ["turn(way, speed)", "fly()"]);
        assert_eq!(ghost.traits, ["Game"]);
        assert_eq!(ghost.fields, ["body"]);
        assert_eq!(types.find("arcade::Ghost").unwrap().methods, ["aim()"]);
        assert_eq!(types.find("rules::Game").unwrap().methods, ["step(keys)"]);
    }

    #[test]
    fn a_name_that_fits_no_type_or_two_is_an_error() {
        let error = |path| types().find(path).err().unwrap().to_string();
        assert!(error("rules::Tom").contains("no type `rules::Tom`"));
        assert!(error("play::Game").contains("no type"));
        assert!(error("rules::Ghost").contains("name its module"));
    }
}
