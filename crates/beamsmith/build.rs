//! The templates are compiled into the program, so a change to any of their files must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
