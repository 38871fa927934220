//! LLVM's intrinsic functions on integers, each spelt in simpler operations.

use beamsmith_codegen::{Builder, Byte, Logic, Number, Shift, Test, ZERO, all_ones, number, resized};

use super::{Lowering, bits_of};
use crate::error::Fallible;
use crate::llvm::{Predicate, Typed};

impl Lowering<'_> {
    pub(super) fn intrinsic(&mut self, name: &str, arguments: &[Typed]) -> Fallible<Number> {
        let unknown = || format!("it uses `llvm.{name}`, which is not supported");
        let words: Vec<&str> = name.split('.').collect();
        let bits = bits_of(&arguments.first().ok_or_else(unknown)?.ty)?;
        let (signed, width) = (name.starts_with('s') || words[0] == "abs", bits.div_ceil(8));
        let operands = arguments.iter().map(|argument| self.widened(argument, signed, width));
        let operands = operands.collect::<Fallible<Vec<Number>>>()?;
        let (builder, whole) = (&mut self.builder, bits % 8 == 0 && bits <= 64);
        let less = |a: &Number, b: &Number| Test::Compare(Predicate::Less { signed }, a.clone(), b.clone());
        let result = match (&words[..], &operands[..]) {
            (["expect", ..], [a, _]) => a.clone(),
            (["umin" | "smin", _], [a, b]) => builder.select(&less(a, b), a, b),
            (["umax" | "smax", _], [a, b]) => builder.select(&less(a, b), b, a),
            (["abs", _], [a, _]) => match self.differences.get(a) {
                Some([a, b]) => builder.distance(a, b),
                None => builder.negate_when(&less(a, &vec![ZERO; width]), a),
            },
            (["ucmp" | "scmp", result, _], [a, b]) => {
                let greater = builder.truth(Predicate::Greater { signed }, a, b);
                let less = builder.truth(Predicate::Less { signed }, a, b);
                let order = builder.subtract(&[greater], &[less]);
                let bits: u8 = result
                    .trim_start_matches('i')
                    .parse()
                    .ok()
                    .filter(|&bits| bits > 0)
                    .ok_or_else(unknown)?;
                let extended = builder.sign_extend(&order, 8, usize::from(bits).div_ceil(8));
                return Ok(builder.truncate(&extended, bits.into()));
            }
            ([operation, "with", "overflow", _], [a, b]) if whole => {
                let (result, overflow) = checked(builder, operation, a, b).ok_or_else(unknown)?;
                let Test::Compare(predicate, x, y) = overflow else { return Err(unknown()) };
                return Ok([result, vec![builder.truth(predicate, &x, &y)]].concat());
            }
            ([operation @ ("uadd" | "usub" | "sadd" | "ssub"), "sat", _], [a, b]) if whole => {
                let (result, overflow) = checked(builder, operation, a, b).ok_or_else(unknown)?;
                let limit = if signed {
                    let sign = builder.sign(a);
                    builder.logic(Logic::Xor, &number(all_ones(bits - 1), width), &vec![sign; width])
                } else {
                    number(if *operation == "uadd" { u128::MAX } else { 0 }, width)
                };
                builder.select(&overflow, &limit, &result)
            }
            ([direction @ ("fshl" | "fshr"), _], [a, b, count]) if whole && bits.is_power_of_two() => {
                let count = builder.logic_byte(Logic::And, count[0], Byte::Constant(bits as u8 - 1));
                funnel(builder, *direction == "fshl", a, b, count)
            }
            (["bswap", _], [a]) if whole => a.iter().rev().copied().collect(),
            (["bitreverse", _], [a]) if whole => reverse_bits(builder, a),
            (["ctpop", _], [a]) => count_ones(builder, a),
            (["cttz", _], [a, _]) if whole => trailing_zeros(builder, a),
            (["ctlz", _], [a, _]) if whole => {
                let reversed = reverse_bits(builder, a);
                trailing_zeros(builder, &reversed)
            }
            _ => return Err(unknown()),
        };
        Ok(builder.truncate(&result, bits))
    }
}

