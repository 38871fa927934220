//! Reading types and operands.

use super::tokens::{Token, Tokens};
use super::{Operand, Type, Typed};
use crate::error::Fallible;

/// Far beyond what a compiler writes, and far short of the stack's end.
const DEEPEST_NESTING: usize = 32;
const WIDEST_INTEGER: usize = 128;
pub(super) const FLOATS: [&str; 4] = ["half", "float", "double", "fp128"];
pub(super) const NO_FLOATS: &str =
    "it uses a float while the game runs, and the Z80 has none; use fixed point, or work it out in a `const`";

impl Tokens<'_> {
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Fallible<T>) -> Fallible<T> {
        if self.depth == DEEPEST_NESTING {
            return Err(format!("brackets are nested more than {DEEPEST_NESTING} deep"));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    pub fn ty(&mut self) -> Fallible<Type> {
        self.attributes();
        let ty = self.nested(Self::bare_type)?;
        if ty.size() > usize::from(u16::MAX) { Err("a type is larger than 64 KB".to_owned()) } else { Ok(ty) }
    }

    fn bare_type(&mut self) -> Fallible<Type> {
        match self.take() {
            Token::Word("void" | "metadata") => Ok(Type::Void),
            Token::Word("ptr") => Ok(Type::POINTER),
            Token::Word(word) => match word.strip_prefix('i').and_then(|bits| bits.parse().ok()) {
                Some(bits @ 1..=WIDEST_INTEGER) => Ok(Type::Integer(bits)),
                _ if FLOATS.contains(&word) => Err(NO_FLOATS.to_owned()),
                _ => Err(format!("the type `{word}` is not supported; use integers")),
            },
            Token::Local(name) => {
                self.named_types.get(name).cloned().ok_or_else(|| format!("the type `{name}` is not defined"))
            }
            Token::Mark('[') => {
                let count = self.count()?;
                self.take();
                let element = self.ty()?;
                self.expect(']')?;
                Ok(Type::Array(count, Box::new(element)))
            }
            Token::Mark('{') => Ok(Type::Struct { fields: self.list('}', Self::ty)?, packed: false }),
            Token::Mark('<') if self.eat(Token::Mark('{')) => {
                let fields = self.list('}', Self::ty)?;
                self.expect('>')?;
                Ok(Type::Struct { fields, packed: true })
            }
            Token::Mark('<') => Err("vectors are not supported".to_owned()),
            _ => self.unexpected("a type"),
        }
    }

    /// Whether the type that comes next is a pointer's.
    pub fn is_pointer(&mut self) -> bool {
        self.attributes();
        self.peek() == Token::Word("ptr")
    }

    /// A type and then a value of it.
    pub fn typed(&mut self) -> Fallible<Typed> {
        let ty = self.ty()?;
        self.value_of(&ty)
    }

    pub fn value_of(&mut self, ty: &Type) -> Fallible<Typed> {
        self.attributes();
        Ok(Typed { ty: ty.clone(), operand: self.nested(Self::operand)? })
    }

    fn operand(&mut self) -> Fallible<Operand> {
        Ok(match self.take() {
            Token::Local(name) => Operand::Local(name.to_owned()),
            Token::Global(name) => Operand::Global(name.to_owned()),
            Token::Word("true") => Operand::Integer(1),
            Token::Word("false" | "null") => Operand::Integer(0),
            Token::Word("zeroinitializer") => Operand::Zero,
            Token::Word("undef" | "poison") => Operand::Undefined,
            Token::Word("c") => match self.take() {
                Token::Text(text) => Operand::Text(unescape(text)?),
                _ => return self.unexpected("a string"),
            },
            Token::Word(word) => match word.parse() {
                Ok(number) => Operand::Integer(number),
                Err(_) => Operand::Expression(Box::new(self.expression(word)?)),
            },
            Token::Mark('!') => {
                self.take();
                Operand::Undefined
            }
            Token::Mark('[') => Operand::Aggregate(self.list(']', Self::typed)?),
            Token::Mark('{') => Operand::Aggregate(self.list('}', Self::typed)?),
            Token::Mark('<') => {
                let fields = self.nested(Self::operand)?;
                self.expect('>')?;
                fields
            }
            _ => return self.unexpected("a value"),
        })
    }
}

pub(super) fn unescape(text: &str) -> Fallible<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut rest = text;
    while let Some((plain, escaped)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        if let Some(after) = escaped.strip_prefix('\\') {
            bytes.push(b'\\');
            rest = after;
        } else {
            let (digits, after) = escaped.split_at_checked(2).unwrap_or_default();
            bytes.push(u8::from_str_radix(digits, 16).map_err(|_| "a string has a bad escape")?);
            rest = after;
        }
    }
    bytes.extend(rest.bytes());
    Ok(bytes)
}
