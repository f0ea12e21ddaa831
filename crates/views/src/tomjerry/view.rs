//! Turns Tom & Jerry's state and events into its picture and sound.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::tomjerry::{Chase, Event, Round};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::actors::{self, TomRoles};
use super::decor::Decor;
use super::ending::{self, DEATH_TICKS};
use super::highlight::Highlighter;
use super::light::Light;
use super::{ART, SIDE, cues, panel};
use crate::paint::{Painter, SCREEN};
use crate::scene::minimap::{self, CellKind};
use crate::scene::{
    BoardCanvas, Bodies, Camera, Cue, Gait, Loops, Point, Pose, Scenery, Show,
    playfield,
};
use crate::view::View;

/// The screen under the panel.
const VIEWPORT: Rect =
    Rect { y: panel::HEIGHT, height: SCREEN.height - panel::HEIGHT, ..SCREEN };
/// How long a level's banner stays.
const BANNER_TICKS: u32 = 170;

/// Shows a game of [`Chase`].
pub(crate) struct ChaseView {
    /// Where the house is on the screen.
    camera: Camera,
    decor: Decor,
    /// The cached picture of the decor.
    scenery: Scenery,
    /// The light that `scenery` was painted in.
    light: Light,
    highlighter: Highlighter,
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
            scenery: Scenery::default(),
            light: Light::of_level(1),
            highlighter: Highlighter::default(),
            roles: TomRoles::new(game.round(), None),
            level_began: 0,
            gait: Gait::default(),
        }
    }

    fn react(&mut self, game: &Chase, show: &mut Show) {
        self.gait.follow(game.round().jerry());
        for &event in game.events() {
            match event {
                Event::LevelReached(_) => self.level_began = game.status().tick,
                Event::Caught(catcher) => {
                    self.roles = TomRoles::new(game.round(), Some(catcher));
                }
                _ => {}
            }
            cues::react_to(event, game, &self.camera, show);
        }
    }

    fn jump(&mut self, _game: &Chase) {
        self.level_began = 0;
    }

    fn pause_cue(_game: &Chase, kind: PauseKind) -> Option<Cue> {
        cues::for_pause(kind)
    }

    fn loops(&self, game: &Chase, pause: Option<PauseKind>) -> Loops {
        cues::loops(game, pause)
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
    /// Draws the decor in the light of the `level`, or with all the lights on
    /// if Jerry's `pose` is a winner's.
    fn draw_decor(
        &mut self,
        painter: &mut Painter,
        level: u32,
        pose: Pose,
        show: &Show,
    ) {
        let light = match pose {
            _ if show.is_observation => Light::of_level(level).flattened(),
            Pose::Cheering => Light::FULL,
            _ => Light::of_level(level),
        };
        if self.light != light {
            self.light = light;
            self.scenery.invalidate();
        }
        self.scenery.draw(painter.canvas, show.adjust(self.camera), |board| {
            self.decor.draw(board, light);
        });
    }

    /// Draws the house and everything in it.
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
        self.draw_decor(painter, round.level(), pose, show);
        let mut board = BoardCanvas::new(painter.canvas, camera).lagging(lag);
        board.tunnels(&ART, show.clock / 10, |cell| {
            game.house().admits_tom(cell)
        });
        let cheese = ART.still("cheese");
        for cell in camera.cells().filter(|&cell| round.cheese()[cell]) {
            board.tile(cheese, cell);
        }
        show.effects.draw_debris(&mut board);
        let highlighter = &mut self.highlighter;
        highlighter.is_observation = show.is_observation;
        let highlight =
            actors::jerry_highlight(&camera, round, pose, show.clock);
        highlighter.draw_ground(&mut board, highlight, jerry);
        self.roles.draw(&mut board, highlighter, round, pose, show.clock);
        // Jerry's death leaves only his scarf, and after the last life a Tom
        // holds it.
        let is_gone = game.status().outcome == Outcome::Lost
            && matches!(pose, Pose::Dying(DEATH_TICKS.., _));
        if !is_gone {
            let sprite = actors::jerry_sprite(round, pose, show.clock);
            highlighter.draw(&mut board, highlight, sprite, jerry);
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
