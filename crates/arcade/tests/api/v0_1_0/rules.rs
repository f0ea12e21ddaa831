//! The items of `laberinto_rules`.
//!
//! `cargo xtask api` wrote this file. Do not edit it.

use crate::{AutoTraits, any};
use laberinto_rules::board::Direction;
use laberinto_rules::level::{Legend, Level};
use laberinto_rules::{
    Button, Checksum, Game, Imagine, Input, MOST_PLAYERS, NoSuchStage, Outcome,
    Random, Record, Report, Setup, Status, TICKS_PER_SECOND, Timer,
};
use serde::ser::Serialize;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::mem::forget;
use std::panic::{RefUnwindSafe, UnwindSafe};

fn button_api() {
    use Button::Bomb as _;
    let _: Button = Button::Bomb;
    let _: Button = Button::Detonate;
    let _: Button = Button::Freeze;
    let _: Button = Button::Shield;
    let _: Button = Button::Detonator;
    let _: Button = Button::Mega;
}
fn button_traits(value: Button) -> impl AutoTraits + Copy + Debug + Eq {
    value
}

fn checksum_traits(
    value: Checksum,
) -> impl AutoTraits + Copy + Debug + Display + Eq + Hash + Serialize {
    value
}

fn game_survey<This: Game>(a: &This) -> impl Serialize {
    <This as Game>::survey(a)
}
fn game_api<This: Game>() {
    let _: &'static str = <This as Game>::NAME;
    let _: &'static str = <This as Game>::MODE;
    let _: &'static Legend = <This as Game>::LEGEND;
    let _: fn(&Setup) -> Result<This, NoSuchStage> = <This as Game>::new;
    let _: fn(&mut This, &[Input]) = <This as Game>::step;
    let _: fn(&This) -> usize = <This as Game>::players;
    let _: fn(&This) -> &[<This as Game>::Event] = <This as Game>::events;
    let _: fn(&This) -> Status = <This as Game>::status;
    let _: fn(&This) -> <This as Game>::Sight = <This as Game>::sight;
    let _: fn(&This, usize) -> <This as Game>::Sight = <This as Game>::sight_of;
    let _: fn(&This) -> Record = <This as Game>::record;
    let _: fn(&This) -> Checksum = <This as Game>::checksum;
}
fn game_traits<This: Game>(value: <This as Game>::Event) -> impl Sized {
    value
}
fn game_traits_2<This: Game>(
    value: <This as Game>::Sight,
) -> impl Imagine + Sized {
    value
}
fn game_traits_3<This: Game>(value: This) -> impl Clone {
    value
}

fn imagine_api<This: Imagine>() {
    let _: fn(&mut This, Input) = <This as Imagine>::imagine;
}
fn imagine_traits<This: Imagine>(value: This) -> impl Clone {
    value
}

fn input_directions(a: Input) -> impl Iterator<Item = Direction> {
    Input::directions(a)
}
fn input_api() {
    let _: Input = Input::NONE;
    let _: fn(Input, Direction) -> Input = Input::holding;
    let _: fn(Input, Button) -> Input = Input::pressing;
    let _: fn(Input, Button) -> bool = Input::presses;
}
const fn input_const() {
    forget(Input::pressing(any(), any()));
    forget(Input::presses(any(), any()));
}
fn input_traits(value: Input) -> impl AutoTraits + Copy + Debug + Default + Eq {
    value
}

const _: usize = MOST_PLAYERS;
fn no_such_stage_api() {
    let _: u32 = any::<NoSuchStage>().asked;
    let _: u32 = any::<NoSuchStage>().last;
}
fn no_such_stage_traits(
    value: NoSuchStage,
) -> impl AutoTraits + Copy + Eq + Error {
    value
}

fn outcome_api() {
    use Outcome::Playing as _;
    let _: Outcome = Outcome::Playing;
    let _: Outcome = Outcome::Won;
    let _: Outcome = Outcome::Lost;
    match any::<Outcome>() {
        Outcome::Playing => {}
        Outcome::Won => {}
        Outcome::Lost => {}
    }
    const _: () = assert!(Outcome::Playing as i64 == 0);
    const _: () = assert!(Outcome::Won as i64 == 1);
    const _: () = assert!(Outcome::Lost as i64 == 2);
}
fn outcome_traits(
    value: Outcome,
) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
    value
}

fn random_pick<T>(
    a: &mut Random,
    b: impl Iterator<Item = T> + Clone,
) -> Option<T> {
    Random::pick::<T>(a, b)
}
fn random_api() {
    let _: fn(u64) -> Random = Random::new;
    let _: fn(&mut Random, u32) -> u32 = Random::below;
}
fn random_traits(
    value: Random,
) -> impl AutoTraits + Clone + Debug + Eq + Serialize {
    value
}

fn record_api() {
    let _: u32 = any::<Record>().score;
    let _: u32 = any::<Record>().stage;
    let _: Option<u32> = any::<Record>().ticks;
}
fn record_traits(
    value: Record,
) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
    value
}

fn report_api<'a, G: Game>()
where
    Report<'a, G>: 'a,
{
    let _: fn(&'a G, u64) -> Report<'a, G> = Report::<'a, G>::new;
}
fn report_traits<'a, G>(value: Report<'a, G>) -> impl Unpin {
    value
}
fn report_traits_2<'a, G>(
    value: Report<'a, G>,
) -> impl RefUnwindSafe + UnwindSafe
where
    G: RefUnwindSafe,
{
    value
}
fn report_traits_3<'a, G>(value: Report<'a, G>) -> impl Send + Sync
where
    G: Sync,
{
    value
}
fn report_traits_4<G: Game>(value: Report<'_, G>) -> impl Serialize {
    value
}

fn setup_api() {
    let _: u64 = any::<Setup>().seed;
    let _: u32 = any::<Setup>().stage;
    let _: Option<Level> = any::<Setup>().level;
    let _: Option<usize> = any::<Setup>().players;
    let _: fn(Setup, u64) -> Setup = Setup::seeded;
    let _: fn(Setup, u32) -> Setup = Setup::at_stage;
    let _: fn(Setup, Level) -> Setup = Setup::on;
    let _: fn(Setup, usize) -> Setup = Setup::with_players;
}
fn setup_traits(
    value: Setup,
) -> impl AutoTraits + Clone + Debug + Default + Eq {
    value
}

fn status_api() {
    let _: u32 = any::<Status>().tick;
    let _: Outcome = any::<Status>().outcome;
    let _: u32 = any::<Status>().score;
    let _: u32 = any::<Status>().lives;
    let _: u32 = any::<Status>().stage;
}
fn status_traits(
    value: Status,
) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
    value
}

