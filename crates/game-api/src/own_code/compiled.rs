//! Own code that beamsmith compiles itself. It is linked by labels, and so needs no vectors.

use beamsmith_z80::prelude::*;

use super::{Hook, OwnCode, ROUTINES, Routine, hooks};
use crate::landmarks::SCRIPT_LEVEL;
use crate::{Home, Module, defines, needed};

/// Where compiled code goes when it cannot go on. The last picture stays on the screen.
pub const STOP: Label = Label::named("own_code_stop");

/// A count of waiting calls, and a jump.
const RECORD_BYTES: u16 = 4;

/// The label of the compiled function that handles one of the kit's hooks.
pub fn handler(hook: Label) -> Label {
    Label::global(format!("own_{}", hook.name()))
}

/// What compiled code can call.
pub struct Library {
    /// Each routine that does anything in this game, and the label to call for it.
    pub routines: Vec<(&'static Routine, Label)>,
    modules: Vec<Module>,
}

impl OwnCode {
    /// The routines that compiled code can call.
    pub fn library(&self) -> Library {
        let (mut stop, mut level, mut parts) = (Code::new(), Code::new(), Vec::new());
        let routines = ROUTINES.iter().filter(|routine| self.has(routine)).map(|routine| {
            let mut way = Code::new();
            let label = self.kit.map_or(routine.target, |_| hooks::noted(routine.target, &mut way));
            parts.push((Home::Game, way));
            (routine, label)
        });
        let routines = routines.collect();
        z80! { stop; label STOP; nop; note "a probe is not read at a halt, which counts as idle"; halt; jr STOP; }
        z80! { level; label SCRIPT_LEVEL; db 0; }
        parts.extend([
            (Home::Game, stop),
            (Home::Always, level),
            (Home::Always, self.readers()),
            (Home::Always, self.read_data()),
        ]);
        let modules = parts.into_iter().map(|(home, code)| Module::new("own code's glue", home, code));
        Library { routines, modules: modules.chain(self.data_modules()).collect() }
    }

    /// Adds to compiled code what it uses of `library`, and the ways in from the kit to each of [`Self::hooks`].
    pub fn link(&self, mut modules: Vec<Module>, library: Library) -> Vec<Module> {
        if let Some(kit) = self.kit {
            let start = Some(handler(kit.on_boot)).filter(|&start| defines(&modules, start));
            modules.push(Module::new("own code's hooks", Home::Origin, in_turn(start, &self.hooks)));
            modules.push(Module::new("own code's glue", Home::Always, kit.ways_in(&self.hooks)));
        }
        modules.extend(needed(&modules, library.modules));
        modules
    }
}

/// The jumps that a binary starts with. Compiled code cannot be entered while it is active, so a hook that comes
/// of a handler's own call waits until that handler has returned. No such hook has arguments.
fn in_turn(start: Option<Label>, hooks: &[Hook]) -> Code {
    let [take_turn, now, next, search, run, none, turns, records] =
        ["take_turn", "now", "next", "search", "run", "none", "turns", "records"].map(Label::local);
    let handlers = [start.unwrap_or(none)].into_iter().chain(hooks.iter().map(|hook| handler(hook.label)));
    let (mut code, mut ways, mut table) = (Code::new(), Code::new(), Code::new());
    for handler in handlers {
        let (way, record) = (ways.here("hook"), table.here("record"));
        z80! { code; jp way; }
        z80! { ways; ld HL, record; jr take_turn; }
        z80! { table; db 0; jp handler; }
    }
    z80! { code;
        append ways;
        comment "Takes a record in HL, and passes C and DE on.";
        label take_turn;
        ld A, [turns];
        inc A;
        ld [turns], A;
        dec A;
        jr Z, now;
        inc [HL]; note "another handler is active";
        ret;

        label next;
        ld HL, records - RECORD_BYTES;
        ld DE, RECORD_BYTES;
        xor A;
        label search;
        add HL, DE;
        cp [HL];
        jr Z, search;
        dec [HL];
        label now;
        call run;
        ld HL, turns;
        dec [HL];
        jr NZ, next;
        label none;
        ret;

        label run;
        inc HL;
        jp [HL];
        label turns; db 0; note "the handlers that are active or wait";
        label records;
        append table;
    }
    code
}
