//! Sixteen bodies in 12.4 fixed point: gravity, walls and a damped bounce.

const GRAVITY: i16 = 3;
const FASTEST: i16 = 96;
const RIGHT: i16 = 240 * 16;
const FLOOR: i16 = 176 * 16;

#[repr(C)]
pub struct Body {
    x: i16,
    y: i16,
    vx: i16,
    vy: i16,
    alive: bool,
    bounces: u8,
}
pub type State = [Body; 16];

pub fn run(bodies: &mut State) {
    for body in bodies.iter_mut().filter(|body| body.alive) {
        body.vy = (body.vy + GRAVITY).min(FASTEST);
        body.x += body.vx;
        if !(0..RIGHT).contains(&body.x) {
            body.vx = -body.vx;
            body.x += body.vx;
        }
        body.y += body.vy;
        if body.y >= FLOOR {
            body.y = FLOOR;
            body.vy = (body.vy >> 2) - body.vy;
            body.bounces += 1;
        }
    }
}
