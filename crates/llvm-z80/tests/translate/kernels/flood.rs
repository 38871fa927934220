//! Breadth-first distances in a walled 16 x 16 maze. A wall is 255 and an unseen cell is 0.

#[repr(C)]
pub struct State {
    cells: [u8; 256],
    queue: [u8; 256],
    start: u8,
}

pub fn run(State { cells, queue, start }: &mut State) {
    let (mut head, mut tail) = (0_u8, 1_u8);
    queue[0] = *start;
    cells[usize::from(*start)] = 1;
    while head != tail {
        let cell = queue[usize::from(head)];
        head += 1;
        let distance = cells[usize::from(cell)] + 1;
        for step in [1, -1, 16, -16] {
            let next = cell.wrapping_add_signed(step);
            if cells[usize::from(next)] == 0 {
                cells[usize::from(next)] = distance;
                queue[usize::from(tail)] = next;
                tail += 1;
            }
        }
    }
}
