//! The macros that read like assembly.

/// Appends lines to a [`Code`](crate::Code): `z80! { code; ld A, [HL]; ret; }`.
///
/// The first item is a variable or field that holds a `Code` or a `&mut Code`. Each line is one of the
/// [`mnemonics`](crate::mnemonics) with its operands, or one of these:
///
/// | Line | Meaning |
/// |---|---|
/// | `label top;` | defines a label here |
/// | `equ size, end - start;` | defines a label as a value |
/// | `db 1, x.high();` `dw top, 0;` | bytes and words |
/// | `bytes &data;` | a slice of bytes |
/// | `ds 32;` | uninitialised space |
/// | `align 256;` | uninitialised space up to the next multiple |
/// | `branch top;` `branch NZ, top;` | `jr` if it reaches, otherwise `jp` |
/// | `emit instr;` `append other;` | an [`Instr`](crate::Instr), or another `Code` |
/// | `comment "text";` `note "text";` | a line of the listing, or a remark beside the last instruction |
#[macro_export]
macro_rules! z80 {
    ($code:expr; $($mnemonic:ident $($operand:expr),* ;)*) => {{
        $($crate::z80_line!($code; $mnemonic $($operand),*);)*
    }};
}

/// One [`Instr`](crate::Instr): `instr!(ld A, [HL])`.
#[macro_export]
macro_rules! instr {
    ($mnemonic:ident $($operand:expr),*) => {
        <$crate::mnemonics::$mnemonic as $crate::mnemonics::Takes<_>>::with(
            ($($crate::operands::Operand::class($operand),)*)
        )
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! z80_line {
    ($code:expr; label $label:expr) => { $code.label($label) };
    ($code:expr; equ $label:expr, $value:expr) => { $code.equ($label, $value) };
    ($code:expr; db $($value:expr),+) => { $($code.db($value);)+ };
    ($code:expr; dw $($value:expr),+) => { $($code.dw($value);)+ };
    ($code:expr; bytes $bytes:expr) => { $code.bytes($bytes) };
    ($code:expr; ds $size:expr) => { $code.reserve($size) };
    ($code:expr; align $multiple:expr) => { $code.align($multiple) };
    ($code:expr; branch $target:expr) => { $code.branch($target) };
    ($code:expr; branch $condition:expr, $target:expr) => { $code.branch_if($condition, $target) };
    ($code:expr; emit $instr:expr) => { $code.push($instr) };
    ($code:expr; append $other:expr) => { $code.append($other) };
    ($code:expr; comment $text:expr) => { $code.comment($text) };
    ($code:expr; note $text:expr) => { $code.note($text) };
    ($code:expr; $mnemonic:ident $($operand:expr),*) => {{
        let instr = $crate::instr!($mnemonic $($operand),*);
        $code.push(instr)
    }};
}
