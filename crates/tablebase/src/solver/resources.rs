//! Whether the machine has room for the work.

use std::path::Path;

use super::plan::Job;
use crate::error::At;
use crate::{Error, ErrorKind};

/// The bytes that are free, where the system tells.
#[derive(Clone, Copy)]
pub(super) struct Resources {
    memory: Option<u64>,
    disk: Option<u64>,
}

impl Resources {
    pub fn at(folder: &Path) -> Resources {
        Resources {
            memory: MemoryReport::read().map(MemoryReport::usable),
            disk: fs4::available_space(folder).ok(),
        }
    }

    pub fn check(self, folder: &Path, jobs: &[Job]) -> Result<(), Error> {
        let needed = jobs.iter().map(|job| job.memory()).max().unwrap_or(0);
        if let Some(free) = self.memory.filter(|&free| free < needed) {
            return Err(ErrorKind::LowMemory { needed, free }).at(folder);
        }
        let needed = jobs.iter().map(|job| job.disk()).sum();
        if let Some(free) = self.disk.filter(|&free| free < needed) {
            return Err(ErrorKind::LowDisk { needed, free }).at(folder);
        }
        Ok(())
    }
}

/// What the system says of its memory, in bytes.
#[derive(Clone, Copy)]
struct MemoryReport {
    total: u64,
    available: u64,
    /// macOS compresses memory to make room, and `available` then reads far too low, down to 0.
    compresses: bool,
    left_in_container: Option<u64>,
}

impl MemoryReport {
    fn read() -> Option<MemoryReport> {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        // Asking for a container's limits would panic where the total is unknown.
        (system.total_memory() > 0).then(|| MemoryReport {
            total: system.total_memory(),
            available: system.available_memory(),
            compresses: cfg!(target_vendor = "apple"),
            // Its file cache counts as used, yet gives way, so only its own pages are taken off.
            left_in_container: system
                .cgroup_limits()
                .map(|limits| limits.total_memory.saturating_sub(limits.rss)),
        })
    }

    fn usable(self) -> u64 {
        let is_credible = !self.compresses && self.available > 0;
        let free = if is_credible {
            self.available
        } else {
            self.total
        };
        free.min(self.left_in_container.unwrap_or(u64::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_little_room_is_refused() {
        let game = crate::index::Game::of(merels_rules::Rules::STANDARD).unwrap();
        let jobs = Job::all(game, 9, true);
        let check = |memory, disk| Resources { memory, disk }.check(Path::new("here"), &jobs);
        let refusal = |memory, disk| check(memory, disk).unwrap_err().to_string();
        assert!(refusal(Some(2_000_000_000), None).contains("memory, and 2000 MB are free"));
        assert!(refusal(None, Some(3_000_000_000)).contains("disk, and 3000 MB are free"));
        check(Some(4_000_000_000), Some(5_000_000_000)).unwrap();
        check(None, None).unwrap();
    }

    #[test]
    fn the_larger_games_ask_for_what_they_take() {
        // The megabytes of memory and of disk that whole solves have taken.
        for (rules, memory, disk) in [("twelve", 2100, 9990), ("lasker", 3700, 15_020)] {
            let rules: merels_rules::Rules = rules.parse().unwrap();
            let game = crate::index::Game::of(rules).unwrap();
            let jobs = Job::all(game, rules.variant.men(), true);
            let check = |memory: Option<u64>, disk: Option<u64>| {
                let [memory, disk] = [memory, disk].map(|mb| mb.map(|mb| mb * 1_000_000));
                Resources { memory, disk }.check(Path::new("here"), &jobs)
            };
            assert!(check(Some(memory), None).is_err(), "{rules}");
            assert!(check(None, Some(disk)).is_err(), "{rules}");
            check(Some(6000), Some(2 * disk)).unwrap();
        }
    }

    #[test]
    fn free_memory_counts_only_where_the_reading_is_credible() {
        let usable = |available, compresses, left_in_container| {
            let report = MemoryReport {
                total: 8000,
                available,
                compresses,
                left_in_container,
            };
            report.usable()
        };
        assert_eq!(usable(0, true, None), 8000);
        assert_eq!(usable(30, true, None), 8000);
        assert_eq!(usable(0, false, None), 8000);
        assert_eq!(usable(30, false, None), 30);
        assert_eq!(usable(6000, false, Some(500)), 500);
    }
}
