//! The assembler include, the C header and SDCC's start-up file that describe a game to its own code.

use std::collections::HashSet;

use beamsmith_z80::{Address, Label};

use self::Constant::{Measure, Number};
use super::routines::{JUMP_BYTES, ROUTINES, Returns, Routine, VECTOR_BYTES};
use super::{Hook, Numbers, ON_OBJECT};
use crate::entry::{ALL_LINES, GAME_ORIGIN, MIRRORED, NO_STILL, NO_TINT};
use crate::input::Control;
use crate::{Game, NO_TILE};

const NOTICE: &str = "Written by beamsmith build, which replaces it. The manual is docs/own-code.md.";

/// A name made of any words, and its value.
#[derive(Clone, Debug)]
pub enum Constant {
    /// What picks out one of the game's things. A binary is wrong once this changes.
    Number(String, u32),
    /// A size or a count, which may change with the art.
    Measure(String, u32),
}

/// One of the kit's variables.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    /// Its name.
    pub name: &'static str,
    /// Its size.
    pub bytes: usize,
    /// What it holds.
    pub meaning: &'static str,
}

/// What the headers say.
#[derive(Clone, Debug)]
pub struct Headers {
    vectors: Address,
    constants: Vec<(String, u32)>,
    /// The names of those that are only measures.
    measures: HashSet<String>,
    hooks: Vec<Hook>,
    variables: Vec<Variable>,
    /// The routines that are left out, so that calling one is an error.
    absent: Vec<Label>,
    /// Those that Lua calls.
    functions: Vec<String>,
    /// The fields of an object, if the code has any.
    fields: Vec<Variable>,
}

impl Headers {
    /// The name of the assembler's file.
    pub const INCLUDE: &str = "beamsmith.inc";

    /// Describes a game whose vectors are at `vectors`, with more constants than its own and the kit's parts.
    pub fn new(
        game: &Game,
        vectors: Address,
        more: Vec<Constant>,
        hooks: &[Hook],
        variables: Vec<Variable>,
    ) -> Self {
        let (columns, lines) = game.text_grid();
        let fixed = [
            ("origin", GAME_ORIGIN.into()),
            ("screen width", game.display.view.width),
            ("screen height", game.display.view.height),
            ("tile size", game.levels[0].map.tile_size),
            ("text columns", columns),
            ("text lines", lines),
            ("all lines", ALL_LINES.into()),
            ("still columns", game.display.still_grid().0),
            ("still lines", game.display.still_grid().1),
            ("no still", NO_STILL.into()),
            ("no tint", NO_TINT.into()),
            ("mirrored", MIRRORED.into()),
            ("no tile", NO_TILE.into()),
            ("levels", game.levels.len() as u32),
        ];
        let mut all: Vec<Constant> = fixed.map(|(name, value)| Measure(name.into(), value)).into();
        all.extend(Control::ALL.map(|control| Number(format!("input {control:?}"), control.mask().into())));
        all.extend(
            (0..).zip(&game.levels).map(|(number, level)| Number(format!("level {}", level.name), number)),
        );
        let stills = (0..).zip(&game.cards.stills);
        all.extend(stills.map(|(number, still)| Number(format!("still {}", still.name), number)));
        let tints = (0..).zip(&game.screen_effects.tints);
        all.extend(tints.map(|(number, tint)| Number(format!("tint {}", tint.name), number)));
        for (number, sprite) in (0..).zip(&game.sprites) {
            let (name, (width, height)) = (format!("sprite {}", sprite.name), sprite.size());
            let facts = [("frames", sprite.frames.len() as u32), ("width", width), ("height", height)];
            all.push(Number(name.clone(), number));
            all.extend(facts.map(|(fact, value)| Measure(format!("{name} {fact}"), value)));
        }
        all.extend(more);
        all.extend((1..).zip(hooks).map(|(jump, hook)| Number(format!("hook {}", hook.label.name()), jump)));

        let mut taken: HashSet<String> = ROUTINES.iter().map(|routine| identifier(routine.name)).collect();
        let (mut constants, mut measures) = (Vec::new(), HashSet::new());
        for constant @ (Number(words, value) | Measure(words, value)) in &all {
            let numbered = (2..).map(|count| identifier(&format!("{words} {count}")));
            let mut names = [identifier(words)].into_iter().chain(numbered);
            let name = names.find(|name| taken.insert(name.clone())).expect("the numbers never run out");
            measures.extend(matches!(constant, Measure(..)).then(|| name.clone()));
            constants.push((name, *value));
        }
        Self {
            vectors,
            constants,
            measures,
            hooks: hooks.into(),
            variables,
            absent: Vec::new(),
            functions: Vec::new(),
            fields: Vec::new(),
        }
    }

