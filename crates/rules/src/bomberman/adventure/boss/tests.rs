//! Every attack of every phase, from many places in its boss's own arena.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::patterns::Move;
use super::*;
use crate::board::Direction;
use crate::bomberman::adventure::stage::Stage;
use crate::bomberman::adventure::{Adventure, Mark, MarkKind, Pulse};
use crate::bomberman::tick_kind::TickKind;
use crate::bomberman::{self, Curse};
use crate::{Input, Random, TICKS_PER_SECOND};

/// How long a person takes to react.
const REACTION_TICKS: u32 = 15;
/// How long a bomber takes to walk one cell at the first speed.
const STEP_TICKS: u32 = 15;

/// A random moment at which move `index` of `phase` has just begun, and a name
/// for it. The bomber stands where no floor is about to kill him.
fn attack(
    world: u32,
    phase: usize,
    index: usize,
    seed: u64,
) -> (Round, String) {
    let random = &mut Random::new(seed);
    let stage = Stage::built_in(world * Adventure::STAGES_PER_WORLD);
    let mut round = Round::new(Arc::new(stage), Difficulty::Hard, random);
    round.add_bomber(0, None);
    round.age = random.below(900);
    let (field, mut boss) = (&round.field, round.boss.unwrap());
    let places = field.size().cells().filter(|&cell| match boss.kind {
        BossKind::Worm => matches!(field.floor(cell), Floor::Hole(_)),
        _ => fits(cell, field),
    });
    boss.body = Body::at(random.pick(places).unwrap());
    while boss.phase() < phase {
        boss.health -= 1;
    }
    (boss.moves_begun, boss.time) = (index, Timer::DONE);
    let cells = field.size().cells().filter(|&cell| {
        let pulse = round.pulse(field.floor(cell), REACTION_TICKS);
        is_open(cell, field)
            && !boss.covers(cell)
            && !round.is_floor_deadly(cell)
            && matches!(pulse, None | Some(Pulse::Quiet(_)))
    });
    let cell = random.pick(cells).unwrap();
    round.bombers[0].body = Body::at(cell);
    round.boss = Some(boss);
    round.begin_boss_move(random, &mut Vec::new());
    let (kind, from) = (boss.kind, boss.body.cell);
    (round, format!("{kind:?} {phase}.{index} from {from:?} at {cell:?}"))
}

/// Samples of every move but the rests. `SOAK=N` takes N times as many.
fn attacks() -> impl Iterator<Item = (Round, String)> {
    let times = std::env::var("SOAK").map_or(1, |it| it.parse().unwrap());
    let mut moves = Vec::new();
    for (world, kind) in (1..).zip(BossKind::ALL) {
        for (phase, list) in kind.pattern().phases.iter().enumerate() {
            let is_attack =
                |&index: &usize| !matches!(list[index], Move::Rest(_));
            let indices = (0..list.len()).filter(is_attack);
            moves.extend(indices.map(|index| (world, phase, index)));
        }
    }
    moves.into_iter().flat_map(move |(world, phase, index)| {
        (0..40 * times).map(move |seed| attack(world, phase, index, seed))
    })
}

/// Holds `input` for `ticks`. Returns whether the bomber was never hit.
fn survives(round: &mut Round, input: Input, ticks: u32) -> bool {
    let curse = Curse::random(&mut Random::new(0));
    (0..ticks).all(|_| {
        round.play_known(&[input], curse, TickKind::Real, &mut Vec::new());
        !round.is_hit_by_world(&round.bombers[0].body)
    })
}

/// Whether some walk keeps the bomber safe until the attack is over.
fn can_dodge(
    round: &Round,
    tried: &mut BTreeSet<(u32, (i32, i32), bool)>,
) -> bool {
    let bomber = round.bombers[0];
    if round.marks.is_empty() && !round.boss.unwrap().time.is_running() {
        return true;
    }
    if !tried.insert((round.age, bomber.body.position(), bomber.is_skidding)) {
        return false;
    }
    let walks = Direction::ALL.map(|way| Input::NONE.holding(way));
    [Input::NONE].into_iter().chain(walks).any(|input| {
        let mut next = round.clone();
        survives(&mut next, input, STEP_TICKS) && can_dodge(&next, tried)
    })
}

