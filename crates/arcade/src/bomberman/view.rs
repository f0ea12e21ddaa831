//! Shows the story: which round is on screen, and what comes between two.

use laberinto_bots::BombermanBot;
use laberinto_rules::bomberman::{Event, Round, Story};
use laberinto_rules::{Game, Outcome, TICKS_PER_SECOND};

use super::actors::{self, PACE};
use super::field::VIEWPORT;
use super::ground::{self, Ground};
use super::world::World;
use super::{SOUNDS, cards, cues, debug, field, news, panel, store};
use crate::paint::Painter;
use crate::scene::{self, Camera, Gait, Interlude, Pose, Show, Stage};
use crate::speaker::{Cue, Loops};
use crate::view::View;

/// How long a card stays before the iris opens on its stage.
const CARD_TICKS: u32 = 125;

/// Before each try at a stage.
const CARD: Interlude<Act> =
    Interlude::new(Act::Card, CARD_TICKS + scene::IRIS_TICKS)
        .with(Cue::Jingle("card"))
        .skippable();
/// Long enough to see what it was.
const HIT: Interlude<Act> =
    Interlude::new(Act::Hit, 24).with(Cue::Effect("hit"));
/// His death.
const DYING: Interlude<Act> =
    Interlude::new(Act::Dying, 100).with(Cue::Jingle("died")).skippable();
/// His joy at the door.
const CLEARED: Interlude<Act> =
    Interlude::new(Act::Cleared, 150).with(Cue::Jingle("cleared")).skippable();
/// A moment in which to see where the hunters are.
const ALARM: Interlude<Act> =
    Interlude::new(Act::Alarm, 60).with(Cue::Effect("hunters"));
/// The end of the story.
const FINALE: Interlude<Act> =
    Interlude::new(Act::Finale, 20 * TICKS_PER_SECOND).skippable();

/// What is shown while the rules wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    /// The stage's card.
    Card,
    /// Something has just touched him.
    Hit,
    /// He dies.
    Dying,
    /// He is through the door, or a bonus stage is over.
    Cleared,
    /// The hunters have come.
    Alarm,
    /// He has passed the last stage.
    Finale,
}

/// Shows a game of [`Story`].
pub(super) struct StoryView {
    /// Where the field lies.
    camera: Camera,
    /// Its floor and walls.
    ground: Ground,
    /// Whether those are of the round that has ended.
    shows_ended: bool,

    /// Whether the bomber is walking.
    gait: Gait,
}

impl View for StoryView {
    type Game = Story;
    type Bot = BombermanBot;
    type Act = Act;

