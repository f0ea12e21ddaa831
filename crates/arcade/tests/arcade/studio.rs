//! Plays a game, and draws it with no screens round it.

use laberinto_bots::Strength;
use laberinto_media::picture::Canvas;
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::{Button, Input, Setup};
use laberinto_views::keys::{Action, Device, KeyCap, KeyLabels, Prompt};
use laberinto_views::paint::{Context, Notes, Surface};
use laberinto_views::renderer::{Moment, Renderer};
use laberinto_views::scene::{Cue, Player};
use laberinto_views::{Language, Texts};

/// Labels the prompts as widely as a keyboard does.
struct WideKeys;

impl KeyLabels for WideKeys {
    fn caps(&self, prompt: Prompt, _texts: &Texts) -> Vec<KeyCap> {
        let labels: &[&str] = match prompt {
            Prompt::Steer | Prompt::SteerWith(_) => &["←", "↑", "↓", "→"],
            Prompt::PressWith(_, Button::Bomb)
            | Prompt::Action(Action::Press(Button::Bomb)) => &["Espacio"],
            Prompt::PressWith(..) => &["Mayús"],
            _ => &["K"],
        };
        let cap = |label: &&str| KeyCap {
            label: (*label).to_owned(),
            is_button: false,
            tap: None,
        };
        labels.iter().map(cap).collect()
    }
}

/// A game and its renderer. The first player is shown as the local one.
pub(crate) struct Studio {
    pub(crate) session: Session,
    pub(crate) players: Vec<Player>,
    pub(crate) texts: Texts,
    /// Whether frames are drawn with less flashing and shaking.
    pub(crate) is_calm: bool,
    /// How far into a tick frames are drawn, as on a fast display.
    pub(crate) phase: Option<f32>,
    /// Every sound so far.
    pub(crate) cues: Vec<Cue>,
    /// The text on the last frame.
    pub(crate) notes: Notes,
    renderer: Renderer,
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
            is_calm: false,
            phase: None,
            cues: Vec::new(),
            notes: Notes::default(),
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
            self.renderer.animate(self.session.game(), None, &mut self.cues);
        }
    }

    /// Lets a sixtieth of a second pass, in play or in a pause.
    pub(crate) fn tick(&mut self, inputs: &[Input]) {
        let pause = self.session.tick(inputs).pause_began;
        self.renderer.follow(self.session.game());
        self.renderer.animate(self.session.game(), pause, &mut self.cues);
    }

    pub(crate) fn frame(&mut self, is_high_contrast: bool) -> Canvas {
        let moment = Moment {
            game: self.session.game(),
            pause: self.session.pause(),
            players: &self.players,
            is_hurried: false,
            seed: 0,
            best_score: 0,
        };
        let context = Context {
            is_high_contrast,
            is_calm: self.is_calm,
            phase: self.phase,
            ..Context::new(&self.texts, &WideKeys)
        };
        let mut surface = Surface::default();
        self.renderer.draw(&moment, &mut surface.painter(context));
        self.notes = surface.notes;
        surface.canvas
    }
}
