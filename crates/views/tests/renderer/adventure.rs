//! The adventure's view shows every warning, and its pauses tell the truth.

use laberinto_media::picture::palette;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::adventure::{
    Adventure, BossAction, Event, RECOVERY_TIME,
};
use laberinto_rules::level::Level;
use laberinto_rules::{
    Button, Game, Input, Outcome, Pause, PauseKind, Random, Setup,
};
use laberinto_views::bomberman::SOUNDS;
use laberinto_views::keys::Device;
use laberinto_views::scene::{Cue, Player};

use super::Watcher;

const BOMB: Input = Input::NONE.pressing(Button::Bomb);
/// A bomb laid at the start reaches both of the worm's holes.
const WORM: &str = "boss = 2\nlives = 99\nrange = 9
###############
#             #
#  @   P   @  #
#             #
#      Z      #
#             #
###############";
/// The skull cannot reach the start, and every blast from there reaches it.
const NOOK: &str = "boss = 5\nlives = 99\nrange = 9
#######
###P###
### ###
##   ##
## Z ##
##   {#
#######";

/// A game, and a watcher that follows each of its steps in a calm view.
struct Play {
    game: Adventure,
    watcher: Watcher,
    /// Every sound so far.
    cues: Vec<Cue>,
}

impl Play {
    fn new(setup: &Setup) -> Self {
        let game = Adventure::new(setup).unwrap();
        let watcher = Watcher { is_calm: true, ..Watcher::new(&game) };
        Self { game, watcher, cues: Vec::new() }
    }

    /// A game on a level `file`, in which `/` also ends a line.
    fn on(file: &str, players: usize) -> Self {
        let file = file.replace('/', "\n");
        let level = Level::read(file.as_bytes(), Adventure::LEGEND).unwrap();
        Self::new(&Setup::default().on(level.level).with_players(players))
    }

    /// Plays this many `ticks`, in which the first player gives `input`.
    fn hold(&mut self, input: Input, ticks: u32) {
        for _ in 0..ticks {
            self.game.step(&[input]);
            self.cues.extend(self.watcher.follow(&self.game, 1));
        }
    }

    /// Plays until a tick with an event that `is_wanted`.
    fn until(&mut self, input: Input, is_wanted: impl Fn(&Event) -> bool) {
        let happens = |_| {
            self.hold(input, 1);
            self.game.events().iter().any(&is_wanted)
        };
        assert!((0..10_000).any(happens));
    }

    /// Begins a pause of this `kind`, and lets `age` ticks of it pass.
    fn pause(&mut self, kind: PauseKind, age: u32) {
        for tick in 0..age {
            let began = (tick == 0).then_some(kind);
            self.watcher.renderer.animate(&self.game, began, &mut self.cues);
        }
        self.watcher.pause = Some(Pause { kind, age, ticks: 300 });
    }

    fn says(&mut self, text: &str) -> bool {
        self.watcher.lines(&self.game).iter().any(|line| line.0 == text)
    }

    fn times_heard(&self, name: &'static str) -> usize {
        self.cues.iter().filter(|&&cue| cue == Cue::Effect(name)).count()
    }

    /// The pixels of `cell`, on a board that is not enlarged.
    fn look_at(&mut self, cell: Cell) -> Vec<u32> {
        let size = self.game.round().field().size();
        let left = (252 - 12 * size.width + 24 * cell.x) as usize;
        let top = (204 - 12 * size.height + 24 * cell.y) as usize;
        let frame = self.watcher.pixels(&self.game);
        let rows = frame.chunks(640).skip(top).take(24);
        rows.flat_map(|row| &row[left..left + 24]).copied().collect()
    }
}

#[test]
fn every_stage_has_a_card_with_its_number_and_leaves_the_bottom_rows_free() {
    for stage in 1..=Adventure::STAGES {
        let mut play = Play::new(&Setup::default().at_stage(stage));
        play.pause(PauseKind::Ready, 30);
        let number = format!("{stage} · ");
        let lines = play.watcher.lines(&play.game);
        assert!(lines.iter().any(|line| line.0.starts_with(&number)));
        assert!(lines.iter().all(|line| line.1 < 334), "{lines:?}");
    }
}

