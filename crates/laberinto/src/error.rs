//! Reports errors and warnings on standard error, and checks what is printed on
//! standard output.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::iter;
use std::path::Path;
use std::process::ExitCode;

use annotate_snippets::{
    AnnotationKind, Group, Level, Origin, Renderer, Snippet,
};
use laberinto_arcade::Texts;
use laberinto_rules::level::{Diagnostic, Place};

/// The exit status for a bad file, or anything else that went wrong.
const FAILURE_STATUS: u8 = 1;
/// The exit status for wrong usage.
const USAGE_STATUS: u8 = 2;

/// An error or a warning for the user, in their language.
#[derive(Debug)]
pub(crate) struct CommandError {
    /// The exit status, which is 0 for a warning.
    status: u8,
    /// What is wrong.
    message: String,
    /// How to fix it.
    help: Option<String>,
    /// The file that it is about, and the place in it.
    source: Option<Box<(String, Option<Place>)>>,
}

impl CommandError {
    /// An error that is not a mistake in the command line.
    pub(crate) fn new(message: String) -> Self {
        Self { status: FAILURE_STATUS, message, help: None, source: None }
    }

    /// Attaches the `path` of the file that the error is about.
    pub(crate) fn about(self, path: &Path) -> Self {
        Self {
            source: Some(Box::new((path.display().to_string(), None))),
            ..self
        }
    }

    /// Says how to fix it.
    pub(crate) fn with_help(self, help: String) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Adds `advice` after the help that the error has.
    pub(crate) fn with_more_help(mut self, advice: &str) -> Self {
        self.help = self.help.map(|help| format!("{help}; {advice}"));
        self
    }

    /// Turns the error into a warning, after which the command continues.
    pub(crate) fn into_warning(self) -> Self {
        Self { status: 0, ..self }
    }

    /// An error for a mistake in the command line.
    pub(crate) fn usage(message: String, help: String) -> Self {
        Self { status: USAGE_STATUS, help: Some(help), ..Self::new(message) }
    }

    /// An error for a file that could not be read or written. `name` is the
    /// name of the message's text.
    pub(crate) fn file(
        name: &str,
        path: &Path,
        error: &io::Error,
        texts: &Texts,
    ) -> Self {
        Self::new(texts.with(
            name,
            &[("file", &path.display()), ("reason", &texts.describe_io(error))],
        ))
    }

    /// An error or a warning about a level file.
    pub(crate) fn level(
        path: &Path,
        diagnostic: Diagnostic,
        texts: &Texts,
    ) -> Self {
        let (message, help) = texts.describe_diagnostic(&diagnostic);
        Self {
            status: if diagnostic.cause.is_warning() {
                0
            } else {
                FAILURE_STATUS
            },
            message,
            help: Some(help),
            source: Some(Box::new((
                path.display().to_string(),
                diagnostic.place,
            ))),
        }
    }

    /// What is wrong, in one line.
    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// Prints the message, and returns the exit status.
    pub(crate) fn report(&self, texts: &Texts) -> ExitCode {
        let (level, word) = match self.status {
            0 => (Level::WARNING, "report.warning"),
            _ => (Level::ERROR, "report.error"),
        };
        let title = level
            .with_name(texts.get(word))
            .primary_title(sanitise(&self.message));
        let mut group = Group::with_title(title);
        group = match self.source.as_deref() {
            Some((path, Some(place))) => group.element(excerpt(path, place)),
            Some((path, None)) => group.element(Origin::path(sanitise(path))),
            None => group,
        };
        let help = self.help.as_ref().map(|help| {
            let level = Level::HELP.with_name(texts.get("report.help"));
            Group::with_title(level.secondary_title(sanitise(help)))
        });
        let coloured = io::stderr().is_terminal()
            && std::env::var_os("NO_COLOR").is_none();
        let renderer =
            if coloured { Renderer::styled() } else { Renderer::plain() };
        // If rendered together, the groups would be joined by an empty gutter.
        let groups = iter::once(group).chain(help);
        let parts: Vec<_> =
            groups.map(|group| renderer.render(&[group])).collect();
        // If standard error is closed, there is nowhere to report that.
        let _ = writeln!(io::stderr(), "{}", parts.join("\n"));
        self.status.into()
    }
}

/// Prints a warning, after which the command continues.
pub(crate) fn warn(message: String, texts: &Texts) {
    CommandError::new(message).into_warning().report(texts);
}

/// Reports `errors` and warnings in order. If the last is an error, it is
/// returned instead, to decide the exit status.
pub(crate) fn report_all(
    errors: impl IntoIterator<Item = CommandError>,
    texts: &Texts,
) -> Result<(), CommandError> {
    let mut errors = errors.into_iter().peekable();
    while let Some(error) = errors.next() {
        if error.status != 0 && errors.peek().is_none() {
            return Err(error);
        }
        error.report(texts);
    }
    Ok(())
}

/// Prints a `line` on standard output.
pub(crate) fn print_line(
    line: impl Display,
    texts: &Texts,
) -> Result<(), CommandError> {
    check_output(writeln!(io::stdout(), "{line}"), texts)
}

/// Checks the `result` of writing to standard output. A closed pipe is not an
/// error: the reader has read all that it wanted.
pub(crate) fn check_output(
    result: io::Result<()>,
    texts: &Texts,
) -> Result<(), CommandError> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(CommandError::new(texts.with(
                "failure.output",
                &[("reason", &texts.describe_io(&error))],
            )))
        }
        _ => Ok(()),
    }
}

/// A line of a file, with a mark under one column.
fn excerpt<'a>(
    path: &str,
    place: &Place,
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let line = sanitise(&place.text);
    let mut starts =
        line.char_indices().map(|(start, _)| start).skip(place.column - 1);
    let mut next = || starts.next().unwrap_or(line.len());
    let mark = AnnotationKind::Primary.span(next()..next());
    Snippet::source(line)
        .path(sanitise(path))
        .line_start(place.line)
        .annotation(mark)
}

/// Replaces the control characters in `text`, so that it is safe to print on a
/// terminal.
pub(crate) fn sanitise(text: &str) -> String {
    let replace = |letter: char| match letter {
        '\t' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(replace).collect()
}