const _: u32 = TICKS_PER_SECOND;
fn timer_api() {
    let _: Timer = Timer::DONE;
    let _: fn(u32) -> Timer = Timer::ticks;
    let _: fn(u32) -> Timer = Timer::seconds;
    let _: fn(Timer) -> u32 = Timer::left;
    let _: fn(Timer) -> bool = Timer::is_running;
    let _: fn(&mut Timer, Timer) = Timer::extend;
    let _: fn(&mut Timer) -> bool = Timer::count_down;
}
const fn timer_const() {
    forget(Timer::ticks(any()));
    forget(Timer::seconds(any()));
    forget(Timer::left(any()));
    forget(Timer::is_running(any()));
    forget(Timer::extend(any(), any()));
    forget(Timer::count_down(any()));
}
fn timer_traits(
    value: Timer,
) -> impl AutoTraits + Copy + Debug + Default + Eq + Serialize {
    value
}

mod board {
    //! The items of `laberinto_rules::board`.

    use crate::{AutoTraits, any};
    use laberinto_rules::board::{
        Body, CELL, Cell, Direction, Grid, Paths, Size,
    };
    use serde::ser::Serialize;
    use std::fmt::Debug;
    use std::hash::Hash;
    use std::mem::forget;
    use std::ops::{Index, IndexMut};
    use std::panic::{RefUnwindSafe, UnwindSafe};

    fn body_api() {
        let _: Cell = any::<Body>().cell;
        let _: (i32, i32) = any::<Body>().offset;
        let _: Option<Direction> = any::<Body>().heading;
        let _: u32 = any::<Body>().travelled;
        let _: fn(&Body) -> (i32, i32) = Body::position;
        let _: fn(&Body) -> bool = Body::is_centred;
        let _: fn(&Body, Direction) -> i32 = Body::along;
    }
    const fn body_const() {
        forget(Body::position(any()));
        forget(Body::is_centred(any()));
        forget(Body::along(any(), any()));
    }
    fn body_traits(
        value: Body,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    const _: i32 = CELL;
    fn cell_api() {
        let _ = |x: i32, y: i32| Cell { x, y };
        let _: i32 = any::<Cell>().x;
        let _: i32 = any::<Cell>().y;
        let _: fn(i32, i32) -> Cell = Cell::new;
        let _: fn(Cell, Cell) -> i32 = Cell::distance;
        let _: fn(Cell, Cell) -> [Option<Direction>; 2] = Cell::steps_towards;
    }
    const fn cell_const() {
        forget(Cell::new(any(), any()));
        forget(Cell::distance(any(), any()));
    }
    fn cell_traits(
        value: Cell,
    ) -> impl AutoTraits + Copy + Debug + Default + Eq + Hash + Serialize {
        value
    }

    fn direction_api() {
        use Direction::Up as _;
        let _: Direction = Direction::Up;
        let _: Direction = Direction::Left;
        let _: Direction = Direction::Down;
        let _: Direction = Direction::Right;
        match any::<Direction>() {
            Direction::Up => {}
            Direction::Left => {}
            Direction::Down => {}
            Direction::Right => {}
        }
        const _: () = assert!(Direction::Up as i64 == 0);
        const _: () = assert!(Direction::Left as i64 == 1);
        const _: () = assert!(Direction::Down as i64 == 2);
        const _: () = assert!(Direction::Right as i64 == 3);
        let _: [Direction; 4] = Direction::ALL;
        let _: fn(Direction) -> Direction = Direction::opposite;
        let _: fn(Direction) -> bool = Direction::is_vertical;
        let _: fn(Direction) -> (i32, i32) = Direction::vector;
    }
    const fn direction_const() {
        forget(Direction::opposite(any()));
        forget(Direction::is_vertical(any()));
        forget(Direction::vector(any()));
    }
    fn direction_traits(
        value: Direction,
    ) -> impl AutoTraits + Copy + Debug + Eq + Hash + Serialize {
        value
    }

    fn grid_from_fn<T>(a: Size, b: impl FnMut(Cell) -> T) -> Grid<T> {
        Grid::<T>::from_fn(a, b)
    }
    fn grid_cells_where<T>(
        a: &Grid<T>,
        b: impl Fn(&T) -> bool + Clone,
    ) -> impl Iterator<Item = Cell> + Clone {
        Grid::<T>::cells_where(a, b)
    }
    fn grid_map<T, U>(a: &Grid<T>, b: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::<T>::map::<U>(a, b)
    }
    fn grid_api<T>() {
        let _: fn(&Grid<T>) -> Size = Grid::<T>::size;
        let _: for<'this> fn(&'this Grid<T>, Cell) -> Option<&'this T> =
            Grid::<T>::get;
    }
    fn grid_traits<T>(
        value: Grid<T>,
    ) -> impl Index<Cell, Output = T> + IndexMut<Cell> {
        value
    }
    fn grid_traits_2<T>(value: Grid<T>) -> impl RefUnwindSafe
    where
        T: RefUnwindSafe,
    {
        value
    }
    fn grid_traits_3<T>(value: Grid<T>) -> impl Send
    where
        T: Send,
    {
        value
    }
    fn grid_traits_4<T>(value: Grid<T>) -> impl Serialize
    where
        T: Serialize,
    {
        value
    }
    fn grid_traits_5<T>(value: Grid<T>) -> impl Sync
    where
        T: Sync,
    {
        value
    }
    fn grid_traits_6<T>(value: Grid<T>) -> impl Unpin
    where
        T: Unpin,
    {
        value
    }
    fn grid_traits_7<T>(value: Grid<T>) -> impl UnwindSafe
    where
        T: UnwindSafe,
    {
        value
    }
    fn grid_traits_8<T: Clone>(value: Grid<T>) -> impl Clone {
        value
    }
    fn grid_traits_9<T: Debug>(value: Grid<T>) -> impl Debug {
        value
    }
    fn grid_traits_10<T: Eq>(value: Grid<T>) -> impl Eq {
        value
    }
    fn grid_traits_11<T: PartialEq>(value: Grid<T>) -> impl PartialEq {
        value
    }

    fn paths_flood(
        a: Size,
        b: impl IntoIterator<Item = Cell>,
        c: impl Fn(Cell) -> bool,
    ) -> Grid<Option<u32>> {
        Paths::flood(a, b, c)
    }
    fn paths_steps(
        a: &mut Paths,
        b: Cell,
        c: Cell,
        d: impl Fn(Cell) -> bool,
    ) -> Option<u32> {
        Paths::steps(a, b, c, d)
    }
    fn paths_api() {
        let _: fn(Size) -> Paths = Paths::new;
        let _: fn(&mut Paths) = Paths::forget;
    }
    fn paths_traits(value: Paths) -> impl AutoTraits + Clone + Debug {
        value
    }

