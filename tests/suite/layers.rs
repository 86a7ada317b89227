//! The layers of CONTRIBUTING.md.

use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 6] = [
    &["base"],
    &["value"],
    &["traits", "ease", "path"],
    &["motion", "compose"],
    &["many", "scene", "script", "ui", "text", "batch"],
    &["interop"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The lines of a file in `module` that reach a later layer, or go through the crate's root.
fn breaches<'a>(module: &str, text: &'a str) -> Vec<&'a str> {
    let own = layer(module).unwrap_or_else(|| panic!("`{module}` is in no layer"));
    let code =
        text.lines().map(str::trim).filter(|l| !l.starts_with("//") && !l.starts_with("#[doc"));
    // An exported macro expands in the user's crate, which sees only the root.
    let code = code.filter(|line| !line.starts_with("impl $crate::Composite"));
    let breach = |path: &str| {
        let first = path.split(|c: char| !c.is_alphanumeric()).next();
        first.and_then(layer).is_none_or(|used| used > own)
    };
    code.filter(|line| line.split("crate::").skip(1).any(breach)).collect()
}

#[test]
fn no_module_uses_a_later_layer_or_the_root() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files(&root).iter().filter(|file| file.parent() != Some(&root)) {
        let module = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let text = std::fs::read_to_string(file).unwrap();
        assert_eq!(breaches(module, &text), [""; 0], "in {}", file.display());
    }
}

#[test]
fn a_breach_is_seen() {
    let text = "use crate::base::x;\nuse crate::motion::x;\nuse crate::Tween;\nuse crate::{a, b};";
    assert_eq!(breaches("ease", text).len(), 3);
}
