//! Shows the adventure: which round is on screen, and what comes between two.

use laberinto_media::picture::Canvas;
use laberinto_rules::bomberman::adventure::{Adventure, Event, Goal, Round};
use laberinto_rules::bomberman::{self, FLAME_TIME};
use laberinto_rules::{Certainty, Game, MOST_PLAYERS, Outcome, PauseKind};

use super::advice::Advice;
use super::board::{self, Scene};
use super::boss::FALL_TICKS;
use super::{
    boss_cues, card, cast, cues, debug, has_ending, music, news, panel,
    results, sidebar, team,
};
use crate::bomberman::field::{self, SIDE, VIEWPORT};
use crate::bomberman::floors::Floors;
use crate::bomberman::ground::Ground;
use crate::bomberman::scenes::ending;
use crate::bomberman::view::{DEATH_TICKS, FLAME_AGE_AT_DEATH};
use crate::bomberman::{panes, similarity};
use crate::paint::Painter;
use crate::scene::{
    Bodies, Camera, Cue, Gait, IRIS_TICKS, Loops, Pose, Show, ShownEvents,
};
use crate::view::View;

/// Shows an [`Adventure`]. All its state belongs to the round on screen.
pub(crate) struct AdventureView {
    /// The [`identity`] of that round.
    shown: (u32, u32),
    /// Where the field is on the screen.
    camera: Camera,
    floors: Floors,
    ground: Ground,
    /// Whether each bomber is walking.
    gaits: [Gait; MOST_PLAYERS],
    /// How far the footsteps of a lone bomber have been heard.
    footsteps: Gait,
    shown_events: ShownEvents<Event>,
    advice: Advice,
    /// The ticks since the boss was beaten, if the view saw that happen.
    boss_fall: Option<u32>,
    /// The ticks since the results appeared, while they are on screen.
    results_age: Option<u32>,
}

impl View for AdventureView {
    type Game = Adventure;

    fn new(game: &Adventure) -> Self {
        Self::of(game, game.round())
    }

    fn react(&mut self, game: &Adventure, show: &mut Show) {
        self.react_online(game, Certainty::Confirmed, show);
    }

    fn react_online(
        &mut self,
        game: &Adventure,
        certainty: Certainty,
        show: &mut Show,
    ) {
        let events = game.events();
        let is_end = |event: &Event| {
            matches!(event, Event::AllFell | Event::TimeUp | Event::Cleared)
        };
        let has_ended = events.iter().any(is_end);
        let round = if has_ended { last_ended(game) } else { game.round() };
        self.switch_to(game, round);
        self.shown_events.show_new(game, certainty, show, |event, show| {
            cues::react_to(event, round, &self.camera, show)
        });
        if certainty.is_confirmed() {
            self.record(round, events);
        }
        if certainty.is_new() {
            cues::follow(events, round, &self.camera, show);
            cues::follow_bombers(
                &mut self.gaits,
                &mut self.footsteps,
                round,
                show,
            );
        }
        if has_ended {
            // What was predicted beyond the end never happened.
            self.shown_events.clear();
        }
    }

    fn animate(
        &mut self,
        game: &Adventure,
        pause_began: Option<PauseKind>,
        show: &mut Show,
    ) {
        if let Some(kind) = pause_began {
            self.results_age = (kind == PauseKind::Scoreboard).then_some(0);
        }
        if let Some(age) = &mut self.results_age {
            results::play_sounds(game, last_ended(game), *age, show);
            *age = age.saturating_add(1);
        }
        let is_current = game.round().stage() == self.shown.0;
        let round = if is_current { game.round() } else { last_ended(game) };
        if let Some((age, boss)) = self.boss_fall.as_mut().zip(round.boss()) {
            boss_cues::play_fall(boss, *age, &self.camera, show);
            *age = age.saturating_add(1);
        }
    }

    fn jump(&mut self, game: &Adventure) {
        *self = Self::new(game);
    }

    fn pause_cue(game: &Adventure, kind: PauseKind) -> Option<Cue> {
        music::pause_cue(game, kind)
    }

    fn loops(&self, game: &Adventure, pause: Option<PauseKind>) -> Loops {
        music::loops(game, pause)
    }

    fn bodies(game: &Adventure) -> Bodies {
        let round = game.round();
        let actors = board::dangers(round).chain(team::bodies(round));
        let chicks = round.chicks().iter().map(|chick| chick.body);
        field::bodies(round.field(), actors.map(|it| *it.0).chain(chicks))
    }

