"""Small warriors with one part each, which the tests combine and damage."""

from cwide.anatomy.examine import examine
from cwide.mars.rules import Rules
from cwide.redcode.source import Source


def assembled(text, rules=None):
    return Source("w.red", text).assemble_or_fail((rules or Rules()).target(2))


def anatomy_of(text, rules=None):
    return examine(assembled(text, rules), rules or Rules())


def stone(step=3044):
    return f"""\
loop    add.ab  #{step}, bomb
        mov.i   bomb, @bomb
        jmp     loop
bomb    dat     #0, #0
"""


def paper(splits=2):
    return (
        "        spl     1\n" * splits
        + """\
silk    spl     @0, 1811
        mov.i   }silk, >silk
        mov.i   3000, >2301
        mov.i   3001, >4607
"""
    )


def imp(step=2667, launched=2667):
    return f"""\
        mov.i   imp, imp+{launched}
        spl     first
        jmp     third
first   spl     second
        jmp     imp
second  jmp     imp+{launched}
third   nop     0
        jmp     imp+2*{launched}
imp     mov.i   #0, {step}
"""


def one_shot(first=100, step=20):
    return f"""\
gate    dat     0, {first}
        dat     0, 0
        dat     0, 0
look    add.ab  #{step}, gate
        jmz.f   look, @gate
        spl     #0, #0
wipe    mov.i   bomb, >gate
        djn.f   wipe, >gate
bomb    dat     #1, #12
        end     look
"""


CLEAR = """\
gate    dat     0, 50
        dat     0, 0
        dat     0, 0
wipe    mov.i   bomb, >gate
        jmp     wipe
bomb    dat     #1, #12
        end     wipe
"""

VAMPIRE = """\
loop    add.f   step, fang
        mov.i   fang, @fang
        jmp     loop
step    dat     -2376, 2376
fang    jmp     pit, 0
pit     spl     0
        jmp     pit
"""


def booted(lines_copied=4, away=3000):
    return f"""\
from    dat     0, loop
to      dat     0, loop+{away}
boot    mov.i   >from, >to
        djn     boot, #{lines_copied}
        jmp     loop+{away}
{stone()}
        end     boot
"""


def quickscan(cells=(500, 1300, 2100, 2900, 3700, 4500), aims=None, then=None):
    """Each probe has its own bomb, which falls at the aim that is given for its cell."""
    aims = {cell: cell for cell in cells} | (aims or {})
    tests = "".join(f"jmn.f hit{cell}, zero+{cell}\n" for cell in cells)
    attacks = "".join(f"hit{cell} mov.i shot, zero+{aims[cell]}\njmp main\n" for cell in cells)
    return f"zero\n{tests}jmp main\n{attacks}shot dat #1, #1\nmain\n{then or 'jmp 0'}\n"


def switcher(after_loss, otherwise):
    return f"""\
        ldp.ab  #0, #0
        jmz.b   other, -1
{otherwise}
other
{after_loss}
"""
