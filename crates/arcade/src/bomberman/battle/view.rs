//! Shows a battle: its rounds, and what comes before and after each.

use laberinto_bots::{BattleBot, Strength};

use laberinto_media::picture::palette;
use laberinto_rules::bomberman;
use laberinto_rules::bomberman::battle::{Battle, Event, Round};
use laberinto_rules::{Game, MOST_PLAYERS, Outcome};

use super::acts::{self, AFTERMATH, Act};
use super::{CAST, arena, panel, scoreboard, winner};
use crate::bomberman::field::VIEWPORT;
use crate::bomberman::ground::Ground;
use crate::bomberman::world::World;
use crate::bomberman::{ART, SOUNDS, cues, debug, field};
use crate::lineup::Lineup;
use crate::paint::Painter;
use crate::scene::{Camera, Gait, Pose, Show, Stage};
use crate::speaker::Loops;
use crate::view::View;

/// How long a bomber takes to die.
const DEATH_TICKS: u32 = 70;
/// How long after the last person's death the bots are hurried along.
const MOURNING_TICKS: u32 = 100;
/// How many times faster they then play.
const HASTE: u32 = 4;

/// Shows a [`Battle`].
pub(in crate::bomberman) struct BattleView {
    /// Where the field lies.
    camera: Camera,
    /// Its floor and walls.
    ground: Ground,
    /// The number of the round that those are of.
    shown: u32,
    /// Whether each bomber is walking.
    gaits: [Gait; MOST_PLAYERS],
    /// Who plays, unless it is a replay.
    lineup: Option<Lineup>,
    /// For how many ticks the people have had only bots to watch.
    mourning: u32,
}

impl View for BattleView {
    type Game = Battle;
    type Bot = BattleBot;
    type Act = Act;

    fn new(game: &Battle, show: &mut Show<Act>) -> Self {
        acts::queue_countdown(show);
        Self {
            camera: arena::camera(game.round(), 0, 1),
            ground: Ground::default(),
            shown: 0,
            gaits: Default::default(),
            lineup: None,
            mourning: 0,
        }
    }

    fn bot(strength: Strength) -> BattleBot {
        BattleBot::new(strength)
    }

    fn seat(&mut self, lineup: &Lineup) {
        self.lineup = Some(lineup.clone());
    }

    fn haste(&self) -> u32 {
        if self.mourning > MOURNING_TICKS { HASTE } else { 1 }
    }

    fn react(&mut self, game: &Battle, show: &mut Show<Act>) {
        let is_end = |event: &Event| matches!(event, Event::RoundEnded { .. });
        let has_ended = game.events().iter().any(is_end);
        let round = if has_ended { last_ended(game) } else { game.round() };
        self.turn_to(round);
        for &event in game.events() {
            self.follow(event, game, round, show);
        }
        for (gait, bomber) in self.gaits.iter_mut().zip(round.bombers()) {
            gait.follow(&bomber.body);
        }
        let shields = arena::living(round).map(|(_, bomber)| bomber.shield);
        cues::sound_clocks(round.clock(), shields, show);
        if round.until_closing() == panel::WARNING {
            show.sound("siren");
        }
        let people = self.people();
        let are_all_out = arena::living(round).all(|living| living.0 >= people);
        let mourns = people > 0 && are_all_out && !has_ended;
        self.mourning = if mourns { self.mourning + 1 } else { 0 };
    }

    fn jump(&mut self) {
        (self.shown, self.mourning) = (0, 0);
    }

    fn loops(&self, game: &Battle, show: &Show<Act>) -> Loops {
        let is_over = game.status().outcome != Outcome::Playing;
        let music = match show.act() {
            None | Some(Act::Winner) if is_over => "champion",
            Some(_) => return Loops::default(),
            None if game.round().is_closing() => "closing",
            None => ["battle.2", "battle"][game.round().number() as usize % 2],
        };
        Loops::music(&SOUNDS, music)
    }

