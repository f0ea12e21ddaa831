//! Shows a battle: its rounds, and what comes before and after each.

use laberinto_media::picture::{Canvas, palette};
use laberinto_rules::bomberman;
use laberinto_rules::bomberman::battle::{Battle, Event, Round};
use laberinto_rules::{Game, MOST_PLAYERS, Outcome, PauseKind};

use super::{CAST, arena, cards, news, panel, preview, scoreboard, winner};
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::ground::Ground;
use crate::bomberman::world::World;
use crate::bomberman::{ART, SOUNDS, cues, debug, field};
use crate::paint::Painter;
use crate::scene::{BoardCanvas, Camera, Cue, Gait, Loops, Player, Pose, Show};
use crate::view::View;

/// How long a bomber takes to die.
const DEATH_TICKS: u32 = 70;
/// By how many ticks the flames have burnt down when the winner is named.
const FLAME_AGE_AT_VERDICT: u32 = 25;

/// Shows a [`Battle`].
pub(crate) struct BattleView {
    /// Where the field is on the screen.
    camera: Camera,
    ground: Ground,
    /// The number of the round that `ground` and `gaits` belong to.
    shown_round: u32,
    /// Whether each bomber is walking.
    gaits: [Gait; MOST_PLAYERS],
}

impl View for BattleView {
    type Game = Battle;

    fn new(game: &Battle) -> Self {
        Self {
            camera: arena::camera(game.round(), 0, (0, 1)),
            ground: Ground::default(),
            shown_round: 0,
            gaits: Default::default(),
        }
    }

    fn react(&mut self, game: &Battle, show: &mut Show) {
        let is_end = |event: &Event| matches!(event, Event::RoundEnded { .. });
        let has_ended = game.events().iter().any(is_end);
        let round = if has_ended { last_ended(game) } else { game.round() };
        self.switch_to_round(round);
        for &event in game.events() {
            self.react_to(event, game, round, show);
        }
        for (gait, bomber) in self.gaits.iter_mut().zip(round.bombers()) {
            gait.follow(&bomber.body);
        }
        let shields = arena::living(round).map(|(_, bomber)| bomber.shield);
        cues::play_timer_warnings(round.clock(), shields, show);
        if round.until_closing() == panel::WARNING {
            show.sound("siren");
        }
    }

    fn jump(&mut self, _game: &Battle) {
        self.shown_round = 0;
    }

