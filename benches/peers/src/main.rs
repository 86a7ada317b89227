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
mod curves;
mod pools;
mod scalars;
mod scaling;
mod threads;
mod trials;

use std::process::ExitCode;

use bench::Bench;

type Section = (&'static str, fn(&mut Bench));

/// The first [`COMPARISONS`] check that the outputs agree.
const SECTIONS: [Section; 7] = [
    ("curves", curves::run),
    ("scalars", scalars::run),
    ("pools", pools::run),
    ("threads", threads::run),
    ("scaling", scaling::run),
    ("trials", trials::run),
    ("builds", builds::run),
];
const COMPARISONS: usize = 4;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let known = |name: &&str| SECTIONS.iter().any(|section| section.0 == *name);
    match arguments[..] {
        [trials::LEAP, name, dt] => trials::leap(name, dt),
        ["check"] => {
            SECTIONS[..COMPARISONS].iter().for_each(|(_, run)| run(&mut Bench::untimed()));
            println!("The outputs agree.");
        }
        _ if arguments.iter().all(known) => {
            let mut bench = Bench::new();
            for (name, run) in SECTIONS {
                if arguments.is_empty() || arguments.contains(&name) {
                    run(&mut bench);
                }
            }
            println!("{}", bench.report());
        }
        _ => {
            eprintln!("Give `check`, or any of {:?}.", SECTIONS.map(|(name, _)| name));
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
