//! Memory for the tables that are made in play.
//!
//! The build counts the places that can hold a table of each shape, and sets aside one table more. So one is
//! always free, and [`NEW_TABLE`] finds it by looking in those places. Most tables need no search: they are made
//! only once, or nothing can hold the last one by the time that the next is made.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use beamsmith_codegen::{Byte, Contract, Declaration, FunctionId, Location, Symbol, ZERO};
use beamsmith_game_api::probe::Tag;

use super::body::Body;
use super::held::{Form, word};
use super::memory::{Memory, fits};
use super::threads::Threads;
use crate::error::{Refusable, Span};
use crate::flow::{Action, Function, Register};
use crate::infer::{Site, Type};
use crate::runtime::{END_OF_POOL, NEW_TABLE};

/// Words at equal distances, each of which is a table's address or 0.
#[derive(Clone, Copy)]
struct Run {
    first: Location,
    count: usize,
    stride: usize,
}

/// Tables side by side.
#[derive(Clone, Copy)]
struct Store {
    tables: Run,
    room: i64,
}

enum Source {
    Fixed(Location),
    /// The record that [`NEW_TABLE`] takes.
    Searched(Symbol),
}

#[derive(Default)]
pub(super) struct Pools {
    /// By site for a table that is made once, and by shape for the rest.
    single: HashMap<Site, Location>,
    pooled: HashMap<usize, Source>,
    /// Where each register that holds a table is noted before a step that may search.
    roots: HashMap<Site, Vec<(Register, Type, Symbol)>>,
    new_table: Option<FunctionId>,
}

struct Planner<'m, 'a> {
    memory: &'m mut Memory<'a>,
    pools: Pools,
    /// The shapes whose tables are made again and again, with a place that makes them.
    repeated: BTreeMap<usize, Span>,
    roots: HashMap<usize, BTreeSet<Symbol>>,
    /// `None` while its holders are being counted.
    stores: HashMap<usize, Option<Vec<Store>>>,
}

fn is_in_loop(function: &Function, block: usize) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), function.blocks[block].exit.targets.clone());
    while let Some(next) = waiting.pop() {
        if seen.insert(next) {
            waiting.extend(&function.blocks[next].exit.targets);
        }
    }
    seen.contains(&block)
}

impl Pools {
    pub fn plan(memory: &mut Memory<'_>, callees_first: &[usize], threads: &Threads) -> Refusable<Self> {
        let (program, facts) = (memory.program, memory.facts);
        let mut callers: HashMap<usize, Vec<Site>> = HashMap::new();
        for (site, step, _) in facts.steps(program) {
            step.called_closure()
                .into_iter()
                .for_each(|callee| callers.entry(callee).or_default().push(site));
        }
        let runs_once = |site: Site| {
            let only_caller = |site: &Site| {
                if let Some(&[only]) = callers.get(&site.0).map(Vec::as_slice) { Some(only) } else { None }
            };
            let chain: Vec<Site> = std::iter::successors(Some(site), only_caller).collect();
            chain.last().is_some_and(|first| Some(first.0) == program.main && !callers.contains_key(&first.0))
                && !chain.iter().any(|&(function, block, _)| is_in_loop(&program.functions[function], block))
        };
        let (pools, repeated, roots, stores) = Default::default();
        let mut planner = Planner { memory, pools, repeated, roots, stores };
        let mut searches: HashMap<Site, BTreeSet<usize>> = HashMap::new();
        for (root, shape) in facts.shapes.all() {
            for &site in &shape.sites {
                let span = program.functions[site.0].blocks[site.1].steps[site.2].span;
                let step = &program.functions[site.0].blocks[site.1].steps[site.2];
                // Making such a table again changes nothing.
                let is_constant = matches!(step.action, Action::NewTable(_))
                    && !step.inputs.is_empty()
                    && step.inputs.iter().all(|input| input.constant().is_some())
                    && !shape.is_list
                    && shape.fields.values().chain([&shape.element]).all(|entry| !entry.is_written);
                if runs_once(site) || is_constant {
                    let store = planner.store(root, 1, span)?;
                    planner.pools.single.insert(site, store.tables.first);
                } else {
                    planner.repeated.entry(root).or_insert(span);
                    searches.entry(site).or_default().insert(root);
                }
            }
        }
        for function in callees_first.iter().copied() {
            let made: BTreeSet<usize> = searches
                .iter()
                .filter(|(site, _)| site.0 == function)
                .flat_map(|(_, shapes)| shapes)
                .copied()
                .collect();
            for &site in callers.get(&function).into_iter().flatten().filter(|_| !made.is_empty()) {
                searches.insert(site, made.clone());
            }
        }
        for (site, step, _) in facts.steps(program).filter(|(_, step, _)| threads.waits(step)) {
            let is_reused = |ty: &Type| {
                ty.tables.is_some_and(|tables| {
                    tables.exact.is_none() && planner.repeated.contains_key(&facts.shapes.root(tables.shape))
                })
            };
            if facts.live_across(program, site).iter().any(|(_, ty)| is_reused(ty)) {
                let advice = "other handlers would reuse its memory meanwhile: keep it in a variable at the top level, or get it again after the wait";
                return step
                    .span
                    .refuse("a local holds a table that was made in play while this waits", advice);
            }
        }
        planner.find_roots(searches.into_iter().collect());
        planner.repeated.clone().into_keys().try_for_each(|shape| planner.stores(shape).map(drop))?;
        Ok(planner.pools)
    }
}

