//! Turns the arcade mode's state and events into its picture and sound.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::pacman::arcade::{Arcade, Event, Ghost, Tier};
use laberinto_rules::pacman::{Phase, Terrain};
use laberinto_rules::{Game, PauseKind};

use super::looks::{
    fruit_sprite, ghost_looks, is_any_blue, is_blinky, wall_look, warning_ticks,
};
use super::{debug, panel};
use crate::Texts;
use crate::pacman::SOUNDS;
use crate::pacman::actors::PacmanPose;
use crate::pacman::cues::{self, CAUGHT_SHAKE_TICKS, FLARE};
use crate::pacman::frame::{self, Frame};
use crate::pacman::theme::Theme;
use crate::pacman::walls::WallLook;
use crate::paint::{Painter, Pen};
use crate::scene::{
    BoardCanvas, Bodies, Burst, Camera, Cue, Loops, Point, Scenery, Show,
};
use crate::view::View;

/// The music of the levels, which use it in turn.
const MUSIC: [&str; 4] = ["arcade.1", "arcade.2", "arcade.3", "arcade.4"];
/// The sirens, from lowest to highest. Each plays for an equal share of a
/// level's dots.
const SIRENS: [&str; 5] =
    ["siren.1", "siren.2", "siren.3", "siren.4", "siren.5"];
/// The sound of each ghost of a chain.
const CHAIN_SOUNDS: [&str; Arcade::CHAIN.len()] =
    ["chain.1", "chain.2", "chain.3", "chain.4"];

/// The sparks of a fruit that appears or is eaten.
const JUICE: Burst = Burst {
    count: 18,
    colours: &[palette::PINK, palette::LIME, palette::YELLOW],
    speed: 2.0,
    gravity: 0.05,
    ticks: 26,
};
/// The sparks of Blinky when he speeds up.
const EMBERS: Burst = Burst {
    colours: &[palette::RED, palette::ORANGE, palette::YELLOW],
    gravity: -0.04,
    ..JUICE
};

/// Shows a game of [`Arcade`].
pub(crate) struct ArcadeView {
    /// Where the maze is on the screen.
    camera: Camera,
    /// The cached floor and walls.
    scenery: Scenery,
    /// The theme of the first level, if the maze comes from a level file.
    own_theme: Option<Theme>,
    /// The level and the look of the walls that `scenery` was drawn for.
    drawn: Option<(u32, WallLook)>,
    /// The points of each ghost that was eaten in the last step.
    ghost_points: Vec<u32>,
    /// Whether the picture shows a round that is over, and not the current
    /// state of the game.
    is_past: bool,
}

impl View for ArcadeView {
    type Game = Arcade;

    const READOUT: Rect = frame::READOUT;

    fn new(game: &Arcade) -> Self {
        let maze = game.course().maze();
        let has_one_maze = std::ptr::eq(game.course_of(1), game.course_of(2));
        Self {
            camera: frame::camera(maze),
            own_theme: has_one_maze
                .then(|| Theme::of(maze.terrain(), &Terrain::Wall)),
            scenery: Scenery::default(),
            drawn: None,
            ghost_points: Vec::new(),
            is_past: false,
        }
    }

    fn react(&mut self, game: &Arcade, show: &mut Show) {
        self.ghost_points.clear();
        for &event in game.events() {
            self.react_to(event, game, show);
        }
        let (round, warning) = (game.round(), warning_ticks(game.tier()));
        if round.blue().left() == warning && is_any_blue(round) {
            show.sound("fading");
        }
    }

    fn jump(&mut self, _game: &Arcade) {
        self.ghost_points.clear();
    }

    fn pause_cue(_game: &Arcade, kind: PauseKind) -> Option<Cue> {
        cues::pause_cue(kind)
    }

    fn loops(&self, game: &Arcade, pause: Option<PauseKind>) -> Loops {
        if !cues::has_music(pause, game.status().outcome) {
            return Loops::default();
        }
        let (round, all) = (game.round(), game.course().food_count());
        let is_flying = |ghost: &Ghost| ghost.phase == Phase::Returning;
        let siren =
            (all - game.food_left()) as usize * SIRENS.len() / all as usize;
        let (music, siren) = if is_any_blue(round) {
            ("blue", None)
        } else {
            let levels_before = game.tier().level.saturating_sub(1) as usize;
            (MUSIC[levels_before % MUSIC.len()], Some(SIRENS[siren]))
        };
        let eyes = round.ghosts().iter().any(is_flying).then_some("eyes");
        Loops {
            ambience: eyes.or(siren).and_then(|name| SOUNDS.tune(name)),
            ..Loops::music(&SOUNDS, music)
        }
    }

    fn bodies(game: &Arcade) -> Bodies {
        let round = game.round();
        let ghosts = round.ghosts().iter().map(|ghost| ghost.body);
        Bodies::new(game.course().maze().size(), ghosts.chain([*round.hero()]))
    }

