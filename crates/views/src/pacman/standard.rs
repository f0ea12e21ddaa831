//! Turns the standard mode's state and events into its picture and sound.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::pacman::{
    Event, Ghost, Kind, Phase, Round, Standard, Terrain,
};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::actors::{self, GhostLook, Mood, PacmanPose};
use super::cues::{self, CAUGHT_SHAKE_TICKS, FLARE};
use super::frame::{self, Frame};
use super::theme::Theme;
use super::walls::WallLook;
use super::{SOUNDS, panel};
use crate::Texts;
use crate::paint::Painter;
use crate::scene::{
    BoardCanvas, Bodies, Burst, Camera, Cue, Loops, Scenery, Show,
};
use crate::view::View;

/// Blue ghosts flash when this many ticks of blue time are left.
const WARNING_TICKS: u32 = 90;
/// How long a ghost looks dazed after a bump.
const DAZE_TICKS: u32 = 18;
/// The music speeds up when only one in this many of the dots is left.
const HURRY_SHARE: u32 = 7;

/// The sparks of two ghosts that bump into each other.
const STARS: Burst = Burst {
    count: 4,
    colours: &[palette::YELLOW, palette::WHITE],
    speed: 1.3,
    gravity: 0.05,
    ticks: 18,
};

/// Shows a game of [`Standard`].
pub(crate) struct StandardView {
    /// Where the maze is on the screen.
    camera: Camera,
    /// The cached floor and walls.
    scenery: Scenery,
    /// What the maze is made of.
    theme: Theme,
    /// How many dots the maze began with.
    food_at_start: u32,
    /// For each ghost, the game's tick at which it stops looking dazed.
    dazed_until: Vec<u32>,
}

impl View for StandardView {
    type Game = Standard;

    const READOUT: Rect = frame::READOUT;

    fn new(game: &Standard) -> Self {
        Self {
            camera: frame::camera(game.maze()),
            scenery: Scenery::default(),
            theme: Theme::of(game.maze().terrain(), &Terrain::Wall),
            food_at_start: game.food_left(),
            dazed_until: vec![0; game.round().ghosts().len()],
        }
    }

    fn react(&mut self, game: &Standard, show: &mut Show) {
        for &event in game.events() {
            self.react_to(event, game, show);
        }
        if game.round().blue().left() == WARNING_TICKS {
            show.sound("fading");
        }
    }

    fn jump(&mut self, game: &Standard) {
        self.food_at_start = self.food_at_start.max(game.food_left());
        self.dazed_until.fill(0);
    }

    fn pause_cue(_game: &Standard, kind: PauseKind) -> Option<Cue> {
        match kind {
            PauseKind::EnemyEaten => Some(Cue::Effect("ghost")),
            _ => cues::pause_cue(kind),
        }
    }

    fn loops(&self, game: &Standard, pause: Option<PauseKind>) -> Loops {
        let round = game.round();
        if !cues::has_music(pause, game.status().outcome) {
            return Loops::default();
        }
        let music = if round.blue().is_running() {
            "blue"
        } else if game.food_left() * HURRY_SHARE <= self.food_at_start {
            "hurry"
        } else {
            "play"
        };
        let eyes =
            round.ghosts().iter().any(|ghost| ghost.phase == Phase::Returning);
        Loops {
            ambience: SOUNDS.tune("eyes").filter(|_| eyes),
            ..Loops::music(&SOUNDS, music)
        }
    }

    fn bodies(game: &Standard) -> Bodies {
        let round = game.round();
        let ghosts = round.ghosts().iter().map(|ghost| ghost.body);
        Bodies::new(game.maze().size(), ghosts.chain([*round.hero()]))
    }

    fn draw(&mut self, game: &Standard, show: &Show, painter: &mut Painter) {
        let pose = PacmanPose::of(show, game.status().outcome);
        let is_lost = pose.is_past() && game.status().outcome != Outcome::Won;
        let round =
            game.ended_round().filter(|_| is_lost).unwrap_or(game.round());
        self.camera.follow(&show.lag().body(round.hero()));
        let (camera, tick) = (show.adjust(self.camera), game.status().tick);
        let frame = Frame {
            maze: game.maze(),
            food: Some(game.food()),
            walls: WallLook { theme: self.theme, is_lit: false },
            hero: round.hero(),
            pose,
            ghosts: (0..round.ghosts().len())
                .map(|number| self.ghost_look(round, number, tick, camera))
                .collect(),
            fruit: None,
        };
        frame.draw(painter, camera, &mut self.scenery, show);
        frame.note_playfield(painter, &self.camera, show);
        panel::draw(painter, game, self.food_at_start);
    }

