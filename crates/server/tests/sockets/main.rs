//! The server and the client's transport, over real sockets on loopback.
#![cfg(test)]

mod guards;
mod http;
mod stopping;
mod support;
mod transport;
