//! What goes wrong during the matches of a soak.

use std::time::Duration;

use laberinto_net::protocol::{Command, Emote};
use laberinto_rules::Random;

use super::setups::pick;
use super::{Noticed, Screen, Way, World, millis};

/// The most devices in one room of a soak.
const MAX_DEVICES: usize = 10;

/// Something that happens to a device or to the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mishap {
    /// A line stalls, in one direction or both.
    Stall,
    /// The server stalls.
    ServerStall,
    /// A connection breaks, and one side, both or neither notice it.
    Drop,
    /// A page is loaded again.
    Reload,
    /// A tab is hidden, and is updated once a second.
    Hide,
    /// A device is not updated at all.
    Freeze,
    /// A device gets wrong ticks.
    Tamper,
    /// Another device joins.
    Latecomer,
    /// A guest leaves for good.
    Leave,
    /// A device sends a command that makes no difference to the match.
    Chatter,
}

impl Mishap {
    /// One of them. Stalls are the most common, as on a real network.
    pub(super) fn draw(random: &mut Random) -> Self {
        use Mishap::*;
        let common = [Stall, Stall, Drop, Reload, Hide, Freeze, Chatter];
        let rare = [ServerStall, Tamper, Latecomer, Leave];
        let is_rare = random.below(4) == 0;
        pick(random, if is_rare { &rare } else { &common })
    }

    /// Makes it happen to the device at `index`. Returns how long that device
    /// must then be left alone, or `None` if it cannot happen.
    pub(super) fn strike(
        self,
        world: &mut World,
        index: usize,
        random: &mut Random,
    ) -> Option<Duration> {
        let longest = pick(random, &[200, 600, 2000, 7000]);
        let time = millis(random.below(longest).into());
        let (count, device) = (world.devices.len(), &mut world[index]);
        let mut flip = || random.below(2) == 0;
        let noticed = Noticed { by_client: flip(), by_server: flip() };
        match self {
            Self::Stall => {
                let ways =
                    [&[Way::Up, Way::Down][..], &[Way::Up], &[Way::Down]];
                device.line.stall(pick(random, &ways), time);
            }
            Self::ServerStall => world.stalled_until = world.now + time / 3,
            Self::Drop => device.line.cut(noticed),
            Self::Reload => {
                device.line.cut(noticed);
                device.reload();
            }
            Self::Hide | Self::Freeze => {
                let is_hidden = self == Self::Hide;
                device.screen =
                    if is_hidden { Screen::Hidden } else { Screen::Frozen };
                return Some(time * 4);
            }
            Self::Tamper => device.line.0.borrow_mut().tap.ticks_to_spoil = 9,
            Self::Latecomer if count < MAX_DEVICES => {
                world.join(pick(random, &[0, 0, 1]));
            }
            Self::Leave if index > 0 => device.client.command(Command::Leave),
            Self::Chatter => {
                let (seat, is_forwards) = (random.below(8) as u8, true);
                device.client.command(Command::Emote(Emote::Oops));
                device.client.command(Command::NextTeam { seat, is_forwards });
                let command = Command::NextCharacter { seat, is_forwards };
                device.client.command(command);
            }
            Self::Latecomer | Self::Leave => return None,
        }
        Some(time)
    }
}
