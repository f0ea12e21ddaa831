//! Bounds the TCP connections, whether or not they become WebSockets.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use laberinto_net::limits::{MAX_CONNECTIONS, counted_address};
use laberinto_net::protocol::Refusal;

/// The most connections to a server on the internet. Some are left for files
/// when the hub is full.
const MAX_TOTAL: usize = MAX_CONNECTIONS + 2000;
/// The most from one address. A browser opens six to load the site, so this
/// lets two classrooms load it at once.
const MAX_PER_ADDRESS: usize = 480;
/// The most connections to a server at home, whose program needs descriptors of
/// its own in order to save.
const MAX_TOTAL_AT_HOME: usize = 400;
/// The most from one address there, where each device has its own.
const MAX_PER_ADDRESS_AT_HOME: usize = 100;

/// The open connections of one server.
pub(super) struct ConnectionCounter {
    max_total: usize,
    max_per_address: usize,
    counts: Mutex<Counts>,
}

/// How many connections are open.
#[derive(Default)]
struct Counts {
    total: usize,
    /// Those of each address that has any. Proxies are under `None`.
    by_address: HashMap<Option<IpAddr>, usize>,
}

/// One counted connection. Dropping it makes space for another.
pub(super) struct Entry {
    counter: Arc<ConnectionCounter>,
    address: Option<IpAddr>,
}

impl ConnectionCounter {
    /// The counter of a server with no connections.
    pub(super) fn new(is_at_home: bool) -> Self {
        let (max_total, max_per_address) = if is_at_home {
            (MAX_TOTAL_AT_HOME, MAX_PER_ADDRESS_AT_HOME)
        } else {
            allow_more_descriptors();
            (MAX_TOTAL, MAX_PER_ADDRESS)
        };
        Self { max_total, max_per_address, counts: Mutex::default() }
    }

    /// Counts a connection from `address`, unless it is one too many. A proxy
    /// has no address here, since it speaks for many.
    pub(super) fn admit(
        self: &Arc<Self>,
        address: Option<IpAddr>,
    ) -> Result<Entry, Refusal> {
        let address = address.map(counted_address);
        let mut counts = self.counts();
        if counts.total >= self.max_total {
            return Err(Refusal::ServerFull);
        }
        let own = counts.by_address.entry(address).or_default();
        if address.is_some() && *own >= self.max_per_address {
            return Err(Refusal::AddressLimit);
        }
        *own += 1;
        counts.total += 1;
        Ok(Entry { counter: self.clone(), address })
    }

    /// Locks the counts, which are valid even after a panic.
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let mut counts = self.counter.counts();
        counts.total -= 1;
        match counts.by_address.get_mut(&self.address) {
            Some(own) if *own > 1 => *own -= 1,
            _ => _ = counts.by_address.remove(&self.address),
        }
    }
}

/// Raises the program's limit on open files as far as it may. Linux starts with
/// 1,024, which is too few for 250 rooms.
fn allow_more_descriptors() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Nofile);
        limit.current = limit.maximum;
        _ = setrlimit(Resource::Nofile, limit);
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv6Addr;

    use super::*;

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        let counter = Arc::new(ConnectionCounter::new(true));
        let admit = |network, host| {
            let address = Ipv6Addr::new(0xfd00, 0, 0, network, 0, 0, 0, host);
            counter.admit(Some(address.into()))
        };
        let mut open: Vec<_> = (0..MAX_PER_ADDRESS_AT_HOME as u16)
            .map(|host| admit(1, host).unwrap())
            .collect();
        assert_eq!(admit(1, 999).err(), Some(Refusal::AddressLimit));
        assert!(admit(2, 1).is_ok());
        open.pop();
        assert!(admit(1, 999).is_ok());
    }

    #[test]
    fn a_proxy_is_bounded_only_by_the_total() {
        let counter = Arc::new(ConnectionCounter::new(true));
        let open: Vec<_> = (0..MAX_TOTAL_AT_HOME)
            .map(|_| counter.admit(None).unwrap())
            .collect();
        assert_eq!(counter.admit(None).err(), Some(Refusal::ServerFull));
        drop(open);
        assert!(counter.counts().by_address.is_empty());
    }
}
