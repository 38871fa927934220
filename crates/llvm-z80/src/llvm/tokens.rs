//! One statement of IR as a row of tokens.

use std::collections::HashMap;

use super::Type;
use crate::error::Fallible;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// A keyword, type, number or label.
    Word(&'a str),
    Local(&'a str),
    Global(&'a str),
    /// Between quotes, with its escapes.
    Text(&'a str),
    Mark(char),
    End,
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// The first token of `rest`, and what follows it.
    next: (Token<'a>, &'a str),
    pub named_types: &'a HashMap<String, Type>,
    /// How deep in brackets the reader is.
    pub depth: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, named_types: &'a HashMap<String, Type>) -> Self {
        Self { rest: text, next: split(text), named_types, depth: 0 }
    }

    /// The global names in the rest of the statement.
    pub fn globals(&self) -> Vec<String> {
        all(self.rest)
            .filter_map(|token| if let Token::Global(name) = token { Some(name.to_owned()) } else { None })
            .collect()
    }

    /// Whether the rest of the statement has a word.
    pub fn has(&self, word: &str) -> bool {
        all(self.rest).any(|token| token == Token::Word(word))
    }

    /// The keys and values of metadata, such as `line: 3, scope: !4`. A value loses its `!`.
    pub fn fields(text: &'a str) -> Vec<(&'a str, Token<'a>)> {
        let tokens: Vec<Token<'a>> = all(text).filter(|&token| token != Token::Mark('!')).collect();
        let field = |three: &[Token<'a>]| match *three {
            [Token::Word(key), Token::Mark(':'), value] => Some((key, value)),
            _ => None,
        };
        tokens.windows(3).filter_map(field).collect()
    }

    pub fn peek(&self) -> Token<'a> {
        self.next.0
    }

    pub fn take(&mut self) -> Token<'a> {
        let token;
        (token, self.rest) = self.next;
        self.next = split(self.rest);
        token
    }

    /// Takes the next token if it is this one.
    pub fn eat(&mut self, token: Token<'_>) -> bool {
        self.peek() == token && self.take() == token
    }

    pub fn unexpected<T>(&self, wanted: &str) -> Fallible<T> {
        let found: String = self.rest.trim().chars().take(40).collect();
        Err(format!("expected {wanted} at `{found}`"))
    }

    pub fn expect(&mut self, mark: char) -> Fallible<()> {
        if self.eat(Token::Mark(mark)) { Ok(()) } else { self.unexpected(&format!("`{mark}`")) }
    }

    pub fn local(&mut self) -> Fallible<String> {
        let Token::Local(name) = self.peek() else { return self.unexpected("a local name") };
        self.take();
        Ok(name.to_owned())
    }

    pub fn count(&mut self) -> Fallible<usize> {
        let Token::Word(word) = self.peek() else { return self.unexpected("a number") };
        let Ok(count) = word.parse::<u16>() else { return self.unexpected("a number below 65536") };
        self.take();
        Ok(count.into())
    }

    /// Items between commas, up to and including `close`.
    pub fn list<T>(
        &mut self,
        close: char,
        mut item: impl FnMut(&mut Self) -> Fallible<T>,
    ) -> Fallible<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(Token::Mark(close)) {
            if !items.is_empty() {
                self.expect(',')?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Passes over attributes such as `nuw`, `align 2` and `range(i8 0, 3)`, and returns their names.
    pub fn attributes(&mut self) -> Vec<&'a str> {
        let mut names = Vec::new();
        while let Token::Word(word) = self.peek() {
            if starts_type_or_value(word) {
                break;
            }
            self.take();
            names.push(word);
            if word == "align" {
                self.take();
            } else if self.rest.starts_with('(') {
                self.skip_brackets();
            }
        }
        names
    }

    fn skip_brackets(&mut self) {
        let mut depth = 0;
        loop {
            match self.take() {
                Token::Mark('(') => depth += 1,
                Token::Mark(')') if depth > 1 => depth -= 1,
                Token::Mark(')') | Token::End => return,
                _ => {}
            }
        }
    }

    /// The `align N` in the rest of the statement, or 1.
    pub fn alignment(&mut self) -> Fallible<usize> {
        loop {
            match self.take() {
                Token::Word("align") => return Ok(self.count()?.max(1)),
                Token::End => return Ok(1),
                _ => {}
            }
        }
    }
}

fn starts_type_or_value(word: &str) -> bool {
    const WORDS: [&str; 21] = [
        "void",
        "ptr",
        "half",
        "float",
        "double",
        "fp128",
        "label",
        "metadata",
        "true",
        "false",
        "null",
        "undef",
        "poison",
        "zeroinitializer",
        "c",
        "getelementptr",
        "ptrtoint",
        "inttoptr",
        "add",
        "sub",
        "trunc",
    ];
    WORDS.contains(&word) || word.strip_prefix('i').unwrap_or(word).parse::<i128>().is_ok()
}

fn all(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let token;
        (token, text) = split(text);
        Some(token).filter(|&token| token != Token::End)
    })
}

fn split(text: &str) -> (Token<'_>, &str) {
    let text = text.trim_ascii_start();
    let Some(first) = text.chars().next().filter(|&first| first != ';') else { return (Token::End, "") };
    let after = &text[first.len_utf8()..];
    let (token, (name, rest)): (fn(_) -> _, _) = match first {
        '%' => (Token::Local, name(after)),
        '@' => (Token::Global, name(after)),
        '"' => (Token::Text, name(text)),
        _ if is_in_word(first) => (Token::Word, name(text)),
        _ => return (Token::Mark(first), after),
    };
    (token(name), rest)
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.' | '$' | '-')
}

fn name(text: &str) -> (&str, &str) {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => text.split_at(text.bytes().position(|byte| !is_in_word(byte.into())).unwrap_or(text.len())),
    }
}
