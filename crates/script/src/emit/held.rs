//! How values are held: in registers as a tag and a word, and in memory as only the bytes that vary.

use std::collections::HashMap;

use beamsmith_codegen::{Builder, Byte, Logic, Number, Predicate, Test, ZERO, number};
use beamsmith_game_api::probe::Tag;

use crate::infer::{Range, Type};
use crate::value::Value;

/// The word of `nil` and of a boolean is 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    pub tag: Byte,
    pub word: [Byte; 2],
}

/// Numbers for strings, fractions and functions, from 1. The first 255 take a byte.
#[derive(Default)]
pub(super) struct Constants {
    numbers: HashMap<Value, u16>,
    pub values: Vec<Value>,
}

/// Which bytes of a type's values tell them apart.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Form {
    /// Its only value, if it has just one.
    pub single: Option<Value>,
    pub tags: Vec<u8>,
    /// What its words can be. An address can be anything.
    pub words: Range,
    /// Whether it is always the running handler's own object, whose word need not be kept.
    pub is_own_object: bool,
}

pub(super) fn tag_of(value: &Value) -> Tag {
    match value {
        Value::Absent => Tag::Absent,
        Value::Nil => Tag::Nil,
        Value::Bool(false) => Tag::False,
        Value::Bool(true) => Tag::True,
        Value::Integer(_) => Tag::Number,
        Value::Table(_) => Tag::Table,
        Value::Fraction(_) | Value::Text(_) | Value::Closure(_) | Value::Builtin(_) | Value::Object(_) => {
            Tag::Constant
        }
    }
}

pub(super) fn class_tag(class: usize) -> u8 {
    Tag::Object as u8 + 2 * class as u8
}

pub(super) fn word(constant: i64) -> [Byte; 2] {
    (constant as u16).to_le_bytes().map(Byte::Constant)
}

pub(super) fn equal(a: &[Byte], b: &[Byte]) -> Test {
    Test::Compare(Predicate::Equal, a.to_vec(), b.to_vec())
}

/// The word whose first `range.width()` bytes are these.
pub(super) fn extended(builder: &mut Builder, bytes: &[Byte], range: Range) -> [Byte; 2] {
    match (range.single(), range.width()) {
        (Some(constant), _) => word(constant),
        (_, 2) => [bytes[0], bytes[1]],
        _ if range.least >= 0 => [bytes[0], ZERO],
        _ => [bytes[0], builder.sign(&bytes[..1])],
    }
}

impl Held {
    pub fn new(tag: Tag, word: &[Byte]) -> Self {
        Self { tag: Byte::Constant(tag as u8), word: [word[0], word.get(1).copied().unwrap_or(ZERO)] }
    }

    pub fn bytes(self) -> [Byte; 3] {
        [self.tag, self.word[0], self.word[1]]
    }
}

impl Constants {
    /// The word of anything but a table.
    pub fn word_of(&mut self, value: &Value) -> i64 {
        match (value, tag_of(value)) {
            (Value::Integer(number), _) => *number,
            (_, Tag::Constant) => i64::from(*self.numbers.entry(value.clone()).or_insert_with(|| {
                self.values.push(value.clone());
                self.values.len() as u16
            })),
            _ => 0,
        }
    }

    pub fn form(&mut self, ty: &Type) -> Form {
        let mut tags: Vec<u8> = ty.values.iter().map(|value| tag_of(value) as u8).collect();
        tags.extend(
            ty.range.map(|_| Tag::Number as u8).into_iter().chain(ty.tables.map(|_| Tag::Table as u8)),
        );
        tags.extend(ty.objects.iter().flat_map(|objects| objects.classes.iter()).map(class_tag));
        tags.sort_unstable();
        tags.dedup();
        let single = ty.single();
        let words =
            ty.values.iter().filter(|_| single.is_none()).map(|value| Range::only(self.word_of(value)));
        let words = words
            .chain(ty.range)
            .chain((ty.tables.is_some() || ty.objects.is_some()).then_some(Range::WORD))
            .reduce(Range::union);
        let is_own_object = ty.objects.is_some_and(|objects| objects.is_own && *ty == objects.into());
        Form { single, tags, words: words.unwrap_or(Range::only(0)), is_own_object }
    }
}

