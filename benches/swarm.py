"""Variants of the swarm scene, and what the independent judge says of their tapes."""

import csv
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

ZX = Path(__file__).resolve().parents[2] / "shared/zx"
MODELS = {"128k": [], "128k-late": ["--late"], "plus2a": ["--machine", "plus2a"], "pentagon": ["--machine", "pentagon"]}
PICTURES = 48
ROW_TSTATES = 110


def variant(folder: Path, fps: int, logic: int, groups: int, panel: int = 0) -> Path:
    """Swarm with so many big sprites and twice as many small, drawn from this picture's rows and later ones."""
    shutil.copytree(ZX / "swarm", folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    manifest = (folder / "beamsmith.toml").read_text()
    for old, new in ("fps = 25", f"fps = {fps}"), ("24000", str(logic)), ("max = 48", f"max={2 * groups}"), ("max = 24", f"max={groups}"):
        manifest = manifest.replace(old, new)
    (folder / "beamsmith.toml").write_text(f"panel = {panel}\n{manifest}")
    header, *rows = csv.reader((folder / "scene.csv").read_text().splitlines())
    kept = [header]
    for picture in range(PICTURES):
        room = {"camera": 1, "big": groups, "small": 2 * groups}
        for source in picture, (picture + PICTURES // 2) % PICTURES:
            for row in (row for row in rows if row[0] == str(source) and room[row[1]]):
                room[row[1]] -= 1
                kept.append([str(picture), *row[1:]])
    (folder / "scene.csv").write_text("".join(",".join(row) + "\n" for row in kept))
    return folder


def hues(image: Image.Image) -> bytes:
    return bytes(channel > 0 for channel in image.convert("RGB").tobytes())


def drawn_plainly(project: Path) -> list[bytes]:
    """The scene's pictures by Pillow, which shares nothing with beamsmith."""
    tiles, big, small = (Image.open(project / f"{name}.png").convert("RGBA") for name in ("tiles", "big", "small"))
    cells = (project / "level.tmx").read_text().split('"csv">')[1].split("<")[0].split(",")
    world = Image.new("RGBA", (256, 128))
    for cell, tile in enumerate(int(gid) - 1 for gid in cells):
        x, y = tile % 16 * 8, tile // 16 * 8
        world.paste(tiles.crop((x, y, x + 8, y + 8)), (cell % 32 * 8, cell // 32 * 8))
    pictures = []
    for row in csv.DictReader((project / "scene.csv").read_text().splitlines()):
        x, y, frame = int(row["x"]), int(row["y"]), int(row["frame"])
        if row["what"] == "camera":
            pictures.append(world.crop((x, y, x + 64, y + 48)))
        else:
            art = big.crop((11 * frame, 0, 11 * frame + 11, 12)) if row["what"] == "big" else small
            pictures[-1].paste(art, (x, y), art)
    return [hues(picture) for picture in pictures]


def published() -> list[bytes]:
    sheet = Image.open(ZX / "swarm/expected.png")
    corners = [(n % 8 * 64, n // 8 * 48) for n in range(PICTURES)]
    return [hues(sheet.crop((x, y, x + 64, y + 48))) for x, y in corners]


def judge(tape: Path, model: str, expected: list[bytes], fps: int, rows: int, pictures: int, panel: int = 0, skip: int = 50) -> dict[str, int]:
    """Fails unless the tape shows `expected` in order and on time. Gives the margin and the game's least time."""
    hold, height = 50 // fps, 48 - 2 * panel
    expected = [picture[: 64 * height * 3] for picture in expected]
    with tempfile.TemporaryDirectory() as shots:
        command = [sys.executable, ZX / "judge", tape, "--frames", str(hold * (pictures + 1)), "--out", shots, "--rows", str(height)]
        command += ["--skip", str(skip)]
        report = json.loads(subprocess.run(command + MODELS[model], check=True, capture_output=True).stdout)
        shown = [expected.index(hues(Image.open(path))) for path in sorted(Path(shots).glob("*-64x*.png"))]
    start = next(frame for frame in range(1, hold + 1) if shown[frame] != shown[0])
    in_order = [(shown[start] + frame // hold) % len(expected) for frame in range(len(shown) - start)]
    assert shown[start:] == in_order, f"{model} showed {shown}"
    halted = [frame["halted_t"] for frame in report["frames"]]
    least = min(sum(halted[frame : frame + hold]) for frame in range(start, len(halted) - hold + 1, hold))
    return {"margin": report["summary"]["margin"], "game": least + ROW_TSTATES * rows}


def build(beamsmith: str, project: Path, out: Path) -> dict:
    command = [beamsmith, "build", project, "--out", out, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout)
