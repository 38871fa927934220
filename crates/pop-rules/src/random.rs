//! The random generator, and the draws that play and the story share.

/// How many pictures a torch's flame has.
pub const FLAMES: u8 = 9;

/// The letter of each question of the quiz. No two that are picked may share one.
const QUIZ_LETTERS: &[u8; 40] = b"AABBCCDDEFFGHHIIJJKLLMMNOOPPRRSSTTUUVYWY";
const QUIZ_QUESTIONS: u8 = 14;

/// The next number, from 0 to 65535.
#[inline]
pub fn draw(state: &mut u32) -> u16 {
    *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
    (*state >> 16) as u16
}

/// The flame that follows `flame`, given a fresh random number.
#[inline]
pub fn next_flame(flame: u8, drawn: u16) -> u8 {
    match drawn as u8 {
        other if other < FLAMES && other != flame => other,
        _ if flame < FLAMES - 1 => flame + 1,
        _ => 0,
    }
}

/// Makes the draws with which the original picks the quiz's questions, even when it will not ask them.
#[inline(never)]
pub fn pick_quiz(state: &mut u32) {
    let (mut is_taken, mut picked) = ([false; 32], 0);
    draw(state);
    while picked < QUIZ_QUESTIONS {
        let letter = QUIZ_LETTERS[usize::from(draw(state) % 40)];
        picked += u8::from(!core::mem::replace(&mut is_taken[usize::from(letter % 32)], true));
    }
}
