//! Exports the design report as a folder of HTML, in English or in Spanish.
//!
//! The report's text is a page of the manual, one for each [`edition`].
//! [`document`] gives it a [`cover`] and a table of contents, the methods of
//! the [`types`] that it lists, and the source as an [`annex`]. The rest of the
//! manual is exported beside it, so that its [`links`] lead somewhere.

mod annex;
mod cover;
mod diagrams;
mod document;
mod edition;
mod links;
mod markdown;
mod page;
mod pdf;
mod type_table;
mod types;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::command::cargo;
use crate::files;
use annex::Annex;
use cover::Cover;
pub(crate) use diagrams::draw_diagrams;
use document::Document;
use edition::{Edition, Language};
use types::Types;

/// What the command line says about the export.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// The language of the report.
    #[arg(long, value_enum, default_value_t = Language::English)]
    lang: Language,
    #[command(flatten)]
    cover: Cover,
    /// Put the source of these crates, or of `all`, in the report itself. Each
    /// crate is always a document of its own too.
    #[arg(long, value_name = "CRATES", value_delimiter = ',')]
    annex: Vec<String>,
    /// Also print the report as a PDF file, with Chromium.
    #[arg(long)]
    pdf: bool,
}

/// Writes the edition's folder. It fails if a link of the repository is dead,
/// if the report names a type that does not exist, or if rustdoc warns.
pub(crate) fn export(options: &Options) -> Result<()> {
    let root = files::root()?;
    let edition = options.lang.edition();
    let annex = Annex::read(&root)?;
    let included = annex.choose(&options.annex)?;
    links::check_repository(&root)?;
    let types = Types::read(&annex)?;
    diagrams::check_types(&root, &types)?;
    let text = files::read(&root.join(edition.page))?;
    let cover = &options.cover;
    let document = Document { edition, cover, annex: &annex, included };
    let report = document.html(&text, &types)?;
    if edition.has_rustdoc {
        run_rustdoc(&root)?;
    }

    // All has been checked, so the last export can be replaced.
    let folder = root.join("target").join(edition.folder);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    copy_folder(&root.join("docs/pictures"), &folder.join("pictures"))?;
    if edition.has_rustdoc {
        copy_folder(&root.join("target/doc"), &folder.join("annex"))?;
    }
    write_manual(&root, &folder, &annex)?;
    write_annex(&folder, &annex, edition)?;
    write(&folder.join(page::exported_name(edition.page)), &report)?;
    write(&folder.join("index.html"), &report)?;
    println!("{}", folder.join("index.html").display());
    if options.pdf {
        let file = folder.join(edition.pdf_name);
        pdf::print(&report, &file)?;
        println!("{}", file.display());
    }
    Ok(())
}

/// Documents the workspace, private items too. The flag `report` shows the
/// modules that are hidden from other people's crates.
fn run_rustdoc(root: &Path) -> Result<()> {
    let status =
        cargo("doc --workspace --locked --no-deps --document-private-items")
            .arg("--target-dir")
            .arg(root.join("target"))
            .env("RUSTDOCFLAGS", "-D warnings --cfg report")
            .status()?;
    ensure!(status.success(), "rustdoc failed, or had a warning");
    Ok(())
}

/// Writes each page of the manual into `folder`.
fn write_manual(root: &Path, folder: &Path, annex: &Annex) -> Result<()> {
    for path in files::list(root, "docs", &["md"])? {
        let text = files::read(&root.join(&path))?;
        let html = page::of_manual(&path, &text, annex);
        write(&folder.join(page::exported_name(&path)), &html)?;
    }
    Ok(())
}

/// Writes the source of each crate into `folder`, as a document of its own.
fn write_annex(folder: &Path, annex: &Annex, edition: &Edition) -> Result<()> {
    for package in &annex.packages {
        let title = package.title(edition);
        let html = page::whole(edition.code, &title, &package.html(edition));
        write(&folder.join(package.document()), &html)?;
    }
    Ok(())
}

/// Writes a file, and the folders that it is in.
fn write(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(path, text)?)
}

/// Copies all that is in `from`, at any depth, into `to`.
fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}
