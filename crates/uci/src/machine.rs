//! Holding the options to what the machine has.

use std::thread;

use anyhow::{Context, Result, ensure};
use merels_engine::Master;

/// More threads than processors gain nothing, and keep the one that watches the clock waiting.
pub fn usable_threads(wanted: usize) -> usize {
    thread::available_parallelism().map_or(wanted, |processors| wanted.min(processors.get()))
}

/// Master with a hash table of this size, or an error if the memory is not to be had.
pub fn allocate_master(megabytes: usize) -> Result<Master> {
    allocate_within(megabytes, memory_limit())
        .with_context(|| format!("there is not enough memory for a Hash of {megabytes} MB"))
}

fn allocate_within(megabytes: usize, limit: Option<u64>) -> Result<Master> {
    // A container grants any allocation, and kills the process that fills it.
    if let Some(most) = limit.map(|bytes| bytes >> 20) {
        ensure!((megabytes as u64) < most, "the limit is {most} MB");
    }
    Ok(Master::try_new(megabytes)?)
}

/// The bytes that the machine has, or that its container has left.
fn memory_limit() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let total = Some(system.total_memory()).filter(|&total| total > 0)?;
    let container = system.cgroup_limits();
    Some(container.map_or(total, |limits| {
        limits.total_memory.saturating_sub(limits.rss)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_table_must_fit_the_container() {
        let refusal = allocate_within(64, Some(32 << 20)).err().unwrap();
        assert_eq!(refusal.to_string(), "the limit is 32 MB");
        assert!(allocate_within(1, Some(32 << 20)).is_ok());
    }
}
