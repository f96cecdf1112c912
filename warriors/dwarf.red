;redcode-94
;name Dwarf
;author A. K. Dewdney
;strategy The first bomber, after Scientific American, May 1984.
;strategy It stays put and drops a DAT on every fourth cell. A process
;strategy that runs a DAT ends, and a warrior with none left has lost.
;assert CORESIZE % 4 == 0

; The Dwarf is four cells long and the step divides the core, so the
; bombs go round for ever without landing on the loop.

step    equ     4

        org     loop
loop    add.ab  #step, bomb     ; aim four cells further on
        mov.i   bomb, @bomb     ; drop it where its B-field points
        jmp     loop
bomb    dat     #0, #0          ; both the bomb and the pointer
