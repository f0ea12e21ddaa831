//! Pictures: stills for agents, and films for people.

use laberinto_bots::Strength;
use laberinto_learn::episode::{Episode, Pace};
use laberinto_learn::game::{Action, AnyGame};
use laberinto_learn::pixels::{Camera, Film, Format};
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};
use laberinto_media::picture::{Canvas, Colour};
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::Random;
use laberinto_rules::board::Cell;

use crate::support::{any_legal, drawn, every_scenario, spec, start, step};

fn picture(camera: &mut Camera, session: &Session) -> Vec<u8> {
    let mut bytes = vec![0; camera.shape().iter().product()];
    camera.write(session, &mut bytes);
    bytes
}

/// The picture of a camera that has seen nothing else.
fn still(session: &Session, format: Format) -> Vec<u8> {
    picture(&mut Camera::new(session, format), session)
}

/// The whole picture, shrunk in the plain way.
fn resized(session: &Session) -> Vec<Colour> {
    let mut canvas = Canvas::new(640, 360);
    let whole = still(session, Format::Whole);
    for (at, &[red, green, blue]) in (0..).zip(whole.as_chunks().0) {
        let colour = Colour(u32::from_be_bytes([0, red, green, blue]));
        canvas.plot(at % 640, at / 640, colour);
    }
    canvas.resized(84, 84).pixels().iter().copied().map(Colour).collect()
}

/// Plays `steps` at random, and compares the pictures of cameras that see every
/// step with the plain ones, after each `interval`.
fn check_small_pictures(
    scenario: &Scenario,
    seed: u64,
    steps: u32,
    interval: u32,
) {
    let (mut episode, mut random) = (start(scenario, seed), Random::new(seed));
    let mut grey = Camera::new(episode.session(), Format::SmallGrey);
    let mut rgb = Camera::new(episode.session(), Format::SmallRgb);
    for count in 1..=steps {
        let action = any_legal(&episode, &mut random);
        step(&mut episode, action);
        let session = episode.session();
        let seen = picture(&mut grey, session);
        if count % interval == 0 || episode.is_over() {
            let plain = resized(session);
            let name = (scenario.mode().game(), scenario.mode().name());
            let greys = plain.iter().map(|colour| colour.grey().0 as u8);
            assert!(greys.eq(seen), "{name:?}, seed {seed}, step {count}");
            let channels = plain.iter().flat_map(|colour| colour.channels());
            assert!(channels.eq(picture(&mut rgb, session)), "{name:?}");
        }
        if episode.is_over() {
            break;
        }
    }
}

/// A mode on a new level of this size for each seed.
fn generated(game: &str, mode: &str, size: (i32, i32)) -> Scenario {
    let level =
        LevelSpec::Generated { size: Some(size), options: Default::default() };
    Scenario::new(&ScenarioSpec { level, ..spec(game, mode) }).unwrap()
}

#[test]
fn a_small_picture_is_the_whole_one_shrunk_whatever_was_drawn_before() {
    for scenario in every_scenario() {
        check_small_pictures(&scenario, 1, 30, 15);
    }
    for size in [(15, 11), (45, 31)] {
        check_small_pictures(&generated("pacman", "standard", size), 2, 4, 4);
    }
}

#[test]
#[ignore = "it takes minutes"]
fn small_pictures_are_right_in_long_games() {
    for scenario in every_scenario() {
        let (game, mode) = (scenario.mode().game(), scenario.mode().name());
        for seed in 0..6 {
            check_small_pictures(&scenario, seed, 600, 5);
        }
        for size in [(15, 13), (45, 31)] {
            check_small_pictures(&generated(game, mode, size), 1, 100, 10);
        }
    }
}

