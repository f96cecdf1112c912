;redcode-cw30
;name Turtle
;author cwide
;strategy A dwarf that shields its loop with PCT. Switch PCT on first:
;strategy `pct on` in the console, or `--pct on`.
;assert CORESIZE % 10 == 0

; Protection ends when the cell is run, so each working line is
; followed by a PCT that renews it. The PCTs and the JMP stay open to
; attack, and so does aim, which has to change.
aim     DAT     -1
loop    ADD     #10, aim
        PCT     loop
throw   MOV     #0, @aim
        PCT     throw
        JMP     loop
