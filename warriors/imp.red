;redcode-94
;name Imp
;author A. K. Dewdney
;strategy The shortest warrior, from Scientific American, May 1984.
;strategy It is hard to hit, but it never kills: whatever it runs over
;strategy becomes an imp too, and the round ends in a tie.
;assert 1

; Addresses count from the instruction that is running: 0 is this cell,
; 1 the next. So the imp copies itself one cell on, and runs that copy.

imp     mov.i   imp, imp+1
