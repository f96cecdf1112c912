;redcode-cw30
;name Imp Pit
;author Daniel Sharpe
;strategy Keeps zeroing the cell before it, to catch imps.
;strategy After the manual of Daniel Sharpe's COREWARS 3.0.
;assert 1

; An imp dies if the zero lands between its writing that cell and its
; running it. The zero comes on every other turn, so half get through.
pit     MOV     #0, pit-1
        JMP     pit
