//! Shows a battle: its rounds, and what comes before and after each.

use laberinto_media::picture::Canvas;
use laberinto_rules::bomberman;
use laberinto_rules::bomberman::battle::{Battle, Event, Round};
use laberinto_rules::{Certainty, Game, MAX_PLAYERS, Outcome, PauseKind};

use super::arena::{self, Scene};
use super::slow_motion::{Ending, SlowMotion};
use super::{cards, cues, news, panel, panes, preview, scoreboard, winner};
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::floors::Floors;
use crate::bomberman::ground::Ground;
use crate::bomberman::panes::split;
use crate::bomberman::world::World;
use crate::bomberman::{SOUNDS, debug, similarity};
use crate::paint::Painter;
use crate::scene::{
    BoardCanvas, Bodies, Camera, Cue, Gait, Lag, Loops, Pose, Show, ShownEvents,
};
use crate::view::View;

/// By how many ticks the flames have burnt down when the winner is named.
const FLAME_AGE_AT_VERDICT: u32 = 25;

/// Shows a [`Battle`].
pub(crate) struct BattleView {
    /// Where the field is on the screen.
    camera: Camera,
    floors: Floors,
    /// The number of the round that all the fields below belong to.
    shown_round: u32,
    ground: Ground,
    /// Whether each bomber is walking.
    gaits: [Gait; MAX_PLAYERS],
    /// The same, at the last confirmed step.
    confirmed_gaits: [Gait; MAX_PLAYERS],
    shown_events: ShownEvents<Event>,
    slow_motion: SlowMotion,
}

impl View for BattleView {
    type Game = Battle;

    fn new(game: &Battle) -> Self {
        Self {
            camera: panes::camera(game.round(), 0, VIEWPORT, &Lag::default()),
            floors: Floors::new(game.round().field()),
            ground: Ground::default(),
            shown_round: 0,
            gaits: Default::default(),
            confirmed_gaits: Default::default(),
            shown_events: ShownEvents::new(similarity::in_battle),
            slow_motion: SlowMotion::default(),
        }
    }

    fn react(&mut self, game: &Battle, show: &mut Show) {
        self.react_online(game, Certainty::Confirmed, show);
    }

    fn react_online(
        &mut self,
        game: &Battle,
        certainty: Certainty,
        show: &mut Show,
    ) {
        let is_end = |event: &Event| matches!(event, Event::RoundEnded { .. });
        let has_ended = game.events().iter().any(is_end);
        let round = if has_ended { last_ended(game) } else { game.round() };
        self.switch_to_round(round);
        let world = World::of_arena(game);
        self.shown_events.show_new(game, certainty, show, |event, show| {
            cues::react_to(event, (round, world), &self.camera, show)
        });
        if certainty.is_confirmed() {
            self.record(game, round);
        }
        if certainty.is_new() {
            follow_bombers(&mut self.gaits, round);
            cues::play_warnings(round, show);
        }
        if has_ended {
            self.gaits = self.confirmed_gaits;
        }
    }

    fn jump(&mut self, _game: &Battle) {
        self.shown_round = 0;
    }

    fn pause_cue(game: &Battle, kind: PauseKind) -> Option<Cue> {
        let has_winner = news::winner(last_ended(game)).is_some();
        Some(match kind {
            PauseKind::Countdown(0) => Cue::Effect("go"),
            PauseKind::Countdown(_) => Cue::Effect("count"),
            PauseKind::SlowMotion => Cue::Effect("slow-motion"),
            PauseKind::Cleared if has_winner => Cue::Jingle("round"),
            PauseKind::Cleared => Cue::Jingle("draw"),
            PauseKind::Scoreboard if has_winner => Cue::Effect("cup"),
            _ => return None,
        })
    }

    fn loops(&self, game: &Battle, pause: Option<PauseKind>) -> Loops {
        let is_over = game.status().outcome != Outcome::Playing;
        let music = match pause {
            None | Some(PauseKind::Finale) if is_over => "champion",
            Some(_) => return Loops::default(),
            None if game.round().is_closing() => "closing",
            None => ["battle.2", "battle"][game.round().number() as usize % 2],
        };
        Loops::music(&SOUNDS, music)
    }

    fn bodies(game: &Battle) -> Bodies {
        arena::bodies(game.round())
    }

    fn draw(&mut self, game: &Battle, show: &Show, painter: &mut Painter) {
        let (ended, age) = (last_ended(game), show.age());
        let (round, extra_flame_age) = match show.pause_kind() {
            Some(PauseKind::Hit) => (ended, age / 2),
            Some(PauseKind::SlowMotion) => {
                self.switch_to_round(ended);
                let ending = Ending {
                    round: ended,
                    gaits: self.gaits,
                    ground: &self.ground,
                    floors: &self.floors,
                    camera: self.camera,
                };
                return self.slow_motion.draw(painter, game, ending, show);
            }
            Some(PauseKind::Cleared) => (ended, FLAME_AGE_AT_VERDICT + age),
            Some(PauseKind::Award) => {
                return scoreboard::draw(painter, game, ended, show, age);
            }
            Some(PauseKind::Scoreboard) => {
                let age = scoreboard::DROP_TICKS + age;
                return scoreboard::draw(painter, game, ended, show, age);
            }
            Some(PauseKind::Finale) => {
                return winner::draw(painter, game, show, show.clock);
            }
            // A finished game's clock is stopped, but the fireworks continue.
            None if game.status().outcome != Outcome::Playing => {
                let clock = painter.beat(1);
                return winner::draw(painter, game, show, clock);
            }
            _ => (game.round(), 0),
        };
        let world = World::of_arena(game);
        self.switch_to_round(round);
        self.draw_round(painter, round, world, extra_flame_age, show);
        panel::draw_top(painter, game, round, show);
        cards::draw(painter, game, round, show);
        news::draw(&self.camera, painter, round, show);
    }

