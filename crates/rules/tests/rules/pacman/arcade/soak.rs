//! Long games under a referee. A failure prints its seed and its board.

use std::iter;

use laberinto_bots::{ArcadePacmanBot, Bot, Masher};
use laberinto_rules::board::{Body, CELL, Direction};
use laberinto_rules::pacman::arcade::{Arcade, Event, Ghost, Round};
use laberinto_rules::pacman::{Phase, Terrain};
use laberinto_rules::{Game, Imagine, Input, Outcome, Setup};

use super::{Run, floor, lanes};
use crate::mazes;
use crate::support::{SECOND, Verdict, gap, require, seeds};

const MINUTE: usize = 60 * SECOND as usize;

/// Follows one game, and says which rule a tick has broken.
#[derive(Default)]
struct Referee {
    /// For each ghost, the ticks that it has been in its phase.
    spells: Vec<u32>,
    /// For how many ticks a blue and a dangerous ghost touched him together.
    double_touches: u32,
}

impl Referee {
    /// Judges the tick that led from `before` to `game`.
    fn check(&mut self, before: &Arcade, game: &Arcade) -> Verdict {
        check_accounts(before, game)?;
        let (size, events) = (game.food().size(), game.events());
        let is_caught = events.contains(&Event::Caught);
        if before.status().stage != game.status().stage {
            self.spells.clear();
            return require(!is_caught, "the last dot did not save him");
        }
        let round =
            if is_caught { game.ended_round().unwrap() } else { game.round() };
        let touching = |is_blue| {
            round.ghosts().iter().any(|ghost| {
                ghost.is_blue == is_blue && touches(ghost, round.hero(), game)
            })
        };
        require(touching(false) == is_caught, "a touch and a death disagree")?;
        require(is_caught || !touching(true), "a blue ghost was not eaten")?;
        self.double_touches += u32::from(is_caught && touching(true));
        require(
            game.course().maze().is_floor(round.hero().cell),
            "he is in a wall",
        )?;
        let stride = gap(before.round().hero(), round.hero(), size);
        require(stride <= CELL / 3, "he jumped")?;
        self.check_ghosts(before.round(), round, game)?;
        if is_caught {
            self.spells.clear();
        }
        Ok(())
    }

