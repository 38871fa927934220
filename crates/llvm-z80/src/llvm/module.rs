//! Reading a whole `.ll` file.

use std::collections::HashMap;

use super::tokens::{Token, Tokens};
use super::{Block, Function, Instruction, Lines, Module, Operand, Operation, Shape, Static, Type, Typed};
use crate::error::{Fallible, TranslateError};

type NamedTypes = HashMap<String, Type>;

pub(crate) fn parse(text: &str, origins: &mut Lines<'_>) -> Result<Module, TranslateError> {
    let text = &with_ranges_in_place(text);
    let named_types = named_types(text);
    let mut module = Module::default();
    let mut lines = text.lines().zip(1..);
    while let Some((text, line)) = lines.next() {
        let mut tokens = Tokens::new(text, &named_types);
        let syntax = |problem| TranslateError::Syntax { line, problem };
        match tokens.take() {
            Token::Global(name) => module.statics.push(read_static(name, &mut tokens).map_err(syntax)?),
            Token::Word("define") => {
                let name = function_name(text).ok_or_else(|| syntax("a function has no name".to_owned()))?;
                let mut function = Function {
                    name: name.to_owned(),
                    line: origins.origin(text).line,
                    ..Function::default()
                };
                let heading = read_heading(&mut function, &mut tokens);
                read_body(&mut function, &mut lines.by_ref().map(|(text, _)| text), &named_types, origins)
                    .map_err(TranslateError::in_function(name))?;
                if let Err(problem) = heading {
                    let (name, origin) = Default::default();
                    let refusal = Instruction { name, operation: Operation::Unsupported(problem), origin };
                    function.blocks[0].instructions.push(refusal);
                }
                module.functions.push(function);
            }
            Token::Word("target") if text.contains("triple") && !text.contains("msp430") => {
                return Err(syntax("it was not compiled for msp430-none-elf".to_owned()));
            }
            Token::Word("target" | "declare" | "attributes" | "source_filename")
            | Token::Local(_)
            | Token::Mark('!')
            | Token::End => {}
            _ => return Err(syntax("this is not LLVM IR".to_owned())),
        }
    }
    Ok(module)
}

/// Puts each load's range in its own line, in place of the number of a line of metadata. Without `!noundef` the
/// load may be a guess that turns out wrong, and its range is dropped.
pub(crate) fn with_ranges_in_place(text: &str) -> String {
    let nodes: HashMap<&str, &str> =
        text.lines().filter_map(|line| line.strip_prefix('!')?.split_once(" = ")).collect();
    let in_place = |line: &str| {
        let (start, rest) = line.split_once(", !range !")?;
        let (number, rest) = rest.split_once(',')?;
        let (load, others) = start
            .split_once(", !")
            .map_or((start, String::new()), |(load, others)| (load, format!(", !{others}")));
        let range = nodes.get(number).filter(|_| rest.contains("!noundef"))?;
        Some(format!("{load}, !range {range}{others},{rest}"))
    };
    text.lines().map(|line| in_place(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
}

/// Types may name one another in any order, so they are read until no more can be.
fn named_types(text: &str) -> NamedTypes {
    let mut types = NamedTypes::new();
    let mut unread: Vec<&str> = text.lines().filter(|line| line.starts_with('%')).collect();
    loop {
        let before = unread.len();
        unread.retain(|line| {
            let mut tokens = Tokens::new(line, &types);
            let read = (|| Ok::<_, String>((tokens.local()?, tokens.expect('=')?, tokens.ty()?)))();
            read.map(|(name, (), ty)| types.insert(name, ty)).is_err()
        });
        if unread.len() == before {
            return types;
        }
    }
}

fn function_name(header: &str) -> Option<&str> {
    let name = &header[header.find('@')? + 1..];
    match name.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => name.split('(').next(),
    }
}

fn is_exported(attributes: &[&str]) -> bool {
    !attributes.iter().any(|word| matches!(*word, "internal" | "private"))
}

fn read_static(name: &str, tokens: &mut Tokens<'_>) -> Fallible<Static> {
    tokens.expect('=')?;
    let mentions = tokens.globals();
    let attributes = tokens.attributes();
    if attributes.contains(&"alias") {
        return Err(format!("`{name}` is an alias; compile with -Zmerge-functions=disabled"));
    }
    let unsupported = |problem| Typed {
        ty: Type::Void,
        operand: Operand::Expression(Box::new(Operation::Unsupported(problem))),
    };
    let value = (!attributes.contains(&"external")).then(|| tokens.typed().unwrap_or_else(unsupported));
    let exported = is_exported(&attributes);
    let constant = attributes.contains(&"constant");
    Ok(Static { name: name.to_owned(), exported, constant, alignment: tokens.alignment()?, value, mentions })
}

fn read_heading(function: &mut Function, heading: &mut Tokens<'_>) -> Fallible<()> {
    function.exported = is_exported(&heading.attributes());
    let result = heading.ty()?;
    heading.take();
    heading.expect('(')?;
    let parameters = heading.list(')', |tokens| {
        let (is_pointer, ty) = (tokens.is_pointer(), tokens.ty()?);
        tokens.attributes();
        Ok(((ty.clone(), is_pointer), (ty, tokens.local()?)))
    })?;
    let (parameters, named) = parameters.into_iter().unzip();
    (function.shape, function.parameters) = (Shape { parameters, result }, named);
    Ok(())
}

fn read_body<'a>(
    function: &mut Function,
    lines: &mut impl Iterator<Item = &'a str>,
    named_types: &NamedTypes,
    origins: &mut Lines<'_>,
) -> Fallible<()> {
    // An entry block without a label takes the first number that the parameters left.
    let entry = function.parameters.iter().filter(|(_, name)| name.parse::<u32>().is_ok()).count();
    let blocks = &mut function.blocks;
    while let Some(line) = lines.next() {
        let mut tokens = Tokens::new(line, named_types);
        match (tokens.take(), tokens.take()) {
            (Token::End | Token::Mark('#'), _) => {}
            (Token::Mark('}'), _) if !blocks.is_empty() => return Ok(()),
            (Token::Word(label) | Token::Text(label), Token::Mark(':')) => {
                blocks.push(Block { name: label.to_owned(), instructions: Vec::new() });
            }
            (first, _) => {
                let mut statement = line.to_owned();
                while first == Token::Word("switch") && !statement.contains(']') {
                    statement.push_str(lines.next().unwrap_or("]"));
                }
                if blocks.is_empty() {
                    blocks.push(Block { name: entry.to_string(), instructions: Vec::new() });
                }
                let mut tokens = Tokens::new(&statement, named_types);
                let names = if statement.contains('@') { tokens.globals() } else { Vec::new() };
                let instruction = tokens.instruction(origins.origin(&statement));
                function.addresses.extend(names.into_iter().skip(instruction.callee().into_iter().count()));
                let last = blocks.len() - 1;
                blocks[last].instructions.push(instruction);
            }
        }
    }
    Err("the text ends before the function does".to_owned())
}