    fn draw(&mut self, game: &Battle, show: &Show<Act>, painter: &mut Painter) {
        let (ended, age) = (last_ended(game), show.age());
        let (round, late) = match show.act() {
            Some(Act::Aftermath) => (ended, age / 2),
            Some(Act::Verdict) => (ended, AFTERMATH.ticks / 2 + age),
            Some(Act::Scoreboard(before)) => {
                return scoreboard::draw(painter, game, ended, before + age);
            }
            Some(Act::Winner) => {
                return winner::draw(painter, game, show.clock);
            }
            // No time passes for a game that is over, but the fireworks go on.
            None if game.status().outcome != Outcome::Playing => {
                let clock = painter.beat(1);
                return winner::draw(painter, game, clock);
            }
            Some(Act::Count(_)) | None => (game.round(), 0),
        };
        let world = World::of_arena(game);
        self.turn_to(round);
        self.draw_round(painter, round, world, late, show);
        panel::draw_top(painter, round, world, self.haste() > 1);
        panel::draw_cards(
            painter,
            round,
            game.standings(),
            self.lineup.as_ref(),
        );
        acts::draw(&self.camera, painter, round, show);
    }

    fn debug(&self, game: &Battle, painter: &mut Painter) -> Vec<String> {
        let (round, texts) = (game.round(), painter.texts());
        let mut stage = Stage::new(painter.canvas, self.camera);
        debug::mark_field(&mut stage, round.field());
        arena::living(round)
            .for_each(|(_, bomber)| stage.mark_player(&bomber.body));
        vec![texts.counted("bomberman-debug.clock", round.clock().left())]
    }
}

impl BattleView {
    /// How many people play.
    fn people(&self) -> usize {
        self.lineup.as_ref().map_or(0, |lineup| lineup.people.len())
    }

    /// Forgets the looks of any other round than this.
    fn turn_to(&mut self, round: &Round) {
        if std::mem::replace(&mut self.shown, round.number()) != self.shown {
            (self.ground, self.gaits) = Default::default();
        }
    }

    /// Sets going what an `event` of `round` looks and sounds like.
    fn follow(
        &mut self,
        event: Event,
        game: &Battle,
        round: &Round,
        show: &mut Show<Act>,
    ) {
        let camera = &self.camera;
        match event {
            Event::Field(event) => {
                if let bomberman::Event::Exploded(cell, _) = event {
                    self.ground.scorch(cell);
                }
                cues::answer_in_battle(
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
            Event::RoundEnded { winner } => {
                acts::queue_verdict(winner, game, show)
            }
            _ => {}
        }
    }

    /// Draws the field, `late` ticks after the round ended. On a board that
    /// scrolls, each person has a pane of his own.
    fn draw_round(
        &mut self,
        painter: &mut Painter,
        round: &Round,
        world: &World,
        late: u32,
        show: &Show<Act>,
    ) {
        let panes =
            if self.camera.scrolls() { self.people().max(1) } else { 1 };
        if panes > 1 {
            painter.canvas.fill(VIEWPORT, palette::INK);
        }
        for pane in 0..panes {
            let camera = arena::camera(round, pane, panes);
            self.draw_pane(
                painter,
                round,
                (world, camera.shaken(show.effects.jolt())),
                late,
                show,
            );
            arena::draw_map(painter.canvas, camera, round, pane);
            if panes > 1 {
                arena::draw_frame(painter, camera, round, pane);
            }
        }
        self.camera = arena::camera(round, 0, 1);
    }

    /// Draws what `camera` sees of the field and all on it.
    fn draw_pane(
        &mut self,
        painter: &mut Painter,
        round: &Round,
        (world, camera): (&World, Camera),
        late: u32,
        show: &Show<Act>,
    ) {
        let (ground, clock, texts) =
            (round.field(), show.clock, painter.texts());
        self.ground
            .draw(painter.canvas, camera, world, || arena::terrain(round));
        let mut stage = Stage::new(painter.canvas, camera);
        field::draw_tunnels(&mut stage, ground, clock);
        arena::draw_graves(&mut stage, round);
        ground
            .pickups()
            .iter()
            .for_each(|pickup| field::draw_tile(&mut stage, pickup, clock));
        arena::draw_closed(&mut stage, round);
        field::draw_fire(&mut stage, ground, world, late);
        show.effects.draw_debris(&mut stage);
        let pose = |number: usize| match show.act() {
            Some(Act::Verdict) => Pose::Cheering,
            Some(Act::Aftermath) => Pose::Playing(1),
            _ => self.gaits[number].pose(),
        };
        arena::draw_actors(&mut stage, round, pose, clock);
        match show.act() {
            Some(Act::Count(_)) => {
                arena::draw_tags(&mut stage, round, self.people(), texts)
            }
            Some(_) => {}
            None => arena::draw_falling(&mut stage, round),
        }
        show.effects.draw_popups(&mut stage, texts);
    }
}

/// The latest round to have ended, or the first while none has.
fn last_ended(game: &Battle) -> &Round {
    game.ended_round().unwrap_or(game.round())
}
