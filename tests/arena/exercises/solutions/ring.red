;redcode-94
;name My Ring
;author you
;assert CORESIZE == 8000

        spl     third
        spl     second
        jmp     imp
second  jmp     imp+2667
third   nop     0
        jmp     imp+5334
imp     mov     0, 2667
