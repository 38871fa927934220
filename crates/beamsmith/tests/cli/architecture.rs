//! `docs/architecture.md` against the folders and their `Cargo.toml` files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn page() -> String {
    fs::read_to_string(format!("{ROOT}/docs/architecture.md")).unwrap()
}

/// Each folder of `crates`, and the others that its library or program depends on.
fn crates() -> BTreeMap<String, BTreeSet<String>> {
    let read = |entry: fs::DirEntry| {
        let manifest: toml::Table =
            fs::read_to_string(entry.path().join("Cargo.toml")).unwrap().parse().unwrap();
        let dependencies = manifest.get("dependencies").and_then(toml::Value::as_table);
        let names = dependencies.into_iter().flat_map(toml::Table::keys);
        let ours = names.filter_map(|name| name.strip_prefix("beamsmith-").map(String::from));
        (entry.file_name().into_string().unwrap(), ours.collect())
    };
    let entries = fs::read_dir(format!("{ROOT}/crates")).unwrap().map(Result::unwrap);
    entries.filter(|entry| entry.path().is_dir()).map(read).collect()
}

#[test]
fn the_diagram_has_every_crate_above_all_that_it_uses() {
    let page = page();
    let diagram = page.split("```").nth(1).unwrap();
    let mut lines = BTreeMap::new();
    for (number, line) in diagram.lines().enumerate() {
        for name in line.split('[').skip(1).filter_map(|rest| rest.split(']').next()) {
            assert!(lines.insert(name.to_owned(), number).is_none(), "{name} is in the diagram twice");
        }
    }
    let crates = crates();
    assert_eq!(Vec::from_iter(lines.keys()), Vec::from_iter(crates.keys()), "the diagram, and the folders");
    for (name, uses) in &crates {
        uses.iter()
            .for_each(|used| assert!(lines[name] < lines[used], "{name} uses {used}, which is not below it"));
    }
}

#[test]
fn the_table_says_what_each_crate_uses() {
    let page = page();
    let row = |line: &str| {
        let cells: Vec<&str> = line.strip_prefix("| `")?.split('|').map(str::trim).collect();
        Some((cells[0].trim_end_matches('`').to_owned(), cells[2].to_owned()))
    };
    let mut table: BTreeMap<String, String> = page.lines().filter_map(row).collect();
    for (name, uses) in crates() {
        assert_eq!(table.remove(&name), Some(Vec::from_iter(uses).join(", ")), "the row of {name}");
    }
    assert!(table.is_empty(), "there are no folders for {table:?}");
}

#[test]
fn building_runs_nothing_and_playing_generates_nothing() {
    fn reaches(crates: &BTreeMap<String, BTreeSet<String>>, from: &str, to: &str) -> bool {
        crates[from].iter().any(|used| used == to || reaches(crates, used, to))
    }
    let crates = crates();
    assert!(reaches(&crates, "verify", "tape") && !reaches(&crates, "project", "machine"));
    for generator in ["spectrum", "sprinter", "kit", "sound", "codegen"] {
        assert!(!reaches(&crates, "play", generator), "play uses {generator}");
    }
}
