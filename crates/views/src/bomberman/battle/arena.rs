//! Draws one moment of a round: the field, and what a battle adds to it.

use laberinto_media::picture::{Canvas, Colour, Style, palette};
use laberinto_rules::MAX_PLAYERS;
use laberinto_rules::board::{Body, Grid};
use laberinto_rules::bomberman::battle::{Bomber, Round};
use laberinto_rules::bomberman::{Bomb, Terrain};

use super::riders;
use crate::Texts;
use crate::bomberman::bombers::{self, character, is_local, pushed_apart};
use crate::bomberman::floors::Floors;
use crate::bomberman::ground::Ground;
use crate::bomberman::world::World;
use crate::bomberman::{ART, actors, bombs, field, names, scenery};
use crate::paint::Pen;
use crate::scene::{
    BoardCanvas, Bodies, Camera, Effects, Lag, Player, Pose, Role, Show,
};

/// A closing wall is shown falling for this many ticks before it lands.
const FALL_TICKS: u32 = 10;
/// How fast a closing wall falls, in points per tick.
const FALL_SPEED: i32 = 9;
/// The discs of a light on the floor. The dark rim shows on a pale floor.
const SPOTLIGHT: [(i32, Colour); 2] =
    [(17, palette::INK), (14, palette::WHITE)];

/// One moment of a round, ready to be drawn over its ground.
pub(super) struct Scene<'a> {
    pub(super) round: &'a Round,
    pub(super) world: &'a World,
    pub(super) floors: &'a Floors,
    /// Who steers each bomber. It is empty in a replay.
    pub(super) players: &'a [Player],
    /// The pose of each bomber. A dead one is drawn only if he is dying.
    pub(super) poses: [Pose; MAX_PLAYERS],
    /// How many ticks to add to the age of the flames.
    pub(super) extra_flame_age: u32,
    /// Paces the animations that repeat.
    pub(super) clock: u32,
    /// The sparks and labels, with the texts for the labels.
    pub(super) effects: Option<(&'a Effects, &'a Texts)>,
}

impl Scene<'_> {
    /// Fills the viewport of `camera` with the `ground` and the scene. The
    /// `lit` body stands in a light. Returns the board, to draw more on it.
    pub(super) fn draw_on<'c>(
        &self,
        canvas: &'c mut Canvas,
        camera: Camera,
        ground: &mut Ground,
        lit: Option<&Body>,
        lag: Lag<'c>,
    ) -> BoardCanvas<'c> {
        ground.draw(canvas, camera, self.world, || terrain(self.round));
        let mut board = BoardCanvas::new(canvas, camera).lagging(lag);
        if let Some(body) = lit {
            let centre = camera.pixel(camera.point(body));
            for (radius, colour) in SPOTLIGHT {
                board.canvas.disc(centre, radius * camera.zoom(), colour, 255);
            }
        }
        self.draw(&mut board);
        board
    }

    /// Draws everything but the ground, from the floor upwards.
    pub(super) fn draw(&self, board: &mut BoardCanvas) {
        let Self { round, clock, .. } = *self;
        let field = round.field();
        scenery::draw(board, &terrain(round), self.world, clock);
        self.floors.draw(board, field, clock);
        field::draw_tunnels(board, field, clock);
        self.draw_graves(board);
        self.draw_tiles(board);
        draw_closed(board, round);
        field::draw_fire(board, field, self.world, self.extra_flame_age);
        riders::draw_aims(board, round, self.players);
        bombs::draw_landings(board, field);
        if let Some((effects, texts)) = self.effects {
            effects.draw_captions(board, texts);
            effects.draw_debris(board);
        }
        for (number, _) in round.riders() {
            riders::draw(board, round, number, self.role(number));
        }
        self.draw_actors(board);
        bombs::draw_flights(board, field, clock);
    }

    /// Whether bomber `number` is drawn on the field.
    fn is_shown(&self, number: usize) -> bool {
        self.round.bombers()[number].is_alive
            || matches!(self.poses[number], Pose::Dying(..))
    }

    /// Draws the graves where bombers died.
    fn draw_graves(&self, board: &mut BoardCanvas) {
        let terrain = self.round.field().terrain();
        for (number, bomber) in self.round.bombers().iter().enumerate() {
            let is_covered =
                matches!(terrain[bomber.body.cell], Terrain::Wall(_));
            if !self.is_shown(number) && !is_covered {
                board.tile(ART.still("grave"), bomber.body.cell);
            }
        }
    }

    /// Draws the tiles. Those that have just scattered are still in the air.
    fn draw_tiles(&self, board: &mut BoardCanvas) {
        for pickup in self.round.field().pickups() {
            let point = board.camera.middle(pickup.cell);
            let flying =
                self.effects.and_then(|all| all.0.tossed(point, &board.lag));
            field::draw_tile(
                board,
                pickup,
                flying.unwrap_or(point),
                self.clock,
            );
        }
    }

    /// Draws the bombs on the ground and the bombers, from back to front.
    fn draw_actors(&self, board: &mut BoardCanvas) {
        let Self { round, clock, .. } = *self;
        let mut shown: Vec<(usize, Body)> = (0..round.bombers().len())
            .filter(|&number| self.is_shown(number))
            .map(|number| {
                (number, pushed_apart(round.bombers(), number, &board.lag))
            })
            .collect();
        shown.sort_by_key(|(_, body)| body.position().1);
        let bodies = || living(round).map(|(_, bomber)| &bomber.body);
        actors::dim_crossed_walls(board, round.field(), bodies());
        let (in_front, behind): (Vec<&Bomb>, Vec<&Bomb>) =
            round.field().bombs().iter().partition(|bomb| {
                bodies().any(|body| bombs::is_in_front(board, bomb, body))
            });
        behind.into_iter().for_each(|bomb| self.draw_bomb(board, bomb));
        for (number, body) in &shown {
            let (bomber, pose) =
                (&round.bombers()[*number], self.poses[*number]);
            bombers::draw(
                board,
                bomber,
                (self.role(*number), body),
                pose,
                clock,
            );
        }
        in_front.into_iter().for_each(|bomb| self.draw_bomb(board, bomb));
        for (number, body) in &shown {
            let point = board.camera.point(body);
            bombers::draw_marks(board, &round.bombers()[*number], point, clock);
        }
    }

    /// Draws a bomb. A remote bomb shows its owner's number.
    fn draw_bomb(&self, board: &mut BoardCanvas, bomb: &Bomb) {
        bombs::draw(board, bomb, self.clock);
        if bomb.charge.remote {
            let (x, y) = board.point(&bomb.body());
            let owner = character(&self.round.bombers()[bomb.owner]);
            let pen = Pen::SMALL.coloured(owner.colour);
            board.label(pen, &(bomb.owner + 1).to_string(), (x, y + 3));
        }
    }

    /// The role of bomber `number`. He is a danger if he is a rival of a person
    /// at this screen, and is not one himself. If they only watch, nobody is.
    fn role(&self, number: usize) -> Role {
        let mut people = (0..self.round.bombers().len())
            .filter(|&other| is_local(self.players, other))
            .peekable();
        if is_local(self.players, number) || people.peek().is_none() {
            Role::Player
        } else if people.any(|person| self.round.are_rivals(person, number)) {
            Role::Danger
        } else {
            Role::Harmless
        }
    }
}

