//! A fixed search. Its count of nodes changes only when the engine's behaviour does.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use merels_engine::{Limits, Master, Observer, Report};
use merels_rules::Position;

const HASH_MEGABYTES: usize = 16;
/// From the first placements to both sides flying.
const POSITIONS: [&str; 8] = [
    ".../.../.../....../.../.../... w 9 9 0",
    ".../.W./.../.B..W./.../.B./... w 7 7 0",
    ".B./.W./..W/.BB.WB/.../WB./..W w 4 4 0",
    "WB./BWB/..W/.BW.WB/W../WBB/... w 1 1 0",
    "WB./BWB/..W/.BW.WB/WB./WBB/.W. w 0 0 0",
    ".B./.W./B.W/.BW.../.W./.BB/..W b 0 0 12",
    ".B./.W./B../.B..W./.../.BB/..W w 0 0 2",
    ".B./.W./.../.B..W./.../..B/W.. w 0 0 0",
];

#[derive(clap::Args)]
pub struct Signature {
    /// Moves to look ahead in each position
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..=40))]
    depth: u32,
}

struct NodeCount(u64);

impl Observer for NodeCount {
    /// A stopped clock keeps the machine's speed out of the count.
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn report(&mut self, report: &Report) {
        self.0 = report.nodes;
    }
}

impl Signature {
    pub fn run(self) -> Result<()> {
        let mut master = Master::new(HASH_MEGABYTES);
        let (mut nodes, mut time) = (0, Duration::ZERO);
        for text in POSITIONS {
            let (position, mut count): (Position, _) = (text.parse()?, NodeCount(0));
            master.clear();
            let started = Instant::now();
            master.search(&position, Limits::depth(self.depth), &mut count);
            time += started.elapsed();
            nodes += count.0;
        }
        let speed = nodes as f64 / time.as_secs_f64();
        Ok(writeln!(io::stdout(), "{nodes} nodes {speed:.0} nps")?)
    }
}
