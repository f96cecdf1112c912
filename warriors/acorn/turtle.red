;redcode-acorn
;name Turtle
;author cwide
;strategy Protects each cell of its loop, and then bombs like a dwarf.
;strategy The Archimedes colours show the protected cells brighter.
;assert CORESIZE % 4 == 0

; Here protection swallows one write, and running the cell leaves it in
; place. So it is paid for once, and the enemy has to hit a cell twice.
; The bomb stays open: it is also the pointer, and has to change.
@0
        PCT     loop
        PCT     throw
        PCT     again
loop    ADD     #4, bomb
throw   MOV     bomb, @bomb
again   JMP     loop
bomb    DAT     0
