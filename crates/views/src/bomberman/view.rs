//! Shows the story: which round is on screen, and what comes between two.

use laberinto_media::picture::palette;
use laberinto_rules::bomberman::{Event, FLAME_TIME, Round, Story};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::actors;
use super::field::VIEWPORT;
use super::ground::{self, Ground};
use super::world::World;
use super::{SOUNDS, cards, cues, debug, field, news, panel, scenery, store};
use crate::paint::Painter;
use crate::scene::{
    self, BoardCanvas, Bodies, Camera, Cue, Gait, IRIS_TICKS, Loops, Pose, Show,
};
use crate::view::View;

/// How long the bomber's death takes.
pub(super) const DEATH_TICKS: u32 = 80;
/// By how many ticks the flames have burnt down when his death begins.
pub(super) const FLAME_AGE_AT_DEATH: u32 = 8;

/// Shows a game of [`Story`].
pub(crate) struct StoryView {
    /// Where the field is on the screen.
    camera: Camera,
    ground: Ground,
    /// Whether `ground` belongs to the round that has ended.
    shows_ended: bool,
    /// Whether the bomber is walking.
    gait: Gait,
}

impl View for StoryView {
    type Game = Story;

    fn new(game: &Story) -> Self {
        Self {
            camera: Camera::new(
                VIEWPORT,
                game.round().field().size(),
                field::SIDE,
            ),
            ground: Ground::default(),
            shows_ended: false,
            gait: Gait::default(),
        }
    }

    fn react(&mut self, game: &Story, show: &mut Show) {
        if self.shows_ended {
            self.leave_ended_round();
        }
        for &event in game.events() {
            self.react_to(event, game, show);
        }
        let round = game
            .ended_round()
            .filter(|_| self.shows_ended)
            .unwrap_or(game.round());
        cues::react_to_events(
            game.events(),
            World::of(game, round),
            &self.camera,
            show,
        );
        cues::play_footsteps(&mut self.gait, round.bomber(), show);
        cues::play_timer_warnings(
            round.clock(),
            [round.freeze(), round.shield()],
            show,
        );
    }

    fn jump(&mut self, _game: &Story) {
        self.leave_ended_round();
    }

    fn pause_cue(_game: &Story, kind: PauseKind) -> Option<Cue> {
        Some(match kind {
            PauseKind::Ready => Cue::Jingle("card"),
            PauseKind::Hit => Cue::Effect("hit"),
            PauseKind::Dying => Cue::Jingle("died"),
            PauseKind::Cleared => Cue::Jingle("cleared"),
            PauseKind::Alarm => Cue::Effect("hunters"),
            _ => return None,
        })
    }

    fn loops(&self, game: &Story, pause: Option<PauseKind>) -> Loops {
        let round = game.round();
        let music = match pause {
            Some(PauseKind::Finale) => "ending",
            Some(_) => return Loops::default(),
            None if game.status().outcome != Outcome::Playing => {
                return Loops::default();
            }
            None if !round.clock().is_running()
                && !round.enemies().is_empty() =>
            {
                "hunted"
            }
            None => World::of(game, round).name,
        };
        let is_timed = pause.is_none() && !round.is_bonus();
        let clockwork = cues::clockwork(round.clock()).filter(|_| is_timed);
        Loops {
            ambience: clockwork.and_then(|name| SOUNDS.tune(name)),
            ..Loops::music(&SOUNDS, music)
        }
    }

    fn bodies(game: &Story) -> Bodies {
        let round = game.round();
        let enemies = round.enemies().iter().map(|enemy| enemy.body);
        field::bodies(round.field(), enemies.chain([*round.bomber()]))
    }

    fn draw(&mut self, game: &Story, show: &Show, painter: &mut Painter) {
        let ended = game.ended_round().unwrap_or(game.round());
        let dying = |age| Pose::Dying(age, DEATH_TICKS);
        let (round, pose, extra_flame_age) =
            match (show.pause_kind(), game.status().outcome) {
                (Some(PauseKind::Ready), _)
                    if show.ticks_left() > IRIS_TICKS =>
                {
                    return cards::draw_stage(painter, game, show.age());
                }
                (Some(PauseKind::Hit), _) => (ended, dying(0), show.age() / 3),
                (Some(PauseKind::Dying), _) => {
                    (ended, dying(show.age()), FLAME_AGE_AT_DEATH + show.age())
                }
                (Some(PauseKind::Cleared), _) => {
                    (ended, Pose::Cheering, show.age())
                }
                (_, Outcome::Won) if ends_story(game) => {
                    return cards::draw_finale(painter, show.clock);
                }
                (_, Outcome::Won) => (ended, Pose::Cheering, FLAME_TIME.left()),
                (_, Outcome::Lost) => {
                    (ended, dying(DEATH_TICKS), FLAME_TIME.left())
                }
                (_, Outcome::Playing) => {
                    if self.shows_ended {
                        self.leave_ended_round();
                    }
                    (game.round(), self.gait.pose(), 0)
                }
            };
        let world = World::of(game, round);
        self.draw_round(painter, (round, world), pose, extra_flame_age, show);
        panel::draw(painter, game, round);
        store::draw(painter, game.kit(), round);
        self.draw_news(painter, game, round, show);
    }