#[test]
fn a_hedge_that_grows_back_with_no_blast_is_drawn_at_once() {
    let mut play = Play::on(
        "range = 1/############/#PG     #1##/#     ######/############",
        1,
    );
    let hedge = Cell::new(2, 1);
    // The top rows of the cell, which no sprout reaches.
    let top = |play: &mut Play| play.look_at(hedge)[..4 * 24].to_vec();
    play.hold(BOMB, 1);
    play.hold(Input::NONE.holding(Direction::Down), 20);
    play.hold(Input::NONE.holding(Direction::Right), 60);
    play.hold(Input::NONE, 200);
    let bare = top(&mut play);
    play.until(Input::NONE, |event| *event == Event::HedgeGrew(hedge));
    play.watcher.renderer.clear_effects();
    assert!(top(&mut play) != bare);
    assert_eq!(play.times_heard("hedge.grown"), 1);
}

#[test]
fn a_press_and_a_vent_look_different_when_quiet_warning_and_deadly() {
    for (floor, sound) in [('[', "press.slam"), ('{', "lava.rise")] {
        let mut play = Play::on(
            &format!("############/#P  {floor}   #1##/############"),
            1,
        );
        let cell = Cell::new(4, 1);
        let quiet = play.look_at(cell);
        play.until(Input::NONE, |it| matches!(it, Event::FloorWarned(_)));
        let warning = play.look_at(cell);
        play.until(Input::NONE, |it| matches!(it, Event::FloorStruck(_)));
        let deadly = play.look_at(cell);
        assert!(quiet != warning && warning != deadly && deadly != quiet);
        assert_eq!(play.times_heard(sound), 1);
    }
}

#[test]
fn a_bomb_on_a_vent_looks_different_only_if_the_lava_will_reach_it() {
    let middle_of_bomb = |wait| {
        let mut play = Play::on("############/#P{     #1##/############", 1);
        play.hold(Input::NONE, wait);
        while play.game.round().bombers()[0].body.cell.x < 2 {
            play.hold(Input::NONE.holding(Direction::Right), 1);
        }
        play.hold(BOMB, 1);
        play.look_at(Cell::new(2, 1))[15 * 24 + 8..][..8].to_vec()
    };
    assert_eq!(middle_of_bomb(0), middle_of_bomb(30));
    assert_ne!(middle_of_bomb(0), middle_of_bomb(130));
}

#[test]
fn a_mark_fills_up_as_its_strike_comes_nearer() {
    let mut play = Play::new(&Setup::default().at_stage(25));
    play.until(Input::NONE, |it| *it == Event::BossBegan(BossAction::Casting));
    let cell = play.game.round().marks()[0].cell;
    let mut redness = Vec::new();
    for _ in 0..3 {
        redness.push(
            play.look_at(cell).iter().map(|it| it >> 16 & 255).sum::<u32>(),
        );
        play.hold(Input::NONE, 25);
    }
    assert!(redness[0] < redness[1] && redness[1] < redness[2], "{redness:?}");
    assert_eq!(play.times_heard("boss.strike"), 1);
}

#[test]
fn a_bomber_in_a_bubble_has_a_tag_over_him_and_a_sound() {
    let mut play =
        Play::on("############/#       #1##/#P     P####/############", 2);
    play.watcher.players = vec![Player::Local(Device::Any); 2];
    play.until(BOMB, |event| *event == Event::Fell(0));
    play.hold(Input::NONE, 300);
    let above = Cell::new(1, 1);
    let calling = play.look_at(above);
    play.until(Input::NONE, |event| *event == Event::BubbleBurst(0));
    play.hold(Input::NONE, 300);
    assert!(play.look_at(above) != calling);
    assert_eq!(play.times_heard("bubble.trapped"), 1);
    assert_eq!(play.times_heard("bubble.pop"), 1);
}

#[test]
fn the_advice_comes_after_a_long_time_with_no_hit_and_a_hit_removes_it() {
    let mut play = Play::on(WORM, 1);
    let advice = play.watcher.texts.get("adventure-advice.worm");
    play.hold(Input::NONE, 1400);
    assert!(!play.says(&advice));
    play.hold(Input::NONE, 120);
    assert!(play.says(&advice));
    play.until(BOMB, |event| matches!(event, Event::BossHurt(_)));
    assert!(!play.says(&advice));
}

#[test]
fn the_advice_comes_sooner_after_three_blasts_that_do_no_harm() {
    let mut play = Play::on(NOOK, 1);
    let advice = play.watcher.texts.get("adventure-advice.skull");
    for _ in 0..8 {
        assert_eq!(play.says(&advice), play.times_heard("boss.blocked") >= 3);
        if play.times_heard("boss.blocked") < 3 {
            play.hold(BOMB, 1);
            play.hold(Input::NONE, 160);
        }
    }
    assert!(play.says(&advice) && play.game.round().age() < 1500);
}

