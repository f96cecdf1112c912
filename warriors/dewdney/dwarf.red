;redcode-dewdney
;name Dwarf
;author A. K. Dewdney
;strategy Drops a zero on every fifth cell; to run a zero is to lose.
;strategy After Scientific American, May 1984.
;assert CORESIZE % 5 == 0

; The Dwarf has four cells, so it fits between two of its own bombs.
aim     DAT     -1
loop    ADD     #5      aim     ; the first line that is not DAT starts
        MOV     #0      @aim    ; MOV # replaces the whole cell
        JMP     loop
