//! Where the manual's links lead in rustdoc.
//!
//! A page writes a link as `[text][page.md#anchor]`, and defines that label at its end. Rustdoc is given these other definitions
//! first, and the first one counts.

use std::collections::BTreeSet;
use std::path::Path;

/// The definitions for all the labels of the pages in `docs`. Rustdoc copies no files, so each of the `pictures` is written out.
pub fn definitions(docs: &Path, pictures: &[(String, String)]) -> std::io::Result<String> {
    let mut labels = BTreeSet::new();
    for entry in std::fs::read_dir(docs)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "md") {
            let page = std::fs::read_to_string(path)?;
            labels.extend(
                page.lines().filter_map(|line| {
                    Some(line.strip_prefix('[')?.split_once("]: ")?.0.to_owned())
                }),
            );
        }
    }
    let target = |label: &String| match pictures.iter().find(|(name, _)| name == label) {
        Some((_, svg)) => {
            format!("data:image/svg+xml,{}", String::from_iter(svg.trim().chars().map(escaped)))
        }
        None => {
            let (page, anchor) = label.split_once(".md").unwrap_or((label, ""));
            format!("../{}/index.html{anchor}", page.replace('-', "_"))
        }
    };
    Ok(labels.iter().map(|label| format!("[{label}]: {}\n", target(label))).collect())
}

fn escaped(letter: char) -> String {
    if " \"#%&()<>".contains(letter) {
        format!("%{:02X}", u32::from(letter))
    } else {
        letter.into()
    }
}
