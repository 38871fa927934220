//! A random program as the text of LLVM's IR.

use super::{Comparison, Follows, Loop, Operand, Place, Statement, Turns, WIDTHS};

#[derive(Default)]
struct Writer {
    lines: Vec<String>,
    block: String,
    function: usize,
    /// The present name of each variable.
    variables: [String; 8],
    /// The names of the innermost loop's counter and pointer, and its bias.
    turn: Option<([String; 2], i32)>,
}

pub fn write(functions: &[Vec<Statement>], owns_memory: bool) -> String {
    let mut writer = Writer::default();
    let memory = if owns_memory { "global [64 x i8] zeroinitializer" } else { "external global [64 x i8]" };
    writer.lines.push(format!("@memory = {memory}"));
    let (main, callees) = functions.split_last().expect("there is a function");
    for (number, body) in callees.iter().enumerate() {
        writer.function = number;
        writer.variables = std::array::from_fn(|index| format!("%in{index}"));
        writer.lines.push(format!(
            "define internal i{} @f{number}(ptr %pointer, {}) {{",
            result_width(number),
            writer.arguments()
        ));
        writer.enter("entry");
        writer.statements(body);
        let sum = (0..WIDTHS.len()).fold("0".to_owned(), |sum, index| {
            let term = writer.operand(Operand::Unsigned(index), 32);
            writer.set(format!("add i32 {term}, {sum}"))
        });
        let result = writer.resize(sum, 32, result_width(number), "zext");
        writer.lines.push(format!("ret i{} {result}\n}}", result_width(number)));
    }
    writer.lines.push("define void @main(ptr %pointer) {".to_owned());
    writer.enter("entry");
    let home =
        |index| Place { follows: None, is_relative: false, offset: 32 + 4 * index, index: None, scale: 1 };
    (0..WIDTHS.len()).for_each(|index| writer.statement(&Statement::Load(index, home(index))));
    writer.statements(main);
    (0..WIDTHS.len()).for_each(|index| writer.statement(&Statement::Store(index, home(index))));
    writer.lines.join("\n") + "\nret void\n}\n"
}

fn result_width(function: usize) -> u32 {
    if function == 0 { 1 } else { 32 }
}

impl Writer {
    fn set(&mut self, instruction: String) -> String {
        let name = format!("%v{}", self.lines.len());
        self.lines.push(format!("{name} = {instruction}"));
        name
    }

    fn enter(&mut self, block: &str) {
        self.block = block.to_owned();
        self.lines.push(format!("{block}:"));
    }

