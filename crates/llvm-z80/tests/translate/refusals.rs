use proptest::prelude::*;
use proptest::sample::Index;

use crate::{SAMPLE, flat_map, runner, translate};

fn refusal(body: &str) -> String {
    translate(&format!("define i16 @culprit(ptr %x) {{\n{body}\nret i16 0\n}}"), &flat_map())
        .unwrap_err()
        .to_string()
}

#[test]
fn what_has_no_translation_is_an_error_that_names_the_function() {
    for (body, cause) in [
        ("%y = load float, ptr %x", "a float"),
        ("call void asm sideeffect \"nop\", \"\"()", "inline assembly"),
        ("%y = call i16 @culprit(ptr %x)", "recursive"),
        ("store ptr @outside, ptr %x", "address of `outside`"),
        ("%y = call i16 @llvm.sqrt.i16(i16 4)", "llvm.sqrt"),
        ("%y = atomicrmw add ptr %x, i16 1 seq_cst", "`atomicrmw`"),
        ("%y = alloca [20000 x i8]\ncall void @outside(ptr %y)", "20000 bytes of variables"),
    ] {
        let message = refusal(body);
        assert!(message.contains("`culprit`") && message.contains(cause), "{body}: {message}");
    }
    assert!(refusal("call void @outside(i64 1)").contains("`outside`: a call passes more than 7 bytes"));
}

#[test]
fn code_that_does_not_fit_is_named_with_its_size() {
    let mut map = flat_map();
    map.resident.truncate(1);
    map.resident[0].size = 2000;
    let message = translate(SAMPLE, &map).unwrap_err().to_string();
    assert!(message.starts_with("no room for `") && message.contains("bytes of code"), "{message}");
}

#[test]
fn damaged_ir_never_panics() {
    let functions: Vec<&str> =
        SAMPLE.split_inclusive("\n}\n").filter(|function| function.len() < 4000).collect();
    let damage = (any::<Index>(), any::<Index>(), any::<Index>(), any::<bool>());
    let outcome = runner(1500).run(&damage, |(function, place, other, by_lines)| {
        let text = function.get(&functions).replace("define internal", "define");
        let mut pieces: Vec<&str> =
            text.split_inclusive(if by_lines { &['\n'][..] } else { &[' ', '\n'] }).collect();
        let at = place.index(pieces.len());
        pieces[at] = pieces.get(other.index(pieces.len() * 5 / 4)).unwrap_or(&"");
        let _ = translate(&pieces.concat(), &flat_map());
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
