;redcode-cw30
;name Dwarf
;author A. K. Dewdney
;strategy Drops a zero on every fifth cell; to run a zero is to lose.
;strategy After the manual of Daniel Sharpe's COREWARS 3.0.
;assert CORESIZE % 5 == 0

aim     DAT     -1
loop    ADD     #5, aim         ; a pointer is a whole 32-bit word
        MOV     #0, @aim
        JMP     loop
