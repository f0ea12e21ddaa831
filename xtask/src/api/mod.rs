//! Writes a release's public API as Rust code, which the compiler then checks.
//!
//! The listing uses every public item by its public path and with its exact
//! signature. So it stops compiling when an item is removed or changed, but not
//! when an item moves or is renamed and a re-export keeps the old path.
//!
//! [`library`] reads rustdoc's JSON, and [`syntax`] turns its types back into
//! Rust. [`data`], [`functions`] and [`traits`] write the checks of each kind
//! of item, and [`checks`] gathers those into functions.

mod checks;
mod data;
mod functions;
mod imports;
mod library;
mod syntax;
mod traits;

use std::fs;

use anyhow::{Result, bail, ensure};
use rustdoc_types::ItemEnum;

use crate::{command, files};
use checks::Checks;
use imports::Imports;
use library::{Library, Module};
use syntax::Syntax;

/// The libraries that have stable Rust items, each without its prefix
/// `laberinto-`. The package that holds the listings must depend on all the
/// others. `agents`, `learn`, `net` and `server` promise no Rust item.
const CRATES: &[&str] = &["arcade", "bots", "media", "play", "rules", "views"];
/// The folder of the test target that holds the listings.
const LISTINGS: &str = "crates/arcade/tests/api";

/// Writes the listing of the workspace's version, and adds it to the test.
pub(crate) fn write_listing() -> Result<()> {
    let version = env!("CARGO_PKG_VERSION");
    let release = format!("v{}", version.replace(['.', '-', '+'], "_"));
    let listings = files::root()?.join(LISTINGS);
    let folder = listings.join(&release);
    ensure!(
        !folder.exists(),
        "{} exists, and the listing of a release must not change",
        folder.display()
    );

    let library = Library::read(CRATES)?;
    let mut index = format!("//! The public API of release {version}.\n\n");
    let mut sources = Vec::new();
    for name in CRATES {
        index += &format!("mod {name};\n");
        sources.push((*name, list_crate(&library, name)?));
    }
    sources.push(("mod", index));

    fs::create_dir(&folder)?;
    for (name, source) in sources {
        fs::write(folder.join(format!("{name}.rs")), source)?;
    }
    let main = listings.join("main.rs");
    let (source, line) = (files::read(&main)?, format!("mod {release};\n"));
    if !source.contains(&line) {
        fs::write(&main, source + &line)?;
    }
    command::output(command::tool("rustfmt").arg("--edition=2024").arg(main))?;
    println!("{}", folder.display());
    Ok(())
}

/// The source of one crate's file, with a module for each public module.
fn list_crate(library: &Library, name: &str) -> Result<String> {
    let mut source = String::new();
    for module in library.modules(name)? {
        let checks = list_module(library, &module)?;
        let comment = format!("//! The items of `{}`.", module.path);
        source += &match module.path.split_once("::") {
            None => format!(
                "{comment}\n//!\n\
                 //! `cargo xtask api` wrote this file. Do not edit it.\n\n\
                 {checks}"
            ),
            Some((_, inner)) => {
                let name = inner.replace("::", "_");
                format!("mod {name} {{\n{comment}\n\n{checks}}}\n\n")
            }
        };
    }
    Ok(source)
}

/// The imports and the checks of one module's items.
fn list_module(library: &Library, module: &Module) -> Result<String> {
    let mut imports = Imports::of(module);
    let mut source = String::new();
    for export in &module.exports {
        let mut syntax = Syntax::new(library, export, &mut imports);
        let mut checks = Checks::new(&export.name);
        let (syntax, name) = (&mut syntax, &export.name);
        match &export.item.inner {
            ItemEnum::Struct(item) => {
                data::check_struct(syntax, &mut checks, item)?;
            }
            ItemEnum::Enum(item) => {
                data::check_enum(syntax, &mut checks, item)?;
            }
            ItemEnum::TypeAlias(item) => {
                data::check_alias(syntax, &mut checks, item)?;
            }
            ItemEnum::Trait(item) => {
                traits::check_trait(syntax, &mut checks, item)?;
            }
            ItemEnum::Function(_) | ItemEnum::Constant { .. } => {
                let (item, generics) = (export.item, &Default::default());
                functions::check(syntax, &mut checks, generics, name, item)?;
            }
            other => bail!("cannot list the {:?} {name}", other.item_kind()),
        }
        source += &checks.into_source();
        if !matches!(export.item.inner, ItemEnum::Constant { .. }) {
            source.push('\n');
        }
    }
    Ok(format!("{}\n{source}", imports.into_source()))
}
