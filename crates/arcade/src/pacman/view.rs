//! From Pac-Man's events to its sounds, sparks and pauses.

use laberinto_bots::PacmanBot;
use laberinto_media::picture::{Rect, palette};
use laberinto_rules::pacman::{Event, Food, Phase, Round, Standard};
use laberinto_rules::{Game, Outcome};

use super::actors::{self, FLASH_TICKS, Pose};
use super::{ART, SOUNDS, maze, panel};
use crate::paint::{Painter, SCREEN};
use crate::scene::{
    Burst, Camera, Interlude, Scenery, Show, Stage, draw_ready,
};
use crate::speaker::{Cue, Loops};
use crate::view::View;

/// The screen under the panel.
const VIEWPORT: Rect =
    Rect { y: panel::HEIGHT, height: SCREEN.height - panel::HEIGHT, ..SCREEN };
/// The music hurries for the last one in this many of the dots.
const LAST_SHARE: u32 = 7;
/// The notes that dots sound, in turn.
const DOT_SOUNDS: [&str; 4] = ["dot.0", "dot.1", "dot.2", "dot.3"];

/// Before each life.
const READY: Interlude<Act> =
    Interlude::new(Act::Ready, 100).with(Cue::Jingle("ready")).skippable();
/// A beat in which to enjoy a ghost.
const GULP: Interlude<Act> =
    Interlude::new(Act::Gulp, 8).with(Cue::Effect("ghost"));
/// Long enough to see who it was.
const CAUGHT: Interlude<Act> =
    Interlude::new(Act::Caught, 36).with(Cue::Effect("caught"));
/// His death.
const DYING: Interlude<Act> =
    Interlude::new(Act::Dying, 100).with(Cue::Effect("death")).skippable();
/// His joy at the last dot.
const CHEER: Interlude<Act> =
    Interlude::new(Act::Cheer, 70).with(Cue::Effect("clear"));

/// What a dot leaves.
const CRUMBS: Burst = Burst {
    count: 3,
    colours: &[palette::GOLD, palette::CREAM],
    speed: 0.9,
    gravity: 0.03,
    ticks: 12,
};
/// What a big dot leaves.
const FLARE: Burst = Burst {
    count: 30,
    colours: &[palette::WHITE, palette::YELLOW, palette::SKY],
    speed: 3.2,
    gravity: 0.0,
    ticks: 28,
};
/// What two ghosts see when they bump.
const STARS: Burst = Burst {
    count: 4,
    colours: &[palette::YELLOW, palette::WHITE],
    speed: 1.3,
    gravity: 0.05,
    ticks: 18,
};
/// What comes out of a tunnel with him, and what a ghost re-forms in.
const MIST: Burst = Burst {
    count: 12,
    colours: &[palette::TEAL, palette::ICE],
    speed: 1.6,
    gravity: 0.0,
    ticks: 20,
};

/// What is shown while the rules wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    /// Everybody at their starts.
    Ready,
    /// A ghost has just been eaten.
    Gulp,
    /// A ghost has just touched him.
    Caught,
    /// He dies.
    Dying,
    /// He has won.
    Cheer,
}

/// Shows a game of [`Standard`].
pub(super) struct StandardView {
    /// Where the maze lies.
    camera: Camera,
    /// Its floor and walls.
    scenery: Scenery,
    /// How many dots it began with.
    food_at_start: u32,
    /// For each ghost, the game's tick at which it stops looking dazed.
    dazed_until: Vec<u32>,
}

impl View for StandardView {
    type Game = Standard;
    type Bot = PacmanBot;
    type Act = Act;

    fn new(game: &Standard, show: &mut Show<Act>) -> Self {
        show.queue(READY);
        Self {
            camera: Camera::new(VIEWPORT, game.maze().size(), maze::SIDE),
            scenery: Scenery::default(),
            food_at_start: game.food_left(),
            dazed_until: vec![0; game.round().ghosts().len()],
        }
    }

    fn react(&mut self, game: &Standard, show: &mut Show<Act>) {
        for &event in game.events() {
            self.react_to(event, game, show);
        }
        if game.round().blue().left() == FLASH_TICKS {
            show.sound("fading");
        }
    }

    fn jump(&mut self) {
        self.dazed_until.fill(0);
    }

    fn loops(&self, game: &Standard, show: &Show<Act>) -> Loops {
        let round = game.round();
        if !matches!(show.act(), None | Some(Act::Gulp))
            || game.status().outcome != Outcome::Playing
        {
            return Loops::default();
        }
        let music = match () {
            () if round.blue().is_running() => "blue",
            () if game.food_left() * LAST_SHARE <= self.food_at_start => {
                "hurry"
            }
            () => "play",
        };
        let eyes =
            round.ghosts().iter().any(|ghost| ghost.phase == Phase::Returning);
        Loops {
            ambience: SOUNDS.tune("eyes").filter(|_| eyes),
            ..Loops::music(&SOUNDS, music)
        }
    }

