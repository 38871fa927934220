//! Own code in place of the kit: each routine, called as assembly does and as C does.

use beamsmith_play::Model;
use beamsmith_z80::prelude::*;

use super::rig::{Include, LOG, Rig, TARGETS};
use crate::studio::{Figure, Studio, colour};

/// Where the manual says that an argument goes.
#[derive(Clone, Copy)]
enum Argument {
    Byte(Reg8, u16),
    Word(Pair, Value),
}
use Argument::{Byte, Word};

struct Caller<'a> {
    include: &'a Include,
    is_c: bool,
    code: Code,
}

impl Caller<'_> {
    fn call(&mut self, routine: &str, arguments: &[Argument]) -> &mut Self {
        let (code, address) = (&mut self.code, self.include.get(&format!("bs_{routine}")));
        for &argument in arguments.iter().rev() {
            match (argument, self.is_c) {
                (Byte(_, value), true) => z80! { code; ld HL, value; push HL; },
                (Word(_, value), true) => z80! { code; ld HL, value; push HL; },
                (Byte(register, value), false) => z80! { code; ld register, value; },
                (Word(pair, value), false) => z80! { code; ld pair, value; },
            }
        }
        z80! { code; call address + if self.is_c { 3 } else { 0 }; }
        code.extend(arguments.iter().filter(|_| self.is_c).map(|_| instr!(pop BC)));
        self
    }

    /// Logs the result, which `from_assembly` puts in HL if it is not there already.
    fn log(&mut self, from_assembly: &[Instr]) {
        self.code.extend(from_assembly.iter().copied().filter(|_| !self.is_c));
        self.code.extend([instr!(call LOG)]);
    }
}

fn word(pair: Pair, value: impl Into<Value>) -> Argument {
    Word(pair, value.into())
}

fn program(include: &Include, is_c: bool) -> Code {
    let [text, copy, again] = ["text", "copy", "again"].map(Label::local);
    let mut game = Caller { include, is_c, code: Code::new() };
    let (byte, success) = ([instr!(ld L, A), instr!(ld H, 0)], [instr!(sbc HL, HL), instr!(inc HL)]);
    let cell = |column, row| [Byte(Reg8::E, column), Byte(Reg8::D, row)];
    let named = |name: &str| [Byte(Reg8::A, include.get(name))];

    z80! { game.code; ld IX, 0x1357; ld IY, 0x2468; }
    game.call("play_scene", &[]).call("enter_level", &named("BS_LEVEL_WIDE"));
    game.call("last_camera_x", &[]).log(&[]);
    game.call("last_camera_y", &[]).log(&[]);
    for tile in [1, 2] {
        game.call("change_tile", &[&cell(3, 4)[..], &[word(Pair::HL, tile)]].concat()).log(&success);
    }
    for (column, row) in [(3, 4), (4, 3), (200, 0)] {
        game.call("get_tile", &cell(column, row)).log(&[]);
        game.call("tile_meaning", &cell(column, row)).log(&byte);
    }
    let block = Byte(Reg8::B, include.get("BS_DATA_STORY"));
    game.call("read_data", &[word(Pair::DE, copy), Byte(Reg8::C, 3), block, word(Pair::HL, 9001)]);
    z80! { game.code; ld HL, [copy]; call LOG; ld HL, [copy + 2]; call LOG; }
    game.call("read_input", &[]).log(&byte);
    game.call("play_effect", &named("BS_EFFECT_JUMP")).call("play_music", &[Byte(Reg8::A, 255)]);
    game.call("kit_variables", &[]).log(&[]);
    game.call("add_score", &[word(Pair::DE, 1)]).call("hurt_hero", &[]).call("refresh_status", &[]);
    game.call("text_colours", &[Byte(Reg8::E, 6), Byte(Reg8::D, 3)]);
    game.call("print", &[&cell(1, 4)[..], &[word(Pair::HL, text)]].concat());
    for (routine, line) in [("clear_line", 5), ("clear_line", 0), ("hide_line", 0)] {
        game.call(routine, &[Byte(Reg8::A, line)]);
    }
    for pictures in [4, 2] {
        (0..pictures).for_each(|_| _ = game.call("show_picture", &[]));
        game.call("frames", &[]).log(&byte);
    }
    z80! { game.code; push IX; pop HL; call LOG; push IY; pop HL; call LOG; label again; }
    game.call("start_picture", &[word(Pair::DE, 8), word(Pair::HL, 24)]);
    let frame = [Byte(Reg8::H, include.get("BS_SPRITE_FLAG")), Byte(Reg8::L, 1 + include.get("BS_MIRRORED"))];
    game.call("draw_sprite", &[&[word(Pair::DE, -1), word(Pair::BC, 3)][..], &frame].concat());
    game.call("open_buffer", &[]);
    z80! { game.code; ld [HL], 2; }
    game.call("show_picture", &[]);
    z80! { game.code; jp again; label text; bytes b"\xDF!\0"; label copy; dw 0, 0; }
    game.code
}