    fn new(game: &Story, show: &mut Show<Act>) -> Self {
        show.queue(CARD);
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

    fn react(&mut self, game: &Story, show: &mut Show<Act>) {
        if self.shows_ended {
            self.leave_ended_round();
        }
        for &event in game.events() {
            self.follow(event, game, show);
        }
        let round = game
            .ended_round()
            .filter(|_| self.shows_ended)
            .unwrap_or(game.round());
        cues::answer(game.events(), World::of(game, round), &self.camera, show);
        self.keep_pace(round, show);
        cues::sound_clocks(
            round.clock(),
            [round.freeze(), round.shield()],
            show,
        );
    }

    fn jump(&mut self) {
        self.leave_ended_round();
    }

    fn loops(&self, game: &Story, show: &Show<Act>) -> Loops {
        let round = game.round();
        let music = match show.act() {
            Some(Act::Finale) => "ending",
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
        let is_timed = show.act().is_none() && !round.is_bonus();
        let clockwork = cues::clockwork(round.clock()).filter(|_| is_timed);
        Loops {
            ambience: clockwork.and_then(|name| SOUNDS.tune(name)),
            ..Loops::music(&SOUNDS, music)
        }
    }

    fn draw(&mut self, game: &Story, show: &Show<Act>, painter: &mut Painter) {
        let ended = game.ended_round().unwrap_or(game.round());
        let dying = |age| Pose::Dying(age, DYING.ticks * 4 / 5);
        let (round, pose, late) = match (show.act(), game.status().outcome) {
            (Some(Act::Card), _) if show.age() < CARD_TICKS => {
                return cards::draw_stage(painter, game, show.age());
            }
            (Some(Act::Hit), _) => (ended, dying(0), show.age() / 3),
            (Some(Act::Dying), _) => {
                (ended, dying(show.age()), HIT.ticks / 3 + show.age())
            }
            (Some(Act::Cleared), _) => (ended, Pose::Cheering, show.age()),
            (_, Outcome::Won) if ends_story(game) => {
                return cards::draw_finale(painter, show.clock);
            }
            (_, Outcome::Won) => (ended, Pose::Cheering, CLEARED.ticks),
            (_, Outcome::Lost) => (ended, dying(DYING.ticks), DYING.ticks),
            (_, Outcome::Playing) => {
                if self.shows_ended {
                    self.leave_ended_round();
                }
                (game.round(), self.gait.pose(), 0)
            }
        };
        let world = World::of(game, round);
        self.draw_round(painter, (round, world), pose, late, show);
        panel::draw(painter, game, round);
        store::draw(painter, game.kit(), round);
        self.draw_news(painter, game, round, show);
    }

    fn debug(&self, game: &Story, painter: &mut Painter) -> Vec<String> {
        debug::draw(painter, self.camera, game.round())
    }
}

impl StoryView {
    /// Keeps the scenery true, and queues what comes between two rounds.
    fn follow(&mut self, event: Event, game: &Story, show: &mut Show<Act>) {
        match event {
            Event::Exploded(cell, _) => return self.ground.scorch(cell),
            Event::HuntersCame => return show.queue(ALARM),
            Event::Died => {
                show.effects.shake(14);
                show.queue(HIT);
                show.queue(DYING);
            }
            Event::Cleared => {
                show.sound("life");
                if let Some(round) = game.ended_round() {
                    show.effects.burst(
                        self.camera.point(round.bomber()),
                        cues::SPARKLE,
                    );
                }
                show.queue(CLEARED);
            }
            Event::BonusEnded => show.queue(CLEARED),
            _ => return,
        }
        self.shows_ended = true;
        match game.status().outcome {
            Outcome::Playing => show.queue(CARD),
            Outcome::Won if ends_story(game) => show.queue(FINALE),
            _ => {}
        }
    }

    /// Forgets the looks of the round that ended.
    fn leave_ended_round(&mut self) {
        self.shows_ended = false;
        self.ground = Ground::default();
        self.gait = Gait::default();
    }

    /// Sounds his footsteps.
    fn keep_pace(&mut self, round: &Round, show: &mut Show<Act>) {
        let before = self.gait.follow(round.bomber());
        let footfall = round.bomber().travelled / (2 * PACE);
        if footfall != before / (2 * PACE) {
            show.sound(["step.0", "step.1"][footfall as usize % 2]);
        }
    }

    /// Draws the field and all on it, `late` ticks after the round ended.
    fn draw_round(
        &mut self,
        painter: &mut Painter,
        (round, world): (&Round, &World),
        pose: Pose,
        late: u32,
        show: &Show<Act>,
    ) {
        let ground = round.field();
        self.camera.follow(round.bomber());
        let camera = self.camera.shaken(show.effects.jolt());
        self.ground
            .draw(painter.canvas, camera, world, || ground.terrain().clone());
        let mut stage = Stage::new(painter.canvas, camera);
        field::draw_tunnels(&mut stage, ground, show.clock);
        if round.is_bonus() {
            ground::draw_bulbs(&mut stage, ground.terrain(), show.clock);
        }
        field::draw_things(&mut stage, round, show.clock);
        field::draw_fire(&mut stage, ground, world, late);
        show.effects.draw_debris(&mut stage);
        actors::draw(&mut stage, round, pose, show.clock);
        field::draw_numbers(&mut stage, ground);
        show.effects.draw_popups(&mut stage, &painter.cabinet.texts);
        drop(stage);
        field::draw_map(painter.canvas, camera, round);
    }

    /// Draws the interlude's headline, and the iris on either side of a card.
    fn draw_news(
        &self,
        painter: &mut Painter,
        game: &Story,
        round: &Round,
        show: &Show<Act>,
    ) {
        let hero = self.camera.pixel(self.camera.point(round.bomber()));
        let (age, goes_on) =
            (show.age(), game.status().outcome == Outcome::Playing);
        match show.act() {
            Some(Act::Alarm) => news::draw_alarm(painter, VIEWPORT, age),
            Some(Act::Cleared) => {
                let words = news::ending(painter.texts(), round, age);
                news::draw_headline(painter, VIEWPORT, hero.1, words, age);
            }
            _ => {}
        }
        let opening = match show.act() {
            Some(Act::Card) => age - CARD_TICKS,
            Some(Act::Dying) if goes_on => DYING.ticks - age,
            Some(Act::Cleared) if goes_on => CLEARED.ticks - age,
            _ => return,
        };
        scene::draw_iris(painter.canvas, hero, self.camera.zoom(), opening);
    }
}

/// Whether the stage being played is the last of the story, and no level file.
fn ends_story(game: &Story) -> bool {
    game.status().stage == Story::STAGES
}
