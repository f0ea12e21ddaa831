//! Games in which the host's agents play.

use std::cell::Cell;
use std::rc::Rc;

use laberinto_arcade::{
    Agents, App, Choice, Launch, Occupant, Request, Storage, Texts, Title,
};
use laberinto_bots::Strength;
use laberinto_play::Session;
use laberinto_rules::board::Direction;
use laberinto_rules::level::Level;
use laberinto_rules::{Input, Setup};

use super::{Disk, ranked};
use crate::support::{SECOND, Visit};

/// What a test shares with its agent.
#[derive(Default)]
struct Shared {
    is_thinking: Cell<bool>,
    has_failed: Cell<bool>,
    games: Cell<u32>,
    stage: Cell<u32>,
    /// The tick, and the inputs of the first two seats, after the last step.
    step: Cell<(u32, [Input; 2])>,
}

/// An agent in the last seat, which always walks left.
struct Leftist(Rc<Shared>);

impl Agents for Leftist {
    fn begin(&mut self, _: &Session) {
        self.0.games.update(|games| games + 1);
        self.0.step.take();
    }

    fn poll(&mut self, session: &Session, inputs: &mut [Input]) -> bool {
        inputs[session.seats().len() - 1] = holding(Direction::Left);
        !self.0.is_thinking.get()
    }

    fn follow(&mut self, session: &Session) {
        let input = |seat| session.last_inputs().get(seat).copied();
        let inputs = [0, 1].map(|seat| input(seat).unwrap_or_default());
        self.0.stage.set(session.status().stage);
        self.0.step.set((session.status().tick, inputs));
    }

    fn leave(&mut self, _: &Session) {}

    fn take_failure(&mut self, _: &Texts) -> Option<String> {
        self.0.has_failed.take().then(|| "It crashed".to_owned())
    }
}

fn holding(way: Direction) -> Input {
    Input::NONE.holding(way)
}

/// Bomberman's `mode`, on the level with this `text` or else on its own.
fn bomberman(mode: &str, text: Option<&str>) -> Choice {
    let title = Title::named("bomberman").unwrap();
    let mode = title.modes().iter().find(|it| it.name() == mode).unwrap();
    let read = |text: &str| Level::read(text.as_bytes(), mode.legend());
    let mut setup = Setup::default();
    setup.level = text.map(|text| read(text).unwrap().level);
    Choice::new(title, mode, setup).unwrap()
}

/// Opens a game of `choice` with `people`, and the agent after them.
fn open(disk: &Rc<Disk>, choice: Choice, people: usize) -> (Visit, Rc<Shared>) {
    let (shared, mut launch) = (Rc::<Shared>::default(), Launch::default());
    (launch.storage, launch.records) = (disk.clone(), true);
    let mut seats = vec![Occupant::Person; people];
    seats.push(Occupant::Agent("Leftist".to_owned()));
    let agents = Box::new(Leftist(shared.clone()));
    (App::with_agents(choice, seats, agents, launch).into(), shared)
}

/// A game of Pac-Man in which the agent has played for half a second.
fn playing(disk: &Rc<Disk>) -> (Visit, Rc<Shared>) {
    let (mut visit, agent) = open(disk, ranked("pacman"), 0);
    visit.wait_until(|_| agent.step.get().0 == SECOND / 2);
    (visit, agent)
}

#[test]
fn an_agent_plays_with_no_menu_first_and_goes_on_without_the_focus() {
    let (mut visit, agent) = playing(&Disk::new());
    assert_eq!(visit.caption(), "Playing · Pac-Man · Laberinto");
    assert_eq!(visit.score(), 30);
    visit.lose_focus();
    visit.wait(1);
    assert_eq!(agent.step.get().0, SECOND / 2 + 1);
}

#[test]
fn the_game_waits_for_an_answer_and_says_so_while_the_keys_still_work() {
    let (mut visit, agent) = playing(&Disk::new());
    agent.is_thinking.set(true);
    visit.wait(SECOND);
    assert_eq!(agent.step.get().0, SECOND / 2);
    assert!(visit.shows("Waiting for an agent"));
    visit.tap("p");
    assert_eq!(visit.place(), "Paused");
    agent.is_thinking.set(false);
    visit.tap("p");
    visit.wait(1);
    assert_eq!(agent.step.get().0, SECOND / 2 + 1);
    assert!(!visit.shows("Waiting for an agent"));
}

#[test]
fn a_person_plays_against_an_agent_that_is_named_on_screen() {
    let choice = bomberman("battle", Some("#########\n#P     P#\n#########"));
    let (mut visit, agent) = open(&Disk::new(), choice, 1);
    // A new window may say this before it gets the focus.
    visit.lose_focus();
    visit.hold("right");
    visit.wait_until(|_| agent.step.get().0 == 5);
    let ways = [Direction::Right, Direction::Left];
    assert_eq!(agent.step.get().1, ways.map(holding));
    assert!(visit.shows("Leftist"));
    visit.lose_focus();
    assert_eq!(visit.place(), "Paused");
}

#[test]
fn a_failure_pauses_the_game_and_is_shown() {
    let (mut visit, agent) = playing(&Disk::new());
    agent.has_failed.set(true);
    visit.wait(1);
    assert_eq!(visit.place(), "Paused");
    assert!(visit.shows("It crashed"));
}

#[test]
fn restarting_begins_a_new_game_and_leaving_records_it_and_quits() {
    let (mut visit, agent) = playing(&Disk::new());
    visit.tap("r");
    assert_eq!((agent.games.get(), visit.score()), (2, 0));
    visit.wait_until(|_| agent.step.get().0 == 3);
    visit.tap("q");
    let requests = visit.take_requests();
    let [Request::Record(_), Request::Record(_), Request::Quit] = requests[..]
    else {
        panic!("{requests:?}");
    };
}

#[test]
fn a_game_with_an_agent_is_not_ranked_and_leaves_a_saved_game_alone() {
    let disk = Disk::new();
    disk.scoring().shut_down();
    let files = || ["games.json", "scores.json"].map(|it| disk.file(it));
    let before = files();
    let (mut visit, _) = playing(&disk);
    visit.tap("p");
    assert!(!visit.says("saved"));
    visit.tap("p");
    visit.wait_for("Game over");
    visit.wait(15 * SECOND);
    assert_eq!(visit.place(), "Game over");
    visit.shut_down();
    assert_eq!(files(), before);
}

#[test]
fn a_stage_that_an_agent_clears_earns_no_medal_and_no_progress() {
    let (disk, mut launch) = (Disk::new(), Launch::default());
    launch.storage = disk.clone();
    // The bot takes the agent's place, since it can clear a stage.
    let seats = vec![Occupant::Bot(Strength::Strong)];
    let (choice, shared) =
        (bomberman("adventure", None), Rc::<Shared>::default());
    let agents = Box::new(Leftist(shared.clone()));
    let mut visit =
        Visit::from(App::with_agents(choice, seats, agents, launch));
    for _ in 0..120 * SECOND {
        if shared.stage.get() < 2 {
            visit.tick();
        }
    }
    assert_eq!(shared.stage.get(), 2);
    visit.shut_down();
    for name in ["medals.json", "progress.json", "games.json", "scores.json"] {
        assert_eq!(disk.read(name).unwrap(), None, "{name}");
    }
}
