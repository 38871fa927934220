//! Scripts are compiled, and run on a Z80 that we did not write.

mod generated;
mod kernels;
mod language;
mod machine;
mod manual;
mod mistakes;
