//! Writes random programs that Lua runs without error, and whose numbers mostly stay in range.

use fastrand::Rng;

pub const KEYWORDS: [&str; 16] = [
    "local", "function", "end", "if", "then", "else", "elseif", "for", "do", "in", "while", "repeat",
    "until", "return", "and", "or",
];

/// Numbers are in `n`, `bytes`, `grid`, `stack` and `x` and `y` of `things`. `any`, `mixed` and `tag` hold anything.
const STATE: &str = "local n1, n2, any1, any2, mood = 5, -70, nil, 'a', 'calm'
n3 = 200
local bytes, mixed, stack, made = array(8, 3), { 1, false, 'b', -300 }, list(5), list(3)
local grid = { { 1, 2, 3 }, { -4, 500 }, { 7 } }
local things = { { x = 1, y = 2 }, { x = -9, y = 130, tag = true }, { x = 255, y = 0, tag = 'c' } }
local chosen, spare = things[1], nil
local by_mood = { calm = 1, cross = -2, asleep = 300 }
";
const NUMBERS: [i32; 20] =
    [0, 1, 2, 3, 4, 7, 8, 10, 15, 16, 100, 127, 128, 255, 256, 1000, -1, -5, -128, -129];
const LIMITS: [&str; 9] = [
    "@ & 255",
    "@ & 15",
    "@ % 100",
    "@ % 256 - 128",
    "@ % 2000 - 1000",
    "@ % 7 - 3",
    "math.min(@, 300)",
    "@",
    "@ // 4",
];

struct Writer {
    random: Rng,
    /// The locals in sight that hold numbers, anything, and records.
    locals: [Vec<String>; 3],
    functions: usize,
    names: usize,
    in_loop: bool,
}

pub fn program(seed: u64) -> String {
    let mut writer = Writer {
        random: Rng::with_seed(seed),
        locals: Default::default(),
        functions: 0,
        names: 0,
        in_loop: false,
    };
    let mut text = STATE.to_owned();
    for number in 0..writer.random.usize(1..5) {
        writer.locals = [vec!["a".into(), "b".into()], vec!["c".into()], vec!["d".into()]];
        let (body, early) = (writer.block(2), writer.fill("if $c then return $l end", 1));
        text += &format!(
            "local function f{number}(a, b, c, d)\n{early}\n{body}{}\nend\n",
            writer.fill("return $l, $a", 2)
        );
        writer.functions += 1;
    }
    writer.locals = Default::default();
    let all: Vec<String> = (0..writer.functions).map(|number| format!("f{number}")).collect();
    let last = "print(n1, n2, n3, any1, any2, mood, #stack, #made, bytes[2], chosen.x, spare and spare.y)";
    text + &format!(
        "local all = {{ {} }}\nfunction main()\nfor turn = 1, 3 do\n{}{}{last}\nend\nend\n",
        all.join(", "),
        writer.block(3),
        writer.fill("print(all[turn % #all + 1]($n, turn, $a, $t))\n", 1)
    )
}

