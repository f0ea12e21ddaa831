//! What a room does with each message of a member.

use std::time::Duration;

use laberinto_rules::MAX_PLAYERS;

use super::{Board, Room};
use crate::limits::EMOTE_INTERVAL;
use crate::outbox::{ConnectionId, Event, Outbox};
use crate::protocol::{
    ClientMessage, Command, MemberId, Pong, Progress, Refusal, ServerMessage,
    Settings,
};

impl Room {
    /// Handles a `message` from the connection `from`.
    pub(crate) fn receive(
        &mut self,
        from: ConnectionId,
        message: ClientMessage,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let index = self.index_of(from).ok_or(Refusal::Malformed)?;
        let member = &mut self.members[index];
        member.heard_at = now;
        let id = member.public.id;
        match message {
            ClientMessage::Hello(_) => return Err(Refusal::Malformed),
            ClientMessage::Ping(ping) => {
                member.says_present = ping.is_present;
                member.public.round_trip = ping.round_trip;
                member.feed.acknowledge(ping.progress);
                let clock = self.game.as_ref().and_then(|game| {
                    Some((game.start.number, game.clock(now)?))
                });
                let pong = Pong { sent: ping.sent, clock };
                outbox.send(from, &ServerMessage::Pong(pong));
            }
            ClientMessage::Inputs { number, tick, inputs } => {
                // Inputs for the last match may still be on their way.
                let game = self.game.as_mut();
                if let Some(game) = game.filter(|it| it.start.number == number)
                {
                    game.queue(id, tick, &inputs)?;
                }
            }
            ClientMessage::Resend => {
                member.feed.resume(Progress::default(), None);
                outbox.log(Event::Diverged(self.number));
            }
            ClientMessage::Configure(settings) => {
                self.check_host(id)?;
                self.active_at = now;
                self.configure(settings, outbox)?;
            }
            ClientMessage::Command(command) => {
                self.active_at = now;
                self.run_command(index, command, now, outbox)?;
            }
        }
        Ok(())
    }

    /// Carries out a `command` of the member at `index`.
    fn run_command(
        &mut self,
        index: usize,
        command: Command,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let is_playing = self.is_playing();
        let member = &mut self.members[index];
        let id = member.public.id;
        match command {
            Command::SetName(name) => member.public.name = name,
            Command::SetReady(is_ready) => member.public.is_ready = is_ready,
            Command::SetPeople(people) => {
                member.public.people = people.min(MAX_PLAYERS as u8);
                self.reseat();
            }
            Command::NextCharacter { seat, is_forwards } => {
                if self.may_change(id, seat.into()) {
                    self.lineup.next_character(seat.into(), is_forwards);
                }
            }
            Command::NextTeam { seat, is_forwards } => {
                if self.may_change(id, seat.into()) {
                    self.lineup.next_team(seat.into(), is_forwards);
                }
            }
            Command::Emote(emote) => {
                if now >= member.next_emote {
                    member.next_emote = now + EMOTE_INTERVAL;
                    self.broadcast(&ServerMessage::Emote(id, emote), outbox);
                }
                return Ok(());
            }
            Command::Skip => {
                if let Some(game) = self.game.as_mut().filter(|_| is_playing) {
                    game.ask_to_skip(id);
                }
                return Ok(());
            }
            Command::Leave => self.remove(id, None, outbox),
            _ if id != self.host => return Err(Refusal::NotHost),
            Command::Lock(is_locked) => self.is_locked = is_locked,
            Command::Remove(other) => {
                self.remove(other, Some(Refusal::Removed), outbox)
            }
            Command::Start => self.start_match(now, outbox),
            Command::Stop => self.stop_match(outbox),
        }
        self.has_changed = true;
        Ok(())
    }

    /// Replaces the settings. The players keep the teams that they have chosen,
    /// unless the host has asked for other teams.
    fn configure(
        &mut self,
        settings: Settings,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let board = Board::new(settings)?;
        if !std::ptr::eq(board.mode, self.board.mode) {
            return Err(Refusal::BadSettings);
        }
        let teams = board.setup.options.teams();
        if teams != self.board.setup.options.teams() {
            self.lineup.set_teams(teams);
        }
        self.broadcast(
            &ServerMessage::Settings(board.settings.clone()),
            outbox,
        );
        self.board = board;
        self.reseat();
        Ok(())
    }

    /// Refuses the member `id` unless he is the host.
    fn check_host(&self, id: MemberId) -> Result<(), Refusal> {
        if id == self.host { Ok(()) } else { Err(Refusal::NotHost) }
    }

    /// Whether the member `id` may change the player in `seat`. Asking for
    /// another's is only ignored, since the seats move when somebody leaves.
    fn may_change(&self, id: MemberId, seat: usize) -> bool {
        let place = self.lineup.places().get(seat);
        place.is_some_and(|place| id == self.host || place.owner == Some(id))
    }
}
