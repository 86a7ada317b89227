//! Plots any curve in the terminal: `cargo run --example plot -- 'cubic-bezier(.2, 0, 0, 1)'`.

use std::process::ExitCode;

use portamento::prelude::*;

#[path = "support/chart.rs"]
mod chart;

fn main() -> ExitCode {
    let text = std::env::args().skip(1).collect::<Vec<String>>().join(" ");
    let curve: Ease = match text.parse() {
        Ok(curve) => curve,
        Err(error) => {
            eprintln!(
                "error: {error}\nusage: cargo run --example plot -- 'cubic-bezier(.2, 0, 0, 1)'"
            );
            return ExitCode::FAILURE;
        }
    };
    let xs = || (0..=600).map(|i| f64::from(i) / 600.0);
    println!("{curve}\n");
    chart::print(&[xs().map(|x| curve.at(x)).collect()], "1");
    println!("its speed\n");
    chart::print(&[xs().map(|x| curve.slope(x)).collect()], "1");
    ExitCode::SUCCESS
}
