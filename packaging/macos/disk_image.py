"""dmgbuild's settings. It provides `defines`."""

files = [defines["app"]]  # noqa: F821
symlinks = {"Applications": "/Applications"}
icon_locations = {"cwide.app": (140, 130), "Applications": (400, 130)}
window_rect = ((200, 200), (540, 320))
