//! Puts functions and data where all that use them can see them.

use beamsmith_z80::module::Home;

use crate::Unit;
use crate::call_graph::CallGraph;
use crate::ir::Symbol;
use crate::modules::is_in_game_bank;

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

/// Gives all that is not exported the home of the exported functions that use it.
pub(super) fn follow_use(unit: &mut Unit, graph: &CallGraph) {
    let (mut functions, mut data) = (vec![None; unit.bodies.len()], vec![None; unit.data.len()]);
    for &number in &graph.callers_first {
        let declaration = &mut unit.declarations[number];
        let Some(body) = &unit.bodies[number] else { continue };
        if let (false, Some(home)) = (declaration.exported, functions[number]) {
            declaration.home = home;
        }
        graph.callees[number].iter().for_each(|&callee| share(&mut functions[callee], declaration.home));
        let mut waiting: Vec<Symbol> = body.symbols().collect();
        while let Some(symbol) = waiting.pop() {
            let Symbol::Data(index) = symbol else { continue };
            let (home, item) = (&mut data[usize::from(index)], &unit.data[usize::from(index)]);
            let before = *home;
            // A level's memory is written afresh, which a variable must not be.
            let is_renewed = matches!(declaration.home, Home::Level(_)) && !item.constant;
            share(home, if is_renewed { Home::Game } else { declaration.home });
            if *home != before {
                waiting.extend(item.bytes.iter().filter_map(|byte| byte.symbol()));
            }
        }
    }
    for (item, home) in unit.data.iter_mut().zip(data).filter(|(item, _)| !item.exported) {
        item.home = home.unwrap_or(item.home);
    }
}
