//! One picture of a curve and its speed. Its colours are mid tones on no background, so that it
//! reads on light and dark pages. It is one line of text, so that it can stand in a doc comment.

type Point = (f64, f64);

const SAMPLES: u32 = 1200;
/// The picture's coordinates of the unit square, in tenths of a pixel.
const LEFT: f64 = 100.0;
const WIDTH: f64 = 1400.0;
const BOTTOM: f64 = 1350.0;
const HEIGHT: f64 = 950.0;

/// Draws `value` over `0..=1`, and `speed` scaled so that it fits.
pub fn picture(title: &str, value: impl Fn(f64) -> f64, speed: impl Fn(f64) -> f64) -> String {
    let xs = || (0..=SAMPLES).map(|i| f64::from(i) / f64::from(SAMPLES));
    // A vertical tangent has no top speed, and runs off the square instead.
    let endless = xs().any(|x| speed(x).is_infinite());
    let needed = xs().map(|x| speed(x).max(-3.0 * speed(x))).fold(2.0, f64::max);
    let top = if endless { 4.0 } else { needed };
    let speeds = path(xs().map(|x| (x, (speed(x) / top).min(1.2))));
    let values = path(xs().map(|x| (x, value(x))));
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"160\" height=\"195\" viewBox=\"0 0 1600 1950\" \
         role=\"img\" fill=\"none\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\
         <title>{title}</title>\
         <rect x=\"{LEFT}\" y=\"{}\" width=\"{WIDTH}\" height=\"{HEIGHT}\" stroke=\"#888\" stroke-opacity=\".5\" stroke-width=\"10\"/>\
         <path d=\"{speeds}\" stroke=\"#d9730d\" stroke-width=\"14\" stroke-dasharray=\"40 36\"/>\
         <path d=\"{values}\" stroke=\"#2f81f7\" stroke-width=\"24\"/>\
         <text x=\"800\" y=\"1880\" fill=\"#808080\" font-family=\"sans-serif\" font-size=\"115\" text-anchor=\"middle\">{title}</text>\
         </svg>\n",
        BOTTOM - HEIGHT
    )
}

fn path(points: impl Iterator<Item = Point>) -> String {
    let points: Vec<Point> = points.map(|(x, y)| (LEFT + WIDTH * x, BOTTOM - HEIGHT * y)).collect();
    let mut kept = vec![points[0]];
    thin(&points, &mut kept);
    let pairs: Vec<String> = kept.iter().map(|(x, y)| format!("{x:.0} {y:.0}")).collect();
    format!("M{}", pairs.join(" "))
}

/// Keeps, after the first, the points that are needed to stay within a fifth of a pixel.
fn thin(points: &[Point], kept: &mut Vec<Point>) {
    let ((x0, y0), (x1, y1)) = (points[0], points[points.len() - 1]);
    let off = |&(x, y): &Point| ((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)).abs();
    let chord = ((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)).sqrt();
    match (1..points.len() - 1).max_by(|&a, &b| off(&points[a]).total_cmp(&off(&points[b]))) {
        Some(worst) if off(&points[worst]) > 2.0 * chord => {
            thin(&points[..=worst], kept);
            thin(&points[worst..], kept);
        }
        _ => kept.push((x1, y1)),
    }
}
