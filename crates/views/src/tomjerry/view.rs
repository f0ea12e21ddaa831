//! Turns Tom & Jerry's state and events into its picture and sound.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::tomjerry::{Chase, Event, Mood, Round};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::actors::TomRoles;
use super::decor::Decor;
use super::light::{self, Lighting, Pool};
use super::{ART, SOUNDS, actors, ending, panel};
use crate::paint::{Painter, SCREEN};
use crate::scene::minimap::{self, CellKind};
use crate::scene::{
    BoardCanvas, Bodies, Burst, Camera, Cue, Gait, Loops, Point, Pose, Show,
    playfield,
};
use crate::view::View;

/// The screen under the panel.
const VIEWPORT: Rect =
    Rect { y: panel::HEIGHT, height: SCREEN.height - panel::HEIGHT, ..SCREEN };
/// A cell's side, in points.
pub(super) const SIDE: i32 = 16;
/// How long a level's banner stays.
const BANNER_TICKS: u32 = 170;
/// Each level's tune.
const MUSIC: [&str; 4] = ["level.1", "level.2", "level.3", "level.4"];
/// The sounds of eating a cheese, played in turn.
const NIBBLES: [&str; 4] = ["nibble.0", "nibble.1", "nibble.2", "nibble.3"];

/// How long Jerry's death takes.
pub(super) const DEATH_TICKS: u32 = 78;

/// The sparks of an eaten cheese.
const CRUMBS: Burst = Burst {
    count: 4,
    colours: &[palette::YELLOW, palette::GOLD],
    speed: 1.0,
    gravity: 0.08,
    ticks: 14,
};
/// The sparks that mark a new level, and the win.
const FANFARE: Burst = Burst {
    count: 26,
    colours: &[palette::WHITE, palette::YELLOW, palette::PINK],
    speed: 2.6,
    gravity: 0.02,
    ticks: 30,
};

/// Shows a game of [`Chase`].
pub(crate) struct ChaseView {
    /// Where the house is on the screen.
    camera: Camera,
    decor: Decor,
    /// The cached pictures of the decor, with its lighting.
    lighting: Lighting,
    roles: TomRoles,
    /// The game's tick at which the current level began.
    level_began: u32,
    /// Whether Jerry is walking.
    gait: Gait,
}

impl View for ChaseView {
    type Game = Chase;

    fn new(game: &Chase) -> Self {
        Self {
            camera: Camera::new(VIEWPORT, game.house().size(), SIDE),
            decor: Decor::of(game.house()),
            lighting: Lighting::default(),
            roles: TomRoles::new(game.round(), None),
            level_began: 0,
            gait: Gait::default(),
        }
    }

    fn react(&mut self, game: &Chase, show: &mut Show) {
        self.gait.follow(game.round().jerry());
        for &event in game.events() {
            self.react_to(event, game, show);
        }
    }

    fn jump(&mut self, _game: &Chase) {
        self.level_began = 0;
    }

    fn pause_cue(_game: &Chase, kind: PauseKind) -> Option<Cue> {
        Some(match kind {
            PauseKind::Ready => Cue::Jingle("ready"),
            PauseKind::Hit => Cue::Effect("caught"),
            PauseKind::Dying => Cue::Effect("death"),
            PauseKind::Cleared => Cue::Effect("level"),
            _ => return None,
        })
    }

    fn loops(&self, game: &Chase, pause: Option<PauseKind>) -> Loops {
        if pause.is_some() || game.status().outcome != Outcome::Playing {
            return Loops::default();
        }
        Loops::music(&SOUNDS, MUSIC[game.round().level() as usize - 1])
    }

    fn bodies(game: &Chase) -> Bodies {
        let toms = game.round().toms().iter().map(|tom| tom.body);
        Bodies::new(game.house().size(), toms.chain([*game.round().jerry()]))
    }

    fn draw(&mut self, game: &Chase, show: &Show, painter: &mut Painter) {
        let lost = game.ended_round().unwrap_or(game.round());
        let (round, pose) = match (show.pause_kind(), game.status().outcome) {
            (Some(PauseKind::Dying), _) => {
                (lost, Pose::Dying(show.age(), DEATH_TICKS))
            }
            (Some(PauseKind::Hit), _) => (lost, Pose::Dying(0, DEATH_TICKS)),
            (_, Outcome::Lost) => (lost, Pose::Dying(DEATH_TICKS, DEATH_TICKS)),
            (_, Outcome::Won) => (game.round(), Pose::Cheering),
            (_, Outcome::Playing) => (game.round(), self.gait.pose()),
        };
        self.draw_round(painter, game, round, pose, show);
        painter.note_playfield(|| {
            let toms = round
                .toms()
                .iter()
                .map(|tom| (self.camera.point(&tom.body), palette::RED));
            let is_open = |cell| game.house().admits_tom(cell);
            let jerry = show.lag().body(round.jerry());
            playfield(&self.camera, Some(&jerry), toms, is_open)
        });
        panel::draw(painter, game, round);
        let age = game.status().tick - self.level_began;
        if let Some(kind) = show.pause_kind() {
            let jerry = jerry_point(&self.camera, game, round, pose, show);
            ending::draw_pause(
                painter,
                &self.camera,
                game,
                jerry,
                kind,
                show.age(),
            );
        } else if age < BANNER_TICKS
            && round.level() > 1
            && !painter.context.is_debug
            && matches!(pose, Pose::Playing(_))
        {
            panel::draw_banner(painter, round.level(), age, BANNER_TICKS - age);
        }
    }

