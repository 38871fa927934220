//! Reading instructions and constant expressions.

use super::tokens::{Token, Tokens};
use super::{Binary, Cast, Instruction, Operand, Operation, Predicate, Type, Typed};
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
    pub fn instruction(&mut self) -> Fallible<Instruction> {
        let mut name = String::new();
        if matches!(self.peek(), Token::Local(_)) {
            name = self.local()?;
            self.expect('=')?;
        }
        let Token::Word(opcode) = self.take() else { return self.unexpected("an instruction") };
        Ok(Instruction { name, operation: self.operation(opcode)? })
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
                Operation::Load { ty: self.ty()?, pointer: self.after_comma()?, volatile }
            }
            "store" => Operation::Store { value: self.typed()?, pointer: self.after_comma()? },
            "call" | "tail" | "notail" => self.call()?,
            "br" if self.peek() == Token::Word("label") => Operation::Jump(self.label()?),
            "br" => Operation::Branch(self.typed()?, self.label()?, self.label()?),
            "switch" => self.switch()?,
            "ret" if self.eat(Token::Word("void")) => Operation::Return(None),
            "ret" => Operation::Return(Some(self.typed()?)),
            "unreachable" => Operation::Unreachable,
            _ => return Err(format!("the instruction `{opcode}` is not supported")),
        })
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
        let Token::Global(callee) = self.take() else {
            return Err("it calls through a pointer (`dyn`, a function pointer or formatting)".to_owned());
        };
        self.expect('(')?;
        Ok(Operation::Call { result, callee: callee.to_owned(), arguments: self.list(')', Self::typed)? })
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
