//! Reads the level files that a command names.

mod watched;

use std::path::Path;

use laberinto_arcade::{Mode, Texts, Title, Verdict};
use laberinto_rules::level::{self, Level};

use crate::error::CommandError;
use crate::files::read_input;
pub(crate) use watched::Watched;

/// Reads the level at `path` for `mode` of `title`, and prints its warnings. If
/// it was made for another game or mode, the error or the first warning says
/// which.
pub(crate) fn load(
    path: &Path,
    title: &Title,
    mode: &'static Mode,
    texts: &Texts,
) -> Result<Level, CommandError> {
    let bytes = read_input(path, level::MOST_BYTES, texts)?;
    let explain = |diagnostic| {
        let error = CommandError::level(path, diagnostic, texts);
        match mode.better_fit(&bytes) {
            Some(better) => error.with_more_help(&advice(better, title, texts)),
            None => error,
        }
    };
    let reading =
        Level::read_fully(&bytes, mode.legend()).map_err(|refusal| {
            // The likeliest cause comes first, and the error comes last.
            for warning in refusal.warnings {
                CommandError::level(path, warning, texts).report(texts);
            }
            explain(refusal.error)
        })?;
    let mut warnings = reading.warnings.into_iter().peekable();
    if let Some(first) = warnings.next_if(|it| !it.cause.is_tidying()) {
        explain(first).report(texts);
    }
    for warning in warnings {
        CommandError::level(path, warning, texts).report(texts);
    }
    Ok(reading.level)
}

/// Says how to open a level that was read for `title`, but fits `better`.
fn advice(better: Verdict, title: &Title, texts: &Texts) -> String {
    let (game, mode) = (better.title.name(), better.mode.name());
    if game != title.name() {
        let is_default = mode == better.title.modes()[0].name();
        let flag = format!("{game} --mode {mode}");
        let game = if is_default { game } else { &flag };
        texts.with("level-for.other-game", &[("game", &game)])
    } else if better.is_playable {
        texts.with("failure.other-mode", &[("mode", &mode)])
    } else {
        texts.with("level-for.other-mode", &[("mode", &mode)])
    }
}
