//! Environments, alone and in batches.

use std::collections::BTreeMap;
use std::sync::Arc;

use laberinto_bots::Strength;
use laberinto_learn::environment::{
    Autoreset, Batch, Environment, EnvironmentError, Report, Settings, Task,
};
use laberinto_learn::game::Action;
use laberinto_learn::scenario::{Scenario, ScenarioSpec};
use laberinto_rules::{Outcome, Random};

use crate::support::{drawn, every_scenario, spec};

/// The task of `scenario` for one agent, against weak bots.
fn task(scenario: Scenario, settings: Settings) -> Arc<Task> {
    let bots = (1..scenario.players()).map(|seat| (seat, Strength::Weak));
    let settings = Settings { bots: bots.collect(), ..settings };
    Arc::new(Task::new(scenario, settings).unwrap())
}

/// An environment of `task` that has begun the episode of `seed`.
fn begin(task: &Arc<Task>, seed: u64) -> Environment {
    let mut environment = Environment::new(task.clone());
    environment.reset(Some(seed)).unwrap();
    environment
}

/// Pac-Man in a corridor with three dots to his right, and one to his left.
fn corridor(settings: Settings) -> Environment {
    let scenario = drawn("pacman", "standard", "#######\n#.P...#\n#######");
    begin(&task(scenario, settings), 0)
}

/// Plays one `action` of the only agent.
fn step(environment: &mut Environment, action: Action) -> Report {
    environment.step(&[action]).unwrap();
    environment.report(0).unwrap()
}

/// Takes random steps, resetting when that is due, and returns their reports.
fn wander(environment: &mut Environment, steps: usize) -> Vec<Report> {
    let actions = environment.task().scenario().actions();
    let mut random = Random::new(1);
    let mut take_step = || {
        if environment.is_over() {
            environment.reset(None).unwrap();
        }
        step(environment, *random.pick(actions.iter()).unwrap())
    };
    (0..steps).map(|_| take_step()).collect()
}

/// The seed of the current episode.
fn seed(environment: &Environment) -> u64 {
    environment.episode().unwrap().log().seed()
}

#[test]
fn the_last_dot_terminates_an_episode_and_the_limit_truncates_it() {
    let mut environment = corridor(Settings::default());
    assert_eq!(step(&mut environment, Action::Left).reward, 10.0);
    for _ in 0..3 {
        assert!(!step(&mut environment, Action::Right).is_terminated());
    }
    let last = step(&mut environment, Action::Right);
    assert_eq!((last.outcome, last.is_truncated), (Outcome::Won, false));

    let mut environment =
        corridor(Settings { max_steps: Some(2), ..Settings::default() });
    assert!(!step(&mut environment, Action::Right).is_truncated);
    let last = step(&mut environment, Action::Right);
    assert_eq!((last.outcome, last.is_truncated), (Outcome::Playing, true));
    let refused = environment.step(&[Action::Right]);
    assert!(matches!(refused, Err(EnvironmentError::Over)));
}

#[test]
fn an_action_sticks_as_often_as_was_asked() {
    let scenario = drawn("pacman", "standard", "#####\n#P  #\n#  .#\n#####");
    let task = task(scenario, Settings { sticky: 0.25, ..Settings::default() });
    let sticks = |&seed: &u64| {
        let mut environment = begin(&task, seed);
        step(&mut environment, Action::Right);
        step(&mut environment, Action::Left);
        environment.episode().unwrap().game().body(0).cell.x == 3
    };
    let stuck = (0..400).filter(sticks).count();
    assert!((75..125).contains(&stuck), "{stuck} of 400");
}

#[test]
fn the_next_seed_depends_only_on_the_last() {
    let mut idle = corridor(Settings::default());
    let mut busy = corridor(Settings { sticky: 0.5, ..Settings::default() });
    step(&mut busy, Action::Right);
    idle.reset(None).unwrap();
    busy.reset(None).unwrap();
    assert_eq!(seed(&idle), seed(&busy));
    // Seeded runs of the `-v0` environments depend on this number.
    assert_eq!(seed(&idle), 3_991_027_151_339_534_998);
}

