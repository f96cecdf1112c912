;redcode-94
;name My Spiral
;author you
;assert CORESIZE == 8000

        spl     1
        spl     1
        spl     1
        spl     shift
leap    jmp     imp
shift   add.a   #2667, leap
        dat     0, 0
imp     mov     0, 2667