    fn size_cells(a: Size) -> impl Iterator<Item = Cell> + Clone {
        Size::cells(a)
    }
    fn size_edges(a: Size, b: Cell) -> impl Iterator<Item = Direction> + Clone {
        Size::edges(a, b)
    }
    fn size_api() {
        let _ = |width: i32, height: i32| Size { width, height };
        let _: i32 = any::<Size>().width;
        let _: i32 = any::<Size>().height;
        let _: fn(Size, Cell, Direction) -> Cell = Size::step;
        let _: fn(Size, Cell) -> bool = Size::contains;
        let _: fn(Size, Cell, Cell) -> i32 = Size::distance;
    }
    const fn size_const() {
        forget(Size::step(any(), any(), any()));
        forget(Size::contains(any(), any()));
    }
    fn size_traits(
        value: Size,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }
}

mod bomberman {
    //! The items of `laberinto_rules::bomberman`.

    use crate::{AutoTraits, any};
    use laberinto_rules::board::{Body, Cell, Direction, Grid, Size};
    use laberinto_rules::bomberman::{
        Bomb, CAPSULE_TIME, Capsule, Charge, Enemy, Event, FLAME_TIME, FUSE,
        Field, Flame, Kind, Kit, Pickup, Round, STAGES_PER_WORLD, SeenEnemy,
        Sight, Story, TILE_TIME, Terrain, Tile, Wall,
    };
    use laberinto_rules::{Button, Game, Imagine, Timer};
    use serde::ser::Serialize;
    use std::fmt::Debug;
    use std::mem::forget;

