//! Reading instructions and constant expressions.

use super::tokens::{Token, Tokens};
use super::values::{FLOATS, NO_FLOATS};
use super::{Binary, Cast, Instruction, Operand, Operation, Origin, Predicate, Shape, Type, Typed};
use crate::error::Fallible;

fn binary(opcode: &str) -> Option<Binary> {
    Some(match opcode {
        "add" => Binary::Add,
        "sub" => Binary::Subtract,
        "mul" => Binary::Multiply,
        "udiv" | "sdiv" => Binary::Divide { signed: opcode == "sdiv" },
        "urem" | "srem" => Binary::Remainder { signed: opcode == "srem" },
        "shl" => Binary::ShiftLeft,
        "lshr" | "ashr" => Binary::ShiftRight { signed: opcode == "ashr" },
        "and" => Binary::And,
        "or" => Binary::Or,
        "xor" => Binary::Xor,
        _ => return None,
    })
}

fn predicate(name: &str) -> Option<Predicate> {
    let signed = name.starts_with('s');
    Some(match name {
        "eq" => Predicate::Equal,
        "ne" => Predicate::NotEqual,
        "ult" | "slt" => Predicate::Less { signed },
        "ule" | "sle" => Predicate::AtMost { signed },
        "ugt" | "sgt" => Predicate::Greater { signed },
        "uge" | "sge" => Predicate::AtLeast { signed },
        _ => return None,
    })
}