#[test]
fn the_health_bar_is_grey_for_as_long_as_the_boss_is_furious() {
    let mut play = Play::on(WORM, 1);
    let has_red_bar = |play: &mut Play| {
        let frame = play.watcher.pixels(&play.game);
        let is_bar = |run: &[u32]| run.iter().all(|&it| it == palette::RED.0);
        let mut rows = frame.chunks(640).take(48);
        rows.any(|row| row[420..].windows(8).any(is_bar))
    };
    assert!(has_red_bar(&mut play));
    play.until(BOMB, |event| matches!(event, Event::BossHurt(_)));
    play.hold(Input::NONE, RECOVERY_TIME.left() - 5);
    assert!(!has_red_bar(&mut play));
    play.hold(Input::NONE, 10);
    assert!(has_red_bar(&mut play));
}

#[test]
fn a_boss_has_its_own_music_and_its_jingle_waits_for_its_last_explosion() {
    let mut play = Play::on(WORM, 1);
    let music = play.watcher.renderer.loops(&play.game, None).music.unwrap();
    assert!(std::ptr::eq(music, SOUNDS.tune("worm").unwrap()));
    play.until(BOMB, |event| *event == Event::Cleared);
    play.cues.clear();
    play.pause(PauseKind::Cleared, 200);
    let is_jingle = |cue: &&Cue| matches!(cue, Cue::Jingle(_));
    let before = play.cues.iter().take_while(|cue| !is_jingle(cue));
    assert!(before.filter(|cue| matches!(cue, Cue::Rumble(_))).count() > 10);
    let jingles: Vec<_> = play.cues.iter().filter(is_jingle).collect();
    assert_eq!(jingles, [&Cue::Jingle("boss.beaten")]);
    assert!(play.says("Boss defeated!"));
}

#[test]
fn the_results_ring_for_each_medal_won_and_count_up_to_the_real_score() {
    let mut play = Play::on(WORM, 1);
    play.until(BOMB, |event| *event == Event::Cleared);
    let (round, status) = (play.game.round(), play.game.status());
    let medals = round.result().unwrap().medals;
    assert!(status.outcome == Outcome::Won && !medals.no_death);
    let [before, after] = [round.earned(), status.score].map(|score| {
        play.watcher.texts.counted("adventure-results.score", score)
    });
    play.pause(PauseKind::Scoreboard, 1);
    assert!(play.says(&before));
    play.pause(PauseKind::Scoreboard, 200);
    assert!(play.says(&after));
    assert_eq!(play.times_heard("medal"), 1 + usize::from(medals.under_par));
}

#[test]
fn the_panel_counts_down_to_the_par_time_until_that_is_missed() {
    let mut play =
        Play::on("par = 20/############/#P      #1##/############", 1);
    play.hold(Input::NONE, 19 * 60);
    assert!(play.says("0:01"));
    play.hold(Input::NONE, 61);
    assert!(play.says("-") && !play.says("0:00"));
}

#[test]
fn on_a_board_that_scrolls_each_person_has_a_pane() {
    let mut play = Play::on(&format!("#P{}P#1#", " ".repeat(80)), 2);
    let mut names = |players: [Player; 2]| {
        play.watcher.players = players.into();
        let lines = play.watcher.lines(&play.game);
        lines.iter().filter(|line| line.0 == "Sparky").count()
    };
    let local = Player::Local(Device::Any);
    assert_eq!(names([local, Player::Bot("lobby.weak")]), 1);
    assert_eq!(names([local, local]), 2);
}

#[test]
fn the_preview_of_a_stage_is_its_board_as_a_frame_shows_it() {
    let game = Adventure::new(&Setup::default().at_stage(25)).unwrap();
    let mut watcher = Watcher::new(&game);
    let preview = watcher.renderer.draw_board(&game, false).unwrap();
    let frame = watcher.pixels(&game);
    let rows = frame.chunks(640).skip(48).flat_map(|row| &row[..504]);
    assert!(rows.eq(preview.pixels()));
}

#[test]
fn every_stage_can_be_drawn_and_asks_only_for_sounds_that_exist() {
    let mut random = Random::new(1);
    for stage in 1..=Adventure::STAGES {
        let mut play =
            Play::new(&Setup::default().at_stage(stage).with_players(4));
        for turn in 0..30 {
            let way = random.pick(Direction::ALL.into_iter()).unwrap();
            play.hold(if turn % 4 == 0 { BOMB } else { Input::NONE }, 1);
            play.hold(Input::NONE.holding(way), 25);
            play.watcher.pixels(&play.game);
        }
        assert!(play.times_heard("lay") > 0);
        for cue in play.cues {
            if let Cue::Effect(name) | Cue::Jingle(name) = cue {
                assert!(SOUNDS.tune(name).is_some(), "{name}");
            }
        }
    }
}
