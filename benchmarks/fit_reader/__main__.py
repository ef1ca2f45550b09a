"""`python -m benchmarks.fit_reader` writes core/vision/weights.hpp. It needs PyTorch and fonts.

Install many open typefaces, with Symbola, Font Awesome and Noto Color Emoji. Runs that name one
`--state` go on from each other. These make weights like the present ones, in 15 minutes of a core:

    python -m benchmarks.fit_reader --state net.pt --tiles 130000 --epochs 5
    python -m benchmarks.fit_reader --state net.pt --tiles 230000 --epochs 6 --seed 1
    python -m benchmarks.fit_reader --state net.pt --tiles 80000 --epochs 2 --seed 2 --rate 1e-3
"""

import base64
import textwrap
from itertools import pairwise
from pathlib import Path

import click
import torch
from PIL import Image, ImageDraw, ImageFont
from torch import nn

from benchmarks.fit_reader import glyphs
from benchmarks.fit_reader.tiles import MARKS, SHEET, SIDE, Fonts, Painter

_WEIGHTS = Path(__file__).parents[2] / "core" / "vision" / "weights.hpp"
_BATCH = 128
_NOT_TEXT = ("Symbol", "D05", "Z003", "Awesome", "Emoji", "Math", "Thin", "Hair", "ExtraLight")
_SYMBOLS = {"Symbola": ("⚑⚐🚩🏴⛳", "💣✹✸💥☀"), "FontAwesome": ("\uf024\uf11d", "\uf1e2\uf013")}


def find_fonts(folder: Path) -> Fonts:
    paths = sorted(folder.rglob("*.[ot]tf"))
    text = [
        path for path in paths if not any(word.lower() in path.name.lower() for word in _NOT_TEXT)
    ]
    # Few games slant their digits.
    slanted = [path for path in text if "Ital" in path.name or "Obli" in path.name]
    text = [path for path in text if path not in slanted] + slanted[::12]
    flags: list[Image.Image] = []
    mines: list[Image.Image] = []
    for path in paths:
        for found, signs in zip(
            (flags, mines), _SYMBOLS.get(path.stem.split("_")[0], ()), strict=False
        ):
            found += [glyphs.typed(sign, path) for sign in signs]
        if path.stem == "NotoColorEmoji":
            flags += [_emoji("🚩", path)] * 3
            mines += [_emoji(sign, path) for sign in "💣💥"]
    if not (text and flags):
        raise click.UsageError(f"{folder} needs fonts for text, and Symbola or Font Awesome.")
    return Fonts(text, flags, mines)


def _emoji(sign: str, font: Path) -> Image.Image:
    image = Image.new("RGBA", (140, 140))
    ImageDraw.Draw(image).text(
        (0, 0), sign, font=ImageFont.truetype(font, 109), embedded_color=True
    )
    return glyphs.trimmed(image)


def network() -> nn.Sequential:
    """core/vision/network.cpp runs the same layers."""

    def convolution(inputs: int, outputs: int, side: int, stride: int) -> list[nn.Module]:
        layer = nn.Conv2d(inputs, outputs, side, stride, 1, bias=False)
        return [layer, nn.BatchNorm2d(outputs), nn.ReLU()]

    return nn.Sequential(
        *convolution(3, 16, 4, 2),
        *convolution(16, 32, 3, 1),
        *convolution(32, 48, 3, 2),
        *convolution(48, 48, 3, 2),
        nn.Conv2d(48, 64, 3, bias=False),
        nn.BatchNorm2d(64),
        nn.ReLU(),
        nn.Conv2d(64, len(MARKS), 1),
        nn.Flatten(),
    )


def levelled(tiles: torch.Tensor) -> torch.Tensor:
    """Each tile less the mean of its middle, over the contrast there."""
    pixels = tiles.permute(0, 3, 1, 2).float()
    pixels = pixels - pixels[..., 4:-4, 4:-4].mean((2, 3), keepdim=True)
    contrast = pixels[..., 4:-4, 4:-4].square().mean((1, 2, 3), keepdim=True).sqrt()
    return (pixels / (contrast + 10)).clamp(-4, 4)


