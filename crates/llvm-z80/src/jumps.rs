//! Tidies the jumps of one function's code.

use std::collections::{HashMap, HashSet};

use beamsmith_z80::{Code, Condition, Instr, Item, Value};

pub(crate) fn tidy(code: &mut Code) {
    loop {
        let before = code.items.clone();
        shorten_chains(&mut code.items);
        drop_unreachable(&mut code.items);
        merge_neighbours(&mut code.items);
        if code.items == before {
            return;
        }
    }
}

/// The same transfer of control under a condition, if `item` is one that has none.
fn under(condition: Option<Condition>, item: &Item) -> Option<Item> {
    Some(match *item {
        Item::Branch(None, target) => Item::Branch(condition, target),
        Item::Instr(Instr::Jp(None, target)) => Instr::Jp(condition, target).into(),
        Item::Instr(Instr::Ret(None)) => Instr::Ret(condition).into(),
        _ => return None,
    })
}

fn first_after_labels(items: &[Item]) -> Option<&Item> {
    items.iter().find(|item| !matches!(item, Item::Label(_)))
}

fn starts_at(items: &[Item], target: Value) -> bool {
    items
        .iter()
        .map_while(|item| if let Item::Label(label) = item { Some(*label) } else { None })
        .any(|label| target == label.into())
}

/// A jump to a jump or a return goes straight there.
fn shorten_chains(items: &mut [Item]) {
    let mut leads_to: HashMap<Value, Item> = HashMap::new();
    for (index, item) in items.iter().enumerate() {
        if let (Item::Label(label), Some(next)) = (item, first_after_labels(&items[index..])) {
            // Following a ring of jumps would never end.
            let is_ring = matches!(next, Item::Branch(_, target) if leads_to.contains_key(target) || starts_at(&items[index..], *target));
            if !is_ring {
                leads_to.insert((*label).into(), next.clone());
            }
        }
    }
    for item in items {
        let shorter = match *item {
            Item::Branch(condition, target) => leads_to.get(&target).and_then(|next| under(condition, next)),
            Item::Word(target) => match leads_to.get(&target) {
                Some(&Item::Branch(None, further)) => Some(Item::Word(further)),
                _ => None,
            },
            _ => None,
        };
        if let Some(shorter) = shorter {
            *item = shorter;
        }
    }
}

fn drop_unreachable(items: &mut Vec<Item>) {
    let targets: HashSet<Value> = items
        .iter()
        .filter_map(|item| match item {
            Item::Branch(_, target) | Item::Word(target) => Some(*target),
            Item::Instr(instruction) => instruction.value(),
            _ => None,
        })
        .collect();
    let mut reachable = true;
    items.retain(|item| match item {
        Item::Label(label) => {
            let is_target = targets.contains(&(*label).into());
            reachable |= is_target;
            is_target
        }
        _ => {
            let goes_on = reachable && under(None, item).is_none();
            std::mem::replace(&mut reachable, goes_on)
        }
    });
}

fn merge_neighbours(items: &mut Vec<Item>) {
    let (mut merged, mut rest) = (Vec::new(), &items[..]);
    while let [first, after @ ..] = rest {
        rest = after;
        match (first, after) {
            (Item::Branch(_, target), _) if starts_at(after, *target) => {}
            (&Item::Branch(Some(condition), target), [skipped, beyond @ ..]) if starts_at(beyond, target) => {
                let opposite = match *skipped {
                    Item::Instr(Instr::Call(None, callee)) => {
                        Some(Instr::Call(Some(!condition), callee).into())
                    }
                    _ => under(Some(!condition), skipped),
                };
                rest = if opposite.is_some() { beyond } else { after };
                merged.push(opposite.unwrap_or_else(|| first.clone()));
            }
            (&Item::Instr(Instr::Call(condition, callee)), _)
                if first_after_labels(after) == Some(&Instr::Ret(None).into()) =>
            {
                merged.push(Instr::Jp(condition, callee).into());
            }
            _ => merged.push(first.clone()),
        }
    }
    *items = merged;
}
