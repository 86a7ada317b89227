//! Line charts for the terminal, in Braille dots.

pub const COLUMNS: usize = 64;
const ROWS: usize = 10;

/// Prints each of `lines`, a list of evenly spaced samples, on one pair of axes.
pub fn print(lines: &[Vec<f64>], right_label: &str) {
    let finite = || lines.iter().flatten().copied().filter(|y| y.is_finite());
    let (low, high) = (finite().fold(0.0, f64::min), finite().fold(0.0, f64::max));
    let high = if high > low { high } else { 1.0 };
    let mut cells = [[0_u8; COLUMNS]; ROWS];
    for line in lines {
        for (index, y) in line.iter().enumerate().filter(|(_, y)| y.is_finite()) {
            let across = index * (2 * COLUMNS - 1) / (line.len() - 1);
            let down = ((high - y) / (high - low) * (4 * ROWS - 1) as f64).round() as usize;
            let dots = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
            cells[down / 4][across / 2] |= dots[down % 4][across % 2];
        }
    }
    for (row, cells) in cells.iter().enumerate() {
        let label = match row {
            0 => format!("{high:.2}"),
            _ if row == ROWS - 1 => format!("{low:.2}"),
            _ => String::new(),
        };
        let dots: String =
            cells.iter().filter_map(|&dots| char::from_u32(0x2800 + u32::from(dots))).collect();
        println!("{label:>8} │{dots}");
    }
    println!(
        "{:>8} └{}\n{:>11}{right_label:>width$}\n",
        "",
        "─".repeat(COLUMNS),
        0,
        width = COLUMNS - 1
    );
}
