//! `laberinto host` and `laberinto join`: an online room, in a window or with a
//! bot and none.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use laberinto_arcade::{
    App, Arguments, Choice, Network, Pace, describe_ending, describe_link_error,
};
use laberinto_net::protocol::Command;
use laberinto_net::{Client, Link, News, Profile, ServerUrl, Status};

use super::Flags;
use crate::error::{self, CommandError};
use crate::online::Desktop;
use crate::online::bot::Bot;
use crate::output::Output;

/// How long a host whose server is his own waits for his guests to receive the
/// end of the match, unless they leave sooner.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);

/// Opens a room for the game that the flags describe.
pub(super) fn host(flags: &Flags) -> Result<(), CommandError> {
    let (texts, choice) = (flags.texts, online_choice(flags)?);
    if !flags.is_on("bot") {
        return open(Some(choice), flags, App::host_online);
    }
    let settings = choice.room_settings().ok_or_else(|| one_player(flags))?;
    let (network, record) = (flags.network()?, flags.record()?);
    let room_server = network.room_server(texts).map_err(CommandError::new)?;
    if let Some(warning) = room_server.warning {
        error::warn(texts.get(warning), texts);
    }
    let profile = profile(flags, false);
    let client =
        Client::host(network.transport(), room_server.url, profile, settings);
    let mut run = Run::new(Bot::new(client, true), &network, flags);
    run.announced = Some(room_server.public_url);
    run.play(record, room_server.server.is_some())
}

/// Enters the room of the link.
pub(super) fn join(flags: &Flags) -> Result<(), CommandError> {
    let link = Link::parse(flags.word("link").unwrap_or_default());
    let link = link.map_err(|error| {
        flags.bad_value("link", describe_link_error(error, flags.texts))
    })?;
    let is_spectator = flags.is_on("watch");
    if !flags.is_on("bot") {
        return open(None, flags, |app| app.join_online(link, is_spectator));
    }
    let (network, record) = (flags.network()?, flags.record()?);
    // A spectator must not take the seat of a player who has crashed.
    let token = (!is_spectator).then(|| network.token(&link)).flatten();
    let profile = profile(flags, is_spectator);
    let client = Client::join(network.transport(), link, profile, token);
    Run::new(Bot::new(client, false), &network, flags).play(record, false)
}

/// Opens the window, in which `enter` leads to a room.
fn open(
    choice: Option<Choice>,
    flags: &Flags,
    enter: impl FnOnce(&mut App),
) -> Result<(), CommandError> {
    super::play(choice, flags, |app| {
        if let Some(name) = flags.word("name") {
            app.set_online_name(name.to_owned());
        }
        enter(app);
    })
}

/// The game that the flags describe, which must be for several players.
fn online_choice(flags: &Flags) -> Result<Choice, CommandError> {
    let title = flags.title()?;
    let is_online = |mode: &laberinto_arcade::Mode| {
        let playable = laberinto_play::Mode::named(title.name(), mode.name());
        playable.is_some_and(|mode| mode.is_multiplayer())
    };
    if !title.modes().iter().any(is_online) || !is_online(flags.mode(title)?) {
        return Err(one_player(flags));
    }
    Ok(flags.for_play(flags.choice()?))
}

/// The error for a mode that cannot be played online.
fn one_player(flags: &Flags) -> CommandError {
    CommandError::usage(
        flags.texts.get("serving.one-player"),
        flags.texts.get("serving.online-modes"),
    )
}

/// How a bot introduces itself.
fn profile(flags: &Flags, is_spectator: bool) -> Profile {
    let name = flags.word("name").unwrap_or_default().to_owned();
    Profile { name: name.into(), people: (!is_spectator).into() }
}

/// A bot in a room, and its clock.
struct Run<'a> {
    bot: Bot,
    network: &'a Desktop,
    flags: &'a Flags<'a>,
    /// The server to name in the link, if that has yet to be printed.
    announced: Option<ServerUrl>,
    pace: Pace,
    /// The moment that the times in `pace` count from.
    start: Instant,
}

impl<'a> Run<'a> {
    /// A run whose first tick is due.
    fn new(bot: Bot, network: &'a Desktop, flags: &'a Flags) -> Self {
        let (pace, start) = (Pace::default(), Instant::now());
        Self { bot, network, flags, announced: None, pace, start }
    }

    /// Plays one match, prints its final state, and leaves. The replay goes to
    /// `record` even if the match is cut short.
    fn play(
        mut self,
        record: Option<Output>,
        has_server: bool,
    ) -> Result<(), CommandError> {
        self.flags.signals.defer();
        let played = self.play_to_end();
        let saved = record.map_or(Ok(()), |output| self.save(&output));
        let deadline = Instant::now() + GOODBYE_TIMEOUT;
        while has_server
            && self.bot.has_finished()
            && self.bot.has_company()
            && Instant::now() < deadline
        {
            self.tick()?;
        }
        // After a lost connection, the same command may get the seat back.
        if played.is_ok() {
            self.network.leave_room();
        }
        if !has_server {
            self.bot.client.command(Command::Leave);
        }
        played.and(saved)
    }

    /// Plays until the match ends, and prints its final state. A signal ends it
    /// sooner, and then nothing is printed.
    fn play_to_end(&mut self) -> Result<(), CommandError> {
        let texts = self.flags.texts;
        let mut ticks = None;
        while !self.flags.signals.is_pending() {
            self.tick()?;
            let before = ticks;
            let timeline = self.bot.timeline();
            ticks = timeline.as_ref().map(|it| it.confirmed_ticks());
            if let Some(timeline) = timeline.filter(|it| it.is_over()) {
                let printed =
                    timeline.confirmed().write_json(&mut io::stdout());
                return error::check_output(printed, texts);
            }
            // The end of the match may have arrived just before a goodbye.
            if let Status::Ended(ending) = self.bot.client.status()
                && ticks == before
            {
                return Err(CommandError::new(describe_ending(ending, texts)));
            }
        }
        Ok(())
    }

    /// Waits for the next tick, plays it, and follows the news.
    fn tick(&mut self) -> Result<(), CommandError> {
        let texts = self.flags.texts;
        thread::sleep(
            self.pace.next_due().saturating_sub(self.start.elapsed()),
        );
        if self.pace.take_due(self.start.elapsed()) > 0 {
            self.bot.update(self.start.elapsed());
        }
        while let Some(news) = self.bot.client.take_news() {
            match (news, self.bot.client.link()) {
                (News::Welcomed(code, token), Some(link)) => {
                    self.network.enter_room(&link, token);
                    if let Some(server) = self.announced.take() {
                        error::print_line(Link { server, code }, texts)?;
                    }
                }
                (News::Rebuilding, _) => {
                    error::warn(texts.get("online.rebuilding"), texts);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Writes the replay of the match to `output`, if one has started.
    fn save(&mut self, output: &Output) -> Result<(), CommandError> {
        let replay = self.bot.timeline().and_then(|it| it.replay());
        replay
            .map_or(Ok(()), |it| output.save(&it.to_bytes(), self.flags.texts))
    }
}
