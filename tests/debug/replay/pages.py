"""Writes a replay's page, and reads its frames back."""

import base64
import gzip
import json
import re
from itertools import accumulate

from cwide.debug.replay.export import export_replay
from cwide.progress import ProgressMeter

MARKUP = "</script><img src=x onerror=alert(1)>$frames&amp;"
HOSTILE = f";name {MARKUP}\n;author {MARKUP}\n; {MARKUP} <!-- \f ś\njmp 0\n"


def written(request, path):
    export_replay(request, path, ProgressMeter())
    return path


def recorded(path):
    (packed,) = re.findall(r'<script id="frames"[^>]*>(.*?)<', path.read_text("utf-8"))
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def played(round):
    """Yield each frame with its whole layers."""
    layers = {}
    for frame in round["frames"]:
        for name, changes in frame["layers"].items():
            places = accumulate(changes["gaps"])
            layers.setdefault(name, {}).update(zip(places, changes["values"], strict=True))
        yield frame, {name: list(layer.values()) for name, layer in layers.items()}
