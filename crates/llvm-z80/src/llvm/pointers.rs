//! Turning calls through pointers into plain calls.
//!
//! A function's address becomes a small number, and a call through one becomes a switch over the functions that it
//! could be. Values have fixed addresses, so a function that such a call could enter again is copied, once for
//! each depth.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Block, Function, Instruction, Module, Operand, Operation, Origin, Shape, Type, Typed};

/// How many calls through pointers can be active among functions that call one another.
const DEEPEST: usize = 3;
const TOO_DEEP: &str = "calls through pointers lead back to one another too deeply";

/// The functions that one call could reach.
type Choices = BTreeSet<String>;

impl Module {
    /// Leaves no call through a pointer, and gives each function whose address is taken its number.
    pub fn call_by_numbers(&mut self) {
        let is_through_pointer =
            |instruction: &Instruction| matches!(instruction.operation, Operation::CallPointer { .. });
        self.numbers = self.addressed().into_iter().zip(1..).collect();
        if !self.functions.iter().flat_map(Function::instructions).any(is_through_pointer) {
            return;
        }
        let choosers = self.add_choosers();
        self.copy_cycles(&choosers);
    }

    fn addressed(&self) -> BTreeSet<String> {
        let in_statics = self.statics.iter().flat_map(|item| &item.mentions);
        let in_code = self.functions.iter().flat_map(|function| &function.addresses);
        let is_function = |name: &&String| self.functions.iter().any(|function| function.name == **name);
        in_statics.chain(in_code).filter(is_function).cloned().collect()
    }

    /// The functions of the right shape that a call could reach, narrowed by where its pointer was read from.
    fn choices(&self, caller: &Function, pointer: &Typed, shape: &Shape) -> Choices {
        let maker = |value: &Typed| match &value.operand {
            Operand::Local(name) => {
                caller.instructions().find(|made| made.name == *name).map(|made| &made.operation)
            }
            _ => None,
        };
        let mut held: Option<BTreeSet<&String>> = None;
        if let Some(Operation::Load { pointer: place, is_of_vtable, .. }) = maker(pointer) {
            let mut base = place;
            while let Some(Operation::Element { pointer, .. }) = maker(base) {
                base = pointer;
            }
            let constants = || self.statics.iter().filter(|item| item.constant && item.value.is_some());
            if let Operand::Global(table) = &base.operand {
                held =
                    constants().find(|item| item.name == *table).map(|item| item.mentions.iter().collect());
            } else if let (true, Some(Operation::Element { ty: Type::Integer(8), indices, .. })) =
                (is_of_vtable, maker(place))
                && let [Typed { operand: Operand::Integer(offset), .. }] = indices[..]
            {
                held = Some(
                    constants().filter_map(|item| global_at(item.value.as_ref()?, offset as usize)).collect(),
                );
            }
        }
        let fits = |function: &&Function| {
            function.shape == *shape
                && self.numbers.contains_key(&function.name)
                && held.as_ref().is_none_or(|held| held.contains(&function.name))
        };
        self.functions.iter().filter(fits).map(|function| function.name.clone()).collect()
    }

    /// Has each call go to a function that takes the number first, and chooses. Returns the names of those.
    fn add_choosers(&mut self) -> BTreeSet<String> {
        let mut choosers: BTreeMap<(Choices, String), Function> = BTreeMap::new();
        for index in 0..self.functions.len() {
            let mut blocks = self.functions[index].blocks.clone();
            for Instruction { operation, .. } in blocks.iter_mut().flat_map(|block| &mut block.instructions) {
                let Operation::CallPointer { pointer, shape, arguments } = operation else { continue };
                let key = (self.choices(&self.functions[index], pointer, shape), format!("{shape:?}"));
                let name = format!("call by number.{}", choosers.len());
                let chooser =
                    choosers.entry(key).or_insert_with_key(|(choices, _)| self.chooser(name, shape, choices));
                let arguments = [std::slice::from_ref(pointer), arguments].concat();
                *operation =
                    Operation::Call { result: shape.result.clone(), callee: chooser.name.clone(), arguments };
            }
            self.functions[index].blocks = blocks;
        }
        let names = choosers.values().map(|chooser| chooser.name.clone()).collect();
        self.functions.extend(choosers.into_values());
        names
    }

