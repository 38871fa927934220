//! The functions that the compiler itself provides. The library builds the rest from them, in Lua.

use crate::value::Value;

macro_rules! builtins {
    ($(#[doc = $about:literal] $name:ident { $($(#[$doc:meta])* $variant:ident $lua:literal,)* })*) => {$(
        #[doc = $about]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in the library's table `primitive`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $lua,)* }
            }
        }
    )*};
}

builtins! {
    /// What has a part to play on the machine.
    Primitive {
        Print "print",
        /// Stands between the pieces of one joined argument of `print`.
        Glue "glue",
        Require "require",
        /// `tostring`: a join of one piece of any sort.
        ToText "tostring",
        /// `(length, value)`: an array that the caller must fill with `value`.
        NewArray "new_array",
        /// `(capacity)`.
        NewList "new_list",
        /// `(table)`: refuses a table that is not a list.
        WillGrow "will_grow",
        /// `(table)`: makes it a list, if it is not.
        WillShrink "will_shrink",
        /// `(pieces...)`: stops the game with a message.
        Fail "fail",
        /// `(problem, advice)`: refuses the script, if this can be reached.
        Refuse "refuse",
        /// `(what, name, table)`: refuses a name that is not one of the table's keys, if this can be reached.
        RefuseName "refuse_name",
        /// `(write, text)`: calls `write` with each piece of a joined text but the last, which it gives.
        LastPiece "last_piece",
        /// `(string)`: its number among the packed texts.
        TextNumber "text_number",
        /// `(value)`: `true` if the value is ever true anywhere in the game, which the build decides.
        IsEverTrue "is_ever_true",
        /// `(start, offset)`: an address, from a label's name or from another address. It is a word of any sign.
        Address "address",
        /// `(start, offset)`: the byte at such an address.
        Peek "peek",
        PeekWord "peek_word",
        /// `(start, offset, value)`.
        Poke "poke",
        PokeWord "poke_word",
        /// `(count)`: lets one more than so many pictures pass.
        Sleep "sleep",
        /// `(class, address)`: the object whose actor is there. With no address it is the running handler's.
        /// A third argument is the class's name, if the class can be one of several.
        ObjectAt "object_at",
        /// `(object)`: its word, as a number.
        WordOf "word_of",
        /// `(tables, address)`: the table there, which started as a copy of one in that array.
        TableAt "table_at",
        /// In the build, `(description)`: the number of a new class.
        NewClass "new_class",
        /// In the build, `(class)`.
        OnlyObject "only_object",
        /// In the build, `(table)`: the names of its fields.
        Keys "keys",
        /// In the build, `(name)` reads a global, and `(name, value)` sets one.
        Global "global",
        /// In the build, `(table, key, problem, advice)` refuses a part of the manifest. With a table for the
        /// problem, it is that the key is none of that table's.
        RefuseSetting "refuse_setting",
        /// In the build, `(function)`.
        CountParameters "count_parameters",
    }

    /// What only the build can work out, from constants.
    Pure {
        Floor "floor",
        Ceiling "ceil",
        SquareRoot "sqrt",
        Sine "sin",
        Cosine "cos",
        Tangent "tan",
        ArcTangent "atan",
        /// `(number, factor)`: the nearest integer to the product.
        Scaled "scaled",
        /// `type`, for all but tables and integers.
        Type "type",
        Part "sub",
        Code "byte",
        Character "char",
        Repeat "rep",
        Upper "upper",
        Lower "lower",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Builtin {
    Primitive(Primitive),
    Pure(Pure),
    /// An index into [`Host::routines`](crate::Host::routines).
    Routine(usize),
}

impl From<Primitive> for Value {
    fn from(primitive: Primitive) -> Self {
        Self::Builtin(Builtin::Primitive(primitive))
    }
}

/// No string can be longer than this.
pub(crate) const LONGEST_TEXT: usize = 16_384;

impl Pure {
    /// Its result, or what is wrong with its arguments.
    pub fn apply(self, arguments: &[Value]) -> Result<Value, String> {
        let argument = |position: usize| arguments.get(position).cloned().unwrap_or(Value::Nil).settled();
        let wrong = |position: usize, wanted: &str| {
            format!("`{}` needs {wanted}, and is given {}", self.name(), argument(position).kind())
        };
        let number = |position| argument(position).number().ok_or_else(|| wrong(position, "a number"));
        let text = || argument(0).as_text().cloned().ok_or_else(|| wrong(0, "a string"));
        let whole = |position, usual: Option<i64>| match argument(position) {
            Value::Nil if let Some(usual) = usual => Ok(usual),
            given => given.whole().ok_or_else(|| wrong(position, "a whole number")),
        };
        let rounded =
            |number: f64| Value::fraction(number).whole().map_or(Value::fraction(number), Value::Integer);
        let from_end = |index: i64, length: usize| {
            if index < 0 { index.saturating_add(length as i64 + 1) } else { index }
        };
        let most_arguments = match self {
            Self::Part => 3,
            Self::ArcTangent | Self::Scaled | Self::Code | Self::Repeat => 2,
            _ => 1,
        };
        if arguments.iter().skip(most_arguments).any(Value::is_true) {
            return Err(format!("`{}` takes at most {most_arguments} arguments here", self.name()));
        }
        Ok(match self {
            Self::Floor => rounded(number(0)?.floor()),
            Self::Ceiling => rounded(number(0)?.ceil()),
            Self::SquareRoot => Value::fraction(number(0)?.sqrt()),
            Self::Sine => Value::fraction(number(0)?.sin()),
            Self::Cosine => Value::fraction(number(0)?.cos()),
            Self::Tangent => Value::fraction(number(0)?.tan()),
            Self::ArcTangent => {
                Value::fraction(number(0)?.atan2(if argument(1).is_true() { number(1)? } else { 1.0 }))
            }
            Self::Scaled => {
                rounded((number(0).map_err(|_| wrong_measure(&argument(0)))? * number(1)?).round())
            }
            Self::Type => Value::text(match argument(0) {
                Value::Fraction(_) => "number",
                Value::Object(_) => "table",
                other => other.kind().trim_start_matches("a "),
            }),
            Self::Part => {
                let text = text()?;
                let first = from_end(whole(1, None)?, text.len()).max(1) as usize - 1;
                let last = from_end(whole(2, Some(-1))?, text.len()).clamp(0, text.len() as i64) as usize;
                Value::text(if first >= last {
                    ""
                } else {
                    text.get(first..last).ok_or("`sub` cuts a letter in two")?
                })
            }
            Self::Code => {
                let text = text()?;
                let index = usize::try_from(from_end(whole(1, Some(1))?, text.len()).saturating_sub(1)).ok();
                index
                    .and_then(|index| text.as_bytes().get(index))
                    .map_or(Value::Absent, |&code| Value::Integer(code.into()))
            }
            Self::Character => {
                let code = u8::try_from(whole(0, None)?).ok().filter(u8::is_ascii);
                Value::text(&char::from(code.ok_or("`char` takes a code from 0 to 127")?).to_string())
            }
            Self::Repeat => {
                let (text, count) = (text()?, whole(1, None)?.max(0) as usize);
                let fits = text.len().saturating_mul(count) <= LONGEST_TEXT;
                Value::text(&text.repeat(fits.then_some(count).ok_or_else(too_long)?))
            }
            Self::Upper => Value::text(&text()?.to_ascii_uppercase()),
            Self::Lower => Value::text(&text()?.to_ascii_lowercase()),
        })
    }
}

fn wrong_measure(given: &Value) -> String {
    format!("a time or a speed must be a number, and this is {}", given.kind())
}

pub(crate) fn too_long() -> String {
    format!("a string can have at most {LONGEST_TEXT} bytes")
}
