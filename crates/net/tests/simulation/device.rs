//! A phone or a computer: a client, with its own clock, screen and hands.

use std::time::{Duration, Instant};

use laberinto_bots::Masher;
use laberinto_net::protocol::{Code, Member, Token};
use laberinto_net::{Client, Link, News, Profile, Status, TICK, Timeline};
use laberinto_rules::{Certainty, Input, MAX_PLAYERS, Random};

use super::referee::{Glimpse, Referee};
use super::{Line, seconds};

/// The most updates that one frame makes up for. A window does the same.
const MAX_UPDATES_PER_FRAME: u32 = 6;

/// Whether a device's people can see the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    /// They can.
    Visible,
    /// They cannot, and the client is updated once a second.
    Hidden,
    /// The client is not updated at all.
    Frozen,
}

/// What a device's people do.
pub(crate) enum Hands {
    /// They all give this input. Its buttons are pressed once.
    Holding(Input),
    /// They press keys at random, and every so many presses counts.
    Mashing(Vec<Masher>, u32),
}

impl Hands {
    /// Random hands that follow from `seed`.
    pub(crate) fn mashing(seed: u64, rarity: u32) -> Self {
        let masher = |seat| Masher::new(seed * MAX_PLAYERS as u64 + seat);
        Self::Mashing((0..MAX_PLAYERS as u64).map(masher).collect(), rarity)
    }

    /// The inputs of the next update, by seat.
    fn next(&mut self, random: &mut Random) -> Vec<Input> {
        match self {
            Self::Holding(input) => {
                let inputs = vec![*input; MAX_PLAYERS];
                *input = without_buttons(*input);
                inputs
            }
            Self::Mashing(mashers, rarity) => {
                let inputs = mashers.iter_mut().flat_map(Iterator::next);
                if random.below(*rarity) == 0 {
                    return inputs.collect();
                }
                inputs.map(without_buttons).collect()
            }
        }
    }
}

/// The directions of `input` alone.
fn without_buttons(input: Input) -> Input {
    let held: Vec<_> = input.directions().collect();
    held.into_iter().rev().fold(Input::NONE, Input::holding)
}

/// One device.
pub(crate) struct Device {
    /// Its client.
    pub(crate) client: Client,
    /// Its network.
    pub(crate) line: Line,
    /// What its people do.
    pub(crate) hands: Hands,
    /// Whether they can see the game.
    pub(crate) screen: Screen,
    /// How fast its clock runs, where 1 is right.
    pub(crate) clock_rate: f64,
    /// The mean time between two frames.
    pub(crate) frame_time: Duration,
    /// A frame is up to this much earlier or later than that.
    pub(crate) frame_jitter: Duration,
    /// What its clock shows.
    pub(crate) clock: Duration,
    /// All the news that it has had.
    pub(crate) news: Vec<News>,
    /// Checks its client.
    pub(crate) referee: Referee,
    /// How many updates it has made.
    pub(crate) updates: u32,
    /// The real time that they took, which only the benchmark reads.
    pub(crate) busy: Duration,
    /// The true time of its next frame.
    pub(super) next_frame: Duration,
    /// The time on its clock that no update has used yet.
    unspent: Duration,
    profile: Profile,
    random: Random,
}

impl Device {
    /// A device with a steady screen and idle hands.
    pub(super) fn new(
        client: Client,
        line: Line,
        profile: Profile,
        seed: u64,
    ) -> Self {
        let mut random = Random::new(seed);
        let next_frame = line.0.borrow().now + TICK * random.below(100) / 100;
        Self {
            client,
            line,
            hands: Hands::Holding(Input::NONE),
            screen: Screen::Visible,
            clock_rate: 1.0,
            frame_time: TICK,
            frame_jitter: Duration::ZERO,
            clock: seconds(random.below(100_000).into()),
            news: Vec::new(),
            referee: Referee::default(),
            updates: 0,
            busy: Duration::ZERO,
            next_frame,
            unspent: Duration::ZERO,
            profile,
            random,
        }
    }

    /// Whether its client is in the room.
    pub(crate) fn is_connected(&self) -> bool {
        *self.client.status() == Status::Connected
    }

    /// Whether its client has given up.
    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.client.status(), Status::Ended(_))
    }

    /// Whether it has played all of match `number`.
    pub(crate) fn has_finished(&self, number: u32) -> bool {
        let timeline = self.client.timeline();
        timeline.is_some_and(|it| it.start().number == number && it.is_over())
    }

    /// Its match, which it must have.
    pub(crate) fn timeline(&self) -> &Timeline {
        self.client.timeline().expect("a match")
    }

    /// Its own entry in its roster.
    pub(crate) fn member(&self) -> &Member {
        let id = self.client.member().expect("a member");
        self.client.roster().member(id).expect("an entry in the roster")
    }

    /// The code and the token that it was last given.
    pub(crate) fn ticket(&self) -> Option<(Code, Token)> {
        self.news.iter().rev().find_map(|news| match *news {
            News::Welcomed(code, token) => Some((code, token)),
            _ => None,
        })
    }

    /// Loads its page again, which keeps only the link and the token.
    pub(crate) fn reload(&mut self) {
        let link: Link = self.client.link().expect("a room");
        let token = self.ticket().map(|ticket| ticket.1);
        let (transport, profile) =
            (self.line.transport(), self.profile.clone());
        self.client = Client::join(transport, link, profile, token);
        (self.referee, self.clock) = (Referee::default(), Duration::ZERO);
    }

    /// Runs one frame, and decides when the next one is.
    pub(super) fn run_frame(&mut self) {
        let spread = self.frame_jitter * self.random.below(201) / 100;
        let gap = match self.screen {
            Screen::Visible => self.frame_time + spread - self.frame_jitter,
            Screen::Hidden | Screen::Frozen => seconds(1),
        };
        match self.screen {
            Screen::Visible => {
                while self.unspent >= TICK {
                    self.unspent -= TICK;
                    self.update();
                }
            }
            Screen::Hidden => {
                self.client.update_unseen(self.clock);
                self.review(&[]);
            }
            Screen::Frozen => {}
        }
        self.next_frame += gap;
        let passed = gap.mul_f64(self.clock_rate);
        self.clock += passed;
        self.unspent =
            (self.unspent + passed).min(TICK * MAX_UPDATES_PER_FRAME);
    }

    /// Updates its client once.
    fn update(&mut self) {
        let (inputs, mut steps) = (self.hands.next(&mut self.random), vec![]);
        let began = Instant::now();
        self.client.update(self.clock, &inputs, |session, step| {
            steps.push((step, Glimpse::of(session)));
        });
        self.busy += began.elapsed();
        self.updates += 1;
        self.review(&steps);
    }

    /// Takes the client's news, and has the `steps` of its update checked.
    fn review(&mut self, steps: &[(Certainty, Glimpse)]) {
        self.news.extend(std::iter::from_fn(|| self.client.take_news()));
        if let Some(timeline) = self.client.timeline() {
            self.referee.check(timeline, steps);
        }
    }
}
