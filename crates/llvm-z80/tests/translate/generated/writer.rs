//! A random program as the text of LLVM's IR.

use super::{Comparison, Operand, Place, Statement, WIDTHS};

#[derive(Default)]
struct Writer {
    lines: Vec<String>,
    block: String,
    /// The present name of each variable.
    variables: [String; 8],
}

pub fn write(functions: &[Vec<Statement>]) -> String {
    let mut writer = Writer::default();
    writer.lines.push("@memory = external global [64 x i8]".to_owned());
    let (main, callees) = functions.split_last().expect("there is a function");
    for (number, body) in callees.iter().enumerate() {
        writer.variables = std::array::from_fn(|index| format!("%in{index}"));
        writer.lines.push(format!("define internal i32 @f{number}(ptr %pointer, {}) {{", writer.arguments()));
        writer.enter("entry");
        writer.statements(body);
        let sum = (0..WIDTHS.len()).fold("0".to_owned(), |sum, index| {
            let term = writer.operand(Operand::Unsigned(index), 32);
            writer.set(format!("add i32 {term}, {sum}"))
        });
        writer.lines.push(format!("ret i32 {sum}\n}}"));
    }
    writer.lines.push("define void @main(ptr %pointer) {".to_owned());
    writer.enter("entry");
    let home = |index| Place { is_relative: false, offset: 32 + 4 * index, index: None };
    (0..WIDTHS.len()).for_each(|index| writer.statement(&Statement::Load(index, home(index))));
    writer.statements(main);
    (0..WIDTHS.len()).for_each(|index| writer.statement(&Statement::Store(index, home(index))));
    writer.lines.join("\n") + "\nret void\n}\n"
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
        if let Some(index) = place.index {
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
                self.variables[to] = self.set(format!("{operation} i{width} {a}, {b}"));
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
                let pointer = self.address(&Place { is_relative: false, offset, index: None });
                let sum = self.set(format!("call i32 @f{callee}(ptr {pointer}, {})", self.arguments()));
                self.variables[to] = self.resize(sum, 32, WIDTHS[to], "zext");
            }
            Statement::If(ref test, ref arms) => self.choose(test, arms),
            Statement::Repeat(count, ref body) => self.repeat(count, body),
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

    fn repeat(&mut self, count: u8, body: &[Statement]) {
        let (id, from) = (self.lines.len(), self.block.clone());
        self.lines.push(format!("br label %head{id}"));
        self.enter(&format!("head{id}"));
        let first_phi = self.lines.len();
        for (index, width) in WIDTHS.iter().enumerate() {
            self.variables[index] = self.set(format!("phi i{width} [{}, %{from}]", self.variables[index]));
        }
        let (at_head, counter) = (self.variables.clone(), self.set(format!("phi i16 [0, %{from}]")));
        let done = self.set(format!("icmp eq i16 {counter}, {count}"));
        self.lines.push(format!("br i1 {done}, label %after{id}, label %body{id}"));
        self.enter(&format!("body{id}"));
        let next = self.set(format!("add i16 {counter}, 1"));
        self.statements(body);
        self.lines.push(format!("br label %head{id}"));
        for (line, name) in self.lines[first_phi..].iter_mut().zip(self.variables.iter().chain([&next])) {
            *line += &format!(", [{name}, %{}]", self.block);
        }
        self.enter(&format!("after{id}"));
        self.variables = at_head;
    }
}
