//! The functions that can run on the machine: one for each closure, with its variables at fixed places.

use std::collections::HashSet;

use crate::error::Refusable;
use crate::flow::{Action, Function, Step, Variable};
use crate::value::Value;
use crate::world::{Closure, World};

const MOST_CLOSURES: usize = 8_192;

pub(crate) struct Program {
    pub world: World,
    /// By the number of their closure.
    pub functions: Vec<Function>,
    /// The closures that the machine calls.
    pub entries: Vec<usize>,
    /// The one of them that is called only once, if there is one.
    pub main: Option<usize>,
    /// An array of the variables that each class's spawned objects start with.
    pub spawned: Value,
    /// An array for each level, of those of its actors.
    pub placed: Value,
}

impl Program {
    pub fn new(mut world: World, written: &[Function]) -> Refusable<Self> {
        let mut functions = Vec::new();
        // Binding a function adds the closures that it makes.
        while let Some(closure) = world.closures.get(functions.len()).cloned() {
            if functions.len() == MOST_CLOSURES {
                let problem = format!("the scripts make more than {MOST_CLOSURES} functions");
                return written[closure.function]
                    .span
                    .refuse(problem, "each takes code of its own: pass what differs as an argument");
            }
            functions.push(bound(&closure, written, &mut world));
        }
        let mut program = Self {
            world,
            functions,
            entries: Vec::new(),
            main: None,
            spawned: Value::Nil,
            placed: Value::Nil,
        };
        program.fold_unchanging_variables();
        Ok(program)
    }

    /// The locals of running functions that a closure uses. It must not outlive them.
    pub fn borrowed_cells(&self, closure: usize) -> impl Iterator<Item = usize> {
        self.world.closures[closure].cells.iter().copied().filter(|&cell| self.is_local(cell))
    }

    /// Whether a cell is a local of a function that runs on the machine, and so has no value at the start.
    pub fn is_local(&self, cell: usize) -> bool {
        self.world.cells[cell] == Value::Absent
    }

    fn fold_unchanging_variables(&mut self) {
        let stored = |step: &Step| match step.action {
            Action::Store(Variable::Cell(cell)) | Action::Initialise(Variable::Cell(cell)) => Some(cell),
            _ => None,
        };
        let changing: HashSet<usize> =
            self.functions.iter().flat_map(Function::steps).filter_map(stored).collect();
        for step in self.functions.iter_mut().flat_map(|f| &mut f.blocks).flat_map(|block| &mut block.steps) {
            if let Action::Load(Variable::Cell(cell)) = step.action
                && !changing.contains(&cell)
            {
                *step = Step::copy(step.results[0], self.world.cells[cell].clone().into(), step.span);
            }
        }
    }
}

/// A closure's function with a cell for every variable. Since nothing recurs, one cell serves for each local.
fn bound(closure: &Closure, written: &[Function], world: &mut World) -> Function {
    let mut function = written[closure.function].clone();
    let own: Vec<usize> = (0..function.own_variables).map(|_| world.new_cell()).collect();
    let cell = |variable: &Variable, world: &mut World| match variable {
        Variable::Global(name) => world.global_cell(name),
        Variable::Own(index) => own[*index],
        Variable::Captured(index) => closure.cells[*index],
        Variable::Cell(cell) => *cell,
    };
    for step in function.blocks.iter_mut().flat_map(|block| &mut block.steps) {
        match &mut step.action {
            Action::Declare(variable)
            | Action::Initialise(variable)
            | Action::Load(variable)
            | Action::Store(variable) => {
                *variable = Variable::Cell(cell(variable, world));
            }
            &mut Action::Closure(inner) => {
                let cells = written[inner].captures.iter().map(|variable| cell(variable, world)).collect();
                world.closures.push(Closure { function: inner, cells });
                *step =
                    Step::copy(step.results[0], Value::Closure(world.closures.len() - 1).into(), step.span);
            }
            _ => {}
        }
    }
    own.iter().for_each(|&cell| world.cells[cell] = Value::Absent);
    function
}
