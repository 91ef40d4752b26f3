//! The layers of this crate use each other in one direction only.

use std::fs;
use std::path::{Path, PathBuf};

/// Top first, each with the libraries that no layer below it may use.
const LAYERS: [(&str, &[&str]); 4] = [
    (
        "http",
        &[
            "axum",
            "axum_extra",
            "hyper",
            "hyper_util",
            "tower",
            "utoipa",
            "utoipa_axum",
        ],
    ),
    ("services", &[]),
    ("store", &["sqlx", "tokio"]),
    ("domain", &[]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The first of these modules or libraries that a path in the file goes through.
fn first_use<'a>(file: &Path, names: &[&'a str]) -> Option<&'a str> {
    let text = fs::read_to_string(file).unwrap();
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut segments = text
        .split_inclusive("::")
        .filter_map(|part| part.strip_suffix("::")?.rsplit(|c| !is_in_name(c)).next());
    segments.find_map(|segment| names.iter().copied().find(|&name| name == segment))
}

#[test]
fn no_layer_uses_one_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut above = Vec::new();
    for (layer, libraries) in LAYERS {
        for file in sources(&root.join(layer)) {
            assert_eq!(first_use(&file, &above), None, "{}", file.display());
            if matches!(layer, "http" | "services") {
                assert_eq!(first_use(&file, &["sqlx"]), None, "{}", file.display());
            }
        }
        above.push(layer);
        above.extend(libraries);
    }
}
