"""The edits that each lesson's page asks for."""

from dataclasses import replace

SOLUTIONS = {
    "imp": [("0, 2", "0, 1")],
    "modes": [("bomb, aim", "bomb, @aim")],
    "bombing": [("equ     4", "equ     3044"), ("jmp     loop", "djn.f   loop, <-20")],
    "splitting": [("start   spl     1", "start spl 1\n spl 1\n spl 1")],
    "scanning": [("first   dat", "first   spl")],
}


def edited(lesson, edits):
    text = lesson.starter.text
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return replace(lesson.starter, text=text)
