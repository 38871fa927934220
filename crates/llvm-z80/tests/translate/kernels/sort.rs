//! An insertion sort of 24 sprites by their y.

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sprite {
    y: u8,
    number: u8,
}
pub type State = [Sprite; 24];

pub fn run(sprites: &mut State) {
    for next in 1..sprites.len() {
        let (sprite, mut at) = (sprites[next], next);
        while at > 0 && sprites[at - 1].y > sprite.y {
            sprites[at] = sprites[at - 1];
            at -= 1;
        }
        sprites[at] = sprite;
    }
}