    fn draw(&mut self, game: &Arcade, show: &Show, painter: &mut Painter) {
        let pose = PacmanPose::of(show, game.status().outcome);
        self.is_past = pose.is_past();
        let round =
            game.ended_round().filter(|_| self.is_past).unwrap_or(game.round());
        let is_cleared = matches!(
            show.pause_kind(),
            Some(PauseKind::Cleared | PauseKind::Flash)
        );
        let tier = Tier::of(game.tier().level - u32::from(is_cleared));
        let course = game.course_of(tier.level);
        let walls = wall_look(self.own_theme, tier.level, show);
        if self.drawn != Some((tier.level, walls)) {
            self.drawn = Some((tier.level, walls));
            self.scenery.invalidate();
        }
        self.camera.follow(&show.lag().body(round.hero()));
        let camera = show.adjust(self.camera);
        let fruit = fruit_sprite(tier.fruit, round.fruit(), camera, show.clock);
        let frame = Frame {
            maze: course.maze(),
            walls,
            food: (!is_cleared).then(|| game.food()),
            fruit: fruit
                .filter(|_| !is_cleared)
                .map(|sprite| (sprite, course.fruit_cell())),
            hero: round.hero(),
            pose,
            ghosts: ghost_looks(round, &tier, show.effects.is_calm),
        };
        frame.draw(painter, camera, &mut self.scenery, show);
        frame.note_playfield(painter, &self.camera, show);
        if show.pause_kind() == Some(PauseKind::EnemyEaten) {
            let texts = painter.texts();
            let mut board = BoardCanvas::new(painter.canvas, camera);
            self.draw_ghost_points(
                &mut board,
                texts,
                camera.point(round.hero()),
                show.age(),
            );
        }
        panel::draw(painter, game.status(), &tier, round, show.best_score);
    }

    fn debug(&self, game: &Arcade, painter: &mut Painter) -> Vec<String> {
        let texts = painter.texts();
        if !self.is_past {
            debug::mark(
                &mut BoardCanvas::new(painter.canvas, self.camera),
                game,
                texts,
            );
        }
        debug::readout(game, texts)
    }
}

impl ArcadeView {
    /// Starts the sounds and effects for one event.
    fn react_to(&mut self, event: Event, game: &Arcade, show: &mut Show) {
        let is_end = |event: &Event| {
            matches!(event, Event::Caught | Event::Cleared { .. })
        };
        let has_ended = game.events().iter().any(is_end);
        let round =
            game.ended_round().filter(|_| has_ended).unwrap_or(game.round());
        let camera = self.camera;
        let hero = camera.point(round.hero());
        let at = |ghost: &Ghost| camera.point(&ghost.body);
        match event {
            Event::Ate { cell, food } => {
                let eaten = game.course().food_count() - game.food_left();
                cues::eat(show, food, camera.middle(cell), eaten);
            }
            Event::Tunnelled => cues::appear(show, "tunnel", hero),
            Event::FruitAppeared if !has_ended => {
                show.sound("fruit.appears");
                show.effects
                    .burst(camera.middle(game.course().fruit_cell()), JUICE);
            }
            Event::FruitEaten { fruit } => {
                show.sound("fruit");
                show.effects.burst(hero, JUICE);
                show.effects.announce(
                    "pacman-prize",
                    fruit.points(),
                    (hero.0, hero.1 - 8),
                );
            }
            Event::GhostEaten { ghost, points } => {
                let ghost = &round.ghosts()[ghost];
                cues::pop(show, ghost.kind, at(ghost));
                self.record_eaten_ghost(points, show);
            }
            Event::Revived { ghost } => {
                cues::appear(show, "revive", at(&round.ghosts()[ghost]))
            }
            Event::Elroy => {
                show.sound("elroy");
                for blinky in
                    round.ghosts().iter().filter(|ghost| is_blinky(ghost))
                {
                    show.effects.burst(at(blinky), EMBERS);
                }
            }
            Event::ExtraLife => {
                show.sound("extra-life");
                show.effects.announce(
                    "pacman-extra-life",
                    1,
                    (hero.0, hero.1 - 26),
                );
            }
            Event::Caught => show.effects.shake(CAUGHT_SHAKE_TICKS),
            Event::Cleared { .. } => {
                show.effects.burst(hero, FLARE);
                for ghost in
                    round.ghosts().iter().filter(|ghost| !ghost.phase.is_eyes())
                {
                    cues::pop(show, ghost.kind, at(ghost));
                }
            }
            _ => {}
        }
    }

    /// Plays the sound of an eaten ghost, and stores its `points` to show them.
    fn record_eaten_ghost(&mut self, points: u32, show: &mut Show) {
        let link = Arcade::CHAIN.iter().position(|&link| link == points);
        show.sound(CHAIN_SOUNDS[link.unwrap_or(0)]);
        self.ghost_points.push(points);
    }

    /// Writes over Pac-Man the points of the ghosts eaten `age` ticks ago.
    fn draw_ghost_points(
        &self,
        board: &mut BoardCanvas,
        texts: &Texts,
        (x, y): Point,
        age: u32,
    ) {
        let pen = Pen::LARGE.coloured(palette::ICE);
        let rise = 12 + (age * 6).isqrt() as i32;
        // At the top of the board they go under him, or they would cover him.
        let way = if y < 50 { 1 } else { -1 };
        for (row, points) in (0..).zip(&self.ghost_points) {
            board.label(
                pen,
                &texts.number(*points),
                (x, y + way * (rise + 16 * row)),
            );
        }
    }
}
