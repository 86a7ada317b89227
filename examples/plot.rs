//! Plots a curve or a scene file in the terminal:
//!
//! ```sh
//! cargo run --example plot -- 'cubic-bezier(.2, 0, 0, 1)'
//! cargo run --example plot -- examples/cutscene.ron
//! ```

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use portamento::prelude::*;

#[path = "support/chart.rs"]
mod chart;
#[cfg(all(feature = "alloc", feature = "serde"))]
#[path = "support/scene_chart.rs"]
mod scene_chart;

fn main() -> ExitCode {
    let text = std::env::args().skip(1).collect::<Vec<String>>().join(" ");
    let format = Path::new(&text).extension().map(|format| format.to_ascii_lowercase());
    let plotted = match format.as_ref().and_then(|format| format.to_str()) {
        Some(format @ ("ron" | "json" | "toml")) => scene(&text, format),
        _ => curve(&text),
    };
    plotted.unwrap_or_else(|error| {
        eprintln!("error: {error}\nusage: cargo run --example plot -- <a curve, or a .ron, .json or .toml file>");
        ExitCode::FAILURE
    })
}

fn curve(text: &str) -> Result<ExitCode, Box<dyn Error>> {
    let curve: Ease = text.parse()?;
    let xs = || (0..=600).map(|i| f64::from(i) / 600.0);
    println!("{curve}\n");
    chart::print(&[xs().map(|x| curve.at(x)).collect()], "1");
    println!("its speed\n");
    chart::print(&[xs().map(|x| curve.slope(x)).collect()], "1");
    Ok(ExitCode::SUCCESS)
}

#[cfg(all(feature = "alloc", feature = "serde"))]
fn scene(path: &str, format: &str) -> Result<ExitCode, Box<dyn Error>> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let text = text.trim_start_matches('\u{feff}');
    scene_chart::print(match format {
        "ron" => ron::from_str(text)?,
        "json" => serde_json::from_str(text)?,
        _ => toml::from_str(text)?,
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Files need a feature that is not on by default, which a designer should not have to know.
#[cfg(not(all(feature = "alloc", feature = "serde")))]
fn scene(path: &str, _: &str) -> Result<ExitCode, Box<dyn Error>> {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--manifest-path", env!("CARGO_MANIFEST_PATH")]);
    let status = cargo.args(["--features", "serde", "--example", "plot", "--", path]).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
