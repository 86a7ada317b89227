//! The time of a clean build of the library with its dependencies.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::bench::Bench;

pub fn run(bench: &mut Bench) {
    bench.table("A clean build, in seconds.", "Features | `dev` | `release`");
    for (label, flags) in [
        ("default", &[][..]),
        ("with `batch`", &["--features=batch"]),
        ("none", &["--no-default-features"]),
    ] {
        let [dev, release] = ["dev", "release"].map(|profile| clean_build(profile, flags));
        bench.row(format!("{label} | {dev:.1} | {release:.1}"));
    }
}

fn clean_build(profile: &str, flags: &[&str]) -> f64 {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let target = here.join(format!("target/clean-{}", std::process::id()));
    let start = Instant::now();
    let status = Command::new(env!("CARGO"))
        .current_dir(here.join("../.."))
        .env("CARGO_INCREMENTAL", "0")
        .args(["build", "--quiet", "--lib", "--profile", profile])
        .args(flags)
        .arg("--target-dir")
        .arg(&target)
        .status();
    let seconds = start.elapsed().as_secs_f64();
    assert!(status.is_ok_and(|status| status.success()), "the build failed");
    std::fs::remove_dir_all(target).expect("the build has made its folder");
    seconds
}
