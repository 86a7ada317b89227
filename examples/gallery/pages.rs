//! What the gallery holds.

use std::error::Error;
use std::path::Path;

use portamento::prelude::*;

use super::svg::picture;

const INTRODUCTION: &str = "# Gallery

The solid line is the curve, and the square runs from 0 to 1 both ways. The dashed line is its speed,
scaled to fit. Each caption is text that `str::parse` reads. `cargo run --example gallery` writes this
page and its pictures.
";

const FAMILIES: [&str; 10] =
    ["sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce"];

/// Each section's title, and the file name and text of each of its curves.
fn sections() -> Vec<(String, Vec<(String, String)>)> {
    let section = |title: &str, curves: &[(&str, &str)]| {
        (
            title.to_owned(),
            curves.iter().map(|&(file, text)| (file.to_owned(), text.to_owned())).collect(),
        )
    };
    let named = ["linear", "cosine", "acdc", "smoothstep", "smootherstep"].map(|name| (name, name));
    let mut sections = vec![
        section("Everyday curves", &named),
        section(
            "With parameters",
            &[
                ("cruise", "cruise(0.2, 0.4)"),
                ("power", "power(1.5)"),
                ("back", "back.in(3)"),
                ("elastic", "elastic.in(1, 0.5)"),
                ("damped", "damped(300, 12, 0)"),
            ],
        ),
        section(
            "CSS",
            &[
                ("css_ease", "ease"),
                ("css_ease_in", "ease-in"),
                ("css_ease_out", "ease-out"),
                ("css_ease_in_out", "ease-in-out"),
                ("cubic_bezier", "cubic-bezier(.2, 0, 0, 1)"),
                ("step_start", "step-start"),
                ("step_end", "step-end"),
                ("steps", "steps(4)"),
                ("linear_list", "linear(0, .8 25%, .6, 1)"),
            ],
        ),
    ];
    sections.push(section(
        "Motion's and GSAP's",
        &[("anticipate", "anticipate"), ("gsap_expo", "expo.in")],
    ));
    sections.extend(FAMILIES.map(|family| {
        let curve = |way: &str| {
            (format!("{family}_{}", way.replace('-', "_")), format!("ease-{way}-{family}"))
        };
        (format!("Penner's {family}"), ["in", "out", "in-out"].map(curve).to_vec())
    }));
    sections
}

/// A motion's first second.
fn motion_picture(title: &str, motion: AnyMotion<f64>, size: f64) -> String {
    let speed = |time: f64| {
        let mut motion = motion.clone();
        motion.seek(time);
        motion.velocity() / size
    };
    picture(title, |time| motion.sample(time) / size, speed)
}

/// Every generated file under `docs`, with its contents.
pub fn files(docs: &Path) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let mut page = INTRODUCTION.to_owned();
    let mut pictures = vec![
        (
            "log_follower".to_owned(),
            motion_picture("log follower", LogFollower::new(0.0, 30.0, 17.0).into(), 30.0),
        ),
        (
            "translation".to_owned(),
            motion_picture("translation", Translation::new(0.0, 1.0, 1.25).into(), 1.0),
        ),
    ];
    for (title, curves) in sections() {
        page += &format!("\n## {title}\n\n");
        for (file, text) in curves {
            let curve: Ease = text.parse()?;
            page += &format!("![{text}](curves/{file}.svg)\n");
            pictures.push((file, picture(&text, |x| curve.at(x), |x| curve.slope(x))));
        }
    }
    let mut files = Vec::from_iter(
        pictures.iter().map(|(file, svg)| (format!("curves/{file}.svg"), svg.clone())),
    );
    files.push(("gallery.md".into(), page));
    files.push(("drive.svg".into(), super::route::picture()?));
    files.push((
        "motions.svg".into(),
        side_by_side(&pictures, ["cosine", "acdc", "translation", "log_follower"]),
    ));
    files.push(("rustdoc/links.md".into(), super::links::definitions(docs, &files)?));
    Ok(files)
}

fn side_by_side(pictures: &[(String, String)], names: [&str; 4]) -> String {
    let chosen =
        names.into_iter().flat_map(|name| pictures.iter().filter(move |(file, _)| file == name));
    let placed = chosen
        .zip([0, 160, 320, 480])
        .map(|((_, svg), left)| format!("<g transform=\"translate({left})\">{}</g>", svg.trim()));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"640\" height=\"195\" role=\"img\">{}</svg>\n",
        String::from_iter(placed)
    )
}
