//! Joins an online match to the renderer that watches it.

use laberinto_net::Timeline;
use laberinto_net::protocol::{Member, MemberId, Roster, Settings};
use laberinto_play::Session;
use laberinto_rules::{Certainty, PauseKind};
use laberinto_views::Texts;
use laberinto_views::keys::Device;
use laberinto_views::paint::Painter;
use laberinto_views::renderer::{Moment, Renderer};
use laberinto_views::scene::{Cue, Loops, Player};

use super::state::display_name;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Lineup, Medals, strength_name};

/// The picture and the sound of one online match.
pub(super) struct MatchView {
    /// The number of the match in its room.
    pub(super) number: u32,
    /// Its game and setup. The lineup has only the people at this device.
    pub(super) choice: Choice,
    renderer: Renderer,
    /// Who steers each player, as seen from this device.
    players: Vec<Player>,
    /// The pause that was shown last, with the game's tick.
    pause: Option<(PauseKind, u32)>,
    /// The stages that have been cleared, with their medals, until they are
    /// saved.
    cleared: Vec<(u32, Medals)>,
    /// The game's tick when its replay was last saved.
    pub(super) saved_tick: u32,
}

impl MatchView {
    /// The view of the match of `timeline`, in which `member` may have seats.
    pub(super) fn new(
        timeline: &Timeline,
        member: MemberId,
        texts: &Texts,
    ) -> Option<Self> {
        let start = timeline.start();
        let mut choice = Choice::from_server(&start.setup)?;
        let places = start.seats_of(member).collect();
        choice.lineup =
            Lineup { people: Vec::new(), places, ..Lineup::default() };
        let mut renderer = Renderer::new(choice.start().game())?;
        let name = |(seat, owner): (usize, &Option<_>)| match owner {
            Some((id, name)) => {
                let before = start.seats_of(*id).filter(|&own| own < seat);
                display_name(*id, name, before.count(), texts)
            }
            None => String::new(),
        };
        renderer.set_names(start.owners.iter().enumerate().map(name).collect());
        Some(Self {
            number: start.number,
            choice,
            renderer,
            players: Vec::new(),
            pause: None,
            cleared: Vec::new(),
            saved_tick: 0,
        })
    }

    /// Whether anybody at this device plays in the match.
    pub(super) fn has_seats(&self) -> bool {
        !self.choice.lineup.places.is_empty()
    }

    /// Each seat of this device that has one of the `people`, with his device.
    pub(super) fn seats(&self) -> impl Iterator<Item = (usize, Device)> {
        let Lineup { places, people, .. } = &self.choice.lineup;
        places.iter().copied().zip(people.iter().copied())
    }

    /// Starts the sounds and effects of a step that `session` has just taken.
    pub(super) fn follow(&mut self, session: &Session, certainty: Certainty) {
        self.renderer.follow_online(session.game(), certainty);
        if certainty.is_confirmed()
            && let Some(journey) = self.choice.journey()
        {
            self.cleared.extend((journey.cleared)(session.game()));
        }
    }

    /// Gives the people at this device their `devices`, and finds out who
    /// steers the other players of `timeline`.
    pub(super) fn seat(
        &mut self,
        mut devices: Vec<Device>,
        timeline: &Timeline,
        roster: &Roster,
        settings: &Settings,
    ) {
        devices.truncate(self.choice.lineup.places.len());
        self.choice.lineup.people = devices;
        let player = |seat| {
            let owner = timeline.start().owner_of(seat);
            let own = self.seats().find(|own| own.0 == seat);
            match (own, owner.map(|id| roster.member(id))) {
                (Some((_, device)), _) => Player::Local(device),
                (_, Some(Some(member))) if !member.is_away => Player::Remote,
                (_, Some(_)) => Player::Bot(strength_name(Member::SUBSTITUTE)),
                (_, None) => {
                    Player::Bot(strength_name(settings.strength_of(seat)))
                }
            }
        };
        self.players = (0..timeline.start().owners.len()).map(player).collect();
    }

    /// Advances the animations of `timeline` by a tick, plays its sounds, and
    /// saves the medals that have been won.
    pub(super) fn animate(
        &mut self,
        timeline: &Timeline,
        cabinet: &mut Cabinet,
    ) {
        let session = timeline.shown();
        let pause = session.pause().map(|it| (it.kind, session.status().tick));
        let mut began = pause.filter(|_| pause != self.pause).map(|it| it.0);
        self.pause = pause;
        self.renderer.settle(session.game());
        if timeline.has_jumped() {
            self.renderer.jump(session.game());
            began = None;
        }
        let mut cues: Vec<Cue> = Vec::new();
        self.renderer.animate(session.game(), began, &mut cues);
        for cue in cues {
            let Choice { title, lineup, .. } = &self.choice;
            cabinet.play_cue(title.sounds, cue, lineup);
        }
        let has_seats = self.has_seats();
        for (stage, medals) in self.cleared.drain(..).filter(|_| has_seats) {
            cabinet.clear_stage(&self.choice, stage, medals);
        }
    }

    /// The music that should be playing for `session`.
    pub(super) fn loops(&self, session: &Session) -> Loops {
        self.renderer.loops(session.game(), session.pause())
    }

    /// Fills the whole canvas with `session`.
    pub(super) fn draw(
        &mut self,
        painter: &mut Painter,
        session: &Session,
        cabinet: &Cabinet,
    ) {
        if session.pause().is_some() {
            self.renderer.set_progress(cabinet.progress_on_map(&self.choice));
        }
        let moment = Moment {
            game: session.game(),
            pause: session.pause(),
            players: &self.players,
            is_hurried: false,
            seed: session.setup().seed,
            best_score: cabinet.scores().best(&self.choice.table_name()),
        };
        painter.game(|painter| self.renderer.draw(&moment, painter));
    }
}
