//! The committed pictures are those that the gallery example draws.

use crate::{pages, svg};

#[test]
fn the_pictures_are_not_stale() {
    let docs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let files = pages::files(&docs).unwrap();
    for (name, contents) in &files {
        let committed = std::fs::read_to_string(docs.join(name)).unwrap_or_default();
        assert!(committed == *contents, "docs/{name} is stale: run `cargo run --example gallery`");
    }
    assert_eq!(std::fs::read_dir(docs.join("curves")).unwrap().count(), files.len() - 4);
}

#[test]
fn a_caption_stays_text() {
    assert!(svg::picture("<b>&", |x| x, |_| 1.0).contains("<title>&lt;b>&amp;</title>"));
}

/// A label that is not defined shows as plain text, which no checker of links sees.
#[test]
fn each_page_defines_the_labels_of_its_links() {
    let docs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let mut count = 0;
    let files = std::fs::read_dir(docs).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "md")) {
        let page = std::fs::read_to_string(&file).unwrap();
        let labels = page.split("][").skip(1).map(|rest| rest.split(']').next().unwrap());
        for label in labels.filter(|label| label.contains(".md") || label.contains(".svg")) {
            assert!(
                page.contains(&format!("\n[{label}]: {label}\n")),
                "{label} in {}",
                file.display()
            );
            count += 1;
        }
    }
    assert!(count > 14);
}
