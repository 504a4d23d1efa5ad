# SPDX-License-Identifier: LGPL-2.1-or-later
"""Reads masks as an application would, and scores them."""

import tarfile

import cv2
import numpy as np

from support import paths
from support.pipeline import plain, run


def masks_of(frame):
    """The fields of each mask by its label, with its `pixels` as an array."""
    meta = frame.buffer.get_custom_meta("LookoutMaskMeta")
    masks = plain(meta.get_structure())["masks"] if meta else []
    for mask in masks:
        data = mask["buffer"].extract_dup(0, mask["height"] * mask["stride"])
        rows = np.frombuffer(data, np.uint8).reshape(mask["height"], mask["stride"])
        mask["pixels"] = rows[:, : mask["width"]]
    return {mask["label"]: mask for mask in masks}


def hall_and_monitor_f1(element):
    """Leaves out the first frame, whose label is noise, and edges labelled as unknown."""
    folder = paths.DATA / "motion" / "HallAndMonitor"
    frames = run(f"filesrc location={folder}/video.mp4 ! decodebin ! {element} output=mask").frames
    hits = total = 0
    with tarfile.open(folder / "masks.tar.gz") as archive:
        for member in archive:
            if member.isfile() and (index := int(member.name[-10:-4]) - 1):
                truth = cv2.imdecode(np.frombuffer(archive.extractfile(member).read(), "u1"), 0)
                found = frames[index].pixels > 0
                hits += np.count_nonzero(found & (truth == 255))
                total += np.count_nonzero(truth == 255) + np.count_nonzero(found & (truth != 170))
    return 2 * hits / total