    fn debug(&self, game: &Standard, painter: &mut Painter) -> Vec<String> {
        let (round, texts) = (game.round(), painter.texts());
        let mut board = BoardCanvas::new(painter.canvas, self.camera);
        board.draw_grid();
        for ghost in round.ghosts() {
            mark_ghost(&mut board, ghost, round, texts);
        }
        board.mark_player(round.hero());
        vec![
            texts.with("pacman-debug.blue", &[("ticks", &round.blue().left())]),
            texts.with("pacman-debug.dots", &[("count", &game.food_left())]),
        ]
    }
}

impl StandardView {
    /// Starts the sounds and effects for one event.
    fn react_to(&mut self, event: Event, game: &Standard, show: &mut Show) {
        let round = game.round();
        let ghost_point =
            |number: usize| self.camera.point(&round.ghosts()[number].body);
        match event {
            Event::Ate { cell, food } => {
                let eaten = self.food_at_start - game.food_left();
                cues::eat(show, food, self.camera.middle(cell), eaten);
            }
            Event::Tunnelled => {
                cues::appear(show, "tunnel", self.camera.point(round.hero()))
            }
            Event::GhostEaten { ghost } => {
                self.pop(&round.ghosts()[ghost], show);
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
                self.dazed_until[ghost] = game.status().tick + DAZE_TICKS;
            }
            Event::Revived { ghost } => {
                cues::appear(show, "revive", ghost_point(ghost))
            }
            Event::Caught => {
                show.effects.shake(CAUGHT_SHAKE_TICKS);
                self.dazed_until.fill(0);
            }
            Event::Won => {
                show.effects.burst(self.camera.point(round.hero()), FLARE);
                for ghost in
                    round.ghosts().iter().filter(|ghost| !ghost.is_eyes())
                {
                    self.pop(ghost, show);
                }
            }
            _ => {}
        }
    }

    /// Plays the animation of a ghost that bursts, at its position.
    fn pop(&self, ghost: &Ghost, show: &mut Show) {
        cues::pop(show, ghost.kind, self.camera.point(&ghost.body));
    }

    /// How ghost `number` of `round` looks at the game's `tick`.
    fn ghost_look(
        &self,
        round: &Round,
        number: usize,
        tick: u32,
        camera: Camera,
    ) -> GhostLook {
        let (Ghost { kind, body, phase, .. }, blue) =
            (&round.ghosts()[number], round.blue());
        let mood = match blue.left() {
            0 if tick < self.dazed_until[number] => Mood::Dazed,
            0 => Mood::Plain,
            left if left > WARNING_TICKS || camera.blink(left) => Mood::Blue,
            _ => Mood::Pale,
        };
        // Eyes also rest for as long as the others are blue.
        let phase = match *phase {
            Phase::Resting(rest) if rest.left() < blue.left() => {
                Phase::Resting(blue)
            }
            phase => phase,
        };
        GhostLook { kind: *kind, body: *body, phase, mood }
    }
}

/// Marks a ghost's state and target, for the debug view.
fn mark_ghost(
    board: &mut BoardCanvas,
    ghost: &Ghost,
    round: &Round,
    texts: &Texts,
) {
    let hero = Some(round.hero().cell);
    let (note, target) = match ghost.phase {
        Phase::Waiting => ("waiting", None),
        Phase::Leaving => ("leaving", None),
        Phase::Returning => ("returning", Some(ghost.home)),
        Phase::Resting(_) => ("resting", None),
        _ if round.blue().is_running() => ("fleeing", None),
        _ if ghost.is_on_detour() => ("detour", hero),
        _ if matches!(ghost.kind, Kind::Blinky | Kind::Pinky) => {
            ("chasing", hero)
        }
        _ => ("wandering", None),
    };
    let mut note = texts.get(&format!("pacman-debug.{note}"));
    if let Phase::Resting(rest) = ghost.phase {
        note += &format!(" {}", rest.left());
    }
    board.mark_body(&ghost.body, target, &note, actors::colour(ghost.kind));
}