impl Planner<'_, '_> {
    fn find_roots(&mut self, searches: BTreeMap<Site, BTreeSet<usize>>) {
        let (program, facts) = (self.memory.program, self.memory.facts);
        let mut cells = HashMap::new();
        for (site, shapes) in searches {
            for (register, ty) in facts.live_across(program, site) {
                let Some(shape) = ty
                    .tables
                    .map(|tables| facts.shapes.root(tables.shape))
                    .filter(|shape| shapes.contains(shape))
                else {
                    continue;
                };
                let cell = *cells
                    .entry((site.0, register, shape))
                    .or_insert_with(|| self.memory.add_data("held", vec![ZERO; 2]));
                self.roots.entry(shape).or_default().insert(cell);
                self.pools.roots.entry(site).or_default().push((register, ty, cell));
            }
        }
    }

    fn store(&mut self, shape: usize, count: usize, span: Span) -> Refusable<Store> {
        let (layout, room) = (self.memory.layout(shape), self.memory.facts.shapes.get(shape).room.most);
        let stride = layout.mark + layout.size(room);
        fits(count * stride, span)?;
        let bytes = vec![ZERO; count * stride].into_iter().chain([Byte::Constant(END_OF_POOL)]).collect();
        Ok(Store {
            tables: Run {
                first: self.memory.add_data("tables", bytes).at(layout.mark as u16),
                count,
                stride,
            },
            room,
        })
    }

    /// All the tables that a shape can have at once.
    fn stores(&mut self, root: usize) -> Refusable<Vec<Store>> {
        match self.stores.get(&root) {
            Some(Some(stores)) => return Ok(stores.clone()),
            Some(None) => {
                let advice = "there is no heap on this machine: make the tables at the top level, or link them by their places in an array";
                return self.repeated[&root].refuse(
                    "these tables can hold one another, so there is no bound to how many are made",
                    advice,
                );
            }
            None => self.stores.insert(root, None),
        };
        let shape = self.memory.facts.shapes.get(root);
        let one = |first, room| Store { tables: Run { first, count: 1, stride: 0 }, room };
        let mut stores: Vec<Store> = shape
            .sites
            .iter()
            .filter_map(|site| Some(one(*self.pools.single.get(site)?, shape.room.most)))
            .collect();
        for &table in &shape.tables {
            stores.push(one(self.memory.place_of(table), self.memory.program.world.tables[table].last()));
        }
        if let Some(&span) = self.repeated.get(&root) {
            let holders = self.holders(root, span)?;
            let pool = self.store(root, 1 + holders.iter().map(|run| run.count).sum::<usize>(), span)?;
            let source = if holders.is_empty() {
                Source::Fixed(pool.tables.first)
            } else {
                Source::Searched(self.record(pool.tables, &holders))
            };
            self.pools.pooled.insert(root, source);
            stores.push(pool);
        }
        self.stores.insert(root, Some(stores.clone()));
        Ok(stores)
    }

