//! `laberinto share` and `laberinto open`: a level as a link or a code.

use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

use laberinto_arcade::{
    Arguments, Choice, describe_code_error, describe_site_error, saved_site,
};
use laberinto_net::sharing::{CodeError, MAX_TEXT_BYTES, Site};
use laberinto_rules::Setup;
use laberinto_rules::level::{MixedBytes, decode};

use super::Flags;
use crate::error::{self, CommandError};
use crate::files::read_input;
use crate::level_file::{self, Watched};

/// Prints the link to a level file, or its code if there is no site.
pub(super) fn share(flags: &Flags) -> Result<(), CommandError> {
    let (texts, title) = (flags.texts, flags.title()?);
    let (mode, site) = (flags.mode(title)?, site(flags)?);
    let path = flags.path("file").unwrap_or(Path::new(""));
    let setup =
        Setup::default().on(level_file::load(path, title, mode, texts)?);
    let file = Rc::new(Watched::new(path.to_owned()));
    let code = Choice::new(title, mode, setup)
        .ok()
        .and_then(|choice| choice.reloading_from(file).level_code(texts))
        .ok_or_else(|| explain(CodeError::Unplayable, flags))?;
    let text = site.map_or(code.clone(), |site| site.link(&code));
    error::print_line(text, texts)
}

/// Opens the window on the level of a link or a code, or prints that level.
pub(super) fn open(flags: &Flags) -> Result<(), CommandError> {
    let choice = Choice::from_code(&link_text(flags)?)
        .map_err(|error| explain(error, flags))?;
    if flags.is_on("print") {
        let text = choice.level_text().unwrap_or_default();
        return error::check_output(
            write!(io::stdout(), "{text}"),
            flags.texts,
        );
    }
    super::play(None, flags, |app| app.open_shared(choice))
}

/// The site that `--site` gives, or else that of the options. With `--code`,
/// there is none.
fn site(flags: &Flags) -> Result<Option<Site>, CommandError> {
    let site = match flags.word("site-url").map(Site::parse) {
        Some(Ok(site)) => Some(site),
        Some(Err(error)) => {
            let help = describe_site_error(error, flags.texts);
            return Err(flags.bad_value("site-url", help).into());
        }
        None => flags.folder().ok().and_then(|folder| saved_site(&folder)),
    };
    Ok(site.filter(|_| !flags.is_on("code")))
}

/// The words after the command, or the text of the file that they name. A code
/// that a chat has wrapped arrives as several words.
fn link_text(flags: &Flags) -> Result<String, CommandError> {
    let words = flags.matches.get_many::<String>("link").into_iter().flatten();
    let text = Vec::from_iter(words.map(String::as_str)).join(" ");
    let path = Path::new(&text);
    if !path.exists() {
        return Ok(text);
    }
    let bytes = read_input(path, MAX_TEXT_BYTES, flags.texts)?;
    Ok(decode(&bytes, MixedBytes::AreWindows1252).0.to_string())
}

/// The command's error for a link or a code with this `error`.
fn explain(error: CodeError, flags: &Flags) -> CommandError {
    CommandError::new(describe_code_error(error, flags.texts))
}
