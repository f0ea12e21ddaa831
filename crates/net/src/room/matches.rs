//! How a room starts a match, runs it and ends it.

use std::time::Duration;

use laberinto_play::Seat;
use laberinto_rules::{OptionValues, Setup};

use super::{Game, Room};
use crate::outbox::{Event, Outbox};
use crate::protocol::{GameSetup, MatchStart, Place};

impl Room {
    /// Starts a match with the current lineup, unless one is running.
    pub(super) fn start_match(&mut self, now: Duration, outbox: &mut Outbox) {
        if self.is_playing() || !self.can_start || self.is_empty() {
            return;
        }
        let (mode, setup) = (self.board.mode, self.next_setup());
        let Ok(mut session) = mode.start(&setup) else { return };
        let seats = 0..session.seats().len();
        for seat in seats.clone() {
            let strength = self.board.settings.strength_of(seat);
            session.set_seat(seat, Seat::Bot(strength));
        }
        let owner = |seat| {
            let id = self.lineup.places().get::<usize>(seat)?.owner?;
            Some((id, self.member(id)?.public.name.clone()))
        };
        let start = MatchStart {
            number: self.game.as_ref().map_or(1, |last| last.start.number + 1),
            setup: GameSetup::new(mode, &setup),
            owners: seats.map(owner).collect(),
        };
        self.game = Some(Game::new(start, session, now));
        self.members.iter_mut().for_each(|own| own.public.is_ready = false);
        self.has_changed = true;
        outbox.log(Event::MatchStarted(self.number));
    }

    /// Closes the ticks that are due, and sends each member what he lacks.
    pub(super) fn advance_match(&mut self, now: Duration, outbox: &mut Outbox) {
        let Some(game) = &mut self.game else { return };
        let due = game.due.filter(|&due| due <= now);
        if due.is_some() {
            let members = self.members.iter().map(|own| &own.public);
            game.advance(now, |id| members.clone().find(|own| own.id == id));
            self.active_at = now;
        }
        for member in &mut self.members {
            if let Some(to) = member.connection {
                member.feed.send(game, to, due, outbox);
            }
        }
        if due.is_some() && game.due.is_none() {
            self.follow_end(outbox);
        }
    }

    /// Ends the match, if one is running.
    pub(super) fn stop_match(&mut self, outbox: &mut Outbox) {
        if let Some(game) = self.game.as_mut().filter(|it| it.due.is_some()) {
            game.stop();
            self.follow_end(outbox);
        }
    }

    /// Follows the end of a match. If it got to a later stage, the next match
    /// starts there.
    fn follow_end(&mut self, outbox: &mut Outbox) {
        let Some(Game { session, .. }) = &self.game else { return };
        let reached = session.status().stage;
        if reached != session.setup().stage && self.board.setup.level.is_none()
        {
            self.board.setup.stage = reached;
        }
        // If the host stayed ready, the next match could start before anybody
        // has seen the result.
        let host = self.members.iter_mut().find(|it| it.public.id == self.host);
        if let Some(host) = host {
            host.public.is_ready = false;
        }
        self.has_changed = true;
        let ticks = self.game.as_ref().map_or(0, Game::ticks);
        outbox.log(Event::MatchEnded(self.number, ticks));
    }

    /// The setup of the next match, with the characters and teams of the
    /// lineup.
    fn next_setup(&mut self) -> Setup {
        let places = self.lineup.places();
        let last = self.game.as_ref().map(|game| game.session.setup().stage);
        let mut setup =
            self.board.draw_setup(places.len(), last, &mut self.random);
        setup.cast = places.iter().map(|place| place.character).collect();
        let team = |place: &Place| Some(place.team?.to_string());
        let keys = self.board.mode.options();
        let key = keys.iter().find(|key| key.values == OptionValues::Teams);
        let teams: Option<Vec<String>> = places.iter().map(team).collect();
        if let Some((key, teams)) = key.zip(teams) {
            // The lineup always has two teams, so this cannot be refused.
            let _ = setup.options.set(keys, key.name, &teams.join(","));
        }
        setup
    }
}