impl Form {
    /// The tags for a word of 0 and for any other, if the word is enough to tell.
    pub fn tags_by_word(&self) -> Option<[u8; 2]> {
        let is_never_zero = |tag: u8| tag >= Tag::Constant as u8;
        let pair = <[u8; 2]>::try_from(&self.tags[..]).ok();
        pair.filter(|&[zero, other]| {
            zero != Tag::Number as u8 && !is_never_zero(zero) && is_never_zero(other)
        })
    }

    fn keeps_tag(&self) -> bool {
        self.tags.len() > 1 && self.tags_by_word().is_none()
    }

    fn word_width(&self) -> usize {
        if self.single.is_some() || self.is_own_object || self.words.single().is_some() {
            0
        } else {
            self.words.width()
        }
    }

    /// The widths of the word and the tag, where they are kept.
    pub fn widths(&self) -> impl Iterator<Item = usize> + use<> {
        [self.word_width(), self.keeps_tag().into()].into_iter().filter(|&width| width > 0)
    }

    pub fn size(&self) -> usize {
        self.widths().sum()
    }

    pub fn pack(&self, held: Held) -> Number {
        held.word[..self.word_width()].iter().copied().chain(self.keeps_tag().then_some(held.tag)).collect()
    }

    /// The opposite of [`Self::pack`], for a form with more than one value.
    pub fn unpack(&self, builder: &mut Builder, bytes: &[Byte]) -> Held {
        let word = if self.is_own_object { [ZERO; 2] } else { extended(builder, bytes, self.words) };
        let tag = match self.tags_by_word() {
            _ if self.keeps_tag() => bytes[self.word_width()],
            Some([zero, other]) => {
                let is_other = builder.truth(
                    Predicate::NotEqual,
                    self.telling(&word),
                    &number(0, self.telling(&word).len()),
                );
                let mask = builder.subtract(&[ZERO], &[is_other])[0];
                let difference = builder.logic_byte(Logic::And, mask, Byte::Constant(zero ^ other));
                builder.logic_byte(Logic::Xor, difference, Byte::Constant(zero))
            }
            None => Byte::Constant(self.tags.first().copied().unwrap_or(Tag::Nil as u8)),
        };
        Held { tag, word }
    }

    /// The bytes of a word that are 0 only for `nil` or a boolean. No table is in the first page of memory.
    pub fn telling<'a>(&self, word: &'a [Byte; 2]) -> &'a [Byte] {
        if self.tags.contains(&(Tag::Constant as u8)) { &word[..self.words.width()] } else { &word[1..] }
    }

    /// Whether a value has one of the tags for which `wanted` holds.
    pub fn has_tag(&self, builder: &mut Builder, held: Held, wanted: impl Fn(u8) -> bool) -> Test {
        let (yes, no): (Vec<u8>, Vec<u8>) = self.tags.iter().partition(|&&tag| wanted(tag));
        let is_tag = |tag: u8| equal(&[held.tag], &[Byte::Constant(tag)]);
        let not = |test| Test::Not(Box::new(test));
        let have_words = |tags: &[u8]| tags.iter().all(|&tag| tag >= Tag::Constant as u8);
        let have_none =
            |tags: &[u8]| tags.iter().all(|&tag| tag < Tag::Constant as u8 && tag != Tag::Number as u8);
        match (&yes[..], &no[..]) {
            ([], _) | (_, []) => Test::not_zero(&[Byte::Constant(no.is_empty().into())]),
            _ if have_words(&yes) && have_none(&no) => Test::not_zero(self.telling(&held.word)),
            _ if have_words(&no) && have_none(&yes) => not(Test::not_zero(self.telling(&held.word))),
            (_, &[only]) if yes.len() > 1 || only == 0 => not(is_tag(only)),
            (&[only], _) => is_tag(only),
            _ if yes.iter().all(|tag| tag & 1 == 1) && no.iter().all(|tag| tag & 1 == 0) => {
                Test::not_zero(&[builder.logic_byte(Logic::And, held.tag, Byte::Constant(1))])
            }
            _ => yes
                .into_iter()
                .map(is_tag)
                .reduce(|a, b| Test::Either(a.into(), b.into()))
                .expect("there are some"),
        }
    }
}
