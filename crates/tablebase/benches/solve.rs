//! Times the solver, compression and writing included.
//!
//! `cargo bench -p merels-tablebase --bench solve -- [MEN] [THREADS…] [every-path]`

use std::error::Error;
use std::num::NonZeroUsize;
use std::time::Instant;

use merels_tablebase::{Instructions, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    let every_path = arguments.iter().any(|argument| argument == "every-path");
    arguments.retain(|argument| argument != "--bench" && argument != "every-path");
    let men = arguments.first().map_or(Ok(6), |men| men.parse())?;
    let threads = arguments.iter().skip(1).map(|threads| threads.parse());
    let mut threads: Vec<NonZeroUsize> = threads.collect::<Result<_, _>>()?;
    if threads.is_empty() {
        threads.push(std::thread::available_parallelism()?);
    }
    println!("men\tinstructions\tthreads\tseconds");
    for instructions in Instructions::available().take(if every_path { usize::MAX } else { 1 }) {
        for &threads in &threads {
            let folder = tempfile::tempdir()?;
            let solver = Solver::new(folder.path()).men(men).threads(threads);
            let began = Instant::now();
            solver.instructions(instructions).run(|_| {})?;
            let seconds = began.elapsed().as_secs_f64();
            println!("{men}\t{instructions:?}\t{threads}\t{seconds:.2}");
        }
    }
    Ok(())
}