    fn pause_cue(game: &Battle, kind: PauseKind) -> Option<Cue> {
        let has_winner = last_ended(game).survivor().is_some();
        Some(match kind {
            PauseKind::Countdown(0) => Cue::Effect("go"),
            PauseKind::Countdown(_) => Cue::Effect("count"),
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

    fn draw(&mut self, game: &Battle, show: &Show, painter: &mut Painter) {
        let (ended, age) = (last_ended(game), show.age());
        let (round, extra_flame_age) = match show.pause_kind() {
            Some(PauseKind::Hit) => (ended, age / 2),
            Some(PauseKind::Cleared) => (ended, FLAME_AGE_AT_VERDICT + age),
            Some(PauseKind::Award) => {
                return scoreboard::draw(painter, game, ended, age);
            }
            Some(PauseKind::Scoreboard) => {
                let age = scoreboard::DROP_TICKS + age;
                return scoreboard::draw(painter, game, ended, age);
            }
            Some(PauseKind::Finale) => {
                return winner::draw(painter, game, show.clock);
            }
            // A finished game's clock is stopped, but the fireworks continue.
            None if game.status().outcome != Outcome::Playing => {
                let clock = painter.beat(1);
                return winner::draw(painter, game, clock);
            }
            _ => (game.round(), 0),
        };
        let world = World::of_arena(game);
        self.switch_to_round(round);
        self.draw_round(painter, round, world, extra_flame_age, show);
        panel::draw_top(painter, round, world, show.is_hurried);
        cards::draw(painter, round, game.standings(), &show.players);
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
        vec![
            texts
                .counted_plainly("bomberman-debug.clock", round.clock().left()),
        ]
    }
}

impl BattleView {
    /// Resets the ground and the gaits if they belong to another round.
    fn switch_to_round(&mut self, round: &Round) {
        if self.shown_round != round.number() {
            self.shown_round = round.number();
            (self.ground, self.gaits) = Default::default();
        }
    }

    /// Starts the sounds and effects for an `event` of `round`.
    fn react_to(
        &mut self,
        event: Event,
        game: &Battle,
        round: &Round,
        show: &mut Show,
    ) {
        let camera = &self.camera;
        match event {
            Event::Field(event) => {
                if let bomberman::Event::Exploded(cell, _) = event {
                    self.ground.scorch(cell);
                }
                cues::react_in_battle(
                    event,
                    World::of_arena(game),
                    camera,
                    show,
                );
            }
            Event::Died { bomber, .. } => {
                let frames =
                    ART.frames(&format!("{}.death", CAST[bomber].sprite));
                let point = camera.point(&round.bombers()[bomber].body);
                show.effects.clip(
                    frames,
                    camera.standing(point, &frames[0]),
                    DEATH_TICKS,
                );
                show.effects.shake(12);
                show.sound("knock-out");
            }
            Event::WallLanded(cell) => {
                show.effects.clip(
                    ART.frames("closing.dust"),
                    camera.middle(cell),
                    16,
                );
                show.sound("thud");
            }
            _ => {}
        }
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
        let is_local =
            |&number: &usize| matches!(show.players[number], Player::Local(_));
        let mut followed: Vec<usize> =
            (0..show.players.len()).filter(is_local).collect();
        if followed.is_empty() || !self.camera.scrolls() {
            followed.resize(1, 0);
        }
        let panes = followed.len();
        if panes > 1 {
            painter.canvas.fill(VIEWPORT, palette::INK);
        }
        for (pane, &player) in followed.iter().enumerate() {
            let camera = arena::camera(round, player, (pane, panes))
                .with_contrast(show.is_high_contrast);
            self.draw_pane(
                painter,
                round,
                (world, show.adjust(camera)),
                extra_flame_age,
                show,
            );
            arena::draw_map(painter.canvas, camera, round, player);
            if panes > 1 {
                arena::draw_frame(painter, camera, round, player);
            }
        }
        self.camera = arena::camera(round, followed[0], (0, 1));
        painter.note_playfield(|| {
            arena::playfield(&self.camera, round, &show.players)
        });
    }

    /// Draws what `camera` sees of the field and of everything on it.
    fn draw_pane(
        &mut self,
        painter: &mut Painter,
        round: &Round,
        (world, camera): (&World, Camera),
        extra_flame_age: u32,
        show: &Show,
    ) {
        let (field, clock, texts) =
            (round.field(), show.clock, painter.texts());
        self.ground
            .draw(painter.canvas, camera, world, || arena::terrain(round));
        let mut board = BoardCanvas::new(painter.canvas, camera);
        field::draw_tunnels(&mut board, field, clock);
        arena::draw_graves(&mut board, round);
        field
            .pickups()
            .iter()
            .for_each(|pickup| field::draw_tile(&mut board, pickup, clock));
        arena::draw_closed(&mut board, round);
        field::draw_fire(&mut board, field, world, extra_flame_age);
        show.effects.draw_debris(&mut board);
        let pose = |number: usize| match show.pause_kind() {
            Some(PauseKind::Cleared) => Pose::Cheering,
            Some(PauseKind::Hit) => Pose::Playing(1),
            _ => self.gaits[number].pose(),
        };
        arena::draw_actors(&mut board, round, &show.players, pose, clock);
        match show.pause_kind() {
            Some(PauseKind::Countdown(_)) => {
                arena::draw_tags(&mut board, round, &show.players, texts)
            }
            Some(_) => {}
            None => arena::draw_falling(&mut board, round),
        }
        show.effects.draw_popups(&mut board, texts);
    }
}

/// The last round that ended, or the first round if none has.
fn last_ended(game: &Battle) -> &Round {
    game.ended_round().unwrap_or(game.round())
}