    fn chooser(&self, name: String, shape: &Shape, choices: &Choices) -> Function {
        let local = |ty: &Type, name: &str| Typed { ty: ty.clone(), operand: Operand::Local(name.into()) };
        let named =
            |name: &str, operation| Instruction { name: name.into(), operation, origin: Origin::default() };
        let passed: Vec<(Type, String)> = shape
            .parameters
            .iter()
            .zip(0..)
            .map(|((ty, _), number)| (ty.clone(), format!("p{number}")))
            .collect();
        let narrow = if self.numbers.len() < 256 { Type::Integer(8) } else { Type::POINTER };
        let cases = choices.iter().map(|choice| (self.numbers[choice].into(), choice.clone())).collect();
        let choose = vec![
            named(
                "number",
                Operation::Cast(super::Cast::Resize, local(&Type::POINTER, "pointer"), narrow.clone()),
            ),
            named(
                "",
                Operation::Switch { value: local(&narrow, "number"), default: "no other".into(), cases },
            ),
        ];
        let mut blocks = vec![
            Block { name: "the choice".into(), instructions: choose },
            Block { name: "no other".into(), instructions: vec![named("", Operation::Unreachable)] },
        ];
        blocks.extend(choices.iter().map(|choice| {
            let (result, arguments) =
                (shape.result.clone(), passed.iter().map(|(ty, name)| local(ty, name)).collect());
            let value = (result != Type::Void).then(|| local(&result, choice));
            let call = named(choice, Operation::Call { result, callee: choice.clone(), arguments });
            Block { name: choice.clone(), instructions: vec![call, named("", Operation::Return(value))] }
        }));
        let parameters = [vec![(Type::POINTER, "pointer".into())], passed].concat();
        Function { name, parameters, shape: shape.clone(), blocks, ..Function::default() }
    }

    /// Copies each set of functions that call one another by way of a chooser. A chooser leads on to the next copy.
    fn copy_cycles(&mut self, choosers: &BTreeSet<String>) {
        let mut copied: BTreeSet<String> = BTreeSet::new();
        for chooser in choosers {
            let cycle = if copied.contains(chooser) { continue } else { self.cycle_of(chooser) };
            let deepest = cycle.iter().filter(|name| self.numbers.contains_key(*name)).count().min(DEEPEST);
            let at_depth = |name: &str, depth| {
                if depth == 0 { name.to_owned() } else { format!("{name}.again.{depth}") }
            };
            let originals: Vec<Function> =
                self.functions.extract_if(.., |function| cycle.contains(&function.name)).collect();
            for (depth, original) in
                (0..=deepest).flat_map(|depth| originals.iter().map(move |original| (depth, original)))
            {
                let mut copy = Function { name: at_depth(&original.name, depth), ..original.clone() };
                copy.exported &= depth == 0;
                let next = depth + usize::from(choosers.contains(&original.name));
                for block in &mut copy.blocks {
                    let mut is_too_deep = false;
                    for callee in block
                        .instructions
                        .iter_mut()
                        .filter_map(Instruction::callee_mut)
                        .filter(|callee| cycle.contains(*callee))
                    {
                        (*callee, is_too_deep) = (at_depth(callee, next), next > deepest);
                    }
                    if is_too_deep {
                        let origin = Origin { line: 0, cause: Some(TOO_DEEP) };
                        let trap = Operation::Call {
                            result: Type::Void,
                            callee: "llvm.trap".into(),
                            arguments: Vec::new(),
                        };
                        block.instructions = [trap, Operation::Unreachable]
                            .map(|operation| Instruction { name: String::new(), operation, origin })
                            .into();
                    }
                }
                self.functions.push(copy);
            }
            copied.extend(cycle);
        }
    }

    /// The functions that both lead to one and are led to by it, if that is on a cycle.
    fn cycle_of(&self, name: &str) -> BTreeSet<String> {
        let (mut callees, mut callers) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for function in &self.functions {
            for callee in function.callees() {
                callees.entry(function.name.as_str()).or_default().push(callee);
                callers.entry(callee).or_default().push(function.name.as_str());
            }
        }
        let reached = |edges: &HashMap<&str, Vec<&str>>| {
            let (mut reached, mut waiting) = (BTreeSet::new(), vec![name]);
            while let Some(next) = waiting.pop() {
                let new = edges
                    .get(next)
                    .into_iter()
                    .flatten()
                    .filter(|other| reached.insert((**other).to_owned()));
                waiting.extend(new);
            }
            reached
        };
        &reached(&callees) & &reached(&callers)
    }
}

/// The name whose address a constant holds at an offset.
fn global_at(value: &Typed, offset: usize) -> Option<&String> {
    match &value.operand {
        Operand::Global(name) if offset == 0 => Some(name),
        Operand::Aggregate(members) => {
            let index = (0..members.len()).rev().find(|&index| value.ty.offset_of(index) <= offset)?;
            global_at(&members[index], offset - value.ty.offset_of(index))
        }
        _ => None,
    }
}
