;redcode-94
;name My Imp
;author you
;assert CORESIZE == 8000

        mov     0, 1        ; copy this cell
