//! The committed pictures are those that the gallery example draws.

#[path = "../../examples/gallery/pages.rs"]
mod pages;
#[path = "../../examples/gallery/svg.rs"]
mod svg;

#[test]
fn the_pictures_are_not_stale() {
    let docs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let files = pages::files().unwrap();
    for (name, contents) in &files {
        let committed = std::fs::read_to_string(docs.join(name)).unwrap_or_default();
        assert!(committed == *contents, "docs/{name} is stale: run `cargo run --example gallery`");
    }
    assert_eq!(std::fs::read_dir(docs.join("curves")).unwrap().count(), files.len() - 1);
}

#[test]
fn a_caption_stays_text() {
    assert!(svg::picture("<b>&", |x| x, |_| 1.0).contains("<title>&lt;b>&amp;</title>"));
}
