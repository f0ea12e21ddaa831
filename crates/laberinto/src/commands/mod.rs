//! Parses the command line, and runs the command.

mod agents;
mod check;
mod completions;
mod edit;
mod flags;
mod generate;
mod grammar;
mod man;
mod online_flags;
mod progress;
mod replay;
mod room;
mod scores;
mod serve;
mod sharing;
mod sim;
mod solve;
mod time;
mod tournament;
mod usage;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use laberinto_arcade::{App, Arguments, Choice, Language, Launch, Texts};

use crate::error::{self, CommandError};
use crate::level_file::Watched;
use crate::signals::Signals;
use crate::window::{self, ReplayFiles};
use flags::Flags;

/// The language that `--lang` asks for, or else the system's. It is decided
/// before the arguments are parsed, since the help and the error messages need
/// it.
pub(crate) fn language(arguments: &[OsString]) -> Language {
    let words: Vec<_> =
        arguments.iter().map(|word| word.to_string_lossy()).collect();
    let mut asked =
        words.iter().enumerate().filter_map(|(index, word)| match &**word {
            "--lang" => words.get(index + 1).map(|next| &**next),
            word => word.strip_prefix("--lang="),
        });
    let system = || {
        sys_locale::get_locales()
            .find_map(|locale| Language::of_locale(&locale))
    };
    asked
        .next_back()
        .and_then(Language::of_locale)
        .or_else(system)
        .unwrap_or_default()
}

/// Does what `arguments` say. The first is the program's name.
pub(crate) fn run(
    arguments: &[OsString],
    texts: &Texts,
    signals: &Signals,
) -> Result<(), CommandError> {
    let matches = match grammar::command(texts).try_get_matches_from(arguments)
    {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            return Err(usage::explain(&error, texts));
        }
        Err(help) => return error::check_output(help.print(), texts),
    };
    usage::check_order(&matches, texts)?;
    let (name, matches) = matches.subcommand().unwrap_or(("", &matches));
    let flags = Flags { matches, texts, signals, players: None };
    flags.check_language()?;
    flags.backend()?;
    flags.check_no_file_is_lost()?;
    match name {
        "sim" => sim::run(&flags),
        "tournament" => tournament::run(&flags),
        "generate" => generate::run(&flags),
        "check" => check::run(&flags),
        "share" => sharing::share(&flags),
        "open" => sharing::open(&flags),
        "edit" => edit::run(&flags),
        "replay" => replay::run(&flags),
        "scores" => scores::run(&flags),
        "serve" => serve::run(&flags),
        "completions" => completions::run(&flags),
        "man" => man::run(texts),
        "host" => room::host(&flags),
        "join" => room::join(&flags),
        "play" if flags.has("agent") => agents::play(&flags),
        "play" => play(Some(flags.for_play(flags.choice()?)), &flags, |_| {}),
        _ => {
            let app = App::new(launch(&flags)?);
            open(app, ReplayFiles::default(), &flags, |_| {})
        }
    }
}

/// Opens the window, on the start page of `choice` if there is one. `prepare`
/// may lead somewhere else first.
fn play(
    mut choice: Option<Choice>,
    flags: &Flags,
    prepare: impl FnOnce(&mut App),
) -> Result<(), CommandError> {
    if let Some(path) = choice.as_ref().and_then(|_| flags.path("level")) {
        let file = Rc::new(Watched::new(path.to_owned()));
        choice = choice.map(|choice| choice.reloading_from(file));
    }
    let record = flags.record()?;
    let mut launch = launch(flags)?;
    launch.choice = choice;
    launch.records = record.is_some();
    let files = ReplayFiles { watched: None, recorded: record };
    open(App::new(launch), files, flags, prepare)
}

/// Runs `app` in a window. `prepare` is called once it can play online.
fn open(
    mut app: App,
    files: ReplayFiles,
    flags: &Flags,
    prepare: impl FnOnce(&mut App),
) -> Result<(), CommandError> {
    // This handle outlives the application, and so all of its clients.
    let network = Rc::new(flags.network()?);
    app.set_network(network.clone());
    prepare(&mut app);
    let (folder, backend) = (flags.folder()?, flags.backend()?);
    window::run(app, files, folder, backend, flags.texts, flags.signals)
}

/// The time since this function was first called.
fn stopwatch() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// The start-up settings from the flags that every command has.
fn launch(flags: &Flags) -> Result<Launch, CommandError> {
    let mut launch = Launch::default();
    launch.language = flags.texts.language();
    launch.insists_on_language = flags.has("lang");
    launch.storage = Rc::new(flags.folder()?);
    launch.today = || jiff::Zoned::now().date().to_string();
    launch.stopwatch = stopwatch;
    launch.muted = flags.is_on("mute");
    launch.fullscreen = flags.is_on("fullscreen");
    launch.entropy = RandomState::new().hash_one(());
    Ok(launch)
}
