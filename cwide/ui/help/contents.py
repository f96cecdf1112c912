"""The pages of the window's manual, in the order in which it lists them."""

from cwide.arena.exercises.exercise import all_exercises
from cwide.files import bundled
from cwide.ui.help.page_text import EXERCISE_LIST

TUTORIAL = bundled("docs") / "tutorial.md"
GLOSSARY = bundled("docs") / "glossary.md"
REFERENCE = bundled("resources") / "reference.md"
CONTRIBUTOR_PAGES = {
    bundled("docs") / "performance.md": "Performance",
    bundled("docs") / "architecture.md": "Architecture",
    bundled("docs") / "releasing.md": "Building and releasing",
}

PAGES = {
    TUTORIAL: "Tutorial",
    EXERCISE_LIST: "Lessons and challenges",
    **{exercise.path: exercise.heading for exercise in all_exercises()},
    GLOSSARY: "Glossary",
    REFERENCE: "Redcode reference",
    **{
        bundled("docs") / f"{name}.md": title
        for name, title in {
            "window": "The window",
            "editor": "The editor",
            "debugger": "The debugger",
            "console": "The console",
            "anatomy": "The anatomy",
            "replay": "Replays",
            "arena": "The arena",
            "autopsy": "The autopsy",
            "workshop": "The workshop",
            "building": "Building from parts",
            "warriors": "The bundled warriors",
            "redcode": "Files and limits",
            "rules": "Rules and hills",
            "machines/dewdney": "1984: Dewdney",
            "machines/bjorke": "COREWARS 2.00",
            "machines/cw30": "COREWARS 3.0",
            "machines/icws86": "ICWS'86",
            "machines/acorn": "The Archimedes",
            "command-line": "The command line",
            "pmars": "In place of pMARS",
            "api": "The Python API",
            "cluster": "Several machines",
            "installing": "Installing",
        }.items()
    },
    **CONTRIBUTOR_PAGES,
}
