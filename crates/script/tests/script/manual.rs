//! The manual's reference is the library's own annotations. `REWRITE=1` brings it up to date.

use std::fs;

use crate::language::test_file;

#[test]
fn the_reference_is_up_to_date() {
    let path = test_file("../../../docs/script-reference.md");
    let page = fs::read_to_string(&path).unwrap();
    let fresh = page[..page.find("\n## ").unwrap_or(page.len())].to_owned() + &beamsmith_script::reference();
    if std::env::var_os("REWRITE").is_some() {
        return fs::write(path, fresh).unwrap();
    }
    assert!(page == fresh, "run `REWRITE=1 cargo test --workspace --test script manual`");
}