    fn holders(&mut self, root: usize, span: Span) -> Refusable<Vec<Run>> {
        let facts = self.memory.facts;
        let holds = |ty: &Type| {
            ty.tables.is_some_and(|tables| facts.shapes.root(tables.shape) == root && tables.exact.is_none())
        };
        let word_only = |form: &Form| match form
            .tags
            .iter()
            .any(|&tag| tag > Tag::Nil as u8 && tag != Tag::Table as u8)
        {
            true => span.refuse(
                "these tables are made in play, and kept where numbers or strings are kept too",
                "keep `false` or `nil` there when there is no table",
            ),
            false => Ok(()),
        };
        let one = |first| Run { first, count: 1, stride: 0 };
        let mut runs: Vec<Run> =
            self.roots.get(&root).into_iter().flatten().map(|cell| one(cell.at(0))).collect();
        for (&cell, _) in facts.cells.iter().filter(|(_, cell)| holds(&cell.ty)) {
            let (place, form) = self.memory.cell(cell);
            word_only(&form)?;
            runs.push(one(place));
        }
        for (holder, shape) in facts.shapes.all() {
            let names: Vec<_> = shape
                .fields
                .iter()
                .filter(|(_, field)| holds(&field.holds.ty))
                .map(|(name, _)| name)
                .collect();
            let in_elements = holds(&shape.element.holds.ty);
            if names.is_empty() && !in_elements {
                continue;
            }
            if shape.is_in_actors {
                let advice = "an object has only a few bytes of its own: give it each value as a field, or a table from the top level";
                return span.refuse("this table is made in play, and then kept in an object", advice);
            }
            let layout = self.memory.layout(holder);
            for Store { tables, room } in self.stores(holder)? {
                let at = |offset: usize| tables.first.plus(offset as u16);
                for (offset, form) in names.iter().map(|name| &layout.fields[*name]) {
                    word_only(form)?;
                    runs.push(Run { first: at(*offset), ..tables });
                }
                for table in (0..tables.count).filter(|_| in_elements && layout.element_count(room) > 0) {
                    word_only(&layout.element)?;
                    runs.push(Run {
                        first: at(table * tables.stride + layout.elements),
                        count: layout.element_count(room),
                        stride: layout.element.size(),
                    });
                }
            }
        }
        Ok(runs)
    }

    fn record(&mut self, pool: Run, holders: &[Run]) -> Symbol {
        let first_mark = Location { offset: 0, ..pool.first }.address();
        let mut bytes = [&first_mark[..], &word(pool.stride as i64), &first_mark].concat();
        for run in holders {
            bytes.extend(
                [&word(run.count as i64)[..], &run.first.address(), &word(run.stride as i64)].concat(),
            );
        }
        bytes.extend(word(0));
        self.memory.add_data("pool", bytes)
    }
}

impl Body<'_, '_> {
    /// Notes the tables that registers hold, if this step may search for a free one.
    pub fn keep_roots(&mut self, site: Site) {
        for (register, ty, cell) in self.shared.pools.roots.remove(&site).unwrap_or_default() {
            let form = self.form(&ty);
            let held = self.get(register, &form);
            let has_words =
                form.has_tag(&mut self.builder, held, |tag| tag == Tag::Table as u8 || tag <= Tag::Nil as u8);
            let address = self.builder.select(&has_words, &held.word, &word(0));
            self.builder.store(&cell.address(), &address);
        }
    }

    pub fn allocate(&mut self, site: Site, shape: usize) -> [Byte; 2] {
        let (pools, unit) = (&mut self.shared.pools, &mut self.shared.memory.unit);
        let address = match (pools.single.get(&site), pools.pooled.get(&self.shared.facts.shapes.root(shape)))
        {
            (Some(place), _) | (None, Some(Source::Fixed(place))) => place.address(),
            (None, Some(Source::Searched(record))) => {
                let declaration =
                    Declaration { contract: Contract::RUNTIME, ..Declaration::new(NEW_TABLE, [2], [2]) };
                let new_table = *pools.new_table.get_or_insert_with(|| unit.declare(declaration));
                self.builder.call(unit, new_table, &record.address())
            }
            (None, None) => unreachable!("every site is planned"),
        };
        [address[0], address[1]]
    }
}