    fn debug(&self, game: &Story, painter: &mut Painter) -> Vec<String> {
        debug::draw(painter, self.camera, game.round())
    }
}

impl StoryView {
    /// Keeps the ground up to date with `event`, and handles the end of a
    /// round.
    fn react_to(&mut self, event: Event, game: &Story, show: &mut Show) {
        match event {
            Event::Exploded(cell, _) => return self.ground.scorch(cell),
            Event::Died => show.effects.shake(14),
            Event::Cleared => {
                show.sound("life");
                if let Some(round) = game.ended_round() {
                    show.effects.burst(
                        self.camera.point(round.bomber()),
                        cues::SPARKLE,
                    );
                }
            }
            Event::BonusEnded => {}
            _ => return,
        }
        self.shows_ended = true;
    }

    /// Resets the ground and the gait, which belong to the round that ended.
    fn leave_ended_round(&mut self) {
        self.shows_ended = false;
        self.ground = Ground::default();
        self.gait = Gait::default();
    }

    /// Draws the field and everything on it, with the flames older by
    /// `extra_flame_age` ticks.
    fn draw_round(
        &mut self,
        painter: &mut Painter,
        (round, world): (&Round, &World),
        pose: Pose,
        extra_flame_age: u32,
        show: &Show,
    ) {
        let field = round.field();
        let hero = show.lag().body(round.bomber());
        self.camera.follow(&hero);
        let camera = show.adjust(self.camera);
        if show.is_for_agent {
            self.ground.watch_walls(field.terrain(), || camera.cells());
        }
        self.ground
            .draw(painter.canvas, camera, world, || field.terrain().clone());
        let mut board =
            BoardCanvas::new(painter.canvas, camera).lagging(show.lag());
        scenery::draw(&mut board, field.terrain(), world, show.clock);
        field::draw_tunnels(&mut board, field, show.clock);
        if round.is_bonus() {
            ground::draw_bulbs(&mut board, field.terrain(), show.clock);
        }
        field::draw_things(&mut board, round, show.clock);
        field::draw_fire(&mut board, field, world, extra_flame_age);
        show.effects.draw_debris(&mut board);
        show.effects.draw_captions(&mut board, painter.context.texts);
        actors::draw(&mut board, round, pose, show.clock);
        field::draw_numbers(&mut board, field);
        show.effects.draw_popups(&mut board, painter.context.texts);
        drop(board);
        field::draw_map(painter.canvas, camera, round);
        painter.note_playfield(|| {
            let enemies = round.enemies().iter();
            let enemies = enemies
                .map(|enemy| (self.camera.point(&enemy.body), palette::RED));
            field::playfield(&self.camera, field, Some(&hero), enemies)
        });
    }

    /// Draws the pause's headline, and the iris before and after a card.
    fn draw_news(
        &self,
        painter: &mut Painter,
        game: &Story,
        round: &Round,
        show: &Show,
    ) {
        let hero = self.camera.pixel(self.camera.point(round.bomber()));
        let (age, goes_on) =
            (show.age(), game.status().outcome == Outcome::Playing);
        match show.pause_kind() {
            Some(PauseKind::Alarm) => news::draw_alarm(painter, VIEWPORT, age),
            Some(PauseKind::Cleared) => {
                let words = news::ending(painter.texts(), round, age);
                news::draw_headline(painter, VIEWPORT, hero.1, words, age);
            }
            _ => {}
        }
        let opening = match show.pause_kind() {
            Some(PauseKind::Ready) => IRIS_TICKS - show.ticks_left(),
            Some(PauseKind::Dying | PauseKind::Cleared) if goes_on => {
                show.ticks_left()
            }
            _ => return,
        };
        scene::draw_iris(painter.canvas, hero, self.camera.zoom(), opening);
    }
}

/// Whether the current stage is the last of the story, and not a level file.
fn ends_story(game: &Story) -> bool {
    game.status().stage == Story::STAGES
}
