//! What actors start with: their [images](super::lives), and their level's counts.

use beamsmith_z80::prelude::*;

use super::classes;
use super::lives::IMAGE_FIELDS;
use crate::actor::*;
use crate::level::LevelPlan;
use crate::level::actors::{Actor, Conduct};
use crate::objects::context::Context;
use crate::stage::{Axis, Direction};

/// The image of a level's `number`th actor.
pub fn placed(number: usize) -> Label {
    Label::global(format!("kit_actor_image_{number}"))
}

/// A level's counts, and then all of its images.
pub fn of_level(context: &Context, level: usize, plan: &LevelPlan) -> Code {
    let (variables, mut images) = (context.variables, Code::new());
    let mut code = code! { db 0, plan.census.most_actors; dw 0; };
    for (class, room) in plan.census.rooms.iter().enumerate() {
        code.db(room.total());
        if room.spawned == 0 {
            code.dw(0);
            continue;
        }
        code.dw(images.here("spawned"));
        images.append(image(context, &Actor::spawned(context.setup, class), 0, variables.spawned.get(class)));
    }
    for (number, actor) in plan.actors().enumerate() {
        let own = variables.placed.get(level).and_then(|level| level.get(number));
        z80! { images; label placed(number); append image(context, actor, number, own); }
    }
    code! { append code; append images; }
}

fn image(context: &Context, actor: &Actor, number: usize, variables: Option<&Code>) -> Code {
    let (setup, class) = (context.setup, &context.setup.classes[actor.class]);
    let kind = class.kind.map(|kind| context.kind(kind));
    let enemy = kind.and_then(|kind| kind.enemy.as_ref());
    let bits =
        |bits: &[(u8, bool)]| bits.iter().fold(0, |all, &(bit, is_set)| all | i32::from(is_set) << bit);
    let (has_weight, conduct) = (kind.is_some_and(|kind| setup.has_weight(kind)), actor.conduct);
    let is_target = class.hears(Notice::Hit) || class.hears(Notice::Death);
    let is_mortal = enemy.map_or(class.hears(Notice::Death), |enemy| enemy.is_mortal);
    let flags = [
        (HAS_WEIGHT, has_weight),
        (MEETS_WALLS, actor.meets_walls),
        (TURNS, conduct == Conduct::Patrols),
        (IS_CAREFUL, conduct == Conduct::Chases || conduct == Conduct::Patrols && actor.leash.is_none()),
        (CHASES, conduct == Conduct::Chases),
        (IS_HARMFUL, enemy.is_some_and(|enemy| enemy.is_harmful)),
        (IS_SHOOTABLE, enemy.map_or(is_target, |enemy| enemy.is_shootable)),
        (IS_STOMPABLE, enemy.is_some_and(|enemy| enemy.is_stompable)),
    ];
    let traits = [
        (LINGERS, class.hears(Notice::Death)),
        (KEEPS, class.keeps),
        (IS_IMMORTAL, !is_mortal),
        (WATCHES, conduct == Conduct::Watches),
        (IS_UNSEEN, kind.is_none()),
    ];
    let is_on_floor = has_weight && actor.is_placed;
    let (origin, range) = actor.leash.unwrap_or_default();
    let pace = if conduct == Conduct::Patrols { actor.direction.velocity(actor.speed) } else { 0 };
    let gun = kind.and_then(|kind| kind.gun()).filter(|_| enemy.is_some_and(|enemy| enemy.shoots_by_itself));
    let anchor = kind.map_or((0, 0), |kind| (kind.body.x, kind.body.y));
    let values = [
        (HALTS, bits(&[(UNSETTLED, actor.can_fall), (LEASHED, actor.leash.is_some())])),
        (actor.direction.axis().of((VX, VY)), pace.into()),
        (X, actor.area.x),
        (Y, actor.area.y),
        (BLOCKED_Y, if is_on_floor { Direction::Down.mask().into() } else { 0 }),
        (HIDDEN, kind.is_none().into()),
        (STRAYS, 1),
        (FACING, actor.direction.mask().into()),
        (LONG_WAIT, NO_TIMER.into()),
        (FLAGS, bits(&flags)),
        (TRAITS, bits(&traits)),
        (SPEED, actor.speed.into()),
        (WIDTH, actor.area.size(Axis::X)),
        (HEIGHT, actor.area.size(Axis::Y)),
        (RELOAD, gun.map_or(0, |gun| gun.first_wait(number).into())),
        (CLASS, actor.class as i32 + 1),
        (ANCHOR, anchor.0 | anchor.1 << 8),
        // The clock starts at zero, and the first touch must not seem to follow another.
        (TOUCHED_AT, 0x8000),
        (ORIGIN_X, origin.0),
        (ORIGIN_Y, origin.1),
        (RANGE, range.into()),
        (HEALTH, actor.health.into()),
    ];
    let mut code = code! { dw classes::routine(actor.class); };
    for field in FIELDS.iter().take_while(|field| field.offset < IMAGE_FIELDS) {
        let value = values.iter().find(|(offset, _)| *offset == field.offset).map_or(0, |&(_, value)| value);
        match field.offset {
            LOOKS => code.dw(classes::table(actor.class)),
            _ => code.bytes(&value.to_le_bytes()[..field.bytes.into()]),
        }
    }
    let own = variables.cloned().unwrap_or_default();
    code! { append code; append &own; bytes vec![0; context.variables.lasting - own.size()]; }
}