    fn draw(
        &mut self,
        game: &Standard,
        show: &Show<Act>,
        painter: &mut Painter,
    ) {
        let (round, pose) = scene(game, show);
        self.camera.follow(round.hero());
        let camera = self.camera.shaken(show.effects.jolt());
        self.scenery.draw(painter.canvas, camera, |stage| {
            maze::draw_walls(stage, game.maze())
        });
        let mut stage = Stage::new(painter.canvas, camera);
        stage.tunnels(&ART, show.clock / 6, |cell| game.maze().is_floor(cell));
        maze::draw_contents(&mut stage, game, show.clock);
        if show.act() == Some(Act::Cheer) {
            maze::draw_wave(
                &mut stage,
                game.maze(),
                round.hero().cell,
                show.age(),
            );
        }
        show.effects.draw_debris(&mut stage);
        if !matches!(pose, Pose::Dying { .. } | Pose::Cheering) {
            for (ghost, &until) in round.ghosts().iter().zip(&self.dazed_until)
            {
                actors::draw_ghost(
                    &mut stage,
                    ghost,
                    round,
                    game.status().tick < until,
                    show.clock,
                );
            }
        }
        actors::draw_hero(
            &mut stage,
            round.hero(),
            game.maze(),
            pose,
            show.clock,
        );
        show.effects.draw_popups(&mut stage, &painter.cabinet.texts);
        drop(stage);
        maze::draw_map(painter.canvas, camera, game, round);
        if show.act() == Some(Act::Ready) {
            draw_ready(painter, &camera, round.hero());
        }
        panel::draw(painter, game, self.food_at_start);
    }

    fn debug(&self, game: &Standard, painter: &mut Painter) -> Vec<String> {
        let (round, texts) = (game.round(), painter.texts());
        let mut stage = Stage::new(painter.canvas, self.camera);
        stage.rule_cells();
        for ghost in round.ghosts() {
            actors::mark_ghost(&mut stage, ghost, round, texts);
        }
        stage.mark_player(round.hero());
        vec![
            texts.with("pacman-debug.blue", &[("ticks", &round.blue().left())]),
            texts.with("pacman-debug.dots", &[("count", &game.food_left())]),
        ]
    }
}

impl StandardView {
    /// Sets going what one event looks and sounds like.
    fn react_to(
        &mut self,
        event: Event,
        game: &Standard,
        show: &mut Show<Act>,
    ) {
        let round = game.round();
        let ghost_point =
            |number: usize| self.camera.point(&round.ghosts()[number].body);
        match event {
            Event::Ate { cell, food: Food::Dot } => {
                show.sound(
                    DOT_SOUNDS[(self.food_at_start - game.food_left())
                        as usize
                        % DOT_SOUNDS.len()],
                );
                show.effects.burst(self.camera.middle(cell), CRUMBS);
            }
            Event::Ate { cell, food } => {
                show.sound("power");
                show.effects.burst(self.camera.middle(cell), FLARE);
                show.effects.popup(
                    food.points(),
                    self.camera.middle(cell),
                    palette::YELLOW,
                );
                show.effects.shake(6);
            }
            Event::Tunnelled => {
                show.sound("tunnel");
                show.effects.burst(self.camera.point(round.hero()), MIST);
            }
            Event::GhostEaten { ghost } => {
                show.queue(GULP);
                self.pop(round, ghost, show);
                show.effects.popup(
                    Standard::GHOST_POINTS,
                    ghost_point(ghost),
                    palette::ICE,
                );
            }
            Event::Bumped { ghost } => {
                if game.status().tick >= self.dazed_until[ghost] {
                    show.sound("bump");
                    show.effects.burst(ghost_point(ghost), STARS);
                }
                self.dazed_until[ghost] =
                    game.status().tick + actors::DAZE_TICKS;
            }
            Event::Revived { ghost } => {
                show.sound("revive");
                show.effects.burst(ghost_point(ghost), MIST);
            }
            Event::Caught => {
                show.effects.shake(16);
                show.queue(CAUGHT);
                show.queue(DYING);
                self.dazed_until.fill(0);
                if game.status().outcome == Outcome::Playing {
                    show.queue(READY);
                }
            }
            Event::Won => {
                show.queue(CHEER);
                show.effects.burst(self.camera.point(round.hero()), FLARE);
                let whole = (0..round.ghosts().len())
                    .filter(|&ghost| !round.ghosts()[ghost].is_eyes());
                whole.for_each(|ghost| self.pop(round, ghost, show));
            }
            _ => {}
        }
    }

    /// Bursts a ghost where it stands, each kind in its own way.
    fn pop(&self, round: &Round, number: usize, show: &mut Show<Act>) {
        let ghost = &round.ghosts()[number];
        let frames = ART.frames(&format!("{}.pop", ghost.kind.name()));
        show.effects.clip(frames, self.camera.point(&ghost.body), 25);
    }
}

/// The round to draw, which after a death is the one just lost, and how
/// Pac-Man looks in it.
fn scene<'a>(game: &'a Standard, show: &Show<Act>) -> (&'a Round, Pose) {
    let lost = game.lost_round().unwrap_or(game.round());
    let dying = |age| Pose::Dying { age, ticks: DYING.ticks * 4 / 5 };
    match (show.act(), game.status().outcome) {
        (Some(Act::Caught), _) | (None, Outcome::Lost) => (lost, Pose::Caught),
        (Some(Act::Dying), _) => (lost, dying(show.age())),

        (_, Outcome::Won) => (game.round(), Pose::Cheering),
        _ => (game.round(), Pose::Playing),
    }
}
