//! Takes pictures of one game.

use laberinto_media::picture::Thumbnail;
use laberinto_play::{Mode, Session};
use laberinto_rules::{Pause, PauseKind};
use laberinto_views::SCREEN;
use laberinto_views::keys::Device;
use laberinto_views::paint::Painter;
use laberinto_views::renderer::{Moment, Renderer};
use laberinto_views::scene::Player;

use super::studio::{self, SMALL_SIDE};
use crate::game::AnyGame;

/// A player who is shown as a bot, of no particular strength.
const BOT: Player = Player::Bot("journey.bot");

/// The size and the colours of a picture. It has a byte for each channel, pixel
/// after pixel and row after row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The whole screen, 640 by 360, in red, green and blue.
    Whole,
    /// The screen shrunk to 84 by 84, in grey.
    SmallGrey,
    /// The screen shrunk to 84 by 84, in red, green and blue.
    SmallRgb,
}

/// Takes pictures of one game, as the player in one seat sees it. A new game
/// needs a new camera, which is cheap to make.
///
/// A picture is a *still*: it depends on nothing but the state of the game, so
/// it suits an observation. It has no sparks, popups or shaking. To get those,
/// for a person to watch, call [`Camera::follow`] after each tick.
pub struct Camera {
    format: Format,
    /// Who steers each player, as the picture tells it.
    players: Vec<Player>,
    /// Whether its pictures are for an agent, and not for people.
    is_observation: bool,
    /// It is made when it is first needed.
    renderer: Option<Renderer>,
    /// The last tick that was followed, unless a still has been drawn since.
    followed_tick: Option<u32>,
    /// The last picture, if the format is small.
    thumbnail: Thumbnail,
}

impl Format {
    /// The height, the width and the channels of its pictures.
    pub const fn shape(self) -> [usize; 3] {
        match self {
            Self::Whole => [SCREEN.height as usize, SCREEN.width as usize, 3],
            Self::SmallGrey => [SMALL_SIDE, SMALL_SIDE, 1],
            Self::SmallRgb => [SMALL_SIDE, SMALL_SIDE, 3],
        }
    }
}

impl Camera {
    /// A camera for the first agent of `session`, which may be at any tick.
    pub fn new(session: &Session, format: Format) -> Self {
        let seat = session.seats().iter().position(|seat| seat.is_person());
        Self::for_seat(session, seat.unwrap_or(0), format)
    }

    /// A camera for people who watch the whole of `session`. It follows the
    /// first agent, and only the real bots are shown as bots.
    pub fn for_audience(session: &Session) -> Self {
        let mut camera = Self::new(session, Format::Whole);
        camera.is_observation = false;
        for (player, seat) in camera.players.iter_mut().zip(session.seats()) {
            if !seat.is_person() {
                *player = BOT;
            } else if *player == BOT {
                *player = Player::Remote;
            }
        }
        camera
    }

    /// A camera for the player in `seat`. It follows him on a board that
    /// scrolls, and in a battle he stands in a white light.
    pub fn for_seat(session: &Session, seat: usize, format: Format) -> Self {
        let mut players = vec![BOT; session.seats().len()];
        if let Some(own) = players.get_mut(seat) {
            *own = Player::Local(Device::Any);
        }
        Self {
            format,
            players,
            is_observation: true,
            renderer: None,
            followed_tick: None,
            thumbnail: Thumbnail::new(format == Format::SmallGrey),
        }
    }

    /// The height, the width and the channels of its pictures.
    pub const fn shape(&self) -> [usize; 3] {
        self.format.shape()
    }

    /// Starts and advances the effects of the tick that `session` has just
    /// played. Small pictures are always stills, so then it does nothing.
    pub fn follow(&mut self, session: &Session) {
        if self.format != Format::Whole {
            return;
        }
        let (game, renderer) = (session.game(), self.renderer(session));
        renderer.follow(game);
        if session.pause().is_some() && session.clone().skip_all_pauses() {
            renderer.clear_effects();
        }
        renderer.animate(game, None, &mut Vec::new());
        self.followed_tick = Some(session.status().tick);
    }

    /// Writes the picture of `session` in `bytes`. No card or pause is shown.
    ///
    /// # Panics
    /// Unless `bytes` has the size of [`Camera::shape`].
    pub fn write(&mut self, session: &Session, bytes: &mut [u8]) {
        let now = session.status().tick;
        if self.followed_tick.take_if(|tick| *tick != now).is_some() {
            self.renderer = None;
        }
        let is_observation = self.is_observation;
        let renderer = self.renderer(session);
        renderer.show_to_agent(session.game());
        renderer.set_observation(is_observation);
        let pause = pause_of_draw(session);
        if self.format == Format::Whole {
            let draw =
                |painter: &mut Painter| self.draw(session, pause, painter);
            return studio::draw_whole(draw, |frame| frame.write_rgb(bytes));
        }
        let mut thumbnail = std::mem::take(&mut self.thumbnail);
        let draw = |painter: &mut Painter| self.draw(session, pause, painter);
        studio::draw_small(draw, &mut thumbnail);
        bytes.copy_from_slice(thumbnail.bytes());
        self.thumbnail = thumbnail;
    }

    /// The renderer of the game that `session` plays.
    pub(super) fn renderer(&mut self, session: &Session) -> &mut Renderer {
        self.renderer.get_or_insert_with(|| new_renderer(session))
    }

    /// Draws `session` during a `pause`, or during play.
    pub(super) fn draw(
        &mut self,
        session: &Session,
        pause: Option<Pause>,
        painter: &mut Painter,
    ) {
        let moment = Moment {
            game: session.game(),
            pause,
            players: &self.players,
            is_hurried: false,
            seed: 0,
            best_score: 0,
        };
        (self.renderer.get_or_insert_with(|| new_renderer(session)))
            .draw(&moment, painter);
    }
}

/// A clone takes the same stills. It lacks the effects that have been started.
impl Clone for Camera {
    fn clone(&self) -> Self {
        Self {
            format: self.format,
            players: self.players.clone(),
            is_observation: self.is_observation,
            renderer: None,
            followed_tick: None,
            thumbnail: self.thumbnail.clone(),
        }
    }
}

/// The pause that shows the last moment of a battle's round, if that was a
/// draw. The rules have already begun another round, which no episode plays.
fn pause_of_draw(session: &Session) -> Option<Pause> {
    let AnyGame::Battle(battle) = AnyGame::of(session) else { return None };
    let is_draw = battle.ended_round().is_some() && !session.has_ended();
    is_draw.then_some(Pause { kind: PauseKind::Hit, ticks: 1, age: 0 })
}

/// A renderer for `session`. Two views note how the game began: with how many
/// dots, or how many Toms. So they are shown its start, if its setup gives it.
fn new_renderer(session: &Session) -> Renderer {
    let start = |game| {
        let mode = Mode::named(game, "standard");
        mode.filter(|_| session.status().tick > 0)?.start(session.setup()).ok()
    };
    // A game that was restored from its state has lost its setup.
    let first = match AnyGame::of(session) {
        AnyGame::PacMan(game) => start("pacman").filter(|first| {
            matches!(AnyGame::of(first), AnyGame::PacMan(first)
                if first.maze().terrain() == game.maze().terrain())
        }),
        AnyGame::Chase(game) => start("tomjerry").filter(|first| {
            matches!(AnyGame::of(first), AnyGame::Chase(first)
                if first.house().terrain() == game.house().terrain())
        }),
        _ => None,
    };
    Renderer::new(first.as_ref().unwrap_or(session).game())
        .expect("every mode has a view")
}
