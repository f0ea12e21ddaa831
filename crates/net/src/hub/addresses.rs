//! What each network address has asked of the server.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use super::throttle::Throttle;
use crate::limits::{
    CONNECTION_BURST, CONNECTIONS_PER_SECOND, MAX_CONNECTIONS,
    MAX_CONNECTIONS_PER_ADDRESS, WRONG_TRIES_PER_SECOND, WRONG_TRY_BURST,
    counted_address,
};
use crate::protocol::Refusal;

/// The most addresses that are remembered. While there are so many, new ones
/// are refused.
const MAX_ADDRESSES: usize = 4 * MAX_CONNECTIONS;

/// What one address has asked for.
pub(super) struct Usage {
    /// How many of its connections are open.
    pub(super) connections: usize,
    /// How many of the rooms that it opened are still open.
    pub(super) rooms: usize,
    /// Limits its wrong codes and tokens.
    pub(super) wrong_tries: Throttle,
    /// Limits its new connections.
    arrivals: Throttle,
}

/// The usage of every address that has been seen lately.
#[derive(Default)]
pub(super) struct Addresses(BTreeMap<IpAddr, Usage>);

impl Addresses {
    /// The usage of `address`.
    pub(super) fn usage(&mut self, address: IpAddr) -> &mut Usage {
        self.0.entry(counted_address(address)).or_insert_with(|| Usage {
            connections: 0,
            rooms: 0,
            wrong_tries: Throttle::new(WRONG_TRIES_PER_SECOND, WRONG_TRY_BURST),
            arrivals: Throttle::new(CONNECTIONS_PER_SECOND, CONNECTION_BURST),
        })
    }

    /// Counts a new connection from `address`, unless that is one too many.
    pub(super) fn admit(
        &mut self,
        address: IpAddr,
        now: Duration,
    ) -> Result<(), Refusal> {
        if self.0.len() >= MAX_ADDRESSES
            && !self.0.contains_key(&counted_address(address))
        {
            return Err(Refusal::ServerFull);
        }
        let usage = self.usage(address);
        if usage.connections >= MAX_CONNECTIONS_PER_ADDRESS
            || !usage.arrivals.admit(1, now)
        {
            return Err(Refusal::AddressLimit);
        }
        usage.connections += 1;
        Ok(())
    }

    /// Forgets the addresses about which there is nothing left to remember.
    pub(super) fn forget_unused(&mut self, now: Duration) {
        self.0.retain(|_, usage| {
            usage.connections + usage.rooms > 0
                || !usage.wrong_tries.is_empty(now)
                || !usage.arrivals.is_empty(now)
        });
    }
}