#[test]
fn every_attack_can_be_dodged_at_the_first_speed_after_a_quarter_second() {
    for (mut round, name) in attacks() {
        assert_eq!(round.bombers[0].kit.gear(), 1);
        let is_fair = survives(&mut round, Input::NONE, REACTION_TICKS)
            && can_dodge(&round, &mut BTreeSet::new());
        assert!(is_fair, "{name}");
    }
}

#[test]
fn every_attack_marks_each_cell_that_it_hits_half_a_second_ahead() {
    for (mut round, name) in attacks() {
        let (before, marks) = (round.boss.unwrap(), round.marks.clone());
        let is_early = |mark: &Mark| mark.delay.left() >= TICKS_PER_SECOND / 2;
        assert!(marks.iter().all(is_early), "{name}");
        let stood_on = Boss { action: BossAction::Resting, ..before };
        while round.boss.unwrap().time.is_running() {
            survives(&mut round, Input::NONE, 1);
            let boss = round.boss.unwrap();
            let cells = square(boss.body.cell, 2).chain(boss.tail);
            for cell in cells.filter(|&it| boss.catches(&Body::at(it))) {
                let is_marked = marks
                    .iter()
                    .any(|it| it.cell == cell && it.kind == MarkKind::Path);
                assert!(is_marked || stood_on.covers(cell), "{name}");
            }
        }
    }
}

#[test]
fn most_attacks_hit_a_bomber_who_stands_still() {
    let (mut hits, mut all) = (0, 0);
    for (mut round, _) in attacks() {
        all += 1;
        hits += u32::from(!survives(&mut round, Input::NONE, 200));
    }
    assert!(2 * hits > all, "{hits} of {all}");
}

/// The names of the attacks that `round`'s boss makes in 25 seconds, and of the
/// enemies that it calls.
fn attacks_made(round: &mut Round) -> String {
    let (random, mut names) = (&mut Random::new(0), BTreeSet::new());
    round.enemies.clear();
    round.bombers[0].shield = Timer::seconds(26);
    for _ in 0..25 * TICKS_PER_SECOND {
        let mut events = Vec::new();
        round.play_known(
            &[],
            Curse::random(random),
            TickKind::Real,
            &mut events,
        );
        round.play_unknown(random, TickKind::Real, &mut events);
        names.extend(events.into_iter().filter_map(|event| match event {
            Event::BossBegan(BossAction::Aiming) => Some("charge"),
            Event::BossBegan(BossAction::Leaping) => Some("leap"),
            Event::BossBegan(BossAction::Burrowing) => Some("burrow"),
            Event::Struck(_) => Some("strike"),
            Event::Field(bomberman::Event::EnemyCame(_, it)) => Some(it.name()),
            _ => None,
        }));
    }
    Vec::from_iter(names).join(" ")
}

#[test]
fn each_boss_goes_through_its_phases_as_it_is_hurt_and_then_falls() {
    let expected: [&[&str]; 5] = [
        &["charge leap strike", "balloon charge leap strike"],
        &["burrow strike", "burrow onion strike", "burrow locust strike"],
        &["charge snowball strike", "charge flake leap strike"],
        &["leap strike tank", "coin leap strike"],
        &["leap strike", "imp leap strike", "coin leap strike"],
    ];
    for (world, phases) in (1..).zip(expected) {
        let (mut round, _) = attack(world, 0, 0, 0);
        let mut seen = vec![attacks_made(&mut round)];
        while let Some(mut boss) = round.boss.filter(|boss| boss.health > 0) {
            let events = &mut Vec::new();
            round.hurt_boss(&mut boss, Cell::default(), events);
            round.boss = Some(boss);
            if events.contains(&Event::BossPhase(seen.len())) {
                seen.push(attacks_made(&mut round));
            }
        }
        assert_eq!(seen, phases, "world {world}");
        round.check_goals(TickKind::Real, &mut Vec::new());
        assert!(round.is_cleared() && round.enemies.is_empty());
    }
}
