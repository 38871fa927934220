//! Puts the compiled functions together with the scheduler, the texts and the routines that they use.

use beamsmith_codegen::Paging;
use beamsmith_game_api::entry::{PAGE_BANK, PAGED_BANK};
use beamsmith_game_api::{Event, Home, Module, needed};
use beamsmith_kit::actor;
use beamsmith_kit::script::ActorVariables;
use beamsmith_z80::prelude::*;

use crate::emit::Emitted;
use crate::error::Refusable;
use crate::host::{Host, KitFacts};
use crate::load::{Loaded, Purpose};
use crate::scheduler::{ClassHandlers, EventHandler, Schedule, VARIABLES};
use crate::{Script, names, runtime, texts};

pub(crate) fn link(loaded: &Loaded, mut emitted: Emitted, host: &Host) -> Refusable<Script> {
    let mut jumps = Code::new();
    for (entry, handler) in loaded.entries.iter().zip(&emitted.entries) {
        if let Purpose::Label(label) = &entry.purpose {
            z80! { jumps; label Label::global(&**label); jp handler.code; }
        }
    }
    let (mut modules, mut library) = (std::mem::take(&mut emitted.modules), runtime::modules());
    modules.push(Module::new("script entries", Home::Game, jumps));
    if let Some(alphabet) = host.alphabet {
        for (_, text) in &mut emitted.texts {
            *text = loaded.program.world.wording.shown(text, &alphabet.phrases);
        }
        library.extend(
            texts::modules(&emitted.texts, alphabet)
                .map_err(|error| names::cannot_show(&error, &loaded.names))?,
        );
    }
    library.push(Paging { page: PAGE_BANK, paged: PAGED_BANK }.routine());
    let mut actor_variables = ActorVariables::default();
    if host.kit.is_none() {
        library.push(runtime::cut());
    }
    if let Some(kit) = &host.kit {
        let schedule = Schedule {
            hooks_of_code: host.hooks_of_code.clone(),
            ..schedule(loaded, &emitted, kit, &modules)?
        };
        let (hooks, parts) = schedule.modules();
        modules.push(hooks);
        library.extend(parts);
        // The scheduler's own byte comes first.
        let image = |variables: &Code| {
            Code::from_iter([beamsmith_z80::Item::Bytes(vec![0])].into_iter().chain(variables.items.clone()))
        };
        actor_variables = ActorVariables {
            bytes: schedule.record_bytes() - usize::from(actor::RECORD_BYTES),
            lasting: emitted.spawned.iter().map(|variables| 1 + variables.size()).max().unwrap_or(0),
            spawned: emitted.spawned.iter().map(image).collect(),
            handlers: (0..kit.levels)
                .map(|level| schedule.rows(|class| kit.class_levels[class].contains(&level)))
                .collect(),
            placed: emitted.placed.iter().map(|level| level.iter().map(image).collect()).collect(),
        };
    }
    modules.extend(needed(&modules, library));
    Ok(Script {
        modules,
        code_in_game_bank: emitted.code_in_game_bank,
        probes: emitted.probes,
        definitions: host.definitions(),
        actor_variables,
    })
}

fn schedule(loaded: &Loaded, emitted: &Emitted, kit: &KitFacts, modules: &[Module]) -> Refusable<Schedule> {
    let class = |variables: &Code| ClassHandlers { variables: variables.size(), ..ClassHandlers::default() };
    let draws = beamsmith_game_api::refers_to(modules, crate::scheduler::DRAWN);
    let mut schedule = Schedule {
        events: Vec::new(),
        hooks_of_code: Vec::new(),
        classes: emitted.spawned.iter().map(class).collect(),
        actors: kit.actors,
        most_drawn: if draws { kit.most_drawn.max(1) } else { 0 },
    };
    for (entry, &handler) in loaded.entries.iter().zip(&emitted.entries) {
        let bytes = match &entry.purpose {
            Purpose::Label(_) => 0,
            Purpose::Event(name) => {
                let number = schedule.events.len();
                schedule.events.extend(Event::named(name).map(|event| EventHandler {
                    event,
                    number,
                    handler,
                }));
                handler.owner_bytes()
            }
            &Purpose::Notice { class, notice } => {
                schedule.classes[class].handlers[notice] = Some(handler);
                schedule.classes[class].record_bytes()
            }
        };
        if bytes > u8::MAX.into() {
            let (needed, room) = (bytes - usize::from(VARIABLES), u8::MAX - VARIABLES);
            let problem = format!(
                "this needs {needed} bytes for its object's variables and the locals that it keeps while it waits, and there are {room}"
            );
            return entry.span.refuse(problem, "keep some of them at the top level");
        }
    }
    Ok(schedule)
}
