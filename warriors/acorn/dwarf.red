;redcode-acorn
;name Dwarf
;author A. K. Dewdney
;strategy The bomber of Scientific American, May 1984, for !Corewars.
;assert CORESIZE % 5 == 0

; The origin line: the code starts one cell before the entry point.
@-1
bomb    DAT     -1
loop    ADD     #5, bomb
        MOV     bomb, @bomb
        JMP     loop
