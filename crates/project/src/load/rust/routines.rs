//! The interface's functions, from the table of routines and the kit's lists.

use beamsmith_game_api::own_code::{Register, Returns, Routine, handler};
use beamsmith_kit::{Event, actor, state};
use beamsmith_z80::Label;

use super::ROUTINE_PREFIX;

/// Parameters that are more than a number: the name, the type, and what makes it the routine's byte.
const TYPED: [(&str, &str, &str); 9] = [
    ("sprite", "Sprite", ""),
    ("tune", "Tune", ""),
    ("effect", "Effect", ""),
    ("still", "Option<Still>", ".map_or(u8::MAX, |still| still as u8)"),
    ("tint", "Option<Tint>", ".map_or(u8::MAX, |tint| tint as u8)"),
    ("ink", "Colour", ""),
    ("paper", "Colour", ""),
    ("colour", "Colour", ""),
    ("tile", "Option<u16>", ".unwrap_or(u16::MAX)"),
];

/// Routines whose result is more than a number: the name, the type, and what it is made from `result`.
const RESULTS: [(&str, &str, &str); 6] = [
    ("get_tile", "Option<u16>", "Some(result).filter(|&tile| tile != u16::MAX)"),
    ("read_input", "Controls", "Controls(result)"),
    ("second_input", "Controls", "Controls(result)"),
    ("shots_hit", "bool", "result != 0"),
    ("last_camera_x", "i16", "result as i16"),
    ("last_camera_y", "i16", "result as i16"),
];

const SIGNED_VARIABLES: [&str; 4] = ["hero_vx", "hero_vy", "hero_push_x", "hero_push_y"];
/// The kit jumps or reads by these, so a wrong value would crash it.
const FIXED_VARIABLES: [&str; 4] = ["hero_state", "game_state", "current_level", "hero_animation"];

/// The fields of an actor that can be read, and then those that can be set too.
const SEEN_FIELDS: [&str; 6] = ["X", "Y", "WIDTH", "HEIGHT", "BLOCKED_X", "BLOCKED_Y"];
const FREE_FIELDS: [&str; 7] = ["VX", "VY", "FACING", "HIDDEN", "SPEED", "RELOAD", "HEALTH"];

/// A parameter as the routine takes it.
struct Raw {
    name: &'static str,
    ty: &'static str,
    is_signed: bool,
}

fn raw_parameters(routine: &Routine) -> Vec<Raw> {
    let raw = |&(declaration, register): &(&'static str, Register)| {
        let ty = match register.bytes().len() {
            _ if declaration.contains('*') => "*mut u8",
            1 => "u8",
            _ => "u16",
        };
        let name = declaration.rsplit([' ', '*']).next().unwrap_or(declaration);
        Raw { name, ty, is_signed: declaration.starts_with("int ") }
    };
    routine.parameters.iter().map(raw).collect()
}

fn raw_result(routine: &Routine) -> &'static str {
    match routine.returns {
        Returns::Nothing => "()",
        Returns::Byte | Returns::Success => "u8",
        Returns::Word => "u16",
        Returns::Pointer => "*mut u8",
    }
}

fn listed<T>(items: impl IntoIterator<Item = T>, text: impl Fn(T) -> String) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(", ")
}

/// The module `raw`, which calls the routines on the Z80 and their stand-ins on the host.
pub fn raw(routines: &[&Routine]) -> String {
    let (mut declared, mut stand_ins) = (String::new(), String::new());
    for routine in routines {
        let (name, parameters, result) = (routine.name, raw_parameters(routine), raw_result(routine));
        let signature =
            format!("{name}({}) -> {result}", listed(&parameters, |raw| format!("{}: {}", raw.name, raw.ty)));
        declared +=
            &format!("        #[link_name = \"{ROUTINE_PREFIX}{name}\"]\n        pub fn {signature};\n");
        let arguments = listed(&parameters, |raw| format!("{} as isize", raw.name));
        let given = if routine.returns == Returns::Nothing { ";" } else { " as _" };
        stand_ins += &format!(
            "    #[cfg(not(target_arch = \"msp430\"))]\n    pub unsafe fn {signature} {{\n        crate::host::call({name:?}, &[{arguments}]){given}\n    }}\n"
        );
    }
    format!(
        "#[allow(dead_code, clippy::unused_unit)]\nmod raw {{\n    #[cfg(target_arch = \"msp430\")]\n    unsafe extern \"C\" {{\n{declared}    }}\n{stand_ins}}}\n"
    )
}