    /// The same without some routines, which the game does not carry.
    pub fn without(self, routines: &[Label]) -> Self {
        Self { absent: routines.into(), ..self }
    }

    /// The same for code that Lua calls, and whose objects have some fields.
    pub fn with(mut self, functions: &[String], fields: Vec<Variable>) -> Self {
        let jumps = functions.iter().zip(1 + self.hooks.len() as u32..);
        self.constants.extend(jumps.map(|(name, jump)| (identifier(&format!("function {name}")), jump)));
        Self { functions: functions.into(), fields, ..self }
    }

    /// The addresses and numbers that a binary made against them relies on.
    pub fn numbers(&self) -> Numbers {
        let mut numbers = Numbers::parse(&self.include().join("\n"));
        numbers.0.retain(|name, _| !self.measures.contains(name));
        numbers
    }

    /// Each file's name and text.
    pub fn files(&self) -> [(&'static str, String); 3] {
        let text = |lines: Vec<String>| lines.join("\n") + "\n";
        [
            (Self::INCLUDE, text(self.include())),
            ("beamsmith.h", text(self.header())),
            ("beamsmith-crt0.s", text(self.start_up())),
        ]
    }

    fn routines(&self) -> impl Iterator<Item = (&'static Routine, u16)> {
        let all = ROUTINES.iter().zip((self.vectors.0..).step_by(VECTOR_BYTES.into()));
        all.filter(|(routine, _)| !self.absent.contains(&routine.target))
    }

    fn include(&self) -> Vec<String> {
        let mut lines = vec![format!("; {NOTICE}"), "; A routine may change AF, BC, DE and HL.".into()];
        for (routine, address) in self.routines() {
            let name =
                |declaration: &'static str| declaration.rsplit([' ', '*']).next().unwrap_or(declaration);
            let register = |register| format!("{register:?}").to_uppercase();
            let mut facts: Vec<String> =
                routine.parameters.iter().map(|&(c, r)| format!("{} = {}", register(r), name(c))).collect();
            facts.extend(match routine.returns {
                Returns::Nothing => None,
                Returns::Byte => Some("gives A".into()),
                Returns::Word | Returns::Pointer => Some("gives HL".into()),
                Returns::Success => Some("sets carry if it fails".into()),
            });
            lines.extend([String::new(), format!("; {}", routine.summary)]);
            lines.extend((!facts.is_empty()).then(|| format!("; {}", facts.join(", "))));
            lines.push(format!("bs_{} equ ${address:04X}", routine.name));
        }
        lines.push(String::new());
        lines.extend(self.constants.iter().map(|(name, value)| format!("{name} equ {value}")));
        for (owner, variables) in [("KIT", &self.variables), ("OBJECT", &self.fields)] {
            let mut offset = 0;
            for Variable { name, bytes, meaning } in variables {
                lines.push(format!("BS_{owner}_{} equ {offset} ; {meaning}", name.to_uppercase()));
                offset += bytes;
            }
        }
        lines
    }

    fn header(&self) -> Vec<String> {
        let mut lines = vec![format!("/* {NOTICE} */\n#ifndef BEAMSMITH_H\n#define BEAMSMITH_H\n")];
        lines.push("/* Arguments are pushed from the right, and results come in HL. */".into());
        lines.push(
            "#ifdef __SCCZ80\n#define BS_C __z88dk_sdccdecl\n#else\n#define BS_C __sdcccall(0)\n#endif"
                .into(),
        );
        for (routine, address) in self.routines() {
            let parameters: Vec<&str> =
                routine.parameters.iter().map(|&(declaration, _)| declaration).collect();
            let parameters = c_parameters(&parameters);
            let result = match routine.returns {
                Returns::Nothing => "void",
                Returns::Byte | Returns::Success => "int",
                Returns::Word => "unsigned",
                Returns::Pointer => "void *",
            };
            let (name, address) = (routine.name, address + JUMP_BYTES);
            lines.push(format!("\n/* {} */", routine.summary));
            lines.push(format!("typedef {result} bs_{name}_type({parameters}) BS_C;"));
            lines.push(format!("#define bs_{name} ((bs_{name}_type *)0x{address:04X})"));
        }
        lines.push(String::new());
        lines.extend(self.constants.iter().map(|(name, value)| format!("#define {name} {value}")));
        lines.extend(c_struct("kit", "What bs_kit_variables() points to.", "unsigned", &self.variables));
        lines.extend(c_struct(
            "object",
            "What bs_spawn_object() and bs_next_object() point to.",
            "int",
            &self.fields,
        ));
        lines.extend(self.functions.iter().map(|name| match name.as_str() {
            ON_OBJECT => format!("void {name}(struct bs_object *object, int event) BS_C;"),
            _ => format!("int {name}(int a, int b, int c) BS_C;"),
        }));
        lines.extend(self.hooks.iter().map(|hook| {
            let parameters = c_parameters(&["int column", "int row", "int touch"][..hook.arguments]);
            format!("void {}({parameters}) BS_C;", hook.label.name())
        }));
        lines.push("\n#endif".into());
        lines
    }

    /// The jumps, and then what SDCC expects of a start-up file: its areas in order, and its variables set.
    fn start_up(&self) -> Vec<String> {
        let areas =
            "_CODE _HOME _INITIALIZER _GSINIT _GSFINAL _DATA _INITIALIZED _BSEG _BSS _HEAP _LAST".split(' ');
        let mut lines = vec![format!("; {NOTICE}"), "    .module crt0".into()];
        lines.extend(areas.map(|area| format!("    .area {area}")));
        lines.extend(["\n    .area _CODE".into(), "    jp start".into()]);
        let names =
            self.hooks.iter().map(|hook| hook.label.name()).chain(self.functions.iter().map(String::as_str));
        lines.extend(names.map(|name| format!("    .globl _{name}\n    jp _{name}")));
        lines.push(include_str!("crt0.s").trim_end().into());
        lines
    }
}

/// Nothing, if it has no members.
fn c_struct(name: &str, about: &str, word: &str, members: &[Variable]) -> Option<String> {
    let member = |Variable { name, bytes, meaning }: &Variable| match (name.to_lowercase(), bytes) {
        (name, 1) => format!("    unsigned char {name}; /* {meaning} */\n"),
        (name, 2) => format!("    {word} {name}; /* {meaning} */\n"),
        (name, _) => format!("    unsigned char {name}[{bytes}]; /* {meaning} */\n"),
    };
    let members: String = members.iter().map(member).collect();
    (!members.is_empty()).then(|| format!("\n/* {about} */\nstruct bs_{name} {{\n{members}}};\n"))
}

fn c_parameters(declarations: &[&str]) -> String {
    if declarations.is_empty() { "void".into() } else { declarations.join(", ") }
}

/// `BS_` and the words in capitals, with anything else spelt out, so that no name can become code.
fn identifier(words: &str) -> String {
    let spelt = words.chars().map(|character| match character {
        _ if character.is_ascii_alphanumeric() => character.to_ascii_uppercase().to_string(),
        _ if character.is_ascii() => "_".into(),
        _ => format!("U{:04X}", u32::from(character)),
    });
    format!("BS_{}", spelt.collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_name_becomes_one_identifier() {
        assert_eq!(super::identifier("sprite a*/ #b\nЯ"), "BS_SPRITE_A____B_U042F");
    }
}
