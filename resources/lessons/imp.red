;redcode-94
;name My Imp
;author you
;assert CORESIZE == 8000

        mov     0, 2    ; copy this cell
