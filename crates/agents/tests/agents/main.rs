//! Agents and tournaments, as a host uses them.
#![cfg(test)]

mod sight;