#[test]
fn a_clone_on_another_thread_takes_the_same_picture() {
    let scenario = Scenario::new(&spec("pacman", "standard")).unwrap();
    let mut episode = start(&scenario, 0);
    let mut camera = Camera::new(episode.session(), Format::SmallGrey);
    let first = picture(&mut camera, episode.session());
    let mut clone = camera.clone();
    for _ in 0..4 {
        step(&mut episode, Action::Left);
    }
    let own = picture(&mut camera, episode.session());
    let other =
        std::thread::spawn(move || picture(&mut clone, episode.session()));
    assert!(own == other.join().unwrap() && own != first);
}

#[test]
fn a_camera_that_scrolls_follows_its_seat() {
    let session = generated("bomberman", "battle", (45, 31)).start(1).unwrap();
    let [first, second] = [0, 1].map(|seat| {
        let mut camera = Camera::for_seat(&session, seat, Format::SmallRgb);
        picture(&mut camera, &session)
    });
    let changed = first.iter().zip(&second).filter(|(a, b)| a != b).count();
    assert!(changed > first.len() / 2);
}

#[test]
fn only_a_camera_that_follows_shows_the_effects() {
    let scenario = drawn("pacman", "standard", "######\n#Po..#\n######");
    let mut episode = start(&scenario, 0);
    let mut camera = Camera::new(episode.session(), Format::Whole);
    episode.act(0, Action::Right);
    episode.advance(|session| camera.follow(session));
    let (session, mut clone) = (episode.session(), camera.clone());
    assert!(picture(&mut camera, session) != still(session, Format::Whole));
    assert!(picture(&mut clone, session) == still(session, Format::Whole));
}

#[test]
fn a_film_has_every_tick_and_the_pauses_that_an_episode_skips() {
    let scenario = drawn("pacman", "standard", "#####\n#P..#\n#####");
    let mut episode =
        Episode::new(&scenario, 0, &[Seat::Local], Pace::Cell).unwrap();
    let mut film = Film::new(episode.session());
    let frames = |film: &mut Film| (0..).take_while(|_| film.advance()).count();
    let mut play = |film: &mut Film| {
        episode.act(0, Action::Right);
        episode.advance(|session| film.record(session));
        frames(film)
    };
    assert_eq!(frames(&mut film), 1);
    let (with_ready, with_victory) = (play(&mut film), play(&mut film));
    assert!(with_ready > 60 && with_victory > 60);
    assert_eq!(frames(&mut film.rewound()), 1 + with_ready + with_victory);
}

#[test]
fn a_restored_or_resampled_game_has_the_same_picture() {
    let generated = Mode::all().iter().map(|mode| {
        let level =
            LevelSpec::Generated { size: None, options: <_>::default() };
        let spec = ScenarioSpec { level, ..spec(mode.game(), mode.name()) };
        Scenario::new(&spec).unwrap()
    });
    for scenario in every_scenario().chain(generated) {
        let mut session = scenario.start(3).unwrap();
        session.set_seat(0, Seat::Bot(Strength::Strong));
        (0..400).for_each(|_| _ = session.step(&[]));
        let restored = Mode::restore_state(&session.save_state()).unwrap();
        let picture = still(&session, Format::Whole);
        for copy in [restored, session.resample(1)] {
            assert!(
                still(&copy, Format::Whole) == picture,
                "{:?}",
                scenario.kind()
            );
        }
    }
}

#[test]
fn each_seat_of_a_battle_sees_its_own_bomber_pointed_out() {
    let scenario = Scenario::new(&spec("bomberman", "battle")).unwrap();
    let session = scenario.start(1).unwrap();
    let [first, second] = [0, 1].map(|seat| {
        let mut camera = Camera::for_seat(&session, seat, Format::SmallGrey);
        picture(&mut camera, &session)
    });
    // The cards are in the columns after the field.
    let differs = |at: &usize| first[*at].abs_diff(second[*at]) > 40;
    assert!((0..84 * 84).filter(|at| at % 84 < 66).filter(differs).count() > 5);
}

