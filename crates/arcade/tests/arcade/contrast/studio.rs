//! Plays a game, and draws it with high contrast on or off.

use laberinto_bots::Strength;
use laberinto_media::picture::Canvas;
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::{Input, Setup};
use laberinto_views::keys::{Device, KeyCap, KeyLabels, Prompt};
use laberinto_views::paint::{Context, Surface};
use laberinto_views::renderer::{Moment, Renderer};
use laberinto_views::scene::Player;
use laberinto_views::{Language, Texts};

/// Labels no prompt.
struct NoKeys;

impl KeyLabels for NoKeys {
    fn caps(&self, _prompt: Prompt, _texts: &Texts) -> Vec<KeyCap> {
        Vec::new()
    }
}

/// A game and its renderer. The first player is shown as the local one.
pub(crate) struct Studio {
    pub(crate) session: Session,
    pub(crate) players: Vec<Player>,
    renderer: Renderer,
    texts: Texts,
}

impl Studio {
    /// Starts the mode called `name`, such as `pacman standard`.
    pub(crate) fn new(name: &str, setup: &Setup) -> Self {
        let (game, mode) = name.split_once(' ').unwrap();
        let mut session =
            Mode::named(game, mode).unwrap().start(setup).unwrap();
        session.skip_all_pauses();
        for player in 0..session.seats().len() {
            session.set_seat(player, Seat::Local);
        }
        let mut players =
            vec![Player::Bot("lobby.weak"); session.seats().len()];
        players[0] = Player::Local(Device::Keyboard);
        let renderer = Renderer::new(session.game()).unwrap();
        Self {
            session,
            players,
            renderer,
            texts: Texts::new(Language::English),
        }
    }

    /// Puts a bot in every seat.
    pub(crate) fn with_bots(mut self) -> Self {
        for player in 0..self.players.len() {
            self.session.set_seat(player, Seat::Bot(Strength::Strong));
        }
        self
    }

    /// Plays `ticks` with no pauses. `input` is the first player's.
    pub(crate) fn play(&mut self, ticks: u32, input: Input) {
        for _ in 0..ticks {
            self.session.step(&[input]);
            self.session.skip_all_pauses();
            self.renderer.follow(self.session.game());
            self.renderer.animate(self.session.game(), None, &mut Vec::new());
        }
    }

    pub(crate) fn frame(&mut self, is_high_contrast: bool) -> Canvas {
        let moment = Moment {
            game: self.session.game(),
            pause: None,
            players: &self.players,
            is_hurried: false,
            seed: 0,
            best_score: 0,
        };
        let context =
            Context { is_high_contrast, ..Context::new(&self.texts, &NoKeys) };
        let mut surface = Surface::default();
        self.renderer.draw(&moment, &mut surface.painter(context));
        surface.canvas
    }
}