    fn draw_board(game: &Battle, is_high_contrast: bool) -> Option<Canvas> {
        let world = World::of_arena(game);
        Some(preview::draw(game.round(), world, is_high_contrast))
    }

    fn debug(&self, game: &Battle, painter: &mut Painter) -> Vec<String> {
        let (round, texts) = (game.round(), painter.texts());
        let mut board = BoardCanvas::new(painter.canvas, self.camera);
        debug::mark_field(&mut board, round.field());
        arena::living(round)
            .for_each(|(_, bomber)| board.mark_player(&bomber.body));
        debug::timer_lines(texts, &[("clock", round.clock())])
    }
}

impl BattleView {
    /// Resets what belongs to a round, if `round` is another one.
    fn switch_to_round(&mut self, round: &Round) {
        if self.shown_round != round.number() {
            self.shown_round = round.number();
            (self.ground, self.gaits) = Default::default();
            self.slow_motion = SlowMotion::default();
            self.confirmed_gaits = Default::default();
            self.shown_events.clear();
        }
    }

    /// Records what a confirmed step of `round` leaves behind. A scorch mark
    /// can wait until now, because its flame hides it.
    fn record(&mut self, game: &Battle, round: &Round) {
        for &event in game.events() {
            if let Event::Field(bomberman::Event::Exploded(cell, _)) = event {
                self.ground.scorch(cell);
            }
        }
        follow_bombers(&mut self.confirmed_gaits, round);
        let tick = game.status().tick;
        self.slow_motion.history.record(
            tick,
            round,
            self.confirmed_gaits,
            &self.ground,
        );
    }

    /// Draws the field, with the flames older by `extra_flame_age` ticks. On a
    /// board that scrolls, each person at this screen has a pane.
    fn draw_round(
        &mut self,
        painter: &mut Painter,
        round: &Round,
        world: &World,
        extra_flame_age: u32,
        show: &Show,
    ) {
        if show.is_online || show.is_for_agent {
            // A prediction breaks walls, and a rollback brings them back. An
            // agent's picture must not depend on when the ground was painted.
            let terrain = if show.is_online {
                round.field().terrain()
            } else {
                &arena::terrain(round)
            };
            self.ground.watch_walls(terrain, || terrain.size().cells());
        }
        let followed = split(painter.canvas, &self.camera, &show.players);
        let (texts, lag) = (painter.texts(), show.lag());
        let scene = Scene {
            round,
            world,
            floors: &self.floors,
            players: &show.players,
            poses: self.gaits.map(|gait| match show.pause_kind() {
                Some(PauseKind::Cleared) => Pose::Cheering,
                Some(PauseKind::Hit) => Pose::Playing(1),
                _ => gait.pose(),
            }),
            extra_flame_age,
            clock: show.clock,
            effects: Some((&show.effects, texts)),
        };
        for &(player, area) in &followed {
            let camera = panes::camera(round, player, area, &lag)
                .with_contrast(show.is_high_contrast);
            let shaken = show.adjust(camera);
            let lit =
                panes::steered(round, player).filter(|_| show.is_for_agent);
            let mut board = scene.draw_on(
                painter.canvas,
                shaken,
                &mut self.ground,
                lit,
                lag,
            );
            let has_tags = match show.pause_kind() {
                Some(kind) => matches!(kind, PauseKind::Countdown(_)),
                None => {
                    arena::draw_falling(&mut board, round);
                    show.tag_time.is_running()
                }
            };
            if has_tags {
                arena::draw_tags(&mut board, round, show, texts);
            }
            drop(board);
            panes::draw_map(painter.canvas, camera, round, player);
            if followed.len() > 1 {
                panes::draw_frame(painter, camera, round, (show, player));
            }
        }
        self.camera = panes::camera(round, followed[0].0, VIEWPORT, &lag);
        painter.note_playfield(|| panes::playfield(&self.camera, round, show));
    }
}

/// Lets the `gaits` follow the bombers of `round`.
fn follow_bombers(gaits: &mut [Gait], round: &Round) {
    for (gait, bomber) in gaits.iter_mut().zip(round.bombers()) {
        gait.follow(&bomber.body);
    }
}

/// The last round that ended, or the first round if none has.
fn last_ended(game: &Battle) -> &Round {
    game.ended_round().unwrap_or(game.round())
}