    fn draw(&mut self, game: &Adventure, show: &Show, painter: &mut Painter) {
        let (ended, age) = (last_ended(game), show.age());
        let (round, extra_flame_age) = match show.pause_kind() {
            Some(PauseKind::Ready) if show.ticks_left() > IRIS_TICKS => {
                return card::draw(painter, game, show);
            }
            Some(PauseKind::Scoreboard) => {
                return results::draw(painter, game, ended, show);
            }
            Some(PauseKind::Finale) => {
                return ending::draw(painter, age, &cast(ended));
            }
            // A finished game's clock is stopped, but the party goes on.
            None if has_ending(game) => {
                let age = painter.beat(1);
                return ending::draw_after(painter, age, &cast(ended));
            }
            None if game.status().outcome != Outcome::Playing => {
                (ended, FLAME_TIME.left())
            }
            Some(PauseKind::Hit) => (ended, age / 3),
            Some(PauseKind::Dying) => (ended, FLAME_AGE_AT_DEATH + age),
            Some(PauseKind::Alarm | PauseKind::Cleared) => (ended, age),
            _ => (game.round(), 0),
        };
        self.switch_to(game, round);
        self.draw_round(painter, round, extra_flame_age, show);
        panel::draw(painter, game, round, show);
        sidebar::draw(painter, game, round, show);
        let (camera, advice) = (self.camera, &self.advice);
        news::draw(
            painter,
            game,
            (round, camera),
            self.boss_fall,
            advice,
            show,
        );
    }

    fn draw_board(game: &Adventure, is_high_contrast: bool) -> Option<Canvas> {
        Some(board::preview(game.round(), is_high_contrast))
    }

    fn debug(&self, game: &Adventure, painter: &mut Painter) -> Vec<String> {
        debug::draw(painter, self.camera, game.round())
    }
}

impl AdventureView {
    /// A view that has seen nothing of `round` yet.
    fn of(game: &Adventure, round: &Round) -> Self {
        Self {
            shown: identity(game, round),
            camera: Camera::new(VIEWPORT, round.field().size(), SIDE),
            floors: Floors::new(round.field()),
            ground: Ground::default(),
            gaits: Default::default(),
            footsteps: Gait::default(),
            shown_events: ShownEvents::new(similarity::in_adventure),
            advice: Advice::new(round),
            boss_fall: None,
            results_age: None,
        }
    }

    /// Starts afresh if `round` is not the one that was last seen.
    fn switch_to(&mut self, game: &Adventure, round: &Round) {
        if identity(game, round) != self.shown {
            *self = Self::of(game, round);
        }
    }

    /// Records what the `events` of a confirmed step of `round` leave behind.
    fn record(&mut self, round: &Round, events: &[Event]) {
        for &event in events {
            match event {
                Event::Field(bomberman::Event::Exploded(cell, _)) => {
                    self.ground.scorch(cell)
                }
                Event::GoalMet(Goal::Boss) => self.boss_fall = Some(0),
                _ => {}
            }
        }
        self.advice.follow(round, events);
    }

    /// The pose of each bomber of `round`.
    fn poses(&self, round: &Round, show: &Show) -> [Pose; MOST_PLAYERS] {
        let is_boss_falling =
            self.boss_fall.is_some_and(|age| age < FALL_TICKS);
        let has_fallen = round.bombers().iter().all(|bomber| !bomber.is_alive);
        self.gaits.map(|gait| match show.pause_kind() {
            Some(PauseKind::Hit) => Pose::Dying(0, DEATH_TICKS),
            Some(PauseKind::Dying) => Pose::Dying(show.age(), DEATH_TICKS),
            _ if has_fallen => Pose::Dying(DEATH_TICKS, DEATH_TICKS),
            _ if round.is_cleared() && !is_boss_falling => Pose::Cheering,
            Some(_) => Pose::Playing(u32::MAX),
            None => gait.pose(),
        })
    }

    /// Draws the field, with the flames older by `extra_flame_age` ticks. On a
    /// board that scrolls, each person at this screen has a pane.
    fn draw_round(
        &mut self,
        painter: &mut Painter,
        round: &Round,
        extra_flame_age: u32,
        show: &Show,
    ) {
        let scene = Scene {
            round,
            floors: &self.floors,
            poses: self.poses(round, show),
            boss_fall: self.boss_fall,
            extra_flame_age,
            clock: show.clock,
            show: Some((show, painter.texts())),
        };
        let panes = panes::split(painter.canvas, &self.camera, &show.players);
        for &(seat, area) in &panes {
            let bomber = team::followed(round, seat);
            let mut camera = Camera::new(area, round.field().size(), SIDE);
            camera.follow(&show.lag().body(&bomber.body));
            let camera = show.adjust(camera);
            scene.draw(painter.canvas, camera, &mut self.ground);
            let others = board::dangers(round).chain(team::bodies(round));
            field::draw_map_of(
                painter.canvas,
                camera,
                (round.field(), round.glints()),
                bomber.body.cell,
                others.map(|(body, colour)| (body.cell, colour)),
            );
            if panes.len() > 1 {
                panes::draw_frame(painter, camera, show, (seat, bomber));
            }
        }
        let first = team::followed(round, panes[0].0);
        self.camera.follow(&show.lag().body(&first.body));
        painter.note_playfield(|| board::playfield(&self.camera, round, show));
    }
}

/// The stage of `round`, and the tick of `game` at which it began. They tell it
/// from every other round, and a rollback changes neither.
fn identity(game: &Adventure, round: &Round) -> (u32, u32) {
    (round.stage(), game.status().tick.saturating_sub(round.age()))
}

/// The last round that ended, or the first round if none has.
fn last_ended(game: &Adventure) -> &Round {
    game.ended_round().unwrap_or(game.round())
}
