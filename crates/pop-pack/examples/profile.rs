//! Shows where PRINCE.EXE spends its time while it plays a trace, and chooses its hot functions.
//!
//!     cargo run --example profile -- DATA TRACE [--rules | --rooms] [--write]
//!
//! `--rules` plays the rules alone. `--rooms` counts only the slowest ticks that enter a room. `--write` rewrites
//! `z80/hot-functions.txt`, which decides what runs from fast RAM.

use std::{collections::BTreeMap, error::Error, path::Path};

use beamsmith_machine::sprinter::Sprinter;
use beamsmith_pop::{GameData, Levels, Trace};
use beamsmith_pop_pack::{
    Artwork, Packed,
    game::{Demo, Game, Phase, Run},
};
use beamsmith_pop_rules::State;
use beamsmith_sprinter::exe::runtime::PAGE_TABLE;

/// Code runs about this many times faster from fast RAM.
const FAST_RAM_GAIN: f64 = 2.4;

/// Ticks that enter a room are rare, but the player waits for them.
const NEW_ROOM_WEIGHT: u64 = 32;

/// The rules take little of a tick, but every picture waits for them.
const RULES_WEIGHT: u64 = 6;

/// How many ticks `--rooms` counts.
const SLOWEST_ROOMS: usize = 12;

/// Clocks by function.
struct Profile {
    names: Vec<String>,
    /// For each bank and offset, the function that it is in.
    owners: Vec<usize>,
    page_table: u16,
    fast_bank: usize,
    banks_by_page: Vec<usize>,
    last: (usize, u64),
    /// What the present clocks are multiplied by.
    weight: u64,
    clocks: Vec<u64>,
}

impl Profile {
    fn new(packed: &Packed) -> Self {
        let program = &packed.linked.program;
        let mut starts = BTreeMap::new();
        for symbol in program.symbols().iter().filter(|symbol| !symbol.label.is_local()) {
            starts.extend(symbol.bank.map(|bank| ((bank.0, symbol.address().offset()), symbol.label.name())));
        }
        let (mut names, mut owners) = (vec!["compiled blits".to_owned()], vec![0; 256 << 14]);
        for ((bank, offset), name) in starts {
            owners[usize::from(bank) << 14..][offset..1 << 14].fill(names.len());
            names.push(name.trim_end_matches(".body").to_owned());
        }
        let page_table = program.address(PAGE_TABLE).map_or(0, |address| address.0);
        let (fast_bank, clocks) = (packed.regions[0].region.bank.0.into(), vec![0; names.len()]);
        Self {
            names,
            owners,
            page_table,
            fast_bank,
            banks_by_page: vec![255; 256],
            last: (0, 0),
            weight: 1,
            clocks,
        }
    }

    fn learn_pages(&mut self, sprinter: &Sprinter, pages: usize) {
        for bank in 0..=pages {
            self.banks_by_page[usize::from(sprinter.peek(self.page_table + bank as u16))] = bank;
        }
        self.last.1 = sprinter.time();
    }

    fn observe(&mut self, now: &Sprinter) {
        let pc = usize::from(now.pc());
        let bank = if pc < 0x4000 {
            self.fast_bank
        } else {
            self.banks_by_page[usize::from(now.windows()[pc >> 14])]
        };
        let busy = now.time() - now.idle_time();
        self.clocks[self.last.0] += self.weight * busy.saturating_sub(self.last.1);
        self.last = (self.owners[bank << 14 | pc & 0x3FFF], busy);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [data, trace, options @ ..] = &arguments[..] else { return Err("name the data and a trace".into()) };
    let has = |option: &str| options.iter().any(|given| given == option);
    let data = GameData::open(Path::new(data))?;
    let levels = Levels::read(&data)?;
    let Trace { start, inputs, .. } = Trace::read(Path::new(trace), &levels)?;
    let packed = if has("--rules") {
        Game::pack_rules(&start, &inputs, &levels)?
    } else {
        let demo = Some(Demo { inputs: inputs.clone(), unseen_states: 0 });
        Game { start: Some(start), cheats: false, demo }.pack(
            &Artwork::bake(&data, &levels, Default::default())?,
            &data,
            &levels,
        )?
    };
    let (mut run, mut profile, mut state) = (Run::start(&packed)?, Profile::new(&packed), State::BLANK);
    run.run_to(Phase::Logic)?;
    profile.learn_pages(&run.sprinter, packed.linked.pages);
    let (mut totals, mut ticks) = (profile.clocks.clone(), 0);
    let mut rooms: Vec<Vec<u64>> = Vec::new();
    for _ in 1..inputs.len() {
        if state.outcome.ends_game() {
            break;
        }
        let mut starts_level = false;
        loop {
            let phase = run.next_phase_observed(|now| profile.observe(now))?;
            profile.weight = if phase == Phase::Logic && has("--write") { RULES_WEIGHT } else { 1 };
            match phase {
                Phase::Logic | Phase::Holding => break,
                phase => starts_level |= phase == Phase::Loading,
            }
        }
        run.read_state(&mut state);
        if has("--rooms") {
            rooms.extend((state.entry_frame && !starts_level).then(|| profile.clocks.clone()));
        } else if !starts_level {
            let weight = if state.entry_frame && has("--write") { NEW_ROOM_WEIGHT } else { 1 };
            totals.iter_mut().zip(&profile.clocks).for_each(|(total, clocks)| *total += weight * clocks);
            ticks += 1;
        }
        profile.clocks.fill(0);
    }
    rooms.sort_by_key(|clocks| std::cmp::Reverse(clocks.iter().sum::<u64>()));
    for clocks in rooms.iter().take(SLOWEST_ROOMS) {
        println!("a room took {} clocks", clocks.iter().sum::<u64>());
        totals.iter_mut().zip(clocks).for_each(|(total, clocks)| *total += clocks);
        ticks += 1;
    }
    let per_tick = profile
        .names
        .iter()
        .map(String::as_str)
        .zip(totals.iter().map(|&total| total as f64 / f64::from(ticks)));
    report(&packed, per_tick.filter(|&(_, clocks)| clocks > 0.0).collect(), has("--write"))
}

fn report(packed: &Packed, mut rows: Vec<(&str, f64)>, write: bool) -> Result<(), Box<dyn Error>> {
    let mut places = BTreeMap::new();
    for (region, usage) in packed.regions.iter().enumerate() {
        places.extend(usage.functions.iter().map(|(name, size)| (name.as_str(), (region == 0, *size))));
    }
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));
    let code: usize = packed.regions.iter().map(|usage| usage.code).sum();
    println!(
        "{:8.0} clocks a tick, from {code} bytes of translated code",
        rows.iter().map(|row| row.1).sum::<f64>()
    );
    for (name, clocks) in &rows {
        let (is_fast, size) = places.get(name).copied().unwrap_or_default();
        println!("{clocks:8.0} {size:5} {:4} {name}", if is_fast { "fast" } else { "" });
    }
    if write {
        let merit = |&(name, clocks): &(&str, f64)| {
            places
                .get(name)
                .map(|&(is_fast, size)| clocks * if is_fast { FAST_RAM_GAIN } else { 1.0 } / size as f64)
        };
        rows.retain(|row| merit(row).is_some());
        rows.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).expect("sizes are not zero"));
        let text: String = rows.iter().map(|(name, _)| format!("{name}\n")).collect();
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/z80/hot-functions.txt"), text)?;
    }
    Ok(())
}
