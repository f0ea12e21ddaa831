//! Draws one moment of a round, in layers.
//!
//! The order keeps every danger in view. Sparks and labels lie under the marks
//! and the actors, and a boss lies under the flames and the bombers, who can
//! walk over it while it is dazed.

use laberinto_media::picture::{Canvas, Colour, Style, palette};
use laberinto_rules::MOST_PLAYERS;
use laberinto_rules::board::Body;
use laberinto_rules::bomberman::adventure::{Chick, ChickState, Goal, Round};
use laberinto_rules::bomberman::{Bomb, ENEMY_OWNER, Enemy};

use super::{boss, floors, marks, team};
use crate::Texts;
use crate::bomberman::bombers::local_seats;
use crate::bomberman::field::{self, SIDE, VIEWPORT};
use crate::bomberman::floors::Floors;
use crate::bomberman::ground::{self, Ground};
use crate::bomberman::world::World;
use crate::bomberman::{ART, actors, bombs, scenery};
use crate::paint::Playfield;
use crate::scene::{BoardCanvas, Camera, Pose, Role, Show, facing, idle_step};

/// How high a scared chick flies, in points.
const CHICK_FLIGHT_HEIGHT: i32 = 7;

/// One moment of a round, ready to be drawn.
pub(super) struct Scene<'a> {
    pub(super) round: &'a Round,
    pub(super) floors: &'a Floors,
    pub(super) poses: [Pose; MOST_PLAYERS],
    /// The ticks since the boss was beaten, if that is known.
    pub(super) boss_fall: Option<u32>,
    /// How many ticks to add to the age of the flames and the strikes.
    pub(super) extra_flame_age: u32,
    /// Paces the animations that repeat.
    pub(super) clock: u32,
    /// The sparks and the players, with the texts for their labels.
    pub(super) show: Option<(&'a Show, &'a Texts)>,
}

/// Something that stands on the floor, and hides what is behind it.
enum Actor<'a> {
    Bomb(&'a Bomb),
    Chick(&'a Chick),
    /// The bomber with this number.
    Bomber(usize),
    Enemy(&'a Enemy),
}

impl Scene<'_> {
    /// Fills the viewport of `camera` with the `ground` and all that is on it.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        ground: &mut Ground,
    ) {
        let world = World::numbered(self.round.world());
        ground.draw_field(canvas, camera, world, self.round.field());
        let lag = self.show.map(|(show, _)| show.lag()).unwrap_or_default();
        self.draw_over_ground(
            &mut BoardCanvas::new(canvas, camera).lagging(lag),
        );
    }

    /// Draws everything but the ground, from the floor upwards.
    fn draw_over_ground(&self, board: &mut BoardCanvas) {
        let Self { round, clock, extra_flame_age, .. } = *self;
        let (field, world) = (round.field(), World::numbered(round.world()));
        scenery::draw(board, field.terrain(), world, clock);
        self.draw_floor(board);
        boss::draw_on_the_ground(board, round, self.boss_fall, clock);
        field::draw_fire(board, field, world, extra_flame_age);
        floors::draw_lit_beacons(board, round, clock);
        if let Some((show, texts)) = self.show {
            show.effects.draw_debris(board);
            show.effects.draw_captions(board, texts);
            team::draw_calls(board, round, show, texts);
        }
        if !round.is_cleared() {
            marks::draw_warnings(board, round, clock);
        }
        bombs::draw_landings(board, field);
        floors::draw_presses(board, round);
        marks::draw_strikes(board, round, extra_flame_age);
        self.draw_actors(board);
        bombs::draw_flights(board, field, clock);
        boss::draw_in_the_air(board, round, clock);
        team::draw_marks(board, round, self.poses, clock);
        if let Some((show, texts)) = self.show {
            team::draw_tags(board, round, show, texts);
            show.effects.draw_popups(board, texts);
        }
    }

    /// Draws the floors that act, and the nests, doors and tiles.
    fn draw_floor(&self, board: &mut BoardCanvas) {
        let Self { round, clock, .. } = *self;
        let field = round.field();
        self.floors.draw(board, field, clock);
        floors::draw(board, round, clock);
        field::draw_tunnels(board, field, clock);
        for chick in round.chicks() {
            board.tile(ART.still("chick.nest"), chick.nest);
        }
        let is_door_shut =
            round.goals().contains(&Goal::Door) && !round.is_door_open();
        field::draw_doors(board, field, !is_door_shut, round.glints(), clock);
        for pickup in field.pickups() {
            let point = board.camera.middle(pickup.cell);
            field::draw_tile(board, pickup, point, clock);
        }
    }

    /// Draws the actors from back to front. A bomb that a bomber stands on is
    /// in front of him, or he would hide it.
    fn draw_actors(&self, board: &mut BoardCanvas) {
        let Self { round, clock, .. } = *self;
        let bodies = || round.bombers().iter().map(|bomber| &bomber.body);
        let enemies = round.enemies().iter();
        let walkers = enemies.clone().filter(|enemy| enemy.activity.is_none());
        let walkers = walkers.map(|enemy| &enemy.body).chain(bodies());
        actors::dim_crossed_walls(board, round.field(), walkers);
        let row = |body: &Body| board.camera.point(body).1;
        let mut actors: Vec<(i32, Actor)> = Vec::new();
        for bomb in round.field().bombs() {
            let is_in_front =
                bodies().any(|body| bombs::is_in_front(board, bomb, body));
            let lead = if is_in_front { SIDE / 2 } else { 0 };
            actors.push((row(&bomb.body()) + lead, Actor::Bomb(bomb)));
        }
        let chicks = round.chicks().iter();
        actors.extend(
            chicks.map(|chick| (row(&chick.body), Actor::Chick(chick))),
        );
        actors.extend(bodies().map(row).zip((0..).map(Actor::Bomber)));
        actors.extend(
            enemies.map(|enemy| (row(&enemy.body), Actor::Enemy(enemy))),
        );
        actors.sort_by_key(|&(row, _)| row);
        for (_, actor) in actors {
            match actor {
                Actor::Bomb(bomb) => self.draw_bomb(board, bomb),
                Actor::Chick(chick) => draw_chick(board, chick, clock),
                Actor::Bomber(number) => {
                    team::draw(board, round, number, self.poses[number], clock)
                }
                Actor::Enemy(enemy) => {
                    actors::draw_enemy(board, enemy, round.freeze(), clock)
                }
            }
        }
    }

    /// Draws a bomb. An enemy's is green and has horns. One that the lava will
    /// set off already looks like a mega bomb.
    fn draw_bomb(&self, board: &mut BoardCanvas, bomb: &Bomb) {
        let (x, y) = board.point(&bomb.body());
        if floors::will_lava_reach(self.round, bomb) {
            let swell = board.camera.decoration_clock(self.clock) % 24 / 4;
            board.glow((x, y + 2), 20 + swell as i32, palette::ICE);
            bombs::draw_as(board, bomb, "bomb.mega", self.clock);
        } else if bomb.owner == ENEMY_OWNER {
            bombs::draw_as(board, bomb, "bomb.enemy", self.clock);
        } else {
            bombs::draw(board, bomb, self.clock);
        }
        if bomb.owner == ENEMY_OWNER {
            board.actor(ART.still("horns"), (x - 1, y - 3), Style::PLAIN);
        }
    }
}

