//! Finds this machine's address on the home network. It sends nothing.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of interfaces start, in lower case, that lead to containers,
/// virtual machines or a VPN. A friend's phone is not on those networks.
const VIRTUAL_PREFIXES: [&str; 21] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "flannel",
    "lxcbr",
    "lxdbr",
    "nordlynx",
    "openvpn",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
    "zt",
];

/// The address at which devices on the same network most likely reach this
/// machine, if it is on a network.
pub fn home_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let working = interfaces.iter().filter(|it| it.is_oper_up() || it.is_p2p());
    choose(working.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((&*interface.name, address)),
        IpAddr::V6(_) => None,
    }))
}

/// The best address of these `interfaces`, each of which has its name.
fn choose<'a>(
    interfaces: impl Iterator<Item = (&'a str, Ipv4Addr)>,
) -> Option<Ipv4Addr> {
    let others = interfaces.filter(|(_, address)| !address.is_loopback());
    let best = others.min_by_key(|&(name, address)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL_PREFIXES.iter().any(|it| name.starts_with(it));
        // Most home routers give out 192.168.x.x, and few use 172.x.x.x.
        let range = match address.octets()[0] {
            _ if address.is_link_local() => 4,
            _ if !address.is_private() => 3,
            192 => 0,
            10 => 1,
            _ => 2,
        };
        (is_virtual, range)
    });
    best.map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_private_address_is_preferred_to_every_other() {
        let from_worst_to_best = [
            ("tailscale0", [100, 64, 0, 7]),
            ("docker0", [172, 17, 0, 1]),
            ("wg0", [10, 8, 0, 2]),
            ("vEthernet (WSL)", [192, 168, 80, 1]),
            ("eth3", [169, 254, 3, 4]),
            ("eth2", [203, 0, 113, 5]),
            ("eth1", [172, 20, 10, 2]),
            ("en0", [10, 0, 0, 8]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        let mut interfaces = vec![("lo", Ipv4Addr::LOCALHOST)];
        assert_eq!(choose(interfaces.iter().copied()), None);
        for (name, address) in from_worst_to_best {
            interfaces.push((name, address.into()));
            let chosen = choose(interfaces.iter().copied());
            assert_eq!(chosen, Some(address.into()));
        }
    }
}
