//! Reading a whole `.ll` file.

use std::collections::HashMap;

use super::tokens::{Token, Tokens};
use super::{Block, Function, Module, Static, Type};
use crate::error::{Fallible, TranslateError};

type NamedTypes = HashMap<String, Type>;

pub(crate) fn parse(text: &str) -> Result<Module, TranslateError> {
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
                let function = read_function(name, &mut tokens, &mut lines.by_ref().map(|(text, _)| text));
                module.functions.push(function.map_err(TranslateError::in_function(name))?);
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
    let value = if attributes.contains(&"external") { None } else { Some(tokens.typed()?) };
    let exported = is_exported(&attributes);
    let constant = attributes.contains(&"constant");
    Ok(Static { name: name.to_owned(), exported, constant, alignment: tokens.alignment()?, value, mentions })
}

fn read_function<'a>(
    name: &str,
    header: &mut Tokens<'_>,
    lines: &mut impl Iterator<Item = &'a str>,
) -> Fallible<Function> {
    let exported = is_exported(&header.attributes());
    let result = header.ty()?;
    header.take();
    header.expect('(')?;
    let parameters = header.list(')', |tokens| {
        let ty = tokens.ty()?;
        tokens.attributes();
        Ok((ty, tokens.local()?))
    })?;
    // An entry block without a label takes the first number that the parameters left.
    let numbered = parameters.iter().filter(|(_, name)| name.parse::<u32>().is_ok()).count();
    let mut mentions = Vec::new();
    let mut lines = lines.inspect(|line| {
        if line.contains('@') {
            mentions.extend(Tokens::new(line, header.named_types).globals());
        }
    });
    let blocks = read_blocks(&numbered.to_string(), &mut lines, header.named_types)?;
    Ok(Function { name: name.to_owned(), exported, parameters, result, blocks, mentions })
}

fn read_blocks<'a>(
    entry: &str,
    lines: &mut impl Iterator<Item = &'a str>,
    named_types: &NamedTypes,
) -> Fallible<Vec<Block>> {
    let mut blocks = Vec::new();
    while let Some(line) = lines.next() {
        let mut tokens = Tokens::new(line, named_types);
        match (tokens.take(), tokens.take()) {
            (Token::End, _) => {}
            (Token::Mark('}'), _) if !blocks.is_empty() => return Ok(blocks),
            (Token::Word(label) | Token::Text(label), Token::Mark(':')) => {
                blocks.push(Block { name: label.to_owned(), instructions: Vec::new() });
            }
            (first, _) => {
                let mut statement = line.to_owned();
                if first == Token::Word("switch") && !line.contains(']') {
                    statement.extend(lines.by_ref().take_while(|case| !case.contains(']')));
                    statement.push(']');
                }
                if blocks.is_empty() {
                    blocks.push(Block { name: entry.to_owned(), instructions: Vec::new() });
                }
                let last = blocks.len() - 1;
                blocks[last].instructions.push(Tokens::new(&statement, named_types).instruction()?);
            }
        }
    }
    Err("the text ends before the function does".to_owned())
}
