"""Scenes over a backdrop, on the stored platformer's maps and on a map with 16 partly clear cells in every view."""

import random
import re
from pathlib import Path

import swarm
from PIL import Image

LEVELS = Path(__file__).resolve().parents[1] / "crates/verify/tests/stored/platformer/levels"
MAPS = ["meadow", "caves", "castle", "ragged"]
MOST_CELLS = 2048
FACTORS = 0.5, 0.25
SIZES = {"big": (11, 12), "small": (5, 5)}
GROUND = 2

Grid = list[list[int]]


def near_layers(name: str) -> list[Grid]:
    """A template's layers but the first, side by side as often as 2,048 cells allow."""
    if name == "ragged":
        gid = int(re.findall(r'<tile id="(\d+)" type="ladder"', (LEVELS / "tiles.tsx").read_text())[0]) + 1
        return [[[gid if x % 9 in (0, 2, 4, 6) and y % 7 < 4 else GROUND * (y % 7 > 4) for x in range(128)] for y in range(16)]]
    tables = re.findall(r'"csv">(.*?)<', (LEVELS / f"{name}.tmx").read_text(), re.DOTALL)[1:]
    grids = [[[int(gid) for gid in line.rstrip(",").split(",")] for line in table.split()] for table in tables]
    copies = MOST_CELLS // (len(grids[0]) * len(grids[0][0]))
    return [[row * copies for row in grid] for grid in grids]


def noise(size: tuple[int, int], rng: random.Random) -> Image.Image:
    picture = Image.new("RGBA", size)
    picture.putdata([(*rng.choices((0, 255), k=3), 255) for _ in range(size[0] * size[1])])
    return picture


def figure(size: tuple[int, int], rng: random.Random) -> Image.Image:
    """Any colours inside a black outline with cut corners."""
    picture = Image.new("RGBA", size, "black")
    picture.paste(noise((size[0] - 2, size[1] - 2), rng), (1, 1))
    for corner in (0, 0), (0, -1), (-1, 0), (-1, -1):
        picture.putpixel(corner, (0, 0, 0, 0))
    return picture


def project(folder: Path, name: str, groups: int) -> list[bytes]:
    """Writes a project with so many big sprites and twice as many small. Gives its pictures, drawn by Pillow."""
    folder.mkdir()
    rng, layers = random.Random(name), near_layers(name)
    width, height = len(layers[0][0]), len(layers[0])
    art = {sprite: figure(size, rng) for sprite, size in SIZES.items()}
    art |= {"sky": noise((64, 64), rng), "tiles": Image.open(LEVELS / "tiles.png").convert("RGBA")}
    for stem, picture in art.items():
        picture.save(folder / f"{stem}.png")
    data = (",".join(str(gid) for row in grid for gid in row) for grid in layers)
    (folder / "map.tmx").write_text(
        f'<map width="{width}" height="{height}" tilewidth="8" tileheight="8" parallaxoriginx="32" parallaxoriginy="24">'
        '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>'
        f'<imagelayer repeatx="1" repeaty="1" parallaxx="{FACTORS[0]}" parallaxy="{FACTORS[1]}"><image source="sky.png"/></imagelayer>'
        + "".join(f'<layer><data encoding="csv">{cells}</data></layer>' for cells in data)
        + "</map>"
    )
    counts = {"big": groups, "small": 2 * groups}
    tables = "".join(f'[sprites.{sprite}]\nimage = "{sprite}.png"\nmax = {count}\n' for sprite, count in counts.items())
    (folder / "beamsmith.toml").write_text(f'name = "parallax"\nscene = "scene.csv"\n[[levels]]\nmap = "map.tmx"\n{tables}')

    near, rows, pictures = drawn(layers, art["tiles"]), ["picture,what,x,y"], []
    for number in range(swarm.PICTURES):
        x, y = rng.randint(0, 8 * width - 64), rng.randint(0, 8 * height - 48)
        rows.append(f"{number},camera,{x},{y}")
        view = Image.new("RGBA", (64, 48))
        # Tiled moves the layer along with the view by what its factor lacks of 1.
        left, top = (int(camera * (1 - factor) + 0.5) - camera for camera, factor in zip((x, y), FACTORS))
        for corner in ((left % 64 - across, top % 64 - down) for across in (0, 64) for down in (0, 64)):
            view.paste(art["sky"], corner)
        view.alpha_composite(near, source=(x, y, x + 64, y + 48))
        for sprite in (sprite for sprite, count in counts.items() for _ in range(count)):
            # Half of the pictures keep their sprites low, so that the layers can be seen.
            place = rng.randint(-4, 60), rng.randint(-4 if number % 2 else 40, 46)
            rows.append(f"{number},{sprite},{place[0]},{place[1]}")
            view.paste(art[sprite], place, art[sprite])
        pictures.append(swarm.hues(view))
    (folder / "scene.csv").write_text("\n".join(rows))
    return pictures


def drawn(layers: list[Grid], tiles: Image.Image) -> Image.Image:
    world = Image.new("RGBA", (8 * len(layers[0][0]), 8 * len(layers[0])))
    cells = ((x, y, gid) for grid in layers for y, row in enumerate(grid) for x, gid in enumerate(row) if gid)
    for x, y, gid in cells:
        top, left = (8 * part for part in divmod((gid & 0xFFFFFFF) - 1, tiles.width // 8))
        tile = tiles.crop((left, top, left + 8, top + 8))
        for bit, flip in (29, Image.Transpose.TRANSPOSE), (31, Image.Transpose.FLIP_LEFT_RIGHT), (30, Image.Transpose.FLIP_TOP_BOTTOM):
            tile = tile.transpose(flip) if gid >> bit & 1 else tile
        world.alpha_composite(tile, (8 * x, 8 * y))
    return world
