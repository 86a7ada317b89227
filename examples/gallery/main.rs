//! Draws every curve into `docs/curves`, and writes `docs/gallery.md`, the manual's other pictures, and its links for rustdoc.

use std::path::Path;

mod links;
mod pages;
mod route;
mod svg;
#[cfg(test)]
mod tests;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    for (name, contents) in pages::files(&docs)? {
        std::fs::write(docs.join(&name), contents)?;
        println!("docs/{name}");
    }
    Ok(())
}
