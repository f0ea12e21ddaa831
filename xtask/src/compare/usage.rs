//! What Linux tells, in `/proc`, of the processor and the memory in use.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result};

/// The percentage of one core that each of `processes` takes during `work`.
pub(super) fn load<const N: usize>(
    processes: [u32; N],
    work: impl FnOnce() -> Result<()>,
) -> Result<[f64; N]> {
    let mut shares = [0.0; N];
    for (share, id) in shares.iter_mut().zip(processes) {
        *share -= seconds_run(id)?;
    }
    let start = Instant::now();
    work()?;
    let taken = start.elapsed().as_secs_f64();
    for (share, id) in shares.iter_mut().zip(processes) {
        *share = 100.0 * (*share + seconds_run(id)?) / taken;
    }
    Ok(shares)
}

/// The most memory that process `id` has had resident, in MiB.
pub(super) fn peak_memory(id: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let (_, rest) = status.split_once("VmHWM:").context("no `VmHWM`")?;
    Ok(first_number(rest)? / 1024.0)
}

/// The model of the processor, as Linux names it.
pub(super) fn processor() -> Result<String> {
    let facts = fs::read_to_string("/proc/cpuinfo")?;
    let model = facts.lines().find_map(|line| line.strip_prefix("model name"));
    let model = model.map(|rest| rest.trim_start_matches([' ', '\t', ':']));
    Ok(model.unwrap_or(std::env::consts::ARCH).to_owned())
}

/// How long the threads of process `id` have been on a core, in all.
fn seconds_run(id: u32) -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{id}/task"))? {
        let figures = fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += first_number(&figures)?;
    }
    Ok(nanoseconds / 1e9)
}

/// The number that `text` opens with.
fn first_number(text: &str) -> Result<f64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}
