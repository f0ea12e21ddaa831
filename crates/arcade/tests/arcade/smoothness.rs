//! Motion is even on a fast display, and a 60 Hz one shows only whole ticks.
//!
//! With `--nocapture`, these tests print the figures of `docs/hardware.md`.

mod monitor;

use std::rc::Rc;

use laberinto_arcade::{
    App, Choice, Key, Launch, Memory, Recording, Storage, Title,
};
use laberinto_media::picture::Rect;
use laberinto_play::{Mode, Seat};
use laberinto_rules::level::Level;
use laberinto_rules::{Input, Setup};

use crate::party_view::crop;
use crate::studio::Studio;
use crate::support::{Visit, choice};
use monitor::{Host, Monitor, deviation};

/// The most that even motion deviates from a straight line, in pixels.
const EVEN: f64 = 0.33;

/// Pac-Man on a board of one `row`, which is padded to fill the screen.
fn corridor(row: &str) -> Choice {
    let wall = "#".repeat(31);
    choice("pacman", &[&wall, &format!("{row:#<31}"), &wall])
}

/// In a game of `choice` at `speed` percent, with the right arrow held.
fn running(choice: Choice, speed: u32) -> Visit {
    let storage = Rc::new(Memory::default());
    let options = format!(r#"{{"version": 1, "speed": {speed}}}"#);
    storage.write("options.json", options.as_bytes()).unwrap();
    let mut visit = Visit::launch(|launch| {
        (launch.choice, launch.storage) = (Some(choice), storage);
    });
    while !visit.is_playing() {
        visit.tap("enter");
        visit.wait(1);
    }
    visit.wait_for_control();
    visit.hold("right");
    visit
}

/// Pac-Man on his way down a long corridor, at `speed` percent.
fn sprint(speed: u32) -> Visit {
    running(corridor(&format!("#.P{:27}", "")), speed)
}

/// The deviation of what `read` finds in half a second of steady motion.
fn unevenness(mut monitor: Monitor, read: impl FnMut(&Monitor) -> i32) -> f64 {
    monitor.wait(0.2);
    deviation(&monitor.watch(0.5, read))
}

#[test]
fn pacman_runs_evenly_on_fast_displays_and_at_slow_speeds() {
    let rates = [75.0, 90.0, 120.0, 144.0].map(|hertz| (hertz, 100));
    for (hertz, speed) in rates.into_iter().chain([(144.0, 70), (75.0, 90)]) {
        let on = |host| Monitor::new(sprint(speed), host, hertz);
        let [whole, page, window] = [
            on(Host::Page).of_unknown_rate(),
            on(Host::Page),
            on(Host::Window),
        ]
        .map(|monitor| unevenness(monitor, Monitor::pacman));
        println!("{hertz} Hz, {speed}%: {whole:.2}, {page:.2}, {window:.2}");
        assert!(whole > 2.0 * EVEN && page < EVEN && window < EVEN);
    }
}

#[test]
fn the_player_of_every_mode_moves_evenly() {
    for title in Title::all() {
        for mode in title.modes() {
            let rest = match (title.name(), mode.name()) {
                ("bomberman", "battle") => "# P",
                ("bomberman", _) => "#X#1",
                _ => "#.",
            };
            let rows = ["#", &format!("#P{:20}", ""), "# ", rest, "#"];
            let text = rows.map(|row| format!("{row:#<21.20}")).join("\n");
            let level = Level::read(text.as_bytes(), mode.legend()).unwrap();
            let setup = Setup::default().on(level.level);
            let visit = running(Choice::new(title, mode, setup).unwrap(), 100);
            let mut monitor = Monitor::new(visit, Host::Page, 144.0);
            monitor.wait(0.1);
            let seen = monitor.watch(0.3, |monitor| {
                let (x, y) = monitor.hero();
                (x, crop(&monitor.picture, Rect::new(x - 2, y - 2, 4, 4)))
            });
            let (places, middles): (Vec<_>, Vec<_>) = seen.into_iter().unzip();
            assert!(deviation(&places) < EVEN, "{}: {places:?}", mode.name());
            // His sprite is at those places, so it changes only as he walks.
            let changes = middles.windows(2).filter(|two| two[0] != two[1]);
            assert!(changes.count() < 12, "{} {}", title.name(), mode.name());
        }
    }
}

#[test]
fn the_enemies_of_every_mode_are_drawn_on_their_way() {
    for mode in Mode::all() {
        let name = format!("{} {}", mode.game(), mode.name());
        let mut studio = Studio::new(&name, &Setup::default()).with_bots();
        studio.session.set_seat(0, Seat::Local);
        let mut frame = |steps, phase| {
            studio.play(steps, Input::NONE);
            studio.phase = phase;
            studio.frame(false)
        };
        let has_moved = (0..20).any(|_| {
            let [_, early, late, whole] =
                [(15, Some(0.0)), (1, Some(0.0)), (0, Some(1.0)), (0, None)]
                    .map(|(steps, phase)| frame(steps, phase));
            assert!(late == whole, "{name}");
            early != late
        });
        assert!(has_moved, "{name}");
    }
}

#[test]
fn a_board_that_scrolls_does_so_evenly() {
    let (wall, gaps) = ("#".repeat(81), "# ".repeat(40) + "#");
    let row = format!("#.{:20}P{:57}#", "", "");
    let visit = running(choice("pacman", &[&wall, &gaps, &row, &wall]), 100);
    let mut monitor = Monitor::new(visit, Host::Window, 144.0);
    monitor.wait(0.1);
    let area = Rect::new(200, monitor.hero().1 - 25, 60, 20);
    let (mut last, mut scrolled) = (monitor.picture.clone(), 0);
    let places = monitor.watch(0.3, |monitor| {
        let now = crop(&monitor.picture, area);
        let is_shift = |&x: &i32| crop(&last, area.moved(x, 0)) == now;
        scrolled += (0..5).find(is_shift).unwrap();
        last.clone_from(&monitor.picture);
        scrolled
    });
    assert!(deviation(&places) < EVEN, "{places:?}");
}

#[test]
fn a_replay_is_even_at_a_quarter_of_its_speed_and_a_seek_jumps() {
    let mut played = sprint(100);
    played.wait(150);
    let recording = Recording::read(&played.replay().unwrap().1).unwrap();
    let mut visit = Visit::from(App::watching(recording, Launch::default()));
    visit.wait_for_control();
    visit.wait(10);
    visit.tap("down down");
    let mut monitor = Monitor::new(visit, Host::Page, 90.0);
    monitor.wait(0.2);
    assert!(deviation(&monitor.watch(0.5, Monitor::pacman)) < EVEN);
    monitor.visit.tap("space left");
    let places = monitor.watch(0.2, |monitor| monitor.hero().0);
    assert!(places.iter().all(|&x| x == 60), "{places:?}");
}

#[test]
fn nothing_wobbles_at_a_wall_or_under_a_menu_and_a_pause_draws_nothing() {
    for (host, speed) in [(Host::Page, 100), (Host::Window, 70)] {
        let visit = running(corridor("#.P   "), speed);
        let mut monitor = Monitor::new(visit, host, 144.0);
        let mut places = monitor.watch(0.2, Monitor::pacman);
        monitor.visit.tap("p");
        monitor.wait(0.1);
        assert_eq!(monitor.wait(1.0), 0);
        monitor.visit.tap("p");
        monitor.wait(0.02);
        places.extend(monitor.watch(0.6, Monitor::pacman));
        assert!(places.is_sorted(), "{places:?}");
        assert_eq!(monitor.hero().0, 120);
        // While nothing travels, one frame for each tick is enough.
        assert_eq!(monitor.wait(0.25), 15);
    }
}

#[test]
fn a_rewind_never_moves_forwards_between_its_steps() {
    let choice = corridor(&format!("#.P{:27}", ""));
    let mut visit = Visit::launch(|launch| launch.choice = Some(choice));
    visit.tap("down enter");
    visit.wait_for_control();
    visit.hold("right");
    visit.wait(60);
    let mut monitor = Monitor::new(visit, Host::Page, 144.0);
    monitor.wait(0.1);
    monitor.visit.press(Key::Backspace);
    let places = monitor.watch(0.2, |monitor| -monitor.hero().0);
    assert!(places.is_sorted() && places[28] - places[0] > 40, "{places:?}");
}

#[test]
fn a_turn_shows_on_the_frame_of_the_next_tick() {
    let [straight, turned] = [Key::Right, Key::Left].map(|key| {
        let mut monitor = Monitor::new(sprint(100), Host::Page, 75.0);
        monitor.wait(0.24);
        monitor.visit.release(Key::Right);
        monitor.visit.press(key);
        // This refresh is the nineteenth, and has a tick.
        monitor.refresh();
        monitor.picture
    });
    assert!(straight != turned);
}

#[test]
fn at_60_hz_every_frame_is_that_of_a_whole_tick() {
    for (host, hertz) in [(Host::Page, 60.0), (Host::Window, 59.94)] {
        let mut monitor = Monitor::new(sprint(70), host, hertz);
        let mut plain = sprint(70);
        plain.set_described(true);
        for refresh in 1..=20 {
            monitor.refresh();
            plain.tick();
            assert_eq!(monitor.frames, refresh);
            assert!(monitor.picture == *plain.draw());
        }
    }
}

#[test]
fn a_very_fast_display_gets_a_frame_for_every_second_refresh() {
    for host in [Host::Page, Host::Window] {
        let mut monitor = Monitor::new(sprint(100), host, 240.0);
        monitor.wait(0.1);
        assert_eq!(monitor.wait(0.25), 30);
    }
}