/// The bodies of the bombers, the riders and the bombs of `round`.
pub(super) fn bodies(round: &Round) -> Bodies {
    let bombers = round.bombers().iter().map(|bomber| bomber.body);
    let riders = round.riders().map(|(_, rider)| rider.body);
    field::bodies(round.field(), bombers.chain(riders))
}

/// The terrain without the closing walls, which are drawn separately.
pub(super) fn terrain(round: &Round) -> Grid<Terrain> {
    let mut terrain = round.field().terrain().clone();
    round.closed().for_each(|cell| terrain[cell] = Terrain::Floor);
    terrain
}

/// Draws the closing walls that have landed, and the shadows of the next.
fn draw_closed(board: &mut BoardCanvas, round: &Round) {
    let block = ART.still("closing");
    let falling = round.falling().map(|wall| wall.0);
    board.outline_tiles(Role::Danger, block, round.closed().chain(falling));
    round.closed().for_each(|cell| board.late_wall(block, cell));
    for (cell, ticks) in round.falling() {
        let shadow = board.camera.square(cell).inset(ticks as i32 / 7);
        // Its yellow rim shows among red walls too.
        let opacity = 255 - ticks.min(100) as u8;
        board.shade(shadow, palette::YELLOW, opacity);
        board.shade(shadow.inset(1), palette::RED, opacity);
        board.shade(
            shadow.inset(3),
            palette::INK,
            200 - 2 * ticks.min(100) as u8,
        );
    }
}

/// Draws the closing walls that are in the air.
pub(super) fn draw_falling(board: &mut BoardCanvas, round: &Round) {
    for (cell, ticks) in round.falling().take_while(|wall| wall.1 < FALL_TICKS)
    {
        let square = board.camera.square(cell);
        let path =
            |age| (square.x, square.y - (FALL_TICKS - age) as i32 * FALL_SPEED);
        let corner = board.lag.after_steps(FALL_TICKS - ticks, path);
        let opacity = 255 - 255 * ticks / FALL_TICKS;
        board.put(
            ART.still("closing"),
            corner,
            Style::PLAIN.faded(opacity as u8),
        );
    }
}

/// Labels the bomber of each person.
pub(super) fn draw_tags(
    board: &mut BoardCanvas,
    round: &Round,
    show: &Show,
    texts: &Texts,
) {
    let (mut named, mut taken) = (Vec::new(), Vec::new());
    for (number, bomber) in living(round) {
        let text = match show.name(number) {
            None => tag(&show.players, number, texts),
            Some(_) if names::is_lone_local(show, number) => {
                Some(texts.get("battle.you"))
            }
            Some(_) => {
                named.push((number, bomber));
                None
            }
        };
        if let Some(text) = text {
            let (x, y) = board.point(&bomber.body);
            let pen = Pen::LARGE.coloured(palette::WHITE);
            taken.extend(board.label(pen, &text, (x, y - 31)));
        }
    }
    names::draw_tags(board, named.into_iter(), taken, show, texts);
}

/// What the player of bomber `number` is called, if that is a person.
pub(super) fn tag(
    players: &[Player],
    number: usize,
    texts: &Texts,
) -> Option<String> {
    let is_person = |player: &&Player| !matches!(player, Player::Bot(_));
    let people = players.iter().filter(is_person).count();
    let name = match players.get(number)? {
        Player::Local(_) if people == 1 => "battle.you",
        Player::Local(_) | Player::Remote => "lobby.person",
        Player::Bot(_) => return None,
    };
    Some(texts.counted(name, Player::number(players, number)))
}

/// The living bombers, with their numbers.
pub(super) fn living(
    round: &Round,
) -> impl Iterator<Item = (usize, &Bomber)> + Clone {
    round.bombers().iter().enumerate().filter(|(_, bomber)| bomber.is_alive)
}