/// A safe function for a routine, unless it has one in `machine.rs`.
pub fn safe(routine: &Routine) -> Option<String> {
    let (name, parameters) = (routine.name, raw_parameters(routine));
    if name == "enter_level"
        || routine.returns == Returns::Pointer
        || parameters.iter().any(|raw| raw.ty.starts_with('*'))
    {
        return None;
    }
    let typed = |raw: &Raw| match TYPED.iter().find(|(name, ..)| *name == raw.name) {
        Some(&(_, ty, conversion)) => (ty, conversion),
        // Some routines read only the low bytes of a position.
        None if matches!(raw.name, "x" | "y") || raw.is_signed && raw.ty == "u16" => ("i16", ""),
        None if raw.name.starts_with("speed") => ("i8", ""),
        None => (raw.ty, ""),
    };
    let taken = listed(&parameters, |raw| format!("{}: {}", raw.name, typed(raw).0));
    let passed = listed(&parameters, |raw| format!("{}{} as _", raw.name, typed(raw).1));
    let (result, made) = match RESULTS.iter().find(|(other, ..)| *other == name) {
        Some(&(_, ty, made)) => (ty, made),
        None if routine.returns == Returns::Success => ("bool", "result == 0"),
        None => (raw_result(routine), "result"),
    };
    let summary = ["NO_TILE", "NO_STILL", "NO_TINT"]
        .iter()
        .fold(routine.summary.to_owned(), |text, none| text.replace(none, "`None`"));
    let call = format!("unsafe {{ crate::raw::{name}({passed}) }}");
    let (arrow, body) = match made {
        _ if routine.returns == Returns::Nothing => (String::new(), call),
        "result" => (format!(" -> {result}"), call),
        _ => (format!(" -> {result}"), format!("let result = {call};\n    {made}")),
    };
    Some(format!("/// {summary}\n#[inline]\npub fn {name}({taken}){arrow} {{\n    {body}\n}}\n"))
}

/// Functions that read and write the kit's variables, and those of its settings that can change in play.
pub fn kit_variables() -> String {
    let variables = state::VARIABLES.iter().map(|member| {
        (member, member.name.trim_start_matches("kit_").to_owned(), state::KIT_STATE, member.offset)
    });
    let tunable =
        beamsmith_kit_rules::Settings::MEMBERS.iter().filter(|member| state::TUNABLE.contains(&member.name));
    let settings =
        tunable.map(|member| (member, format!("usual_{}", member.name), state::setting(member.name), 0));
    let accessors = variables.chain(settings).map(|(member, name, label, offset)| {
        let sign = if SIGNED_VARIABLES.contains(&member.name) { 'i' } else { 'u' };
        let ty = if member.bytes > 2 { format!("[u8; {}]", member.bytes) } else { format!("{sign}{}", 8 * member.bytes) };
        let (about, place) = (format!("#[doc = {:?}]\n#[inline]", member.meaning), format!("address_of!({}).wrapping_add({offset}).cast::<{ty}>()", label.name()));
        let mut source = format!("{about}\npub fn {name}() -> {ty} {{\n    let place = {place};\n    unsafe {{ place.read_unaligned() }}\n}}\n");
        if !FIXED_VARIABLES.contains(&member.name) {
            source += &format!("\n{about}\npub fn set_{name}(value: {ty}) {{\n    let place = {place};\n    unsafe {{ place.write_unaligned(value) }}\n}}\n");
        }
        source
    });
    accessors.collect::<Vec<_>>().join("\n")
}

/// The type `Actor`, with its fields.
pub fn actors() -> String {
    let mut source = include_str!("../../../rust/actors.rs").to_owned();
    for (name, offset) in
        [("X", actor::X), ("Y", actor::Y), ("STRAYS", actor::STRAYS), ("IDENTITY", actor::IDENTITY)]
    {
        source += &format!("const {name}: usize = {offset};\n");
    }
    source += "\nimpl Actor {\n";
    for field in actor::FIELDS
        .iter()
        .filter(|field| SEEN_FIELDS.contains(&field.name) || FREE_FIELDS.contains(&field.name))
    {
        let (name, offset, ty) =
            (field.name.to_lowercase(), field.offset, if field.bytes == 1 { "u8" } else { "i16" });
        let about = format!("    #[doc = {:?}]\n    #[inline]\n", field.meaning);
        source +=
            &format!("{about}    pub fn {name}(self) -> {ty} {{\n        self.read({offset})\n    }}\n");
        if FREE_FIELDS.contains(&field.name) {
            source += &format!(
                "{about}    pub fn set_{name}(self, value: {ty}) {{\n        self.write({offset}, value)\n    }}\n"
            );
        }
    }
    source + "}\n"
}

/// The trait of the kit's events, and the macro that names the game's own state.
pub fn hooks() -> String {
    let (mut methods, mut entries) = (String::new(), String::new());
    for &event in Event::ALL {
        let (hook, names) = (event.hook(), &["column", "row", "touch"][..event.arguments()]);
        let (taken, passed) = (listed(names, |name| format!("{name}: u8")), names.join(", "));
        let receiver = if names.is_empty() { "&mut self" } else { "&mut self, " };
        methods += &format!(
            "    /// Handles the kit's event `{}`.\n    fn {hook}({receiver}{taken}) {{}}\n",
            event.name()
        );
        entries += &format!(
            "            #[cfg_attr(target_arch = \"msp430\", unsafe(export_name = {:?}))]\n            extern \"C\" fn {hook}({taken}) {{\n                \
             $crate::Hooks::{hook}(unsafe {{ &mut *&raw mut STATE }}, {passed})\n            }}\n",
            handler(Label::named(hook)).name()
        );
    }
    format!(
        "/// What a game does at the kit's events. One that it leaves out costs nothing.\n#[allow(unused_variables)]\npub trait Hooks {{\n{methods}}}\n\n\
         /// Names the type that has the game's [`Hooks`], and its first value, as in `hooks!(Game = Game::new())`.\n\
         #[macro_export]\nmacro_rules! hooks {{\n    ($game:ty = $start:expr) => {{\n        #[allow(dead_code)]\n        const _: () = {{\n            \
         // No hook starts until the last has returned, so the state is never borrowed twice.\n            \
         static mut STATE: $game = $start;\n{entries}        }};\n    }};\n}}\n"
    )
}
