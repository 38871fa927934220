//! Bounds the depth of a file's tree before it is parsed, since the parser recurs as deep as the tree.

use emmylua_parser::LuaTokenKind::{self, *};
use emmylua_parser::{LexerConfig, LuaLanguageLevel, LuaLexer, Reader};

use crate::error::{Refusable, Span};

/// The most tokens that the expressions and blocks around any place can have before it.
const DEEPEST: usize = 600;

fn ends_operand(kind: LuaTokenKind) -> bool {
    matches!(
        kind,
        TkName
            | TkInt
            | TkFloat
            | TkString
            | TkLongString
            | TkNil
            | TkTrue
            | TkFalse
            | TkRightParen
            | TkRightBracket
            | TkRightBrace
            | TkEnd
    )
}

pub(super) fn check(text: &str, whole_file: Span) -> Refusable<()> {
    let tokens =
        LuaLexer::new(Reader::new(text), LexerConfig::new(LuaLanguageLevel::Lua54), Option::None).tokenize();
    // The depth at which each open bracket or block starts.
    let (mut starts, mut depth, mut last) = (vec![0], 0, TkSemicolon);
    for token in tokens {
        let start = starts.last().copied().unwrap_or(0);
        match token.kind {
            TkWhitespace | TkEndOfLine | TkShortComment | TkLongComment => continue,
            TkLeftParen | TkLeftBracket | TkLeftBrace | TkFunction | TkDo | TkIf | TkRepeat => {
                let is_statement = matches!(token.kind, TkDo | TkIf | TkRepeat)
                    || token.kind == TkFunction && ends_operand(last);
                depth = if is_statement { start } else { depth } + 1;
                starts.push(depth);
            }
            TkRightParen | TkRightBracket | TkRightBrace | TkEnd | TkUntil => {
                depth = starts.pop().unwrap_or(0)
            }
            TkComma | TkSemicolon | TkAssign | TkThen | TkElse | TkElseIf | TkLocal | TkReturn | TkGoto
            | TkDbColon => depth = start,
            TkName if ends_operand(last) => depth = start,
            TkName | TkInt | TkFloat => {}
            _ => depth += 1,
        }
        if depth > DEEPEST {
            let start = token.range.start_offset as u32;
            return Span { start, end: start, ..whole_file }
                .refuse("this is nested too deep", "split it up with locals");
        }
        last = token.kind;
    }
    Ok(())
}