    fn check_ghosts(
        &mut self,
        old: &Round,
        new: &Round,
        game: &Arcade,
    ) -> Verdict {
        let (course, size) = (game.course(), game.food().size());
        self.spells.resize(new.ghosts().len(), 0);
        let pairs = old.ghosts().iter().zip(new.ghosts());
        for ((was, ghost), spell) in pairs.zip(&mut self.spells) {
            let terrain = course.maze().terrain()[ghost.body.cell];
            require(terrain != Terrain::Wall, "a ghost is in a wall")?;
            require(
                gap(&was.body, &ghost.body, size) <= CELL / 4,
                "a ghost jumped",
            )?;
            require(
                !ghost.is_blue || new.blue().is_running(),
                "blue has lasted",
            )?;
            *spell = if was.phase == ghost.phase { *spell + 1 } else { 0 };
            match ghost.phase {
                Phase::Roaming => {
                    require(terrain == Terrain::Floor, "a ghost went in")?;
                    let stands =
                        was.phase == ghost.phase && was.body == ghost.body;
                    require(!stands, "a ghost stands still")?;
                }
                Phase::Leaving | Phase::Returning => {
                    require(*spell < 30 * SECOND, "a ghost has lost its way")?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn touches(ghost: &Ghost, hero: &Body, game: &Arcade) -> bool {
    let is_near = gap(&ghost.body, hero, game.food().size()) < CELL / 2;
    !ghost.phase.is_eyes() && (is_near || ghost.body.cell == hero.cell)
}

/// The score, the lives and the dots must change by just what the events say.
fn check_accounts(before: &Arcade, game: &Arcade) -> Verdict {
    let (mut status, mut food) = (before.status(), before.food_left());
    for event in game.events() {
        match *event {
            Event::Ate { food: eaten, .. } => {
                status.score += eaten.points();
                food -= 1;
            }
            Event::FruitEaten { fruit } => status.score += fruit.points(),
            Event::GhostEaten { points, .. } => status.score += points,
            Event::ExtraLife => status.lives += 1,
            Event::Caught => status.lives -= 1,
            Event::Cleared { .. } => food += game.course().food_count(),
            _ => {}
        }
    }
    let now = game.status();
    require(
        (now.score, now.lives) == (status.score, status.lives),
        "the score or lives are out",
    )?;
    let lying = game.food().cells_where(Option::is_some).count() as u32;
    require(food == game.food_left() && food == lying, "the dots are out")
}

/// Plays `ticks` of what `choose` presses under `referee`, or to the end.
fn soak(
    run: &mut Run,
    referee: &mut Referee,
    ticks: usize,
    mut choose: impl FnMut(&Arcade) -> Input,
) {
    referee.spells.clear();
    for tick in 0..ticks {
        let (mut before, input) = ((**run).clone(), choose(run));
        run.tick(input);
        if let Err(fault) = referee.check(&before, run) {
            panic!("{fault}: {:#}", run.report());
        }
        if tick % 500 == 0 {
            before.step(&[input]);
            assert_eq!(before.checksum(), run.checksum());
        }
        if run.outcome() != Outcome::Playing {
            break;
        }
    }
}

#[test]
fn random_play_breaks_no_rule_in_generated_mazes() {
    let mut referee = Referee::default();
    for seed in seeds(300) {
        let mut keys = Masher::new(seed);
        let mut run = Run::seeded(&mazes::generate(seed), seed);
        soak(&mut run, &mut referee, MINUTE, |_| keys.next().unwrap());
    }
}

#[test]
fn the_bot_breaks_no_rule_on_any_level() {
    let mut referee = Referee::default();
    for seed in seeds(8) {
        let level = 1 + (seed * 3 % 25) as u32;
        let mut run =
            Run::start(&Setup::default().seeded(seed).at_stage(level));
        let mut bot = ArcadePacmanBot::default();
        soak(&mut run, &mut referee, MINUTE, |game| bot.choose(&game.sight()));
        assert!(run.score() > 1000);
    }
}

#[test]
fn a_blue_and_a_dangerous_ghost_in_one_tick_kill_him_in_either_order() {
    // He eats Blinky and runs to the end of the lane. Pinky follows, blue, and
    // in some of these lanes Blinky is back and overtakes just as they arrive.
    for way in [Direction::Right, Direction::Left] {
        let mut referee = Referee::default();
        for (near, far) in
            (0..6).flat_map(|near| (0..15).map(move |far| (near, far)))
        {
            let mut lane = format!("2 -{}.Po 1{}", floor(near), floor(far));
            if way == Direction::Left {
                lane = lane.chars().rev().collect();
            }
            let mut run =
                Run::at(1, &format!("lives = 1\n{}", lanes(&[&lane])));
            soak(&mut run, &mut referee, 360, |_| Input::NONE.holding(way));
        }
        assert!(referee.double_touches > 0);
    }
}

#[test]
fn a_player_who_stands_still_loses_in_every_built_in_maze() {
    for level in 1..=4 {
        let mut run = Run::start(&Setup::default().at_stage(level));
        soak(&mut run, &mut Referee::default(), 3 * MINUTE, |_| Input::NONE);
        assert_eq!(run.outcome(), Outcome::Lost, "on level {level}");
    }
}

#[test]
fn no_tick_allocates_through_deaths_and_levels() {
    let (setup, mut bot) = (Setup::default(), ArcadePacmanBot::default());
    let mut game = Arcade::new(&setup).unwrap();
    let mut inputs = Vec::new();
    while game.status().stage < 3 && game.status().outcome == Outcome::Playing {
        inputs.push(bot.choose(&game.sight()));
        game.step(&inputs[inputs.len() - 1..]);
    }
    let mut game = Arcade::new(&setup).unwrap();
    let heap = allocation_counter::measure(|| {
        let idle = iter::repeat_n(&Input::NONE, 5 * MINUTE);
        inputs.iter().chain(idle).for_each(|&input| game.step(&[input]));
    });
    assert_eq!((game.status().stage, game.status().lives), (3, 0));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn a_sight_imagines_pac_mans_moves_and_meals_as_they_turn_out() {
    let mut run = Run::at(1, &lanes(&[".P..o...  ...", "2   "]));
    let (mut sight, right) =
        (run.sight(), Input::NONE.holding(Direction::Right));
    for _ in 0..8 * SECOND {
        run.tick(right);
        sight.imagine(right);
        assert_eq!((*sight.hero(), &sight.food), (run.hero(), run.food()));
        assert_eq!(sight.ghosts[0].is_blue, run.round().ghosts()[0].is_blue);
    }
}