type Arithmetic = fn(&mut Builder, &[Byte], &[Byte]) -> Number;

/// The wrapped result, and a comparison that holds if it overflowed.
fn checked(builder: &mut Builder, operation: &str, a: &[Byte], b: &[Byte]) -> Option<(Number, Test)> {
    let (width, signed) = (a.len(), operation.starts_with('s'));
    let below =
        |a: &[Byte], b: &[Byte]| Test::Compare(Predicate::Less { signed: false }, a.to_vec(), b.to_vec());
    let extend = |builder: &mut Builder, a: &[Byte], to| {
        if signed { builder.sign_extend(a, 8 * width, to) } else { resized(a, to) }
    };
    let (combine, exact_width): (Arithmetic, _) = match operation {
        "uadd" => {
            let sum = builder.add(a, b);
            return Some((sum.clone(), below(&sum, b)));
        }
        "usub" => return Some((builder.subtract(a, b), below(a, b))),
        "sadd" => (Builder::add, width + 1),
        "ssub" => (Builder::subtract, width + 1),
        "umul" | "smul" => (Builder::multiply, 2 * width),
        _ => return None,
    };
    let (a, b) = (extend(builder, a, exact_width), extend(builder, b, exact_width));
    let exact = combine(builder, &a, &b);
    let result = exact[..width].to_vec();
    let wrapped = extend(builder, &result, exact_width);
    Some((result, Test::Compare(Predicate::NotEqual, exact, wrapped)))
}

/// Shifts `high` and `low` as one number, and keeps the half that the bits move into.
fn funnel(builder: &mut Builder, left: bool, high: &[Byte], low: &[Byte], count: Byte) -> Number {
    let both = [low, high].concat();
    match (left, high) {
        (true, [_]) if high == low => builder.shift(high, count, Shift::RotateLeft),
        (false, [_]) if high == low => {
            let opposite = builder.subtract(&number(8, 1), &[count])[0];
            builder.shift(high, opposite, Shift::RotateLeft)
        }
        (true, _) => builder.shift(&both, count, Shift::Left)[low.len()..].to_vec(),
        (false, _) => builder.shift(&both, count, Shift::Right { signed: false })[..low.len()].to_vec(),
    }
}

/// Moves each bit of `a` in turn from its bottom into `gather`, which starts from zero.
fn gather_bits(
    builder: &mut Builder,
    a: &[Byte],
    gather: impl Fn(&mut Builder, &[Byte], &[Byte]) -> Number,
) -> Number {
    let width = a.len();
    let start = [vec![ZERO; width], a.to_vec()].concat();
    let end = builder.count_down(Byte::Constant(8 * width as u8), &start, |builder, state| {
        let (gathered, rest) = state.split_at(width);
        let bit = builder.logic(Logic::And, rest, &number(1, width));
        [gather(builder, gathered, &bit), builder.shift_right(rest, 1, false)].concat()
    });
    end[..width].to_vec()
}

fn reverse_bits(builder: &mut Builder, a: &[Byte]) -> Number {
    gather_bits(builder, a, |builder, gathered, bit| {
        let doubled = builder.add(gathered, gathered);
        builder.logic(Logic::Or, &doubled, bit)
    })
}

fn count_ones(builder: &mut Builder, a: &[Byte]) -> Number {
    let count = gather_bits(builder, a, Builder::add);
    builder.at_most(count, 8 * a.len() as u128)
}

fn trailing_zeros(builder: &mut Builder, a: &[Byte]) -> Number {
    let less_one = builder.subtract(a, &number(1, a.len()));
    let inverse = builder.logic(Logic::Xor, a, &number(u128::MAX, a.len()));
    let below_lowest_one = builder.logic(Logic::And, &less_one, &inverse);
    count_ones(builder, &below_lowest_one)
}