#[test]
fn a_loaded_environment_goes_on_as_the_saved_one_does() {
    let settings =
        Settings { sticky: 0.3, max_steps: Some(25), ..Settings::default() };
    for scenario in every_scenario() {
        let task = task(scenario, settings.clone());
        let mut original = begin(&task, 5);
        wander(&mut original, 40);
        let mut loaded = Environment::load(task, &original.save()).unwrap();
        let previous = |it: &Environment| it.replay(true).unwrap().to_bytes();
        assert_eq!(previous(&loaded), previous(&original));
        assert_eq!(wander(&mut loaded, 30), wander(&mut original, 30));
    }
}

#[test]
fn an_episode_that_the_bots_now_play_differently_is_not_loaded() {
    let scenario = Scenario::new(&spec("bomberman", "battle")).unwrap();
    let mut original = begin(&task(scenario.clone(), Settings::default()), 1);
    for _ in 0..10 {
        step(&mut original, Action::Wait);
    }
    let bots = (1..4).map(|seat| (seat, Strength::Strong)).collect();
    let other = Task::new(scenario, Settings { bots, ..Settings::default() });
    let loaded = Environment::load(Arc::new(other.unwrap()), &original.save());
    assert!(matches!(loaded, Err(EnvironmentError::PlaysDifferently)));
}

#[test]
fn a_batch_plays_as_single_environments_do_on_any_number_of_threads() {
    const SIZE: usize = 7;
    let scenario = Scenario::new(&spec("pacman", "standard")).unwrap();
    let settings =
        Settings { sticky: 0.2, max_steps: Some(9), ..Settings::default() };
    let task = task(scenario, settings);
    let row = task.observation_bytes();
    for threads in [1, 2, 5] {
        let mut batch =
            Batch::new(task.clone(), SIZE, Autoreset::NextStep, threads);
        let mut singles = Vec::new();
        for index in 0..SIZE {
            let seed = index as u64;
            batch.environment(index).unwrap().reset(Some(seed)).unwrap();
            singles.push(begin(&task, seed));
        }
        let [mut seen, mut endings, mut expected] =
            [(); 3].map(|()| vec![0; SIZE * row]);
        let mut random = Random::new(3);
        for _ in 0..25 {
            let actions =
                [(); SIZE].map(|()| Action::ALL[random.below(5) as usize]);
            batch.step(&actions, &mut seen, &mut endings).unwrap();
            for (index, single) in singles.iter_mut().enumerate() {
                if single.is_over() {
                    single.reset(None).unwrap();
                } else {
                    step(single, actions[index]);
                }
                single.observe(0, &mut expected[index * row..][..row]).unwrap();
                assert_eq!(batch.steps()[index], single.report(0).unwrap());
            }
            assert!(seen == expected);
        }
    }
}

#[test]
fn a_dead_agent_stays_to_share_the_win_of_its_team() {
    let options = BTreeMap::from([("teams".into(), "1,1,2".into())]);
    let spec = spec("bomberman", "battle");
    let spec = ScenarioSpec { players: Some(3), options, ..spec };
    let task = Task::new(Scenario::new(&spec).unwrap(), Settings::default());
    let mut environment = begin(&Arc::new(task.unwrap()), 0);
    let mut blow_up = |agent: usize| {
        let mut actions = [Action::Wait; 3];
        actions[agent] = Action::Bomb;
        while environment.report(agent).unwrap().lives > 0 {
            environment.step(&actions).unwrap();
        }
        while agent == 2 && !environment.is_over() {
            environment.step(&actions).unwrap();
        }
        [0, 1, 2].map(|agent| environment.report(agent).unwrap().outcome)
    };
    assert_eq!(blow_up(0), [Outcome::Playing; 3]);
    assert_eq!(blow_up(2), [Outcome::Won, Outcome::Won, Outcome::Lost]);
}

#[test]
fn the_last_mask_of_a_draw_is_that_of_the_round_that_ended() {
    let spec = ScenarioSpec { players: Some(2), ..spec("bomberman", "battle") };
    let task = Task::new(Scenario::new(&spec).unwrap(), Settings::default());
    let mut environment = begin(&Arc::new(task.unwrap()), 0);
    while !environment.is_over() {
        environment.step(&[Action::Bomb; 2]).unwrap();
    }
    for agent in 0..2 {
        let last = environment.report(agent).unwrap();
        assert_eq!((last.outcome, last.lives), (Outcome::Lost, 0));
        assert_eq!(last.legal_actions, Action::Wait.into());
    }
}