impl Writer {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.random.usize(..choices.len())]
    }

    /// A local of a sort, or one of `others`.
    fn local_or(&mut self, sort: usize, others: &[&str], depth: u32) -> String {
        match self.random.choice(&self.locals[sort]).filter(|_| self.random.bool()) {
            Some(local) => local.clone(),
            None => self.one_of(others, depth),
        }
    }

    fn one_of(&mut self, patterns: &[&str], depth: u32) -> String {
        let pattern = self.pick(patterns);
        self.fill(pattern, depth)
    }

    /// `$n` is a number, `$l` one within limits, `$k` a constant, `$c` a condition, `$a` anything, `$t` a record,
    /// `$v` a number's place, `$w` anything's place, `$f` a call and `$b` a block.
    fn fill(&mut self, pattern: &str, depth: u32) -> String {
        let (mut parts, less) = (pattern.split('$'), depth.saturating_sub(1));
        let mut text = parts.next().unwrap().to_owned();
        for part in parts {
            text += &match &part[..1] {
                "n" => self.number(less),
                "l" => self.pick(&LIMITS).replace('@', &self.number(depth)),
                "k" => format!("({})", NUMBERS[self.random.usize(..NUMBERS.len())]),
                "c" => self.condition(less),
                "a" => self.anything(less),
                "t" if depth == 0 => self.local_or(2, &["chosen", "things[2]"], 0),
                "t" => self.local_or(
                    2,
                    &["chosen", "things[$n % 3 + 1]", "(spare or chosen)", "(made[1] or things[3])"],
                    less,
                ),
                "v" if depth == 0 => self.local_or(0, &["n1", "n2", "n3", "chosen.x", "bytes[3]"], 0),
                "v" => self.local_or(
                    0,
                    &["n1", "n2", "n3", "$t.x", "$t.y", "bytes[($n & 7) + 1]", "grid[2][$n % 2 + 1]"],
                    less,
                ),
                "w" => self.local_or(1, &["any1", "any2", "mixed[2]", "things[1].tag", "chosen.tag"], less),
                "f" if self.functions == 0 => "math.abs(-2)".into(),
                "f" => {
                    format!("f{}", self.random.usize(..self.functions)) + &self.fill("($l, $n, $a, $t)", less)
                }
                _ => self.block(less),
            };
            text += &part[1..];
        }
        text
    }

    fn number(&mut self, depth: u32) -> String {
        let compound = [
            "($n + $n)",
            "($n - $n)",
            "($n + $k)",
            "($n % 50 * ($n % 60 - 30))",
            "($n * 3)",
            "($n * $n & 1023)",
            "($n // 8)",
            "($n // 7)",
            "($n // ($n | 1))",
            "($n % ($n | 1))",
            "($n % 16)",
            "($n % -6)",
            "($n & $n)",
            "($n | $n)",
            "($n ~ $n)",
            "(- $n)",
            "(~ $n)",
            "(($n & 63) << ($n & 7))",
            "(($n & 4095) >> ($n % 9 - 2))",
            "($n >> 3 & 31)",
            "math.min($n, $n)",
            "math.max($n, $k)",
            "math.abs($n)",
            "($c and $n or $n)",
            "#stack",
            "(stack[$n % 7] or $k)",
            "#grid[$n % 3 + 1]",
            "by_mood[mood]",
            "#mood",
            "$v",
            "$v",
        ];
        if depth == 0 { self.one_of(&["$k", "$v", "$v"], 0) } else { self.one_of(&compound, depth) }
    }

    fn condition(&mut self, depth: u32) -> String {
        let simple = ["$v < $k", "$v >= $v", "$v == $k", "$w", "mood == 'cross'", "(spare ~= nil)"];
        let compound = [
            "$n < $n",
            "$n <= $n",
            "$n > $k",
            "$n ~= $n",
            "($c and $c)",
            "($c or $c)",
            "not ($c)",
            "$a == $a",
            "$w ~= nil",
            "$t == $t",
            "type($a) == 'number'",
        ];
        if depth == 0 { self.one_of(&simple, 0) } else { self.one_of(&compound, depth) }
    }

    fn anything(&mut self, depth: u32) -> String {
        let simple = ["nil", "true", "false", "'a'", "mood", "$k", "$v", "$w", "$w"];
        let compound =
            ["$n", "($c)", "($a or $a)", "($a and $a)", "(not $a)", "mixed[$n % 4 + 1]", "$t.tag", "$w"];
        if depth == 0 { self.one_of(&simple, 0) } else { self.one_of(&compound, depth) }
    }

    fn block(&mut self, depth: u32) -> String {
        let in_sight = self.locals.clone();
        let text = (0..self.random.usize(1..5)).map(|_| self.statement(depth) + ";\n").collect();
        self.locals = in_sight;
        text
    }

    fn statement(&mut self, depth: u32) -> String {
        self.names += 1;
        let name = format!("v{}", self.names);
        let simple = [
            "$v = $l",
            "$v = $l",
            "$w = $a",
            "print($n, $a)",
            "print($n)",
            "print('is ' .. $n .. mood)",
            "n1, n2 = n2, $l",
            "print($f)",
            "n3, any1 = $f",
            "chosen = $t",
            "spare = $c and $t or nil",
            "spare = { x = $l, y = $k }",
            "mood = $c and 'cross' or $c and 'asleep' or 'calm'",
            "if #stack < 5 then table.insert(stack, $n % (#stack + 1) + 1, $l) end",
            "any2 = table.remove(stack)",
            "if #stack < 5 then stack[#stack + 1] = $k end",
            "if #made == 3 then chosen = table.remove(made, 1) end table.insert(made, { x = $l, y = $l, tag = $a })",
            "if $v < 200 then n3 = n3 % 900 + 1 end",
        ];
        let (text, sort) = match self.random.usize(..if depth == 0 { 10 } else { 17 }) {
            0 | 1 => (self.fill("local @ = $l", 2), 0),
            2 => (self.fill("local @ = $a", 2), 1),
            3 => (self.one_of(&["local @ = $t", "local @ = { x = $l, y = 1 }"], 2), 2),
            4 if self.in_loop => return self.fill("if $c then break end", 2),
            4..10 => return self.one_of(&simple, 3),
            10..13 => {
                let choice = self.pick(&[
                    "if $c then\n$bend",
                    "if $c then\n$belse\n$bend",
                    "if $c then\n$belseif $c then\n$bend",
                ]);
                return self.fill(choice, depth);
            }
            _ => return self.repetition(&name, depth),
        };
        self.locals[sort].push(name.clone());
        text.replace('@', &name)
    }

    fn repetition(&mut self, name: &str, depth: u32) -> String {
        let (head, sort, tail) = [
            ("for @ = 1, 3 do", 0, "end"),
            ("for @ = $n % 4, $n % 6 - 2, -1 do", 0, "end"),
            ("for @ = 250, 259, $n % 5 + 3 do", 0, "end"),
            ("for @ = $n % 9, $n % 9, $n % 5 * 2 - 3 do", 0, "end"),
            ("for _, @ in ipairs(grid[$n % 3 + 1]) do", 0, "end"),
            ("for _, @ in ipairs(mixed) do", 1, "end"),
            ("for _, @ in ipairs(things) do", 2, "end"),
            ("local @_ = 0 while @_ < 3 and $c do @_ = @_ + 1 local @ = @_", 0, "end"),
            ("local @_ = 130 repeat @_ = @_ - 2 local @ = @_", 0, "until @_ < 126"),
        ][self.random.usize(..9)];
        let head = self.fill(head, 1).replace('@', name);
        let was_in_loop = std::mem::replace(&mut self.in_loop, true);
        self.locals[sort].push(name.into());
        let body = self.block(depth - 1);
        self.locals[sort].pop();
        self.in_loop = was_in_loop;
        format!("{head};\n{body}{}", tail.replace('@', name))
    }
}
