//! A member of a room who is a bot. It uses the same client as a person does,
//! and so it sees only the predicted game.

use std::time::Duration;

use laberinto_bots::Strength;
use laberinto_net::protocol::{Command, PackedInput, Roster};
use laberinto_net::{Client, Status, Timeline};
use laberinto_play::Autopilot;
use laberinto_rules::{Input, MAX_PLAYERS};

/// The time before a command is sent again, if it has had no effect.
const REPEAT_INTERVAL: Duration = Duration::from_millis(200);

/// A client that plays one match by itself.
pub(crate) struct Bot {
    /// Its connection to the room.
    pub(crate) client: Client,
    /// Whether it has opened the room, and so starts the match.
    is_starter: bool,
    /// The number of its match, once that has started.
    number: Option<u32>,
    /// What steers its seat in that match, if it has one.
    driver: Option<Driver>,
    /// When it may send its next command.
    next_command: Duration,
}

/// Steers one seat.
struct Driver {
    seat: usize,
    autopilot: Autopilot,
    /// The input that it gave last.
    input: Input,
    /// The tick of the game that it last chose for.
    tick: Option<u32>,
}

impl Bot {
    /// A bot that plays through `client`. If it `is_starter`, it starts the
    /// match once people have every place. Otherwise it says that it is ready.
    pub(crate) fn new(client: Client, is_starter: bool) -> Self {
        let next_command = Duration::ZERO;
        Self { client, is_starter, number: None, driver: None, next_command }
    }

    /// Plays a tick.
    pub(crate) fn update(&mut self, now: Duration) {
        let mut inputs = [Input::NONE; MAX_PLAYERS];
        if let Some((driver, timeline)) =
            self.driver.as_mut().zip(self.client.timeline())
        {
            inputs[driver.seat] = driver.choose(timeline);
        }
        self.client.update(now, &inputs, |_, _| {});
        if self.number.is_none() {
            self.look_for_match();
        }
        if now >= self.next_command
            && let Some(command) = self.wanted_command()
        {
            self.next_command = now + REPEAT_INTERVAL;
            self.client.command(command);
        }
    }

    /// Its match, once that has started.
    pub(crate) fn timeline(&mut self) -> Option<&mut Timeline> {
        let number = self.number?;
        self.client.timeline_mut().filter(|it| it.start().number == number)
    }

    /// Whether its match has ended.
    pub(crate) fn has_finished(&mut self) -> bool {
        self.timeline().is_some_and(|timeline| timeline.is_over())
    }

    /// Whether another member is still there.
    pub(crate) fn has_company(&self) -> bool {
        let (members, own) =
            (&self.client.roster().members, self.client.member());
        *self.client.status() == Status::Connected
            && members.iter().any(|member| Some(member.id) != own)
    }

    /// Takes the client's match as its own, if it has a seat in it. With no
    /// place in the next match either, it watches a running one.
    fn look_for_match(&mut self) {
        let Some((timeline, member)) =
            self.client.timeline().zip(self.client.member())
        else {
            return;
        };
        let (roster, start) = (self.client.roster(), timeline.start());
        let seat = start.seats_of(member).next();
        let is_watching = roster.is_playing
            && !timeline.is_over()
            && roster.seats_of(member).next().is_none();
        if seat.is_some() || is_watching {
            self.number = Some(start.number);
            self.driver = seat.map(Driver::new);
        }
    }

    /// What it wants of the room now.
    fn wanted_command(&self) -> Option<Command> {
        let roster = self.client.roster();
        let own = roster.member(self.client.member()?)?;
        if self.number.is_some() {
            let timeline = self.client.timeline().filter(|it| !it.is_over())?;
            let mut session = timeline.confirmed().prediction();
            (self.driver.is_some() && session.skip_pause())
                .then_some(Command::Skip)
        } else if self.is_starter {
            is_full(roster).then_some(Command::Start)
        } else {
            (!own.is_ready).then_some(Command::SetReady(true))
        }
    }
}

/// Whether every place of the next match belongs to a person.
fn is_full(roster: &Roster) -> bool {
    roster.places.iter().all(|place| place.owner.is_some())
}

impl Driver {
    /// The driver of `seat`.
    fn new(seat: usize) -> Self {
        let autopilot = Autopilot::new(seat, Strength::Strong);
        Self { seat, autopilot, input: Input::NONE, tick: None }
    }

    /// The next input for the seat.
    fn choose(&mut self, timeline: &Timeline) -> Input {
        // The last input is for the tick that is about to be shown, so this one
        // is for the tick after it. The bot must see the game as it is then.
        let mut session = timeline.shown().prediction();
        let mut inputs: Vec<_> =
            session.last_inputs().iter().map(held).collect();
        inputs.resize(MAX_PLAYERS, Input::NONE);
        inputs[self.seat] = self.input;
        session.tick(&inputs);
        let tick = Some(session.status().tick);
        self.input = if session.pause().is_some() || session.has_ended() {
            Input::NONE
        } else if tick == self.tick {
            held(&self.input)
        } else {
            self.tick = tick;
            self.autopilot.choose(&session)
        };
        self.input
    }
}

/// The directions of `input`, without its buttons.
fn held(input: &Input) -> Input {
    PackedInput::new(*input).held().unpack()
}