/// Draws a chick that has not been saved yet. One that waits has a light.
fn draw_chick(board: &mut BoardCanvas, chick: &Chick, clock: u32) {
    let (x, y) = board.point(&chick.body);
    let (sprite, height) = match (chick.state, chick.body.heading) {
        (ChickState::Saved, _) => return,
        (ChickState::Scared, _) => {
            (ART.looped("chick.scared", clock / 4), CHICK_FLIGHT_HEIGHT)
        }
        (ChickState::Following, Some(way)) => {
            let step = chick.body.travelled / actors::PACE * 2;
            (
                ART.looped(
                    &format!("chick.{}", facing(way)),
                    step + clock / 16,
                ),
                0,
            )
        }
        _ => (ART.looped("chick.idle", idle_step(clock)), 2),
    };
    if chick.state == ChickState::Waiting {
        board.glow((x, y), 20, palette::YELLOW);
    }
    board.standing_actor_as(Role::Prize, sprite, (x, y - height), Style::PLAIN);
}

/// The bodies of the enemies and the boss, with their colours on a map.
pub(super) fn dangers(round: &Round) -> impl Iterator<Item = (&Body, Colour)> {
    let boss = round.boss().filter(|boss| boss.health > 0);
    let enemies = round.enemies().iter().map(|enemy| &enemy.body);
    enemies.chain(boss.map(|boss| &boss.body)).map(|body| (body, palette::RED))
}

/// The playfield of the one person at this screen. When there are more, it is
/// the whole picture. A boss attacks from afar, so its stage is best whole.
pub(super) fn playfield(
    camera: &Camera,
    round: &Round,
    show: &Show,
) -> Playfield {
    let players = &show.players;
    let is_shared = local_seats(players).count() > 1;
    let hero = show.lag().body(&team::hero(round, players).body);
    let hero = (!is_shared).then_some(&hero);
    let dangers =
        dangers(round).map(|(body, colour)| (camera.point(body), colour));
    let own = field::playfield(camera, round.field(), hero, dangers);
    Playfield {
        area: if is_shared && camera.scrolls() { VIEWPORT } else { own.area },
        is_best_whole: round.boss().is_some(),
        ..own
    }
}

/// Draws the board of `round` alone, on a canvas of its size.
pub(super) fn preview(round: &Round, is_high_contrast: bool) -> Canvas {
    let (field, hero) = (round.field(), &round.bombers()[0].body);
    let (mut canvas, camera) =
        field::preview_canvas(field, hero, is_high_contrast);
    let scene = Scene {
        round,
        floors: &Floors::new(field),
        poses: [Pose::Playing(0); MOST_PLAYERS],
        boss_fall: None,
        extra_flame_age: 0,
        clock: 0,
        show: None,
    };
    let mut board = BoardCanvas::new(&mut canvas, camera);
    ground::paint_field(&mut board, field, World::numbered(round.world()), &[]);
    scene.draw_over_ground(&mut board);
    drop(board);
    canvas
}
