//! Measures portamento beside its peers, and prints the tables of `docs/performance.md` and
//! `docs/comparison.md`.
//!
//! ```sh
//! cargo run --release --manifest-path benches/peers/Cargo.toml                 # everything
//! cargo run --release --manifest-path benches/peers/Cargo.toml -- curves pools # some sections
//! cargo run --release --manifest-path benches/peers/Cargo.toml -- check        # agreement only
//! ```

mod bench;
mod builds;
mod calls;
mod curves;
mod followers;
mod functions;
mod keys;
mod pools;
mod scalars;
mod scaling;
mod threads;
mod trials;

use std::process::ExitCode;

use bench::Bench;

/// A name, the work, and how many rounds of it to run. Rounds put each benchmark's runs seconds
/// apart, so that no busy spell of the machine spoils them all.
type Section = (&'static str, fn(&mut Bench), usize);

/// The first [`COMPARISONS`] check that the outputs agree.
const SECTIONS: [Section; 11] = [
    ("functions", functions::run, 4),
    ("curves", curves::run, 3),
    ("scalars", scalars::run, 8),
    ("followers", followers::run, 8),
    ("keys", keys::run, 8),
    ("pools", pools::run, 4),
    ("threads", threads::run, 8),
    ("calls", calls::run, 4),
    ("scaling", scaling::run, 2),
    ("trials", trials::run, 1),
    ("builds", builds::run, 1),
];
const COMPARISONS: usize = 7;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let known = |name: &&str| SECTIONS.iter().any(|section| section.0 == *name);
    match arguments[..] {
        [trials::LEAP, name, dt] => trials::leap(name, dt),
        ["check"] => {
            SECTIONS[..COMPARISONS].iter().for_each(|(_, run, _)| run(&mut Bench::untimed()));
            println!("The outputs agree.");
        }
        _ if arguments.iter().all(known) => {
            let (mut bench, mut report) = (Bench::new(), String::new());
            for (name, run, rounds) in SECTIONS {
                if arguments.is_empty() || arguments.contains(&name) {
                    for _ in 1..rounds {
                        run(&mut bench);
                        bench.report();
                    }
                    run(&mut bench);
                    report += &bench.report();
                }
            }
            println!("{report}");
        }
        _ => {
            eprintln!("Give `check`, or any of {:?}.", SECTIONS.map(|(name, ..)| name));
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