#[test]
fn in_a_small_grey_house_jerry_and_then_the_toms_are_the_brightest_things() {
    for stage in 1..=4 {
        let spec =
            ScenarioSpec { stage: Some(stage), ..spec("tomjerry", "standard") };
        let episode = start(&Scenario::new(&spec).unwrap(), 1);
        let AnyGame::Chase(game) = AnyGame::of(episode.session()) else {
            unreachable!()
        };
        let small = still(episode.session(), Format::SmallGrey);
        // The mean of the three pixels in a column through a cell's middle.
        let grey = |cell: Cell| {
            let x = (cell.x * 16 + 8) * 84 / 640;
            let y = (cell.y * 16 + 32) * 84 / 360;
            let column = (y - 1..=y + 1).map(|y| small[(y * 84 + x) as usize]);
            column.map(i32::from).sum::<i32>() / 3
        };
        let jerry = game.round().jerry().cell;
        let toms =
            Vec::from_iter(game.round().toms().iter().map(|tom| tom.body.cell));
        let is_clear = |&cell: &Cell| {
            toms.iter().chain([&jerry]).all(|actor| actor.distance(cell) > 2)
        };
        let house = game.house().size().cells().filter(is_clear).map(grey);
        let house = house.max().unwrap();
        for &tom in &toms {
            let greys = [house, grey(tom), grey(jerry)];
            assert!(greys[1] > greys[0] + 40, "level {stage}: {greys:?}");
            assert!(greys[2] > greys[1] + 20, "level {stage}: {greys:?}");
        }
    }
}

#[test]
fn a_still_notices_the_walls_that_fell_since_the_last_one() {
    for mode in ["standard", "adventure", "battle"] {
        let scenario = Scenario::new(&spec("bomberman", mode)).unwrap();
        let mut session = scenario.start(1).unwrap();
        let mut camera = Camera::new(&session, Format::SmallRgb);
        picture(&mut camera, &session);
        session.set_seat(0, Seat::Bot(Strength::Strong));
        (0..400).for_each(|_| _ = session.step(&[]));
        let fresh = still(&session, Format::SmallRgb);
        assert!(picture(&mut camera, &session) == fresh, "{mode}");
    }
}

#[test]
fn a_film_goes_back_to_the_very_frame_that_it_showed() {
    let scenario = drawn("pacman", "standard", "######\n#Po..#\n######");
    let mut episode = start(&scenario, 0);
    let mut film = Film::new(episode.session());
    for _ in 0..2 {
        episode.act(0, Action::Right);
        episode.advance(|session| film.record(session));
    }
    let frame = |film: &mut Film| {
        let mut bytes = vec![0; Format::Whole.shape().iter().product()];
        film.write(&mut bytes);
        bytes
    };
    while film.advance() {}
    let last = frame(&mut film);
    film.go_back(5);
    assert!(frame(&mut film) != last);
    assert_eq!((0..).take_while(|_| film.advance()).count(), 5);
    assert!(frame(&mut film) == last);
}

#[test]
fn a_still_notices_the_closing_walls_that_land_on_pillars() {
    let (wall, open, pillars) = ("#########", "#       #", "# #   # #");
    let rows =
        [wall, open, pillars, open, "#  P P  #", open, pillars, open, wall];
    let scenario = drawn("bomberman", "battle", &rows.join("\n"));
    let mut session = scenario.start(1).unwrap();
    session.set_seat(1, Seat::Local);
    let closed = |session: &Session| match AnyGame::of(session) {
        AnyGame::Battle(battle) => battle.round().closed().count(),
        _ => unreachable!(),
    };
    let mut camera = Camera::new(&session, Format::SmallRgb);
    // The outer ring has 24 cells, and the pillars are the next four.
    for count in [24, 28] {
        while closed(&session) < count {
            assert!(session.step(&[]) && session.status().tick < 20_000);
        }
        let fresh = still(&session, Format::SmallRgb);
        assert!(picture(&mut camera, &session) == fresh, "{count}");
    }
}
