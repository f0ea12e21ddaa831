//! A renderer only watches: it copes with jumps, with being shown the same
//! events twice, and with players in any seat.
#![cfg(test)]

mod adventure;
mod client;
mod draft;
mod names;
mod rollback;

use std::any::Any;

use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::pacman::{Standard, arcade};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Button, Game, Input, Pause, Random, Setup};
use laberinto_views::keys::{Device, KeyCap, KeyLabels, Prompt};
use laberinto_views::paint::{Context, Surface};
use laberinto_views::renderer::{Moment, Renderer};
use laberinto_views::scene::{Cue, Player};
use laberinto_views::{Language, Texts};

/// Labels every prompt with the same key.
struct OneKey;

impl KeyLabels for OneKey {
    fn caps(&self, _prompt: Prompt, _texts: &Texts) -> Vec<KeyCap> {
        vec![KeyCap { label: "K".into(), is_button: false, tap: None }]
    }
}

/// A renderer, and all that it takes to look at its frames.
struct Watcher {
    renderer: Renderer,
    surface: Surface,
    texts: Texts,
    players: Vec<Player>,
    pause: Option<Pause>,
    is_calm: bool,
    phase: Option<f32>,
}

impl Watcher {
    fn new(game: &dyn Any) -> Self {
        Self {
            renderer: Renderer::new(game).unwrap(),
            surface: Surface::default(),
            texts: Texts::new(Language::English),
            players: Vec::new(),
            pause: None,
            is_calm: false,
            phase: None,
        }
    }

    /// Follows the last step this number of `times`, and returns the sounds.
    fn follow(&mut self, game: &(impl Game + 'static), times: u32) -> Vec<Cue> {
        (0..times).for_each(|_| self.renderer.follow(game));
        let mut cues = Vec::new();
        self.renderer.animate(game, None, &mut cues);
        cues
    }

    fn pixels(&mut self, game: &dyn Any) -> Vec<u32> {
        let moment = Moment {
            game,
            pause: self.pause,
            players: &self.players,
            is_hurried: false,
            seed: 0,
            best_score: 0,
        };
        let context = Context {
            is_calm: self.is_calm,
            phase: self.phase,
            ..Context::new(&self.texts, &OneKey)
        };
        let mut painter = self.surface.painter(context);
        self.renderer.draw(&moment, &mut painter);
        self.surface.canvas.pixels().to_vec()
    }

    /// The lines of text on the frame of `game`, each with its row.
    fn lines(&mut self, game: &(impl Game + 'static)) -> Vec<(String, i32)> {
        self.pixels(game);
        let lines = self.surface.notes.writings.iter();
        lines.map(|line| (line.text.clone(), line.area.y)).collect()
    }
}

/// Every state of a game with random moves and bombs.
fn states<G: Game>(ticks: u32) -> Vec<G> {
    let (mut game, mut random) =
        (G::new(&Setup::default()).unwrap(), Random::new(2));
    let (mut states, mut input) = (vec![game.clone()], Input::NONE);
    for tick in 0..ticks {
        if tick % 20 == 0 {
            let way = random.pick(Direction::ALL.into_iter()).unwrap();
            input = Input::NONE.holding(way);
        }
        let bomb = input.pressing(Button::Bomb);
        game.step(&[if tick % 150 == 60 { bomb } else { input }]);
        states.push(game.clone());
    }
    states.dedup_by_key(|state| state.status().tick);
    states
}

#[test]
fn events_that_are_followed_twice_are_shown_and_heard_once() {
    fn check<G: Game + 'static>() {
        let states = states::<G>(300);
        let [mut once, mut twice] = [(); 2].map(|()| Watcher::new(&states[0]));
        let mut sounds = 0;
        for (tick, state) in states.iter().enumerate().skip(1) {
            let cues = once.follow(state, 1);
            assert_eq!(twice.follow(state, 2), cues, "{}", G::MODE);
            sounds += cues.len();
            assert!(
                tick % 45 != 0 || twice.pixels(state) == once.pixels(state)
            );
        }
        assert!(sounds > 0);
    }
    check::<Standard>();
    check::<arcade::Arcade>();
    check::<Story>();
    check::<Adventure>();
    check::<Battle>();
    check::<Chase>();
}

#[test]
fn after_a_jump_backwards_nothing_of_the_future_is_drawn() {
    fn check<G: Game + 'static>() {
        let states = states::<G>(400);
        let (first, past) = (&states[0], &states[30]);
        let [mut jumped, mut fresh] = [(); 2].map(|()| Watcher::new(first));
        for state in &states[1..] {
            jumped.follow(state, 1);
            // This keeps the clocks of their animations equal.
            fresh.follow(first, 0);
        }
        jumped.pixels(states.last().unwrap());
        let is_same = jumped.pixels(past) == fresh.pixels(past);
        assert!(is_same, "{} {}", G::NAME, G::MODE);
    }
    check::<Standard>();
    check::<arcade::Arcade>();
    check::<Story>();
    check::<Adventure>();
    check::<Battle>();
    check::<Chase>();
}

#[test]
fn each_card_of_a_battle_says_who_is_in_that_seat() {
    let game = Battle::new(&Setup::default().with_players(3)).unwrap();
    let mut watcher = Watcher::new(&game);
    let local = Player::Local(Device::Keyboard);
    watcher.players = vec![Player::Bot("lobby.weak"), Player::Remote, local];
    let texts = Texts::new(Language::English);
    let lines = watcher.lines(&game);
    let row = |text: &str| lines.iter().rfind(|line| line.0 == text).unwrap().1;
    assert!(
        row(&texts.get("lobby.weak")) < row(&texts.counted("lobby.person", 2))
    );
    assert!(row(&texts.counted("lobby.person", 2)) < row("K"));
}

#[test]
fn on_a_large_arena_the_camera_follows_the_local_player_in_any_seat() {
    let file = format!("#P{}P#", " ".repeat(80));
    let level = Level::read(file.as_bytes(), Battle::LEGEND).unwrap().level;
    let game = Battle::new(&Setup::default().on(level)).unwrap();
    let board = |players: [Player; 2]| {
        let mut watcher = Watcher::new(&game);
        watcher.players = players.into();
        // A row across the board, left of the cards.
        watcher.pixels(&game)[200 * 640..][..500].to_vec()
    };
    let (local, bot) = (Player::Local(Device::Any), Player::Bot("lobby.weak"));
    assert!(board([bot, local]) == board([Player::Remote, local]));
    assert!(board([bot, local]) != board([local, bot]));
    assert!(board([bot, local]) != board([local, local]));
}

#[test]
fn the_preview_of_an_arena_is_its_board_as_a_frame_shows_it() {
    let game = Battle::new(&Setup::default()).unwrap();
    let mut watcher = Watcher::new(&game);
    let preview = watcher.renderer.draw_board(&game, false).unwrap();
    assert_eq!((preview.bounds().width, preview.bounds().height), (504, 312));
    let frame = watcher.pixels(&game);
    let rows = frame.chunks(640).skip(48).flat_map(|row| &row[..504]);
    assert!(rows.eq(preview.pixels()));
}

#[test]
fn the_preview_of_a_very_large_arena_is_cropped() {
    let file = format!("#P{}P#", " ".repeat(400));
    let level = Level::read(file.as_bytes(), Battle::LEGEND).unwrap().level;
    let game = Battle::new(&Setup::default().on(level)).unwrap();
    let preview = Renderer::new(&game).unwrap().draw_board(&game, false);
    assert_eq!(preview.unwrap().bounds().width, 63 * 24);
}
