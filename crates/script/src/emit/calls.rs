//! Calls of functions, of the machine's routines and of primitives.

use beamsmith_codegen::{Byte, Declaration, Number, Signature, ZERO};
use beamsmith_game_api::probe::Tag;
use beamsmith_kit::actor;
use beamsmith_z80::Label;

use super::body::{Body, Input};
use super::held::{Held, class_tag, tag_of, word};
use crate::builtin::{Builtin, Primitive};
use crate::host::Gives;
use crate::infer::{Site, StepFacts, Type};
use crate::scheduler::OWNER;
use crate::value::Value;

impl Body<'_, '_> {
    /// Returns its results, or the first few.
    pub fn call(
        &mut self,
        site: Site,
        function: &Input,
        arguments: &[Input],
        found: &StepFacts,
        counted: bool,
    ) -> Vec<Held> {
        let result = found.results.as_ref().and_then(|results| results.first());
        let given = match function.form.single {
            Some(Value::Closure(closure)) => return self.call_closure(closure, arguments, counted),
            Some(Value::Builtin(Builtin::Routine(routine))) => self.call_routine(routine, arguments),
            Some(Value::Builtin(Builtin::Primitive(primitive))) => {
                self.primitive(site, primitive, arguments, result)
            }
            Some(Value::Builtin(Builtin::Pure(_))) => None,
            _ => {
                self.expect(function, &[], "a call needs a function");
                None
            }
        };
        result.and_then(Type::single).map(|value| self.constant(&value)).or(given).into_iter().collect()
    }

    fn call_closure(&mut self, closure: usize, arguments: &[Input], counted: bool) -> Vec<Held> {
        let callee = self.shared.functions[&closure].clone();
        let mut bytes = Vec::new();
        for (position, form) in callee.parameters.iter().enumerate() {
            bytes.extend(match arguments.get(position) {
                Some(argument) => self.packed(argument, form),
                None => form.pack(Held::new(Tag::Nil, &[ZERO])),
            });
        }
        let bytes = self.builder.call(&self.shared.memory.unit, callee.id, &bytes);
        let results = self.unpack_all(&callee.results, &bytes).into_iter().zip(&callee.results);
        results.map(|(held, form)| if counted { held } else { self.settled(held, form) }).collect()
    }

    fn call_routine(&mut self, number: usize, arguments: &[Input]) -> Option<Held> {
        let routine = &self.shared.host.routines[number];
        let results = match &routine.gives {
            Gives::Byte(register) => vec![*register],
            Gives::Word(pair) => vec![pair.low(), pair.high()],
            Gives::Nothing | Gives::NoCarry => Vec::new(),
        };
        let unit = &mut self.shared.memory.unit;
        let id = *self.shared.routines.entry(number).or_insert_with(|| {
            let carry = routine.gives == Gives::NoCarry;
            let widths: Vec<usize> = routine.takes.iter().map(Vec::len).collect();
            let result_widths =
                Vec::from_iter(Some(results.len() + usize::from(carry)).filter(|&width| width > 0));
            let signature = Some(Signature { inputs: routine.takes.concat(), results, carry });
            unit.declare(Declaration {
                signature,
                contract: routine.contract,
                ..Declaration::new(routine.label, widths, result_widths)
            })
        });
        let mut bytes = Vec::new();
        for (position, registers) in routine.takes.iter().enumerate() {
            let number =
                arguments.get(position).and_then(|argument| self.number(argument, "this needs a number"));
            bytes.extend(&number.map_or([ZERO; 2], |number| number.word)[..registers.len()]);
        }
        let given = self.builder.call(&self.shared.memory.unit, id, &bytes);
        match routine.gives {
            Gives::Nothing => None,
            Gives::NoCarry => {
                Some(Held { tag: self.builder.add(&given, &[Byte::Constant(1)])[0], word: [ZERO; 2] })
            }
            _ => Some(Held::new(Tag::Number, &given)),
        }
    }

    /// An object's word: its actor's identity, whose high byte is never 0.
    pub fn object_word(&mut self, actor: &[Byte]) -> [Byte; 2] {
        let place = self.builder.element(actor, &word(actor::IDENTITY.into()), 1);
        let identity = self.builder.load(&place, 2, false);
        [identity[0], identity[1]]
    }

    fn address(&mut self, start: &Input, offset: &Input) -> Number {
        let start = match &start.form.single {
            Some(Value::Text(name)) => self.shared.memory.unit.external(Label::global(&**name)).address(),
            _ => self.word(start).to_vec(),
        };
        let offset = self.word(offset);
        self.builder.element(&start, &offset, 1)
    }

    fn primitive(
        &mut self,
        site: Site,
        primitive: Primitive,
        arguments: &[Input],
        result: Option<&Type>,
    ) -> Option<Held> {
        let width = if matches!(primitive, Primitive::PeekWord | Primitive::PokeWord) { 2 } else { 1 };
        match (primitive, arguments) {
            (Primitive::Print, _) => self.watch_print(arguments),
            (Primitive::Fail, _) => self.watch_failure(arguments),
            (Primitive::NewArray | Primitive::NewList, [room, ..]) => {
                return Some(self.new_array(site, result?, room, primitive == Primitive::NewList));
            }
            (Primitive::Sleep, [count]) => self.sleep(count),
            (Primitive::ObjectAt, [class, address @ ..]) => {
                let (tags, owner, class) = (self.form(result?).tags, self.word_at(OWNER), self.word(class));
                let actor = address.first().map_or(owner, |address| self.word(address).to_vec());
                let tag = if let [only] = tags[..] {
                    Byte::Constant(only)
                } else {
                    let twice = self.builder.add(&class[..1], &class[..1]);
                    self.builder.add(&twice, &[Byte::Constant(class_tag(0))])[0]
                };
                return Some(Held { tag, word: self.object_word(&actor) });
            }
            (Primitive::WordOf, [object]) => return Some(Held::new(Tag::Number, &self.word(object))),
            (Primitive::TableAt, [_, address]) => return Some(Held::new(Tag::Table, &self.word(address))),
            (Primitive::LastPiece, [_, text]) => return Some(self.held(text)),
            (Primitive::TextNumber, [text]) => {
                self.expect(text, &[Tag::Constant], "this shows strings and numbers");
                self.shared
                    .shown
                    .extend(text.ty.values.iter().filter(|value| tag_of(value) == Tag::Constant).cloned());
                return Some(Held::new(Tag::Number, &self.word(text)));
            }
            (Primitive::Address, [start, offset]) => {
                return Some(Held::new(Tag::Number, &self.address(start, offset)));
            }
            (Primitive::Peek | Primitive::PeekWord, [label, offset]) => {
                let address = self.address(label, offset);
                return Some(Held::new(Tag::Number, &self.builder.load(&address, width, false)));
            }
            (Primitive::Poke | Primitive::PokeWord, [label, offset, value]) => {
                let (address, value) =
                    (self.address(label, offset), self.number(value, "this needs a number")?);
                self.builder.store(&address, &value.word[..width]);
            }
            _ => {}
        }
        None
    }
}
