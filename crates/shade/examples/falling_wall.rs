//! Shades a room, knocks a wall down, and draws again only the cells that depended on it.
//!
//!     cargo run -p beamsmith-shade --example falling_wall

use beamsmith_shade::{Canvas, Dim, Error, Light, Shadows};

const ROOM: [&str; 4] = ["########", "#..##...", "#.......", "#......."];
const SIZE: (u32, u32) = (8, 4);
const TILE: usize = 4;
const WIDTH: usize = SIZE.0 as usize * TILE;
const HEIGHT: usize = SIZE.1 as usize * TILE;

type Walls = [[bool; SIZE.0 as usize]; SIZE.1 as usize];
type Screen = [[[u8; 4]; WIDTH]; HEIGHT];

fn canvas(screen: &mut Screen) -> Result<Canvas<'_>, Error> {
    Canvas::new(screen.as_flattened_mut().as_flattened_mut(), WIDTH as u32, HEIGHT as u32, WIDTH * 4)
}

/// The game's own tile drawing.
fn draw_tile(screen: &mut Screen, walls: &Walls, x: usize, y: usize) {
    let grey = if walls[y][x] { 0 } else { 255 };
    for row in &mut screen[y * TILE..][..TILE] {
        row[x * TILE..][..TILE].fill([grey, grey, grey, 255]);
    }
}

fn draw_room(shadows: &Shadows, walls: &Walls) -> Result<Screen, Error> {
    let mut screen = [[[0; 4]; WIDTH]; HEIGHT];
    for (y, row) in walls.iter().enumerate() {
        (0..row.len()).for_each(|x| draw_tile(&mut screen, walls, x, y));
    }
    shadows.draw_view(&mut canvas(&mut screen)?, (0, 0), SIZE, |x, y| walls[y as usize][x as usize]);
    Ok(screen)
}

fn show(title: &str, screen: &Screen) {
    println!("{title}");
    for row in screen {
        println!("{}", row.map(|[red, ..]| ["##", "%%", "++", "..", "  "][usize::from(red) / 52]).concat());
    }
}

fn main() -> Result<(), Error> {
    let shadows =
        Shadows::new((TILE as u16, TILE as u16), 3, Dim { first: 0.7, last: 0.25 }, Light::TopLeft)?;
    let mut walls: Walls = ROOM.map(|row| std::array::from_fn(|x| row.as_bytes()[x] == b'#'));
    let mut screen = draw_room(&shadows, &walls)?;
    show("The room:", &screen);

    walls[1][4] = false;
    for (x, y) in shadows.light().dependents((4, 1), SIZE) {
        // Shadows multiply, so the tile is drawn afresh first.
        draw_tile(&mut screen, &walls, x as usize, y as usize);
        let mask = shadows.light().mask((x, y), SIZE, |x, y| walls[y as usize][x as usize]);
        shadows.draw_cell(&mut canvas(&mut screen)?, (x as i32 * TILE as i32, y as i32 * TILE as i32), mask);
    }
    show("A wall fell, and four cells were drawn again:", &screen);
    assert!(screen == draw_room(&shadows, &walls)?, "that is the same as drawing everything");
    Ok(())
}
