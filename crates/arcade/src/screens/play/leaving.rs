//! The ways out of a game: restarting it, leaving it, and what follows its end.

use laberinto_rules::Outcome;

use super::Play;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Journey, Party, Plan};
use crate::screens::ending::Ending;
use crate::screens::lobby::Lobby;
use crate::screens::map::Map;
use crate::screens::name_entry::NameEntry;
use crate::screens::rematch::Rematch;
use crate::screens::{Answer, Flow, confirm};

impl Play {
    /// Opens the screen that tells how the game has ended.
    pub(super) fn announce_end(&mut self, cabinet: &mut Cabinet) -> Flow {
        if self.choice.mode.party.is_some() {
            return Flow::open(Rematch::new(&self.choice));
        }
        self.is_announced = true;
        let (session, entry) =
            (&self.game.session, self.saver.earned_entry(cabinet));
        let ending = Ending::new(&self.choice, session, entry, cabinet);
        Flow::open(ending.with_award(self.saver.attempt.as_ref(), cabinet))
    }

    /// Acts on `answer`, after a confirmation if much would be lost.
    pub(super) fn ask(
        &mut self,
        answer: Answer,
        cabinet: &mut Cabinet,
    ) -> Flow {
        let status = self.game.session.status();
        confirm::before_answer(answer, &self.choice, status, cabinet)
            .unwrap_or_else(|| self.act_on(answer, cabinet))
    }

    /// Does what `answer` asks for.
    pub(super) fn act_on(
        &mut self,
        answer: Answer,
        cabinet: &mut Cabinet,
    ) -> Flow {
        cabinet.speaker.stop_effects();
        if let Some(id) = self.take_unannounced_entry(cabinet) {
            return self.ask_name(id, Flow::Answer(answer), cabinet);
        }
        if matches!(answer, Answer::Restart | Answer::End) {
            cabinet.discard_game(self.saver.id);
        }
        if let Some(journey) = self.choice.journey()
            && matches!(answer, Answer::Finish | Answer::Leave)
        {
            return self.return_to_map(journey, cabinet);
        }
        match (answer, self.choice.mode.party) {
            (Answer::Restart, _) => {
                Flow::Replace(Box::new(self.restarted(cabinet)))
            }
            (Answer::Rewind, _) => {
                self.wind_back(cabinet);
                Flow::Stay
            }
            (Answer::Finish | Answer::Leave, Some(party)) => {
                self.return_to_lobby(party, cabinet)
            }
            _ if self.choice.way_back.is_some() => Flow::Close,
            (Answer::Finish, _) if !self.choice.title.closes_at_end => {
                Flow::Close
            }
            (Answer::Finish | Answer::Leave | Answer::End, _) => {
                Flow::CloseGame
            }
        }
    }

    /// The game that a restart begins.
    fn restarted(&self, cabinet: &mut Cabinet) -> Self {
        let mut play = Self::new(self.next_choice(), cabinet);
        // A continued game no longer knows where its level came from.
        if let (None, Some(last)) = (&play.saver.attempt, &self.saver.attempt) {
            play.saver.attempt = Some(last.again(&play.choice, cabinet));
        }
        play
    }

    /// What a restart plays. A journey that is not won starts again at its
    /// current stage, with the team as it is now.
    fn next_choice(&self) -> Choice {
        let (mut choice, status) =
            (self.choice.clone(), self.game.session.status());
        if let Some(journey) = choice.journey() {
            if choice.plan.is_some() {
                choice.plan = Some(Plan::of_match(journey.party, &choice));
            }
            if status.outcome != Outcome::Won {
                choice.setup.stage = status.stage;
            }
        }
        choice
    }

    /// Goes back to the map that the game came from, and tells it the team and
    /// the stage. A continued game came from none, so one is opened.
    fn return_to_map(
        &self,
        journey: &'static Journey,
        cabinet: &mut Cabinet,
    ) -> Flow {
        let mut game = self.choice.clone();
        game.setup.stage = self.game.session.status().stage;
        if game.plan.is_none() {
            let map = Map::after_saved_game(&game, journey, cabinet);
            return Flow::Replace(Box::new(map));
        }
        cabinet.last_journey = Some(game);
        Flow::Close
    }

    /// Goes back to the lobby that the match came from, and tells it which pads
    /// the people have now. A continued match came from none, so one is opened.
    fn return_to_lobby(
        &mut self,
        party: &'static Party,
        cabinet: &mut Cabinet,
    ) -> Flow {
        let Some(plan) = &mut self.choice.plan else {
            let lobby = Lobby::after_saved_match(&self.choice, party, cabinet);
            return Flow::Replace(Box::new(lobby));
        };
        if plan.people.len() > 1 {
            plan.people.clone_from(&self.choice.lineup.people);
        }
        cabinet.last_lobby = Some(self.choice.clone());
        Flow::Close
    }

    /// The id of the Top 10 entry of a game that is over, if the player is
    /// leaving during its last animation, before the ending could tell of it.
    pub(super) fn take_unannounced_entry(
        &mut self,
        cabinet: &Cabinet,
    ) -> Option<u32> {
        if self.is_announced || !self.game.session.has_ended() {
            return None;
        }
        self.is_announced = true;
        self.saver.earned_entry(cabinet)
    }

    /// Opens name entry for the entry with this `id`, and then follows `next`.
    pub(super) fn ask_name(
        &self,
        id: u32,
        next: Flow,
        cabinet: &Cabinet,
    ) -> Flow {
        let is_won = self.game.session.status().outcome == Outcome::Won;
        let choice = self.choice.clone();
        Flow::open(NameEntry::new(choice, id, is_won, next, cabinet))
    }
}
