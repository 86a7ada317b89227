//! A picture of drives, with each path coloured by the speed there.

use portamento::prelude::*;
use portamento::{Drive, Error};

const TOP_SPEED: f64 = 100.0;
const PIECES: u32 = 120;

/// From blue at rest, through purple, to orange at the top speed.
fn colour(speed: f64) -> String {
    let scale = Keyframes::from_list([
        (0.0, [47_u8, 129, 247]),
        (0.5, [190, 70, 170]),
        (1.0, [245, 150, 20]),
    ]);
    let [red, green, blue] = scale.map_or([0; 3], |scale| scale.sample(speed / TOP_SPEED));
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn line([x0, y0]: [f64; 2], [x1, y1]: [f64; 2], speed: f64) -> String {
    format!("<path d=\"M{x0:.1} {y0:.1} {x1:.1} {y1:.1}\" stroke=\"{}\"/>", colour(speed))
}

fn label(x: f64, y: f64, text: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\">{text}</text>")
}

/// The same points as a polyline, rounded and smooth, and a scale of the colours.
pub fn picture() -> Result<String, Error> {
    let points = [[0.0, 130.0], [0.0, 20.0], [110.0, 20.0], [70.0, 90.0], [160.0, 130.0]];
    let paths = [
        ("polyline", Path::polyline(points)?),
        ("rounded", Path::rounded(points, 10.0)?),
        ("smooth", Path::smooth(points)?),
    ];
    let mut body = String::new();
    for ((name, path), left) in paths.into_iter().zip([25, 225, 425]) {
        let mut drive = Drive::new(path, Limits::new(TOP_SPEED, 200.0)?);
        body += &format!("<g transform=\"translate({left})\">");
        body += &label(80.0, 160.0, &format!("{name}: {:.2} s", drive.duration().get()));
        let dt = drive.duration() / f64::from(PIECES);
        for _ in 0..PIECES {
            let (from, speed) = (drive.value(), drive.speed());
            body += &line(from, drive.step(dt), speed.midpoint(drive.speed()));
        }
        body.extend(points.map(|[x, y]| format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"2\"/>")));
        body += "</g>";
    }
    body.extend(
        (0..25)
            .map(|part| 4.0 * f64::from(part))
            .map(|speed| line([255.0 + speed, 186.0], [259.0 + speed, 186.0], speed)),
    );
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"610\" height=\"200\" role=\"img\" fill=\"#808080\" \
         font-family=\"sans-serif\" font-size=\"13\" text-anchor=\"middle\" stroke-width=\"6\" stroke-linecap=\"round\">\
         <title>Three paths through the same points, coloured by speed</title>{body}{}{}</svg>\n",
        label(225.0, 190.0, "at rest"),
        label(398.0, 190.0, "top speed"),
    ))
}
