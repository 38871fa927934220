//! Puts functions and data where all that use them can see them.

use beamsmith_z80::module::Home;

use crate::call_graph::CallGraph;
use crate::ir::Symbol;
use crate::modules::is_in_game_bank;
use crate::{Data, Unit};

/// Moves `home` to where code in `user` sees it too.
fn share(home: &mut Option<Home>, user: Home) {
    *home = Some(match (*home, user) {
        (_, Home::Vectors) => Home::Always,
        (_, Home::Paged) => return share(home, Home::Game),
        (None, Home::Origin) => Home::Game,
        (None, _) => user,
        (Some(home), _) if home == user => home,
        (Some(home), _) if is_in_game_bank(home) && is_in_game_bank(user) => Home::Game,
        _ => Home::Always,
    });
}

/// Gives all that is not exported the home of the exported functions that use it. Exported data in a level
/// moves too, if other code uses it.
pub(super) fn follow_use(unit: &mut Unit, graph: &CallGraph) {
    let (mut functions, mut data) = (vec![None; unit.bodies.len()], vec![None; unit.data.len()]);
    let exported = unit.data.iter().zip(0..).filter(|(item, _)| item.exported);
    let mut users: Vec<(Symbol, Home)> =
        exported.map(|(item, index)| (Symbol::Data(index), item.home)).collect();
    for &number in &graph.callers_first {
        let declaration = &mut unit.declarations[number];
        let Some(body) = &unit.bodies[number] else { continue };
        if let (false, Some(home)) = (declaration.exported, functions[number]) {
            declaration.home = home;
        }
        graph.callees[number].iter().for_each(|&callee| share(&mut functions[callee], declaration.home));
        users.extend(body.symbols().map(|symbol| (symbol, declaration.home)));
    }
    while let Some((symbol, user)) = users.pop() {
        let Symbol::Data(index) = symbol else { continue };
        let (home, item) = (&mut data[usize::from(index)], &unit.data[usize::from(index)]);
        let before = *home;
        // A level's memory is written afresh, which a variable must not be.
        share(home, if matches!(user, Home::Level(_)) && !item.constant { Home::Game } else { user });
        if let Some(home) = home.filter(|_| *home != before) {
            users.extend(item.bytes.iter().filter_map(|byte| Some((byte.symbol()?, home))));
        }
    }
    let can_move = |item: &Data| !item.exported || matches!(item.home, Home::Level(_));
    for (item, home) in unit.data.iter_mut().zip(data).filter(|(item, _)| can_move(item)) {
        item.home = home.unwrap_or(item.home);
    }
}
