#!/usr/bin/python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Fits the `learned` colour model of skinmask, and scores every method.

The model is a convex region of full-range Y, Cb, Cr: a colour is skin if it lies inside each of a
few planes. They are fitted as a product of logistic units, and then rounded to small integers.
"""

import argparse
import gzip
import sys
import tarfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Array = NDArray[Any]
Gains = tuple[float, float, float]
Method = Callable[[Array], Array]

FOLDS = 5
WEIGHT_SUM = 100  # of a plane's absolute weights, so that its sums fit 16 bits
CENTRE, SPREAD = np.array([150.0, -18, 24]), np.array([60.0, 12, 12])
DECAY = 1e-5
# Dimmed copies keep the model from learning that skin is bright: (gain, weight).
EXPOSURES = [(1.0, 1.0), (0.6, 0.25)]
DARK_LUMAS = [100, 60]  # dark skin, or skin in shade
CONDITIONS: dict[str, Gains] = {
    "as shot": (1, 1, 1),
    "half the light": (0.5, 0.5, 0.5),
    "a quarter of the light": (0.25, 0.25, 0.25),
    "warm cast (R x 1.1, B x 0.8)": (1.1, 1, 0.8),
    "cool cast (R x 0.85, B x 1.15)": (0.85, 1, 1.15),
    "green cast (R and B x 0.9)": (0.9, 1, 0.9),
}


@dataclass
class Colours:
    """Distinct colours, and how many pixels of each are skin and are not."""

    rgb: Array
    skin: Array
    other: Array


def count_colours(rgb: Array, skin: Array) -> Colours:
    keys, index = np.unique(rgb.astype(np.int32) @ [1 << 16, 1 << 8, 1], return_inverse=True)
    distinct = np.stack([keys >> 16, keys >> 8 & 255, keys & 255], 1)
    return Colours(distinct, np.bincount(index, skin), np.bincount(index, ~skin))


def read_folds(path: Path) -> list[Colours]:
    """Photo number i, in order of name, goes to fold i % FOLDS."""
    with tarfile.open(path) as archive:

        def decode(name: str) -> Array:
            file = archive.extractfile(name)
            assert file
            image: Array = cv2.imdecode(np.frombuffer(file.read(), np.uint8), cv2.IMREAD_COLOR)
            return image.reshape(-1, 3)[:, ::-1]

        stems = sorted(Path(name).stem for name in archive.getnames() if name.endswith(".jpg"))
        return [
            count_colours(
                np.vstack([decode(f"images/{stem}.jpg") for stem in stems[fold::FOLDS]]),
                np.vstack([decode(f"masks/{stem}.png") for stem in stems[fold::FOLDS]])[:, 0] > 0,
            )
            for fold in range(FOLDS)
        ]


def lit(rgb: Array, gains: Gains) -> Array:
    scaled: Array = np.clip(np.rint(rgb * np.array(gains)), 0, 255).astype(np.int32)
    return scaled


def ycbcr(rgb: Array) -> Array:
    """Y, Cb - 128 and Cr - 128."""
    converted = cv2.cvtColor(rgb.astype(np.uint8)[None], cv2.COLOR_RGB2YCrCb)[0]
    centred: Array = converted[:, [0, 2, 1]].astype(np.int32) - [0, 128, 128]
    return centred


def training_bins(folds: list[Colours]) -> tuple[Array, Array, Array]:
    """The centres of bins of 8 x 2 x 2 levels, with their shares of skin and of other pixels."""
    parts = [(fold, gain, weight) for fold in folds for gain, weight in EXPOSURES]
    colours = np.vstack([ycbcr(lit(fold.rgb, (gain, gain, gain))) for fold, gain, _ in parts])
    size, shape = np.array([8, 2, 2]), (32, 128, 128)
    keys = np.ravel_multi_index(tuple(((colours + [0, 128, 128]) // size).T), shape)
    skin = np.bincount(keys, np.hstack([fold.skin * weight for fold, _, weight in parts]))
    other = np.bincount(keys, np.hstack([fold.other * weight for fold, _, weight in parts]))
    used, total = np.nonzero(skin + other)[0], (skin + other).sum()
    centres = np.stack(np.unravel_index(used, shape), 1) * size + (size - 1) / 2 - [0, 128, 128]
    return centres, skin[used] / total, other[used] / total


def fit_soft_planes(points: Array, skin: Array, other: Array) -> Array:
    """Starts from a box around typical skin. A floor on the likelihood forgives wrong labels."""

    def loss(flat: Array) -> tuple[float, Array]:
        inside = expit(np.clip(flat.reshape(-1, 4) @ points, -12, 12))
        chance = inside.prod(0)
        value = -skin @ np.log(chance + 1e-3) - other @ np.log1p(-chance)
        slope = other * chance / (1 - chance) - skin * chance / (chance + 1e-3)
        gradient = (((1 - inside) * slope) @ points.T).ravel()
        return value + DECAY * flat @ flat, gradient + 2 * DECAY * flat

    sides = [[0, 1.5 * cb, 1.5 * cr, 3] for cb in (1, -1) for cr in (1, -1)]
    start = np.array([*sides, [2, 0, 0, 4], [-2, 0, 0, 4]]).ravel()
    best: Array = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    return best.reshape(-1, 4)


def f1(found: Array, skin: Array, other: Array) -> float:
    return float(2 * (found @ skin) / (found @ (skin + other) + skin.sum()))


def fit(folds: list[Colours]) -> Array:
    """Rows of y, cb, cr, least: skin has y * Y + cb * Cb + cr * Cr >= least for every row."""
    centres, skin, other = training_bins(folds)
    points = np.vstack([((centres - CENTRE) / SPREAD).T, np.ones(len(centres))])
    planes = fit_soft_planes(points, skin, other)
    depth = (planes @ points).min(0)
    level = max(np.linspace(-1, 1, 21), key=lambda least: f1(depth >= least, skin, other))

    weights = planes[:, :3] / SPREAD
    scale = (WEIGHT_SUM - 1.5) / abs(weights).sum(1)
    rounded = np.rint(weights * scale[:, None])
    least = np.rint((level - planes[:, 3]) * scale + rounded @ CENTRE)
    return np.column_stack([rounded, least]).astype(int)


def learned(planes: Array) -> Method:
    return lambda rgb: np.asarray((ycbcr(rgb) @ planes[:, :3].T >= planes[:, 3]).all(1))


def rgb_rule(rgb: Array) -> Array:
    r, g, b = rgb.T
    daylight = (r > 95) & (g > 40) & (b > 20) & (r - g > 15) & (r > b)
    flash = (r > 220) & (g > 210) & (b > 170) & (abs(r - g) <= 15) & (r > b) & (g > b)
    return np.asarray(daylight | flash)


def ycbcr_rule(rgb: Array) -> Array:
    _, cb, cr = (ycbcr(rgb) + 128).T
    return np.asarray((cb >= 77) & (cb <= 127) & (cr >= 133) & (cr <= 173))


RULES: dict[str, Method] = {
    "rgb-or-ycbcr": lambda rgb: rgb_rule(rgb) | ycbcr_rule(rgb),
    "rgb-and-ycbcr": lambda rgb: rgb_rule(rgb) & ycbcr_rule(rgb),
    "rgb": rgb_rule,
    "ycbcr": ycbcr_rule,
}


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |")


def print_recalls(name: str, found: list[Array], skin: Array) -> None:
    print_row(name, *(f"- / {each @ skin / skin.sum():.2f}" for each in found))


def report_photos(folds: list[Colours]) -> None:
    """Each fold is judged by a model that was fitted to the others."""
    methods = [[rule] * FOLDS for rule in RULES.values()]
    methods.append([learned(fit(folds[:i] + folds[i + 1 :])) for i in range(FOLDS)])
    skin = np.hstack([fold.skin for fold in folds])
    other = np.hstack([fold.other for fold in folds])

    def judge(gains: Gains) -> list[Array]:
        seen = [lit(fold.rgb, gains) for fold in folds]
        return [np.hstack([each[i](seen[i]) for i in range(FOLDS)]) for each in methods]

    for name, gains in CONDITIONS.items():
        scores = [(f1(found, skin, other), found @ skin / skin.sum()) for found in judge(gains)]
        print_row(name, *(f"{score:.3f} / {recall:.2f}" for score, recall in scores))
    luma = np.hstack([ycbcr(fold.rgb)[:, 0] for fold in folds])
    for limit in DARK_LUMAS:
        print_recalls(f"skin with Y < {limit}", judge((1, 1, 1)), skin * (luma < limit))


def report_portraits(path: Path, planes: Array) -> None:
    """The UCI samples, from well-lit portraits of many skin tones, play no part in the fit."""
    with gzip.open(path, "rt") as file:
        table = np.loadtxt(file, np.int32, delimiter=",", skiprows=1)
    table = table[table[:, 3] == 1]
    rgb, count = table[:, 2::-1], table[:, 4]
    luma = ycbcr(rgb)[:, 0]
    darkest = luma <= np.quantile(np.repeat(luma, count), 0.1)
    found = [method(rgb) for method in (*RULES.values(), learned(planes))]
    print_recalls("UCI skin", found, count)
    print_recalls("UCI skin, darkest tenth", found, count * darkest)


def write_model(path: Path, planes: Array) -> None:
    rows = "".join(f"{{{', '.join(map(str, plane))}}},\n" for plane in planes)
    path.write_text(f"/* Written by fit.py; README.md says from what. y, cb, cr, least */\n{rows}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds pratheepan/images.tar and uci-skin.csv.gz")
    parser.add_argument("--output", type=Path, help="where to write the model")
    parser.add_argument("--report", action="store_true", help="cross-validate, and print a table")
    options = parser.parse_args()
    if not options.output and not options.report:
        parser.error("give --output, --report or both")
    try:
        folds = read_folds(options.data / "pratheepan" / "images.tar")
        planes = fit(folds)
        if options.output:
            write_model(options.output, planes)
        if options.report:
            print_row("F1 / recall", *RULES, "learned")
            print_row(*["---"] * (len(RULES) + 2))
            report_photos(folds)
            report_portraits(options.data / "uci-skin.csv.gz", planes)
    except (OSError, KeyError, tarfile.TarError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
