//! Builds the arcade as a static site.

mod font;
mod manifest;
mod outline;
mod release;
mod server;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzipOptions, LzipWriter, LzmaOptions};
use wasm_bindgen_cli_support::Bindgen;

use crate::command::{cargo, output, tool};
use crate::files;

/// What browsers run.
pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// Cargo's flags that select the browser's host and its unpacker.
pub(crate) const PACKAGES: &str =
    "--package laberinto-web --package laberinto-unpack";

/// A language's code, and its Fluent file of the page's texts.
type Texts = (&'static str, String);

/// What the command line says.
#[derive(clap::Args)]
pub(crate) struct Options {
    /// Then serve it to this machine, until interrupted.
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any that is free.
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
}

/// Writes the site to `target/web`, and serves it if asked.
pub(crate) fn run(options: &Options) -> Result<()> {
    let site = build()?;
    println!("{}", site.display());
    if options.serve { server::serve(&site, options.port) } else { Ok(()) }
}

/// Writes the site to `target/web`, and returns that folder.
pub(crate) fn build() -> Result<PathBuf> {
    let modules = compile()?;
    // Nothing of an older site may be published with this one.
    fs::remove_dir_all(files::output("web")?)?;
    let site = files::output("web")?;
    bind(&modules.join("laberinto_web.wasm"), "laberinto", &site)?;
    bind(&modules.join("laberinto_unpack.wasm"), "unpack", &site)?;
    compress(&site.join("laberinto_bg.wasm"), &site.join("laberinto.lz"))?;
    let texts = [read_texts("es")?, read_texts("en")?];
    copy_page(&site, &texts)?;
    let [spanish, english] =
        texts.each_ref().map(|texts| text("web-description", texts));
    manifest::write(&site, english?, spanish?)?;
    let font = font::true_type(&files::font("large")?)?;
    fs::write(site.join("laberinto.ttf"), font)?;
    // This comes last, because it lists every file of the site.
    release::stamp(&site)?;
    Ok(site)
}

/// Compiles the browser's host and its unpacker, and returns the folder of
/// their modules.
fn compile() -> Result<PathBuf> {
    let libraries = output(tool("rustc").args([
        "--print",
        "target-libdir",
        "--target",
        TARGET,
    ]))?;
    ensure!(
        Path::new(&libraries).is_dir(),
        "this Rust cannot build for browsers. Install its target with\n\n    \
         rustup target add {TARGET}\n\n\
         or put a toolchain that has it first on the PATH."
    );
    // A folder of its own, since the compiler may not be the usual one.
    let folder = files::output("wasm")?;
    let status = cargo(&format!("build --locked {PACKAGES}"))
        .args(["--profile", "web", "--target", TARGET, "--target-dir"])
        .arg(&folder)
        .status()?;
    ensure!(status.success(), "the site did not build");
    Ok(folder.join(TARGET).join("web"))
}

/// Writes `module` to the `site` under `name`, with the script that loads it.
/// The script's types, which only `tsc` needs, go to `target/web-types`.
fn bind(module: &Path, name: &str, site: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(site)?;
    let types = files::output("web-types")?;
    for file in [format!("{name}.d.ts"), format!("{name}_bg.wasm.d.ts")] {
        fs::rename(site.join(&file), types.join(&file))?;
    }
    Ok(())
}

/// Replaces the file `plain` by the lzip file `packed`.
fn compress(plain: &Path, packed: &Path) -> Result<()> {
    // This preset's dictionary is 8 MiB, which a phone must allocate too.
    let mut options = LzipOptions::with_preset(6);
    // Looking for the longest matches makes the file about 7 kB smaller.
    options.lzma_options.nice_len = LzmaOptions::NICE_LEN_MAX;
    let mut writer = LzipWriter::new(Vec::new(), options);
    writer.write_all(&fs::read(plain)?)?;
    fs::write(packed, writer.finish()?)?;
    Ok(fs::remove_file(plain)?)
}

/// The page's texts in the language with this `code`.
fn read_texts(code: &'static str) -> Result<Texts> {
    let path = files::assets()?.join(format!("texts/{code}/web.ftl"));
    Ok((code, files::read(&path)?))
}

/// The one-line text called `name`.
fn text<'a>(name: &str, (code, file): &'a Texts) -> Result<&'a str> {
    file.lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "))
        .with_context(|| format!("there is no text {name} in {code}"))
}

/// Copies the page's own files to the `site`, with their `texts` filled in.
fn copy_page(site: &Path, texts: &[Texts]) -> Result<()> {
    for entry in fs::read_dir(files::root()?.join("crates/web/page"))? {
        let entry = entry?;
        let filled = fill(&files::read(&entry.path())?, texts)?;
        fs::write(site.join(entry.file_name()), filled)?;
    }
    Ok(())
}

/// Replaces each `<!-- text: NAME -->` in `page` by a paragraph in each
/// language of `texts`.
fn fill(page: &str, texts: &[Texts]) -> Result<String> {
    let mut parts = page.split("<!-- text: ");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) =
            part.split_once(" -->").context("a `<!-- text:` is not closed")?;
        for language in texts {
            let (code, text) = (language.0, text(name, language)?);
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            filled += &format!("<p lang=\"{code}\">{text}</p>");
        }
        filled += rest;
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_written_into_the_page_in_each_language_as_text() {
        let texts =
            [("es", "a-b = no\na = sí".into()), ("en", "a = <yes".into())];
        assert_eq!(
            fill("(<!-- text: a -->)", &texts).unwrap(),
            r#"(<p lang="es">sí</p><p lang="en">&lt;yes</p>)"#
        );
        assert!(fill("<!-- text: b -->", &texts).is_err());
    }
}