#[test]
fn every_routine_does_the_same_from_assembly_and_from_c() {
    use beamsmith_art::Picture;
    let mut studio = Studio::new(0);
    studio.tileset(
        3,
        r#"<tile id="1"><properties><property name="meaning" type="int" value="9"/></properties></tile>"#,
    );
    studio.write("tiles.png", Picture::from_fn(24, 8, |x, _| colour([1, 4, 5][x as usize / 8])).to_png());
    studio.write("flag.png", Picture::from_fn(6, 1, |x, _| colour([0, 0, 0, 2, 6, 5][x as usize])).to_png());
    studio.write("story.bin", (0..16_000).map(|place| (place % 251) as u8).collect::<Vec<_>>());
    studio.write("scene.csv", "picture,what,x,y\n0,camera,0,0\n1,flag,0,0");
    let levels = studio.map("small", (8, 6, 1), |_, _, _, _| Some(2))
        + &studio.map("wide", (50, 40, 1), |_, _, _, _| Some(0));
    for target in TARGETS {
        let manifest = format!(
            "target = '{target}'\nscene = 'scene.csv'\nchanging_tiles = [[0, 1]]\n{levels}[effects]\n\
             [code]\nbinary = 'own.bin'\ndata = {{ flag = 'flag.png', story = 'story.bin' }}\n\
             [sprites]\nspare.image = 'flag.png'\nflag = {{ image = 'flag.png', size = [3, 1], mirror = true }}"
        );
        let (screen, scale, line) = if target == "zx128" { ((64, 48), 4, 6) } else { ((320, 256), 1, 8) };
        let pictures = [false, true].map(|is_c| {
            let mut rig = Rig::new(&studio, &manifest, |include| program(include, is_c));
            rig.hold("P+SPACE", 16);
            let mut log = rig.log();
            let frames: Vec<u16> = log.drain(log.len() - 4..log.len() - 2).collect();
            assert_eq!(frames[1] - frames[0], 4, "{target}");
            let (tiles, story) = ([1, 9, 0, 0, 0xFFFF, 0], [u16::from_le_bytes([216, 217]), 218]);
            let expected =
                [&[400 - screen.0, 320 - screen.1, 1, 0][..], &tiles, &story, &[17, 0, 0x1357, 0x2468]];
            assert_eq!(log, expected.concat(), "{target}");

            let (picture, loudest) = rig.watch();
            let hues = [(0, 3), (1, 3), (2, 3), (16, 8), (15, 8), (0, 4 * line), (0, 5 * line)];
            let shown = hues.map(|(x, y)| picture.pixel(x * scale, y * scale));
            assert_eq!(shown, [6, 2, 1, 4, 1, 0, 3].map(colour), "{target}");
            assert_ne!(picture.pixel(0, 0), colour(1), "{target}: nothing was drawn in the buffer");
            assert!(loudest > 1000, "{target}");
            if is_c {
                rig.verify();
            }
            picture
        });
        assert!(pictures[0] == pictures[1], "{target}");
    }
}

#[test]
fn data_past_the_memory_is_named_as_what_is_large() {
    let mut studio = Studio::new(0);
    studio.tileset(1, "");
    studio.write("own.bin", [0xC9]);
    studio.write("table.bin", [1; 16_000]);
    let level = studio.noise_map("level", (8, 6), 1);
    let files: String = (0..210).map(|file| format!("data.file{file} = 'table.bin'\n")).collect();
    for target in TARGETS {
        let advice =
            studio.refusal(&format!("target = '{target}'\n{level}[code]\nbinary = 'own.bin'\n{files}"));
        assert!(
            advice.contains("data files") && advice.contains("are:\n3,360,000 bytes  own data"),
            "{advice}"
        );
    }
}

#[test]
fn a_game_of_many_sprites_draws_by_number_those_that_its_level_has() {
    let mut studio = Studio::new(5);
    studio.tileset(2, "");
    let mut manifest = String::new();
    for (name, sprites) in [("first", "['s3', 's20', 's21']"), ("second", "['s7']")] {
        manifest += &format!("{}sprites = {sprites}\n", studio.noise_map(name, (8, 6), 2));
    }
    manifest.extend((0..24).map(|n| studio.sprite(&format!("s{n}"), (3, 3), 2, Figure::Outlined)));
    manifest += "[code]\nbinary = 'own.bin'\n";
    let rig = Rig::new(&studio, &manifest, |include| {
        let mut game = Caller { include, is_c: false, code: Code::new() };
        for level in [0, 1] {
            game.call("enter_level", &[Byte(Reg8::A, level)]);
            game.call("start_picture", &[word(Pair::DE, 0), word(Pair::HL, 0)]);
            for n in 0..25 {
                let place = [word(Pair::DE, n % 8 * 6), word(Pair::BC, n / 8 * 6)];
                game.call("draw_sprite", &[place[0], place[1], Byte(Reg8::H, n), Byte(Reg8::L, n % 2)]);
            }
            game.call("show_picture", &[]).call("show_picture", &[]);
        }
        z80! { game.code; jp 0xC000; }
        game.code
    });
    assert!(rig.build.program(Model::Plus2a).address(Label::named("sprite_numbers")).is_some());
    studio.prove(&manifest);
}