impl Tokens<'_> {
    /// What cannot be read is refused only if the program turns out to use it.
    pub fn instruction(&mut self, origin: Origin) -> Instruction {
        let (name, operation) =
            self.assignment().unwrap_or_else(|problem| (String::new(), Operation::Unsupported(problem)));
        Instruction { name, operation, origin }
    }

    fn assignment(&mut self) -> Fallible<(String, Operation)> {
        let mut name = String::new();
        if matches!(self.peek(), Token::Local(_)) {
            name = self.local()?;
            self.expect('=')?;
        }
        let Token::Word(opcode) = self.take() else { return self.unexpected("an instruction") };
        Ok((name, self.operation(opcode)?))
    }

    /// An operation on constants, as in `getelementptr (i8, ptr @TABLE, i16 4)`.
    pub fn expression(&mut self, opcode: &str) -> Fallible<Operation> {
        self.attributes();
        self.expect('(')?;
        let operation = match binary(opcode) {
            Some(binary) => Operation::Binary(binary, self.typed()?, self.after_comma()?),
            None => self.operation(opcode)?,
        };
        self.expect(')')?;
        Ok(operation)
    }

    fn operation(&mut self, opcode: &str) -> Fallible<Operation> {
        let attributes = self.attributes();
        if let Some(binary) = binary(opcode) {
            let (left, right) = self.pair()?;
            let disjoint = attributes.contains(&"disjoint") && left.ty == Type::POINTER;
            return Ok(Operation::Binary(if disjoint { Binary::Add } else { binary }, left, right));
        }
        Ok(match opcode {
            "icmp" => {
                let predicate =
                    attributes.last().copied().and_then(predicate).ok_or("`icmp` has no predicate")?;
                let (left, right) = self.pair()?;
                Operation::Compare(predicate, left, right)
            }
            "trunc" if attributes.contains(&"nuw") => self.cast(Cast::Exact)?,
            "trunc" | "zext" | "ptrtoint" | "ptrtoaddr" | "inttoptr" | "bitcast" => {
                self.cast(Cast::Resize)?
            }
            "sext" => self.cast(Cast::SignExtend)?,
            "freeze" => {
                let value = self.typed()?;
                let ty = value.ty.clone();
                Operation::Cast(Cast::Resize, value, ty)
            }
            "select" => Operation::Select(self.typed()?, self.after_comma()?, self.after_comma()?),
            "phi" => self.phi()?,
            "extractvalue" => Operation::Extract(self.typed()?, self.more(Self::count)?),
            "insertvalue" => Operation::Insert(self.typed()?, self.after_comma()?, self.more(Self::count)?),
            "alloca" => Operation::Allocate { ty: self.ty()?, alignment: self.alignment()? },
            "getelementptr" => Operation::Element {
                ty: self.ty()?,
                pointer: self.after_comma()?,
                indices: self.more(Self::typed)?,
            },
            "load" => {
                let volatile = attributes.contains(&"volatile");
                let (ty, pointer) = (self.ty()?, self.after_comma()?);
                // rustc says this of no other load.
                let is_of_vtable = ty == Type::POINTER && self.has("invariant.load");
                Operation::Load { ty, pointer, volatile, is_of_vtable, most: self.most_in_range() }
            }
            "store" => Operation::Store { value: self.typed()?, pointer: self.after_comma()? },
            "call" | "tail" | "notail" => self.call()?,
            "br" if self.peek() == Token::Word("label") => Operation::Jump(self.label()?),
            "br" => Operation::Branch(self.typed()?, self.label()?, self.label()?),
            "switch" => self.switch()?,
            "ret" if self.eat(Token::Word("void")) => Operation::Return(None),
            "ret" => Operation::Return(Some(self.typed()?)),
            "unreachable" => Operation::Unreachable,
            _ if FLOATS.iter().any(|float| self.has(float)) => return Err(NO_FLOATS.to_owned()),
            _ => return Err(format!("the instruction `{opcode}` is not supported")),
        })
    }

    /// The most that a load can give, by its `!range !{i8 0, i8 2}`.
    fn most_in_range(&mut self) -> u128 {
        while !matches!(self.take(), Token::Word("range") | Token::End) {}
        self.eat(Token::Mark('!'));
        let limits = self.expect('{').and_then(|()| self.list('}', Self::typed)).unwrap_or_default();
        match limits.iter().map(|limit| &limit.operand).collect::<Vec<_>>()[..] {
            [&Operand::Integer(least), &Operand::Integer(end)] if (0..end).contains(&least) => {
                end as u128 - 1
            }
            _ => u128::MAX,
        }
    }

    fn after_comma(&mut self) -> Fallible<Typed> {
        self.expect(',')?;
        self.typed()
    }

    /// `TYPE a, b`.
    fn pair(&mut self) -> Fallible<(Typed, Typed)> {
        let left = self.typed()?;
        self.expect(',')?;
        let right = self.value_of(&left.ty)?;
        Ok((left, right))
    }

    /// Further items after commas, as far as any metadata.
    fn more<T>(&mut self, mut item: impl FnMut(&mut Self) -> Fallible<T>) -> Fallible<Vec<T>> {
        let mut items = Vec::new();
        while self.eat(Token::Mark(',')) && self.peek() != Token::Mark('!') {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn label(&mut self) -> Fallible<String> {
        self.eat(Token::Mark(','));
        if self.eat(Token::Word("label")) { self.local() } else { self.unexpected("a label") }
    }

    fn cast(&mut self, cast: Cast) -> Fallible<Operation> {
        Ok(Operation::Cast(cast, self.typed()?, self.ty()?))
    }

    fn phi(&mut self) -> Fallible<Operation> {
        let ty = self.ty()?;
        let incoming = |tokens: &mut Self| {
            tokens.expect('[')?;
            let value = tokens.value_of(&ty)?;
            tokens.expect(',')?;
            let block = tokens.local()?;
            tokens.expect(']')?;
            Ok((value, block))
        };
        let mut sources = vec![incoming(self)?];
        sources.extend(self.more(incoming)?);
        Ok(Operation::Phi(ty, sources))
    }

    fn call(&mut self) -> Fallible<Operation> {
        let result = self.ty()?;
        if self.eat(Token::Word("asm")) {
            self.attributes();
            // An empty one is `black_box`, which promises nothing.
            let nothing = Operation::Call { result, callee: "llvm.assume".to_owned(), arguments: Vec::new() };
            let is_empty = self.take() == Token::Text("");
            return if is_empty { Ok(nothing) } else { Err("it has inline assembly".to_owned()) };
        }
        let callee = self.value_of(&Type::POINTER)?;
        self.expect('(')?;
        let passed = self.list(')', |tokens| Ok((tokens.is_pointer(), tokens.typed()?)))?;
        let parameters =
            passed.iter().map(|(is_pointer, argument)| (argument.ty.clone(), *is_pointer)).collect();
        let arguments = passed.into_iter().map(|(_, argument)| argument).collect();
        Ok(match callee.operand {
            Operand::Global(callee) => Operation::Call { result, callee, arguments },
            _ => Operation::CallPointer { pointer: callee, shape: Shape { parameters, result }, arguments },
        })
    }

    fn switch(&mut self) -> Fallible<Operation> {
        let (value, default) = (self.typed()?, self.label()?);
        self.expect('[')?;
        let mut cases = Vec::new();
        while !self.eat(Token::Mark(']')) {
            let Operand::Integer(case) = self.typed()?.operand else { return self.unexpected("a number") };
            cases.push((case, self.label()?));
        }
        Ok(Operation::Switch { value, default, cases })
    }
}