def draw_tiles(painter: Painter, count: int) -> tuple[torch.Tensor, torch.Tensor]:
    sheets = [painter.sheet() for _ in range(count // SHEET**2)]
    pixels = torch.frombuffer(bytearray().join(pixels for pixels, _ in sheets), dtype=torch.uint8)
    return pixels.view(-1, SIDE, SIDE, 3), torch.tensor([marks for _, marks in sheets]).flatten()


def fit(
    model: nn.Module, tiles: torch.Tensor, marks: torch.Tensor, epochs: int, rate: float
) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = epochs * (len(tiles) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.15)
    for epoch in range(epochs):
        batches, total = torch.randperm(len(tiles)).split(_BATCH)[: steps // epochs], 0.0
        for batch in batches:
            inputs = levelled(tiles[batch])
            # Half of each batch gets other hues, and some of those are turned dark for light.
            inputs[::2] = inputs[::2, torch.randperm(3)]
            inputs[::6] *= -1
            loss = nn.functional.cross_entropy(model(inputs), marks[batch], label_smoothing=0.01)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        click.echo(f"Epoch {epoch + 1}: loss {total / len(batches):.3f}")
    model.eval()


def header(model: nn.Sequential) -> str:
    """Each layer's weights as bytes by row, column, input and output, with a scale and a bias."""
    weights, scales, biases = b"", [], []
    for layer, after in pairwise(model):
        if isinstance(layer, nn.Conv2d):
            if isinstance(after, nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, after)
            scale = layer.weight.abs().amax((1, 2, 3)) / 127
            whole = (layer.weight.permute(2, 3, 1, 0) / scale).round() + 128
            weights += bytes(whole.int().flatten().tolist())
            scales += scale.tolist()
            biases += layer.bias.tolist()

    def floats(values: list[float]) -> str:
        return textwrap.fill(" ".join(f"{value:.4e}f," for value in values), 100)

    lines = textwrap.wrap(base64.b64encode(weights).decode(), 96)
    return "\n".join(
        [
            "// Written by `python -m benchmarks.fit_reader`. The weights are bytes, in Base64.",
            "#pragma once\n\nnamespace demine::vision {\n\n// clang-format off",
            f"inline constexpr float kScales[] = {{\n{floats(scales)}\n}};",
            f"inline constexpr float kBiases[] = {{\n{floats(biases)}\n}};",
            "inline constexpr const char* kWeights[] = {",
            *(f'"{line}",' for line in lines),
            "};\n// clang-format on\n\n}  // namespace demine::vision\n",
        ]
    )


@click.command()
@click.option("--fonts", type=click.Path(exists=True, path_type=Path), default="/usr/share/fonts")
@click.option("--tiles", "count", default=160_000, help="How many tiles to draw.")
@click.option("--epochs", default=6)
@click.option("--rate", default=8e-3, help="The highest learning rate.")
@click.option("--seed", default=0)
@click.option("--state", type=click.Path(path_type=Path), help="A file to go on from, and save to.")
def main(fonts: Path, count: int, epochs: int, rate: float, seed: int, state: Path | None) -> None:
    """Draws tiles, fits the network to them on one thread, and writes its weights."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    painter, model = Painter(find_fonts(fonts), seed), network()
    if state and state.exists():
        model.load_state_dict(torch.load(state))
    fit(model.to(memory_format=torch.channels_last), *draw_tiles(painter, count), epochs, rate)
    if state:
        torch.save(model.state_dict(), state)
    _WEIGHTS.write_text(header(model))
    tiles, marks = draw_tiles(painter, 4096)
    right = (model(levelled(tiles)).argmax(1) == marks).float().mean()
    click.echo(f"Right on {right:.2%} of fresh tiles.")


if __name__ == "__main__":
    main()
