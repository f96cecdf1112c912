;redcode-94
;name My Clear
;author you
;assert CORESIZE == 8000

        org     wipe
aim     dat     0, 5
wipe    mov     bomb, >aim
        mov     bomb, >aim
        jmp     wipe
bomb    dat     0, 5
