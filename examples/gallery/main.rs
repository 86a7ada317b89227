//! Draws every curve into `docs/curves`, and writes `docs/gallery.md`.

use std::path::Path;

mod pages;
mod svg;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    for (name, contents) in pages::files()? {
        std::fs::write(docs.join(&name), contents)?;
        println!("docs/{name}");
    }
    Ok(())
}