    fn debug(&self, game: &Chase, painter: &mut Painter) -> Vec<String> {
        let (round, texts) = (game.round(), painter.texts());
        let mut board = BoardCanvas::new(painter.canvas, self.camera);
        board.draw_grid();
        for tom in round.toms() {
            let mood = texts
                .get(&format!("tomjerry-debug.{:?}", tom.mood).to_lowercase());
            let note = if tom.time.is_running() {
                format!("{mood} {}", tom.time.left())
            } else {
                mood
            };
            board.mark_body(
                &tom.body,
                tom.is_after_jerry().then_some(tom.target),
                &note,
                palette::ICE,
            );
        }
        board.mark_player(round.jerry());
        vec![texts.counted_plainly("tomjerry-debug.best", game.record().score)]
    }
}

impl ChaseView {
    /// Starts the sounds and effects for one event.
    fn react_to(&mut self, event: Event, game: &Chase, show: &mut Show) {
        let round = game.round();
        match event {
            Event::Ate(cell) => {
                show.sound(NIBBLES[round.eaten() as usize % NIBBLES.len()]);
                show.effects.burst(self.camera.middle(cell), CRUMBS);
                if actors::invisible_for(round) == Some(actors::FADING_CHEESES)
                {
                    show.sound("fading");
                }
            }
            Event::LevelReached(_) if game.status().outcome != Outcome::Won => {
                self.level_began = game.status().tick;
                show.sound(if actors::invisible_for(round).is_some() {
                    "vanish"
                } else {
                    "level"
                });
                show.effects.burst(self.camera.point(round.jerry()), FANFARE);
            }
            Event::Felt(_, Mood::Entering) => show.sound("enter"),
            Event::Felt(_, Mood::Spotting) => show.sound("spot"),
            Event::Felt(_, Mood::Puzzled) => show.sound("puzzled"),
            Event::Felt(number, Mood::Pouncing) => {
                show.sound("pounce");
                if let Some(tom) = round.toms().get(number) {
                    show.effects.clip(
                        ART.frames("dust"),
                        self.camera.point(&tom.body),
                        16,
                    );
                }
            }
            Event::Caught(catcher) => {
                self.roles = TomRoles::new(round, Some(catcher));
                show.effects.shake(16);
            }
            Event::Won => {
                show.effects.burst(self.camera.point(round.jerry()), FANFARE);
            }
            _ => {}
        }
    }

    /// Draws the house in the light of the level, and everything in it.
    fn draw_round(
        &mut self,
        painter: &mut Painter,
        game: &Chase,
        round: &Round,
        pose: Pose,
        show: &Show,
    ) {
        let lag = show.lag();
        self.camera.follow(&lag.body(round.jerry()));
        let camera = show.adjust(self.camera);
        let jerry = jerry_point(&camera, game, round, pose, show);
        let paint = |board: &mut BoardCanvas| {
            self.decor.draw(board, light::ambient(round.level()))
        };
        if matches!(pose, Pose::Cheering) {
            self.lighting.draw_bare(painter.canvas, camera, paint);
        } else {
            let pools: Vec<_> = (round.toms().iter())
                .filter(|_| actors::invisible_for(round).is_none())
                .map(|tom| (camera.point(&lag.body(&tom.body)), Pool::TOM))
                .chain([(jerry, Pool::JERRY)])
                .collect();
            let (level, lamps) = (round.level(), self.decor.lamps(camera));
            let canvas = &mut *painter.canvas;
            self.lighting.draw(canvas, camera, level, paint, lamps, &pools);
        }
        let mut board = BoardCanvas::new(painter.canvas, camera).lagging(lag);
        board.tunnels(&ART, show.clock / 10, |cell| {
            game.house().admits_tom(cell)
        });
        let cheese = ART.still("cheese");
        for cell in camera.cells().filter(|&cell| round.cheese()[cell]) {
            board.tile(cheese, cell);
        }
        show.effects.draw_debris(&mut board);
        self.roles.draw(&mut board, round, pose, show.clock);
        // Jerry's death leaves only his scarf, and after the last life a Tom
        // holds it.
        let is_gone = game.status().outcome == Outcome::Lost
            && matches!(pose, Pose::Dying(DEATH_TICKS.., _));
        if !is_gone {
            actors::draw_jerry(&mut board, round, jerry, pose, show.clock);
        }
        drop(board);
        let kind_of = |cell| match round.cheese()[cell] {
            true => CellKind::Prize,
            false if game.house().admits_jerry(cell) => CellKind::Floor,
            false => CellKind::Wall,
        };
        let toms = round.toms().iter().map(|tom| (tom.body.cell, palette::RED));
        minimap::draw(
            painter.canvas,
            camera,
            kind_of,
            round.jerry().cell,
            toms,
        );
    }
}

/// Where Jerry is drawn: at his position in the rules, unless a Tom has hit
/// him.
fn jerry_point(
    camera: &Camera,
    game: &Chase,
    round: &Round,
    pose: Pose,
    show: &Show,
) -> Point {
    let knocked = |age| ending::knocked(camera, game.house(), round, age);
    match (pose, show.pause_kind()) {
        // He stays in place for a moment first, to show the contact.
        (_, Some(PauseKind::Hit)) => {
            let flown = ending::FLIGHT_TICKS.saturating_sub(show.ticks_left());
            show.lag().after_ticks(flown, knocked)
        }
        (Pose::Dying(..), _) => knocked(ending::FLIGHT_TICKS),
        _ => camera.point(&show.lag().body(round.jerry())),
    }
}
