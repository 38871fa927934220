"""Art, a plain XOR shadow and pngquant's results, for benches/bake and .ci/checks/bake."""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

SHARED = Path("../shared")
POP = SHARED / "pop/data"
SHADOW_INPUTS = [POP / "KID", POP / "GUARD"]
SHADOW_OPTIONS = "--effect xor-shadow --colors 16 --slot 0xA0 --name shadow".split()

# Each set's name, its inputs, and a frame size if it is a sheet.
OTHER_ART = [
    ("Kenney's Tiny Dungeon", [SHARED / "samples/kenney/tiny-dungeon/Tilemap/tilemap_packed.png"], "16x16"),
    ("Buch's outdoor tiles", [SHARED / "samples/tiled/examples/buch-outdoor.png"], "16x16"),
    ("Buch's sci-fi tiles", [SHARED / "samples/tiled/rs-tiled/tilesheet.png"], "32x32"),
    ("The Mana World's desert", [SHARED / "samples/tiled/examples/tmw_desert_spacing.png"], "53x199"),
    ("Prince of Persia's tiles and opponents", [POP / name for name in ("VDUNGEON", "VPALACE", "FAT", "VIZIER")], None),
]


def frames_of(inputs):
    """RGBA arrays of files and folders, with dropped pixels all zero."""
    files = [file for path in inputs for file in (sorted(path.glob("*.png")) if path.is_dir() else [path])]
    frames = [np.array(Image.open(file).convert("RGBA")) for file in files]
    return [frame * (frame[..., 3:] >= 128) for frame in frames]


def xor_shadow(frame):
    here, left = np.pad(frame, ((0, 0), (0, 1), (0, 0))), np.pad(frame, ((0, 0), (1, 0), (0, 0)))
    return np.dstack([(here ^ left)[..., :3], (here | left)[..., 3]])


def opaque_pixels(frames):
    return np.concatenate([frame[frame[..., 3] > 0][:, :3] for frame in frames])


def errors(exact, baked):
    """Changed, visible and strong pixels, and the mean squared error."""
    squares = ((exact.astype(np.int32) - baked) ** 2).sum(axis=-1)
    return int((squares > 0).sum()), int((squares >= 40**2).sum()), int((squares > 90**2).sum()), squares.mean()


def pngquant_command(source, colours, result):
    return ["pngquant", "--nofs", "--force", "--output", result, str(colours), source]


def pngquant_errors(pixels, colours, folder):
    """Its fewer visible errors from `row.png` and `block.png`, since it weighs a pixel by its neighbours.

    Both hold just these pixels, so that it spends neither time nor a colour on transparency.
    """

    def arranged(name, width):
        Image.fromarray(np.resize(pixels, (-(-len(pixels) // width), width, 3))).save(folder / name)
        subprocess.run(pngquant_command(folder / name, colours, folder / "peer.png"), check=True)
        return errors(pixels, np.array(Image.open(folder / "peer.png").convert("RGB")).reshape(-1, 3)[: len(pixels)])

    return min(arranged("row.png", len(pixels)), arranged("block.png", 256), key=lambda found: found[1])
