//! Memory that every level has, and that each fills in its own way.

use std::collections::HashSet;

use beamsmith_z80::prelude::*;
use beamsmith_z80::{Item, LinkError, Program};

use crate::entry::LEVEL_DATA;
use crate::{Home, Module};

/// Where [`Overlay::play_code`] starts.
const LEVEL_CODE: Label = Label::named("level_code");

/// A part of the main program's memory that each level fills in its own way.
#[derive(Clone, Debug)]
pub struct Overlay {
    /// Its name in listings.
    pub name: &'static str,
    /// Its start.
    pub label: Label,
    /// What one level puts there.
    pub code: Code,
}

impl Overlay {
    /// The modules that have their home in a level.
    pub fn game_data(modules: &[Module], level: usize) -> Self {
        let mut code = Code::new();
        code.label(LEVEL_DATA);
        for module in modules.iter().filter(|module| module.home == Home::Level(level)) {
            z80! { code; align module.alignment; append &module.code; }
        }
        Self { name: "objects", label: LEVEL_DATA, code }
    }

    /// The modules that must be seen with a level's map.
    pub fn play_code(modules: &[Module], level: usize) -> Self {
        let mut code = Code::new();
        code.label(LEVEL_CODE);
        modules
            .iter()
            .filter(|module| module.home == Home::Play(level))
            .for_each(|module| code.append(&module.code));
        Self { name: "enemies' code", label: LEVEL_CODE, code }
    }

    /// Room for it in the main program. Unless it holds modules, its global labels are in their places.
    pub fn room(&self, size: usize) -> Code {
        let mut code = Code::new();
        code.label(self.label);
        if ![LEVEL_DATA, LEVEL_CODE].contains(&self.label) {
            let mut offset = 0;
            for item in &self.code.items {
                match *item {
                    Item::Label(label) if !label.is_local() && label != self.label => {
                        code.equ(label, self.label + offset);
                    }
                    _ => offset += item.size(),
                }
            }
        }
        code.reserve(size);
        code
    }
}

/// Links a level's sections and overlays against the main program, leaving out the overlays that it has no
/// room for.
pub fn link_level(
    main: &Program,
    mut sections: Vec<Section>,
    overlays: &[&Overlay],
) -> Result<Program, LinkError> {
    for overlay in overlays {
        if let Some(symbol) = main.symbol(overlay.label) {
            let bank = symbol.bank.expect("an overlay's label is an address");
            sections.push(Section::fixed(overlay.name, bank, symbol.address(), overlay.code.clone()));
        }
    }
    let all = Module::new(
        "",
        Home::Paged,
        sections.iter().flat_map(|section| section.code.items.clone()).collect(),
    );
    let mut known: HashSet<Label> = all.definitions().collect();
    for symbol in all.references().filter(|&label| known.insert(label)).filter_map(|label| main.symbol(label))
    {
        let mut code = Code::new();
        match symbol.bank {
            Some(_) => code.label(symbol.label),
            None => code.equ(symbol.label, symbol.value),
        }
        sections.push(Section::fixed(IMPORT, symbol.bank.unwrap_or_default(), symbol.address(), code));
    }
    link(sections)
}

/// The name of the empty sections that give a level the main program's labels.
const IMPORT: &str = "from the main program";