    fn bomb_api() {
        let _: Cell = any::<Bomb>().cell;
        let _: usize = any::<Bomb>().owner;
        let _: u32 = any::<Bomb>().range;
        let _: Charge = any::<Bomb>().charge;
        let _: Timer = any::<Bomb>().fuse;
    }
    fn bomb_traits(
        value: Bomb,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    const _: Timer = CAPSULE_TIME;
    fn capsule_api() {
        use Capsule::Freeze as _;
        let _: Capsule = Capsule::Freeze;
        let _: Capsule = Capsule::Shield;
        let _: Capsule = Capsule::Detonator;
        let _: Capsule = Capsule::Mega;
        let _: &[Capsule] = Capsule::ALL;
        let _: fn(Capsule) -> Button = Capsule::button;
    }
    const fn capsule_const() {
        forget(Capsule::button(any()));
    }
    fn capsule_traits(
        value: Capsule,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn charge_api() {
        let _: bool = any::<Charge>().remote;
        let _: bool = any::<Charge>().mega;
    }
    fn charge_traits(
        value: Charge,
    ) -> impl AutoTraits + Copy + Debug + Default + Eq + Serialize {
        value
    }

    fn enemy_api() {
        let _: Kind = any::<Enemy>().kind;
        let _: Body = any::<Enemy>().body;
    }
    fn enemy_traits(
        value: Enemy,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    fn event_api() {
        use Event::BombLaid as _;
        let _: fn(Cell) -> Event = Event::BombLaid;
        let _: Event = Event::Detonated;
        let _: fn(Cell, Charge) -> Event = Event::Exploded;
        let _: fn(Cell) -> Event = Event::SteelCracked;
        let _: fn(Cell, Wall) -> Event = Event::WallBroken;
        let _: fn(Cell) -> Event = Event::DoorUncovered;
        let _: fn(Cell) -> Event = Event::TileAppeared;
        let _: fn(Cell, Tile) -> Event = Event::TileTaken;
        let _: fn(Cell) -> Event = Event::TileVanished;
        let _: fn(Cell) -> Event = Event::TileBurnt;
        let _: fn(Cell) -> Event = Event::DoorBurnt;
        let _: fn(Cell, Kind) -> Event = Event::EnemyCame;
        let _: fn(Body, Kind) -> Event = Event::Killed;
        let _: fn(Cell, u32) -> Event = Event::Doubled;
        let _: Event = Event::LastEnemyKilled;
        let _: fn(Capsule) -> Event = Event::Used;
        let _: fn(Capsule) -> Event = Event::Disarmed;
        let _: fn(Capsule) -> Event = Event::Lacked;
        let _: Event = Event::Tunnelled;
        let _: Event = Event::HuntersCame;
        let _: Event = Event::Died;
        let _: Event = Event::Cleared;
        let _: Event = Event::BonusEnded;
    }
    fn event_traits(value: Event) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    const _: Timer = FLAME_TIME;
    const _: Timer = FUSE;
    fn field_reach_of<'this>(
        a: &'this Field,
        b: &Bomb,
    ) -> impl Iterator<Item = Cell> + use<'this> {
        Field::reach_of(a, b)
    }
    fn field_api() {
        let _: fn(&Field) -> &Grid<Terrain> = Field::terrain;
        let _: fn(&Field) -> Size = Field::size;
        let _: fn(&Field) -> &[Bomb] = Field::bombs;
        let _: fn(&Field) -> &[Flame] = Field::flames;
        let _: fn(&Field) -> &[Pickup] = Field::pickups;
        let _: fn(&Field) -> &[Cell] = Field::doors;
        let _: fn(&Field, Cell) -> bool = Field::is_burning;
        let _: fn(&Field, Cell) -> bool = Field::is_bare;
    }
    fn field_traits(
        value: Field,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    fn flame_api() {
        let _: Cell = any::<Flame>().cell;
        let _: Timer = any::<Flame>().life;
        let _: bool = any::<Flame>().mega;
        let _: fn(&Flame, Direction) -> bool = Flame::joins;
        let _: fn(&Flame, usize) -> bool = Flame::is_from;
    }
    const fn flame_const() {
        forget(Flame::joins(any(), any()));
        forget(Flame::is_from(any(), any()));
    }
    fn flame_traits(
        value: Flame,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn kind_api() {
        use Kind::Balloon as _;
        let _: Kind = Kind::Balloon;
        let _: Kind = Kind::Onion;
        let _: Kind = Kind::Barrel;
        let _: Kind = Kind::Coin;
        let _: Kind = Kind::Amoeba;
        let _: Kind = Kind::Ghost;
        let _: Kind = Kind::Bear;
        let _: Kind = Kind::Swift;
        let _: Kind = Kind::Hunter;
        let _: fn(Kind) -> &'static str = Kind::name;
        let _: fn(Kind) -> u32 = Kind::points;
        let _: fn(Kind) -> bool = Kind::crosses_walls;
        let _: fn(Kind) -> bool = Kind::pursues;
        let _: fn(Kind) -> bool = Kind::weaves;
        let _: fn(Kind) -> i32 = Kind::stride;
        let _: fn(Kind, Direction) -> u32 = Kind::odds_of_aiming;
    }
    fn kind_traits(
        value: Kind,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn kit_api() {
        let _: u32 = any::<Kit>().bombs;
        let _: u32 = any::<Kit>().range;
        let _: u32 = any::<Kit>().speed;
        let _: bool = any::<Kit>().wallpass;
        let _: fn(&Kit) -> i32 = Kit::stride;
        let _: fn(&Kit) -> u32 = Kit::gear;
        let _: fn(&Kit, Capsule) -> u32 = Kit::held;
    }
    const fn kit_const() {
        forget(Kit::stride(any()));
        forget(Kit::gear(any()));
        forget(Kit::held(any(), any()));
    }
    fn kit_traits(
        value: Kit,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn pickup_api() {
        let _: Cell = any::<Pickup>().cell;
        let _: Tile = any::<Pickup>().tile;
        let _: Timer = any::<Pickup>().life;
    }
    fn pickup_traits(
        value: Pickup,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn round_glints(a: &Round) -> impl Iterator<Item = Cell> {
        Round::glints(a)
    }
    fn round_api() {
        let _: fn(&Round) -> u32 = Round::stage;
        let _: fn(&Round) -> bool = Round::is_bonus;
        let _: fn(&Round) -> u32 = Round::earned;
        let _: fn(&Round) -> &Field = Round::field;
        let _: fn(&Round) -> &Body = Round::bomber;
        let _: fn(&Round, &Kit) -> usize = Round::spare_bombs;
        let _: fn(&Round) -> Charge = Round::armed;
        let _: fn(&Round) -> &[Enemy] = Round::enemies;
        let _: fn(&Round) -> Timer = Round::clock;
        let _: fn(&Round) -> Timer = Round::freeze;
        let _: fn(&Round) -> Timer = Round::shield;
    }
    fn round_traits(
        value: Round,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    const _: u32 = STAGES_PER_WORLD;
    fn seen_enemy_api() {
        let _: Kind = any::<SeenEnemy>().kind;
        let _: Body = any::<SeenEnemy>().body;
    }
    fn seen_enemy_traits(value: SeenEnemy) -> impl AutoTraits + Copy + Debug {
        value
    }

    fn sight_reach_from(a: &Sight, b: Cell) -> impl Iterator<Item = Cell> {
        Sight::reach_from(a, b)
    }
    fn sight_api() {
        let _: Round = any::<Sight>().round;
        let _: Kit = any::<Sight>().kit;
        let _: Vec<SeenEnemy> = any::<Sight>().enemies;
        let _: Vec<Cell> = any::<Sight>().glints;
        let _: u32 = any::<Sight>().age;
    }
    fn sight_traits(value: Sight) -> impl AutoTraits + Clone + Debug + Imagine {
        value
    }

    fn story_api() {
        let _: u32 = Story::STAGES;
        let _: fn(&Story) -> &Kit = Story::kit;
        let _: fn(&Story) -> &Round = Story::round;
        let _: fn(&Story) -> Option<&Round> = Story::ended_round;
        let _: fn(&Story) -> Option<u32> = Story::level_world;
    }
    fn story_traits(
        value: Story,
    ) -> impl AutoTraits + Clone + Debug + Game<Event = Event, Sight = Sight>
    {
        value
    }
    fn story_traits_2(value: Story) -> impl Serialize {
        value
    }

    const _: Timer = TILE_TIME;
    fn terrain_api() {
        use Terrain::Floor as _;
        let _: Terrain = Terrain::Floor;
        let _: Terrain = Terrain::Bomb;
        let _: fn(Wall) -> Terrain = Terrain::Wall;
        let _: fn(Wall) -> Terrain = Terrain::Burning;
        let _: fn(Terrain, bool) -> bool = Terrain::admits_enemy;
        let _: fn(Terrain, bool) -> bool = Terrain::admits_player;
    }
    const fn terrain_const() {
        forget(Terrain::admits_enemy(any(), any()));
        forget(Terrain::admits_player(any(), any()));
    }
    fn terrain_traits(
        value: Terrain,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn tile_api() {
        use Tile::Speed as _;
        let _: Tile = Tile::Speed;
        let _: Tile = Tile::Bomb;
        let _: Tile = Tile::Range;
        let _: Tile = Tile::Wallpass;
        let _: fn(Capsule) -> Tile = Tile::Capsule;
        let _: fn(Tile) -> &'static str = Tile::name;
    }
    fn tile_traits(
        value: Tile,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn wall_api() {
        use Wall::Soft as _;
        let _: Wall = Wall::Soft;
        let _: fn(u8) -> Wall = Wall::Steel;
        let _: Wall = Wall::Hard;
        let _: u8 = Wall::STEEL_STRENGTH;
    }
    fn wall_traits(
        value: Wall,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }
}

mod bomberman_battle {
    //! The items of `laberinto_rules::bomberman::battle`.

    use crate::{AutoTraits, any};
    use laberinto_rules::board::{Body, Cell};
    use laberinto_rules::bomberman::battle::{
        Battle, Bomber, Event, MOST_BOMBERS, MOST_ROUNDS, ROUND_TIME, Round,
        Sight, Standing, WINS_NEEDED,
    };
    use laberinto_rules::bomberman::{Bomb, Charge, Field, Kit};
    use laberinto_rules::{Game, Imagine, Timer};
    use serde::ser::Serialize;
    use std::fmt::Debug;
    use std::mem::forget;

    fn battle_api() {
        let _: u32 = Battle::ARENAS;
        let _: fn(u32) -> &'static str = Battle::arena_name;
        let _: fn(&Battle) -> &Round = Battle::round;
        let _: fn(&Battle) -> Option<&Round> = Battle::ended_round;
        let _: fn(&Battle) -> Option<u32> = Battle::level_world;
        let _: fn(&Battle) -> &[Standing] = Battle::standings;
        let _: fn(&Battle) -> Option<usize> = Battle::winner;
    }
    fn battle_traits(
        value: Battle,
    ) -> impl AutoTraits + Clone + Debug + Game<Event = Event, Sight = Sight>
    {
        value
    }
    fn battle_traits_2(value: Battle) -> impl Serialize {
        value
    }

    fn bomber_api() {
        let _: Body = any::<Bomber>().body;
        let _: Kit = any::<Bomber>().kit;
        let _: Timer = any::<Bomber>().shield;
        let _: bool = any::<Bomber>().is_alive;
        let _: fn(&Bomber) -> Charge = Bomber::armed;
    }
    const fn bomber_const() {
        forget(Bomber::armed(any()));
    }
    fn bomber_traits(
        value: Bomber,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn event_api() {
        use Event::Field as _;
        let _: fn(laberinto_rules::bomberman::Event) -> Event = Event::Field;
        let _ = |bomber: usize, killer: Option<usize>| Event::Died {
            bomber,
            killer,
        };
        let _: Event = Event::ClosingBegan;
        let _: fn(Cell) -> Event = Event::WallLanded;
        let _ = |winner: Option<usize>| Event::RoundEnded { winner };
    }
    fn event_traits(value: Event) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    const _: usize = MOST_BOMBERS;
    const _: u32 = MOST_ROUNDS;
    const _: Timer = ROUND_TIME;
    fn round_closed(a: &Round) -> impl Iterator<Item = Cell> + Clone {
        Round::closed(a)
    }
    fn round_falling(a: &Round) -> impl Iterator<Item = (Cell, u32)> + Clone {
        Round::falling(a)
    }
    fn round_still_to_fall(
        a: &Round,
    ) -> impl Iterator<Item = (Cell, u32)> + Clone {
        Round::still_to_fall(a)
    }
    fn round_api() {
        let _: fn(&Round) -> u32 = Round::number;
        let _: fn(&Round) -> &Field = Round::field;
        let _: fn(&Round) -> &[Bomber] = Round::bombers;
        let _: fn(&Round) -> Timer = Round::clock;
        let _: fn(&Round) -> Option<usize> = Round::survivor;
        let _: fn(&Round) -> bool = Round::is_closing;
        let _: fn(&Round) -> Timer = Round::until_closing;
        let _: fn(&Round, usize) -> Option<Bomb> = Round::next_bomb;
    }
    fn round_traits(
        value: Round,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    fn sight_api() {
        let _: Round = any::<Sight>().round;
        let _: usize = any::<Sight>().seat;
    }
    fn sight_traits(value: Sight) -> impl AutoTraits + Clone + Debug + Imagine {
        value
    }

    fn standing_api() {
        let _: u32 = any::<Standing>().wins;
        let _: u32 = any::<Standing>().kills;
    }
    fn standing_traits(
        value: Standing,
    ) -> impl AutoTraits + Copy + Debug + Default + Ord + Serialize {
        value
    }

    const _: u32 = WINS_NEEDED;
}

mod level {
    //! The items of `laberinto_rules::level`.

    use crate::{AutoTraits, any};
    use laberinto_rules::board::Size;
    use laberinto_rules::level::{
        Cause, Legend, Level, MOST_BYTES, MOST_CELLS_A_SIDE, MOST_ENEMIES,
        Place, Problem, Reading,
    };
    use std::error::Error;
    use std::fmt::{Debug, Display};

    fn cause_api() {
        use Cause::TooLarge as _;
        let _: Cause = Cause::TooLarge;
        let _: Cause = Cause::NotText;
        let _: Cause = Cause::TooManyRows;
        let _: Cause = Cause::TooManyColumns;
        let _ = |key: &'static str, least: u32, most: u32| Cause::BadValue {
            key,
            least,
            most,
        };
        let _: Cause = Cause::NoPlayer;
        let _: Cause = Cause::NothingToEat;
        let _: Cause = Cause::FoodOutOfReach;
        let _: Cause = Cause::NoDoor;
        let _: Cause = Cause::NoRival;
        let _: Cause = Cause::DoorShutIn;
        let _: fn(char) -> Cause = Cause::UnknownSymbol;
        let _: fn(String) -> Cause = Cause::UnknownKey;
        let _: Cause = Cause::ExtraPlayer;
        let _: fn(usize) -> Cause = Cause::TooManyPlayers;
        let _: fn(char) -> Cause = Cause::NotInBattle;
        let _: Cause = Cause::TooManyEnemies;
        let _: fn(usize) -> Cause = Cause::MoreWarnings;
        let _: fn(&Cause) -> bool = Cause::is_warning;
    }
    fn cause_traits(value: Cause) -> impl AutoTraits + Clone + Eq + Error {
        value
    }

    fn legend_traits(value: Legend) -> impl AutoTraits + Debug {
        value
    }

    fn level_api() {
        let _: fn(&[u8], &Legend) -> Result<Reading, Problem> = Level::read;
        let _: fn(&Level) -> Option<&str> = Level::name;
        let _: fn(&Level) -> Size = Level::size;
        let _: fn(&Level, &str) -> usize = Level::count;
        let _: fn(&Level) -> usize = Level::tunnels;
    }
    fn level_traits(
        value: Level,
    ) -> impl AutoTraits + Clone + Debug + Display + Eq {
        value
    }

    const _: usize = MOST_BYTES;
    const _: usize = MOST_CELLS_A_SIDE;
    const _: usize = MOST_ENEMIES;
    fn place_api() {
        let _: usize = any::<Place>().line;
        let _: usize = any::<Place>().column;
        let _: String = any::<Place>().text;
    }
    fn place_traits(value: Place) -> impl AutoTraits + Clone + Debug + Eq {
        value
    }

    fn problem_api() {
        let _: Cause = any::<Problem>().cause;
        let _: Option<Place> = any::<Problem>().place;
    }
    fn problem_traits(value: Problem) -> impl AutoTraits + Clone + Eq + Error {
        value
    }

    fn reading_api() {
        let _: Level = any::<Reading>().level;
        let _: Vec<Problem> = any::<Reading>().warnings;
    }
    fn reading_traits(value: Reading) -> impl AutoTraits + Clone + Debug {
        value
    }
}

mod pacman {
    //! The items of `laberinto_rules::pacman`.

    use crate::{AutoTraits, any};
    use laberinto_rules::board::{Body, Cell, Grid, Size};
    use laberinto_rules::pacman::{
        Event, Food, Ghost, Kind, Maze, Phase, Round, SeenGhost, Sight,
        Standard, Terrain,
    };
    use laberinto_rules::{Game, Imagine, Timer};
    use serde::ser::Serialize;
    use std::fmt::Debug;
    use std::mem::forget;
    use std::sync::Arc;

    fn event_api() {
        use Event::Ate as _;
        let _ = |cell: Cell, food: Food| Event::Ate { cell, food };
        let _: Event = Event::Tunnelled;
        let _ = |ghost: usize| Event::GhostEaten { ghost };
        let _ = |ghost: usize| Event::Bumped { ghost };
        let _ = |ghost: usize| Event::Revived { ghost };
        let _: Event = Event::Caught;
        let _: Event = Event::Won;
    }
    fn event_traits(value: Event) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    fn food_api() {
        use Food::Dot as _;
        let _: Food = Food::Dot;
        let _: Food = Food::BigDot;
        let _: fn(Food) -> u32 = Food::points;
    }
    const fn food_const() {
        forget(Food::points(any()));
    }
    fn food_traits(
        value: Food,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn ghost_api() {
        let _: Kind = any::<Ghost>().kind;
        let _: Body = any::<Ghost>().body;
        let _: Phase = any::<Ghost>().phase;
        let _: Cell = any::<Ghost>().home;
        let _: fn(&Ghost) -> bool = Ghost::is_eyes;
        let _: fn(&Ghost) -> bool = Ghost::is_on_detour;
    }
    fn ghost_traits(
        value: Ghost,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    fn kind_api() {
        use Kind::Blinky as _;
        let _: Kind = Kind::Blinky;
        let _: Kind = Kind::Pinky;
        let _: Kind = Kind::Clyde;
        let _: Kind = Kind::Inky;
        let _: fn(Kind) -> &'static str = Kind::name;
    }
    const fn kind_const() {
        forget(Kind::name(any()));
    }
    fn kind_traits(
        value: Kind,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn maze_api() {
        let _: fn(&Maze) -> &Grid<Terrain> = Maze::terrain;
        let _: fn(&Maze) -> Size = Maze::size;
        let _: fn(&Maze, Cell) -> bool = Maze::is_floor;
    }
    fn maze_traits(value: Maze) -> impl AutoTraits + Debug + Serialize {
        value
    }

    fn phase_api() {
        use Phase::Waiting as _;
        let _: Phase = Phase::Waiting;
        let _: Phase = Phase::Leaving;
        let _: Phase = Phase::Roaming;
        let _: Phase = Phase::Returning;
        let _: fn(Timer) -> Phase = Phase::Resting;
        let _: fn(Phase) -> bool = Phase::is_eyes;
    }
    const fn phase_const() {
        forget(Phase::is_eyes(any()));
    }
    fn phase_traits(
        value: Phase,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn round_api() {
        let _: fn(&Round) -> &Body = Round::hero;
        let _: fn(&Round) -> &[Ghost] = Round::ghosts;
        let _: fn(&Round) -> Timer = Round::blue;
    }
    fn round_traits(
        value: Round,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    fn seen_ghost_api() {
        let _: Kind = any::<SeenGhost>().kind;
        let _: Body = any::<SeenGhost>().body;
        let _: Phase = any::<SeenGhost>().phase;
    }
    fn seen_ghost_traits(value: SeenGhost) -> impl AutoTraits + Copy + Debug {
        value
    }

    fn sight_api() {
        let _: Arc<Maze> = any::<Sight>().maze;
        let _: Grid<Option<Food>> = any::<Sight>().food;
        let _: Vec<SeenGhost> = any::<Sight>().ghosts;
        let _: Timer = any::<Sight>().blue;
        let _: u32 = any::<Sight>().age;
        let _: fn(&Sight) -> &Body = Sight::hero;
    }
    fn sight_traits(value: Sight) -> impl AutoTraits + Clone + Debug + Imagine {
        value
    }

    fn standard_api() {
        let _: Timer = Standard::BLUE_TIME;
        let _: u32 = Standard::GHOST_POINTS;
        let _: u32 = Standard::HERO_SPEED;
        let _: u32 = Standard::GHOST_SPEED;
        let _: u32 = Standard::BLUE_SPEED;
        let _: fn(&Standard) -> &Maze = Standard::maze;
        let _: fn(&Standard) -> &Grid<Option<Food>> = Standard::food;
        let _: fn(&Standard) -> u32 = Standard::food_left;
        let _: fn(&Standard) -> &Round = Standard::round;
        let _: fn(&Standard) -> Option<&Round> = Standard::ended_round;
    }
    fn standard_traits(
        value: Standard,
    ) -> impl AutoTraits + Clone + Debug + Game<Event = Event, Sight = Sight>
    {
        value
    }
    fn standard_traits_2(value: Standard) -> impl Serialize {
        value
    }

    fn terrain_api() {
        use Terrain::Floor as _;
        let _: Terrain = Terrain::Floor;
        let _: Terrain = Terrain::Wall;
        let _: Terrain = Terrain::Door;
        let _: Terrain = Terrain::House;
    }
    fn terrain_traits(
        value: Terrain,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }
}

mod pacman_arcade {
    //! The items of `laberinto_rules::pacman::arcade`.

    use crate::{AutoTraits, any};
    use laberinto_rules::board::{Body, Cell, Grid};
    use laberinto_rules::pacman::arcade::{
        Arcade, Course, Event, Fruit, Ghost, HouseCounters, Round, Schedule,
        SeenGhost, Sight, Speeds, Tier, Wave, Zone,
    };
    use laberinto_rules::pacman::{Food, Kind, Maze, Phase};
    use laberinto_rules::{Game, Imagine, Timer};
    use serde::ser::Serialize;
    use std::fmt::Debug;
    use std::mem::forget;
    use std::sync::Arc;

    fn arcade_api() {
        let _: &[u32] = Arcade::CHAIN;
        let _: fn(&Arcade) -> &Course = Arcade::course;
        let _: for<'this> fn(&'this Arcade, u32) -> &'this Course =
            Arcade::course_of;
        let _: fn(&Arcade) -> &Tier = Arcade::tier;
        let _: fn(&Arcade) -> &Grid<Option<Food>> = Arcade::food;
        let _: fn(&Arcade) -> u32 = Arcade::food_left;
        let _: fn(&Arcade) -> Option<Cell> = Arcade::fruit_cell;
        let _: fn(&Arcade) -> &Round = Arcade::round;
        let _: fn(&Arcade) -> Option<&Round> = Arcade::ended_round;
    }
    fn arcade_traits(
        value: Arcade,
    ) -> impl AutoTraits + Clone + Debug + Game<Event = Event, Sight = Sight>
    {
        value
    }
    fn arcade_traits_2(value: Arcade) -> impl Serialize {
        value
    }

    fn course_api() {
        let _: fn(&Course) -> &Maze = Course::maze;
        let _: fn(&Course) -> u32 = Course::food_count;
        let _: fn(&Course) -> Cell = Course::fruit_cell;
        let _: fn(&Course, Cell) -> Zone = Course::zone;
    }
    fn course_traits(value: Course) -> impl AutoTraits + Debug + Serialize {
        value
    }

    fn event_api() {
        use Event::Ate as _;
        let _ = |cell: Cell, food: Food| Event::Ate { cell, food };
        let _: Event = Event::Tunnelled;
        let _: Event = Event::FruitAppeared;
        let _ = |fruit: Fruit| Event::FruitEaten { fruit };
        let _ = |ghost: usize, points: u32| Event::GhostEaten { ghost, points };
        let _ = |ghost: usize| Event::Revived { ghost };
        let _: Event = Event::Elroy;
        let _: Event = Event::ExtraLife;
        let _: Event = Event::Caught;
        let _ = |level: u32| Event::Cleared { level };
    }
    fn event_traits(value: Event) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    fn fruit_api() {
        use Fruit::Cherry as _;
        let _: Fruit = Fruit::Cherry;
        let _: Fruit = Fruit::Strawberry;
        let _: Fruit = Fruit::Orange;
        let _: Fruit = Fruit::Apple;
        let _: Fruit = Fruit::Melon;
        let _: Fruit = Fruit::Comet;
        let _: Fruit = Fruit::Bell;
        let _: Fruit = Fruit::Key;
        let _: fn(Fruit) -> &'static str = Fruit::name;
        let _: fn(Fruit) -> u32 = Fruit::points;
    }
    const fn fruit_const() {
        forget(Fruit::name(any()));
        forget(Fruit::points(any()));
    }
    fn fruit_traits(value: Fruit) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    fn ghost_api() {
        let _: Kind = any::<Ghost>().kind;
        let _: Body = any::<Ghost>().body;
        let _: Phase = any::<Ghost>().phase;
        let _: bool = any::<Ghost>().is_blue;
        let _: u32 = any::<Ghost>().dots;
    }
    fn ghost_traits(
        value: Ghost,
    ) -> impl AutoTraits + Copy + Debug + Serialize {
        value
    }

    fn house_counters_api() {
        let _: Option<u32> = any::<HouseCounters>().shared;
        let _: Timer = any::<HouseCounters>().patience;
    }
    fn house_counters_traits(
        value: HouseCounters,
    ) -> impl AutoTraits + Copy + Debug + Serialize {
        value
    }

    fn round_api() {
        let _: fn(&Round) -> &Body = Round::hero;
        let _: fn(&Round) -> &[Ghost] = Round::ghosts;
        let _: fn(&Round) -> Timer = Round::blue;
        let _: fn(&Round) -> Schedule = Round::schedule;
        let _: fn(&Round) -> HouseCounters = Round::house;
        let _: fn(&Round) -> u32 = Round::elroy;
        let _: fn(&Round) -> Timer = Round::fruit;
        let _: fn(&Round, usize, &Course) -> Vec<Cell> = Round::path;
        let _: fn(&Round, usize, &Course) -> Option<Cell> = Round::target;
    }
    fn round_traits(
        value: Round,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    fn schedule_api() {
        let _: fn(&Schedule) -> Wave = Schedule::wave;
        let _: fn(&Schedule) -> Option<Timer> = Schedule::left;
    }
    fn schedule_traits(
        value: Schedule,
    ) -> impl AutoTraits + Copy + Debug + Serialize {
        value
    }

    fn seen_ghost_api() {
        let _: Kind = any::<SeenGhost>().kind;
        let _: Body = any::<SeenGhost>().body;
        let _: Phase = any::<SeenGhost>().phase;
        let _: bool = any::<SeenGhost>().is_blue;
    }
    fn seen_ghost_traits(value: SeenGhost) -> impl AutoTraits + Copy + Debug {
        value
    }

    fn sight_api() {
        let _: Arc<Maze> = any::<Sight>().maze;
        let _: Tier = any::<Sight>().tier;
        let _: Grid<Option<Food>> = any::<Sight>().food;
        let _: Option<Cell> = any::<Sight>().fruit;
        let _: Vec<SeenGhost> = any::<Sight>().ghosts;
        let _: u32 = any::<Sight>().elroy;
        let _: u32 = any::<Sight>().age;
        let _: fn(&Sight) -> &Body = Sight::hero;
        let _: fn(&Sight) -> Timer = Sight::blue;
    }
    fn sight_traits(value: Sight) -> impl AutoTraits + Clone + Debug + Imagine {
        value
    }

    fn speeds_api() {
        let _: u32 = any::<Speeds>().hero;
        let _: u32 = any::<Speeds>().powered;
        let _: u32 = any::<Speeds>().ghost;
        let _: u32 = any::<Speeds>().blue;
        let _: u32 = any::<Speeds>().tunnel;
        let _: u32 = Speeds::FULL;
        let _: u32 = Speeds::ELROY;
    }
    fn speeds_traits(value: Speeds) -> impl AutoTraits + Copy + Debug {
        value
    }

    fn tier_api() {
        let _: u32 = any::<Tier>().level;
        let _: Fruit = any::<Tier>().fruit;
        let _: Timer = any::<Tier>().blue;
        let _: u32 = any::<Tier>().flashes;
        let _: Speeds = any::<Tier>().speeds;
        let _: fn(u32) -> Tier = Tier::of;
        let _: fn(&Tier, Kind) -> u32 = Tier::dot_limit;
    }
    fn tier_traits(value: Tier) -> impl AutoTraits + Copy + Debug {
        value
    }

    fn wave_api() {
        use Wave::Scatter as _;
        let _: Wave = Wave::Scatter;
        let _: Wave = Wave::Chase;
        match any::<Wave>() {
            Wave::Scatter => {}
            Wave::Chase => {}
        }
        const _: () = assert!(Wave::Scatter as i64 == 0);
        const _: () = assert!(Wave::Chase as i64 == 1);
    }
    fn wave_traits(
        value: Wave,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn zone_api() {
        use Zone::Plain as _;
        let _: Zone = Zone::Plain;
        let _: Zone = Zone::Tunnel;
        let _: Zone = Zone::NoUp;
    }
    fn zone_traits(value: Zone) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }
}

mod replay {
    //! The items of `laberinto_rules::replay`.

    use crate::{AutoTraits, any};
    use laberinto_rules::replay::{
        MOST_BYTES, MOST_TICKS, Replay, ReplayError, Tape,
    };
    use laberinto_rules::{Game, Input, Setup};
    use std::error::Error;
    use std::fmt::{Debug, Display};
    use std::panic::{RefUnwindSafe, UnwindSafe};

    const _: usize = MOST_BYTES;
    const _: u32 = MOST_TICKS;
    fn replay_api() {
        let _: fn(&[u8]) -> Result<Replay, ReplayError> = Replay::read;
        let _: fn(&Replay) -> Vec<u8> = Replay::to_bytes;
        let _: fn(&Replay) -> &str = Replay::game;
        let _: fn(&Replay) -> &str = Replay::mode;
    }
    fn replay_api_2<G: Game>() {
        let _: fn(&Setup, &Tape<G>) -> Replay = Replay::new::<G>;
        let _: fn(&Replay) -> Result<(Setup, Tape<G>), ReplayError> =
            Replay::verify::<G>;
    }
    fn replay_traits(value: Replay) -> impl AutoTraits + Clone + Debug + Eq {
        value
    }

    fn replay_error_api() {
        use ReplayError::TooLarge as _;
        let _: ReplayError = ReplayError::TooLarge;
        let _: ReplayError = ReplayError::NotAReplay;
        let _: ReplayError = ReplayError::CutShort;
        let _: ReplayError = ReplayError::Altered;
        let _: ReplayError = ReplayError::Newer;
        let _: ReplayError = ReplayError::OtherGame;
        let _: fn(u32) -> ReplayError = ReplayError::Diverged;
    }
    fn replay_error_traits(
        value: ReplayError,
    ) -> impl AutoTraits + Clone + Eq + Error {
        value
    }

    fn tape_api<G: Game>() {
        let _: fn(&G) -> Tape<G> = Tape::<G>::new;
        let _: fn(&Tape<G>) -> u32 = Tape::<G>::ticks;
        let _: fn(&mut Tape<G>, &mut G, &[Input]) = Tape::<G>::step;
        let _: fn(&Tape<G>, &mut G) -> bool = Tape::<G>::play;
        let _: fn(&Tape<G>, u32) -> G = Tape::<G>::seek;
        let _: fn(&mut Tape<G>, u32) = Tape::<G>::cut;
    }
    fn tape_traits<G>(value: Tape<G>) -> impl RefUnwindSafe
    where
        G: RefUnwindSafe,
    {
        value
    }
    fn tape_traits_2<G>(value: Tape<G>) -> impl Send
    where
        G: Send,
    {
        value
    }
    fn tape_traits_3<G>(value: Tape<G>) -> impl Sync
    where
        G: Sync,
    {
        value
    }
    fn tape_traits_4<G>(value: Tape<G>) -> impl Unpin
    where
        G: Unpin,
    {
        value
    }
    fn tape_traits_5<G>(value: Tape<G>) -> impl UnwindSafe
    where
        G: UnwindSafe,
    {
        value
    }
    fn tape_traits_6<G: Clone>(value: Tape<G>) -> impl Clone {
        value
    }
    fn tape_traits_7<G: Debug>(value: Tape<G>) -> impl Debug {
        value
    }
}

mod tomjerry {
    //! The items of `laberinto_rules::tomjerry`.

    use crate::{AutoTraits, any};
    use laberinto_rules::board::{Body, Cell, Grid, Size};
    use laberinto_rules::tomjerry::{
        Chase, Event, House, Manner, Mood, Round, SeenTom, Sight, TIERS,
        Terrain, Tier, Tom,
    };
    use laberinto_rules::{Game, Imagine, Timer};
    use serde::ser::Serialize;
    use std::fmt::Debug;
    use std::mem::forget;
    use std::sync::Arc;

    fn chase_api() {
        let _: u32 = Chase::JERRY_SPEED;
        let _: fn(&Chase) -> &House = Chase::house;
        let _: fn(&Chase) -> &Round = Chase::round;
        let _: fn(&Chase) -> Option<&Round> = Chase::ended_round;
    }
    fn chase_traits(
        value: Chase,
    ) -> impl AutoTraits + Clone + Debug + Game<Event = Event, Sight = Sight>
    {
        value
    }
    fn chase_traits_2(value: Chase) -> impl Serialize {
        value
    }

    fn event_api() {
        use Event::Ate as _;
        let _: fn(Cell) -> Event = Event::Ate;
        let _: fn(u32) -> Event = Event::LevelReached;
        let _: fn(usize, Mood) -> Event = Event::Felt;
        let _: fn(usize) -> Event = Event::Caught;
        let _: Event = Event::Won;
    }
    fn event_traits(value: Event) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    fn house_api() {
        let _: fn(&House) -> &Grid<Terrain> = House::terrain;
        let _: fn(&House) -> Size = House::size;
        let _: fn(&House) -> u32 = House::cheeses;
        let _: fn(&House) -> Cell = House::start;
        let _: fn(&House) -> &[Cell] = House::baskets;
        let _: fn(&House) -> bool = House::is_own;
        let _: fn(&House, Cell) -> bool = House::admits_jerry;
        let _: fn(&House, Cell) -> bool = House::admits_tom;
    }
    fn house_traits(value: House) -> impl AutoTraits + Debug + Serialize {
        value
    }

    fn manner_api() {
        use Manner::Aimless as _;
        let _: Manner = Manner::Aimless;
        let _: Manner = Manner::Watchful;
        let _: Manner = Manner::Baffled;
        let _: Manner = Manner::Hunting;
    }
    fn manner_traits(value: Manner) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    fn mood_api() {
        use Mood::Entering as _;
        let _: Mood = Mood::Entering;
        let _: Mood = Mood::Prowling;
        let _: Mood = Mood::Spotting;
        let _: Mood = Mood::Chasing;
        let _: Mood = Mood::Pouncing;
        let _: Mood = Mood::Puzzled;
    }
    fn mood_traits(
        value: Mood,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn round_api() {
        let _: fn(&Round) -> &Grid<bool> = Round::cheese;
        let _: fn(&Round) -> u32 = Round::eaten;
        let _: fn(&Round) -> u32 = Round::level;
        let _: fn(&Round) -> &'static Tier = Round::tier;
        let _: fn(&Round) -> &Body = Round::jerry;
        let _: fn(&Round) -> &[Tom] = Round::toms;
    }
    fn round_traits(
        value: Round,
    ) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }

    fn seen_tom_api() {
        let _: Body = any::<SeenTom>().body;
        let _: Mood = any::<SeenTom>().mood;
    }
    fn seen_tom_traits(value: SeenTom) -> impl AutoTraits + Copy + Debug {
        value
    }

    fn sight_api() {
        let _: Arc<House> = any::<Sight>().house;
        let _: Grid<bool> = any::<Sight>().cheese;
        let _: u32 = any::<Sight>().eaten;
        let _: Body = any::<Sight>().jerry;
        let _: Vec<SeenTom> = any::<Sight>().toms;
        let _: u32 = any::<Sight>().age;
        let _: fn(&Sight) -> &'static Tier = Sight::tier;
    }
    fn sight_traits(value: Sight) -> impl AutoTraits + Clone + Debug + Imagine {
        value
    }

    const _: &[Tier] = TIERS;
    fn terrain_api() {
        use Terrain::Floor as _;
        let _: Terrain = Terrain::Floor;
        let _: Terrain = Terrain::Wall;
        let _: Terrain = Terrain::Flap;
    }
    fn terrain_traits(
        value: Terrain,
    ) -> impl AutoTraits + Copy + Debug + Eq + Serialize {
        value
    }

    fn tier_api() {
        let _: u32 = any::<Tier>().from;
        let _: usize = any::<Tier>().toms;
        let _: Manner = any::<Tier>().manner;
        let _: u32 = any::<Tier>().run;
        let _: fn(&Tier) -> bool = Tier::hides_jerry;
    }
    const fn tier_const() {
        forget(Tier::hides_jerry(any()));
    }
    fn tier_traits(value: Tier) -> impl AutoTraits + Copy + Debug {
        value
    }

    fn tom_api() {
        let _: Body = any::<Tom>().body;
        let _: Mood = any::<Tom>().mood;
        let _: Timer = any::<Tom>().time;
        let _: Cell = any::<Tom>().target;
        let _: Timer = Tom::ENTRANCE;
        let _: fn(&Tom) -> bool = Tom::is_after_jerry;
    }
    fn tom_traits(value: Tom) -> impl AutoTraits + Clone + Debug + Serialize {
        value
    }
}
