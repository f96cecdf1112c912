;redcode-icws86
;name Dwarf
;author A. K. Dewdney
;strategy The bomber of Scientific American, May 1984, for 1986's rules.
;assert CORESIZE % 4 == 0

; MOV # now changes only a B-field, so the bomb has to be a real DAT.
; And five does not divide 8192: the step is four.
loop    ADD     #4, bomb
        MOV     bomb, @bomb
        JMP     loop
bomb    DAT     0
