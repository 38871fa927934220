//! Plain Lua against plain C. `--nocapture` prints the table of `docs/scripts.md`.

use crate::language::{run_as_recorded, test_file};

/// The T-states of one call of the same kernel in C, from the same state: SDCC 4.2 at its best flags for each.
const IN_C: [(&str, f64); 7] = [
    ("physics", 10_798.),
    ("boxes", 36_483.),
    ("tiles", 22_761.),
    ("flood", 143_798.),
    ("sort", 62_738.),
    ("states", 11_417.),
    ("sieve", 4_483_294.),
];

#[test]
fn plain_lua_takes_no_longer_than_plain_c() {
    let ratio = |(name, in_c): (&str, f64)| {
        let run = run_as_recorded(&test_file(&format!("kernels/{name}.lua")));
        let [(_, start), (end, finish), ..] = &run.printed[..] else { panic!("{name} is not timed") };
        let calls: f64 = end.strip_prefix("end\t").unwrap().parse().unwrap();
        let in_lua = (finish - start) as f64 / calls;
        println!(
            "| {name} | {in_lua:.0} | {in_c} | {:.2} | {} bytes with its data",
            in_lua / in_c,
            run.bytes
        );
        in_lua / in_c
    };
    let mean = IN_C.map(ratio).iter().product::<f64>().powf(1.0 / IN_C.len() as f64);
    println!("| geometric mean | | | {mean:.2} |");
    assert!(mean <= 1.0, "{mean}");
}
