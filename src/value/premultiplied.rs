//! A premultiplied colour that has overshot.

/// Dividing by an alpha that has overshot toward 0 would blow a colour up. So `colour`, whose last number is its alpha, goes no
/// further beyond the fainter of its `ends` than a tenth of the difference between their colours.
#[inline]
#[must_use]
pub fn tame_overshoot(colour: [f32; 4], ends: [[f32; 4]; 2]) -> [f32; 4] {
    if colour[3] >= ends[0][3] || colour[3] >= ends[1][3] { colour } else { tamed(colour, ends) }
}

#[cold]
fn tamed(colour: [f32; 4], [from, to]: [[f32; 4]; 2]) -> [f32; 4] {
    let (faint, strong) = if to[3] < from[3] { (to, from) } else { (from, to) };
    let alpha = colour[3];
    if faint[3] <= 0.0 || faint[3] == strong[3] {
        return colour;
    }
    let kept = alpha / (faint[3] + 10.0 * (faint[3] - alpha) * strong[3] / (strong[3] - faint[3]));
    core::array::from_fn(|part| {
        let on_end = alpha * (faint[part] / faint[3]);
        if part == 3 { alpha } else { on_end + (colour[part] - on_end) * kept }
    })
}