    fn arguments(&self) -> String {
        WIDTHS
            .iter()
            .zip(&self.variables)
            .map(|(width, name)| format!("i{width} {name}"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn resize(&mut self, name: String, from: u32, to: u32, extend: &str) -> String {
        let cast = if from > to { "trunc" } else { extend };
        if from == to { name } else { self.set(format!("{cast} i{from} {name} to i{to}")) }
    }

    fn operand(&mut self, operand: Operand, width: u32) -> String {
        match operand {
            Operand::Constant(value) => ((value << (32 - width)) as i32 >> (32 - width)).to_string(),
            Operand::Unsigned(from) => self.resize(self.variables[from].clone(), WIDTHS[from], width, "zext"),
            Operand::Signed(from) => self.resize(self.variables[from].clone(), WIDTHS[from], width, "sext"),
        }
    }

    fn compare(&mut self, &Comparison { predicate, width, operands }: &Comparison) -> String {
        let [a, b] = operands.map(|operand| self.operand(operand, width));
        self.set(format!("icmp {predicate} i{width} {a}, {b}"))
    }

    fn address(&mut self, place: &Place) -> String {
        let mut address = if place.is_relative { "%pointer" } else { "@memory" }.to_owned();
        if let (Some(([counter, pointer], bias)), Some(follows)) = (self.turn.clone(), place.follows) {
            let index = self.set(format!("sub i16 {counter}, {bias}"));
            let element = format!("getelementptr [{} x i8], ptr @memory, i16 {index}", place.scale);
            address = if follows == Follows::Pointer { pointer } else { self.set(element) };
        } else if let Some(index) = place.index {
            let index = self.operand(Operand::Unsigned(index), 16);
            let index = self.set(format!("and i16 {index}, 15"));
            address = self.set(format!("getelementptr i8, ptr {address}, i16 {index}"));
        }
        self.set(format!("getelementptr i8, ptr {address}, i16 {}", place.offset))
    }

    fn statements(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        match *statement {
            Statement::Compute(to, operation, operands) => {
                let (width, [a, b]) = (WIDTHS[to], operands.map(|operand| self.operand(operand, WIDTHS[to])));
                let b = match operation {
                    "udiv" | "urem" => self.set(format!("or i{width} {b}, 1")),
                    "shl" | "lshr" | "ashr" => self.set(format!("and i{width} {b}, {}", width - 1)),
                    _ => b,
                };
                let mut both = |[first, second]: [&str; 2], by| {
                    [format!("{first} i{width} {a}, {by}"), format!("{second} i{width} {b}, {by}")]
                        .map(|line| self.set(line))
                };
                let abs = |a| format!("call i{width} @llvm.abs.i{width}(i{width} {a}, i1 false)");
                let last = match operation {
                    "abs" => abs(a),
                    "distance" => {
                        let [a, b] = both(["lshr"; 2], 1);
                        abs(self.set(format!("sub i{width} {a}, {b}")))
                    }
                    "eighth" => format!("add i{width} {}", both(["sdiv", "srem"], 8).join(", ")),
                    _ => format!("{operation} i{width} {a}, {b}"),
                };
                self.variables[to] = self.set(last);
            }
            Statement::Select(to, ref test, operands) => {
                let (width, [a, b]) = (WIDTHS[to], operands.map(|operand| self.operand(operand, WIDTHS[to])));
                let test = self.compare(test);
                self.variables[to] = self.set(format!("select i1 {test}, i{width} {a}, i{width} {b}"));
            }
            Statement::Truth(to, ref test) => {
                let test = self.compare(test);
                self.variables[to] = self.resize(test, 1, WIDTHS[to], "zext");
            }
            Statement::Load(to, ref place) => {
                let address = self.address(place);
                self.variables[to] = self.set(format!("load i{}, ptr {address}", WIDTHS[to]));
            }
            Statement::Store(from, ref place) => {
                let address = self.address(place);
                self.lines.push(format!("store i{} {}, ptr {address}", WIDTHS[from], self.variables[from]));
            }
            Statement::Call(to, callee, offset) => {
                let pointer =
                    self.address(&Place { follows: None, is_relative: false, offset, index: None, scale: 1 });
                let sum = self.set(format!(
                    "call i{} @f{callee}(ptr {pointer}, {})",
                    result_width(callee),
                    self.arguments()
                ));
                self.variables[to] = self.resize(sum, result_width(callee), WIDTHS[to], "zext");
            }
            Statement::If(ref test, ref arms) => self.choose(test, arms),
            Statement::Repeat(ref repetition) => self.repeat(repetition),
            Statement::Return(ref test, result) => {
                let (test, id) = (self.compare(test), self.lines.len());
                self.lines.push(format!("br i1 {test}, label %leave{id}, label %stay{id}"));
                self.lines.push(format!("leave{id}:\nret i{} {result}", result_width(self.function)));
                self.enter(&format!("stay{id}"));
            }
            Statement::Disturb => self.lines.push("call void @disturb()".to_owned()),
        }
    }

    fn choose(&mut self, test: &Comparison, arms: &[Vec<Statement>; 2]) {
        let (test, id, before) = (self.compare(test), self.lines.len(), self.variables.clone());
        self.lines.push(format!("br i1 {test}, label %arm{id}.0, label %arm{id}.1"));
        let [(yes, from_yes), (no, from_no)] = [0, 1].map(|side| {
            self.enter(&format!("arm{id}.{side}"));
            self.statements(&arms[side]);
            self.lines.push(format!("br label %join{id}"));
            (std::mem::replace(&mut self.variables, before.clone()), self.block.clone())
        });
        self.enter(&format!("join{id}"));
        for (index, width) in WIDTHS.iter().enumerate() {
            self.variables[index] =
                self.set(format!("phi i{width} [{}, %{from_yes}], [{}, %{from_no}]", yes[index], no[index]));
        }
    }

    fn repeat(&mut self, &Loop { first, step, bias, turns, copy, tests_pointer, ref body, ref exit }: &Loop) {
        let turns = match turns {
            Turns::Fixed(turns) => turns.to_string(),
            Turns::Variable(from) => {
                let whole = self.operand(Operand::Unsigned(from), 16);
                self.set(format!("and i16 {whole}, 3"))
            }
        };
        let span = self.set(format!("mul i16 {turns}, {step}"));
        let last = self.set(format!("add i16 {span}, {first}"));
        let [start, end] = [&first.to_string(), &last]
            .map(|at| self.set(format!("getelementptr i8, ptr @memory, i16 {at}")));
        let limit = self.set(format!("add i16 {last}, {bias}"));
        let (id, from) = (self.lines.len(), self.block.clone());
        self.lines.push(format!("br label %head{id}"));
        self.enter(&format!("head{id}"));
        let first_phi = self.lines.len();
        for (index, width) in WIDTHS.iter().enumerate() {
            self.variables[index] = self.set(format!("phi i{width} [{}, %{from}]", self.variables[index]));
        }
        let at_head = self.variables.clone();
        let [counter, pointer] = [format!("i16 [{}", first + bias), format!("ptr [{start}")]
            .map(|phi| self.set(format!("phi {phi}, %{from}]")));
        let test = match tests_pointer {
            true => format!("eq ptr {pointer}, {end}"),
            false => format!("{} i16 {counter}, {limit}", if step > 0 && bias > 0 { "uge" } else { "eq" }),
        };
        let done = self.set(format!("icmp {test}"));
        self.lines.push(format!("br i1 {done}, label %after{id}, label %body{id}"));
        self.enter(&format!("body{id}"));
        let next = [format!("add i16 {counter}"), format!("getelementptr i8, ptr {pointer}")];
        let next = [self.set(format!("{}, {step}", next[0])), self.set(format!("{}, i16 {step}", next[1]))];
        if let Some(to) = copy {
            self.variables[to] = self.resize(counter.clone(), 16, WIDTHS[to], "zext");
        }
        let outer = self.turn.replace(([counter, pointer], bias));
        self.statements(body);
        self.turn = outer;
        let leaves = exit.as_ref().map_or("false".to_owned(), |exit| self.compare(exit));
        self.lines.push(format!("br i1 {leaves}, label %after{id}, label %head{id}"));
        let bottom = self.block.clone();
        for (line, name) in self.lines[first_phi..].iter_mut().zip(self.variables.iter().chain(&next)) {
            *line += &format!(", [{name}, %{bottom}]");
        }
        self.enter(&format!("after{id}"));
        for (index, width) in WIDTHS.iter().enumerate() {
            self.variables[index] = self.set(format!(
                "phi i{width} [{}, %head{id}], [{}, %{bottom}]",
                at_head[index], self.variables[index]
            ));
        }
    }
}
