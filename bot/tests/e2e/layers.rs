//! The binary's source keeps to its layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A layer may use only those after it. Those in one group may not use each other.
const LAYERS: [&[&str]; 5] =
    [&["discord", "terminal", "web"], &["runtime"], &["app"], &["view"], &["service"]];

/// Each source file's path below `src/`, with its code up to its tests.
fn sources(folder: &Path) -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = BTreeMap::new();
    for entry in root.join(folder).read_dir().unwrap().flatten() {
        let path = folder.join(entry.file_name());
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if entry.path().is_dir() {
            found.extend(sources(&path));
        } else {
            let text = fs::read_to_string(entry.path()).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            found.insert(
                path,
                code.filter(|line| !line.trim_start().starts_with("//") && !line.starts_with("use hyper"))
                    .collect(),
            );
        }
    }
    found
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

#[test]
fn a_layer_uses_only_those_below_it_and_no_adapter_holds_the_service() {
    for (depth, layer) in
        LAYERS.iter().enumerate().flat_map(|(depth, group)| group.iter().map(move |layer| (depth, layer)))
    {
        for (path, code) in sources(Path::new(layer)) {
            for other in LAYERS[..=depth].concat().into_iter().filter(|other| other != layer) {
                assert!(!code.contains(&format!("crate::{other}")), "{path:?} uses {other}");
            }
            assert!(depth > 0 || words(&code).all(|word| word != "Service"), "{path:?} holds the service");
        }
    }
}

#[test]
fn the_files_of_a_folder_use_each_other_in_no_circle() {
    let all = sources(Path::new(""));
    let siblings_used = |path: &PathBuf| -> BTreeSet<PathBuf> {
        let folder = format!("crate::{}::", path.parent().unwrap().display()).replace('/', "::");
        let code = all[path].replace(&folder, "super::");
        let imports = code.split("use super::").skip(1).map(|rest| rest.split(';').next().unwrap());
        let names = imports
            .flat_map(|import| words(import).take(if import.starts_with('{') { usize::MAX } else { 1 }));
        names
            .map(|name| path.with_file_name(format!("{name}.rs")))
            .filter(|used| all.contains_key(used))
            .collect()
    };
    let mut left: BTreeMap<_, _> = all.keys().map(|path| (path.clone(), siblings_used(path))).collect();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 100);
    while let Some(lowest) = left.keys().find(|path| left[*path].iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&lowest.clone());
    }
    assert!(left.is_empty(), "some of these form a circle: {left:#?}");
}
