# SPDX-License-Identifier: LGPL-2.1-or-later
"""Reads LookoutMaskMeta as an application would."""

import numpy as np

from support.pipeline import plain


def masks_of(frame):
    """The fields of each mask by its label, with its `pixels` as an array."""
    meta = frame.buffer.get_custom_meta("LookoutMaskMeta")
    masks = plain(meta.get_structure())["masks"] if meta else []
    for mask in masks:
        data = mask["buffer"].extract_dup(0, mask["height"] * mask["stride"])
        rows = np.frombuffer(data, np.uint8).reshape(mask["height"], mask["stride"])
        mask["pixels"] = rows[:, : mask["width"]]
    return {mask["label"]: mask for mask in masks}
