//! The standard modules are compiled into the crate, so a new or changed one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=modules");
}
