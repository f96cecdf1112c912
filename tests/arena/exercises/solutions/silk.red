;redcode-94
;name My Silk
;author you
;assert CORESIZE == 8000

        spl     1
        mov     -1, 0
        spl     1
paper   spl     @0, 2341
        mov     }paper, >paper
        mov     bomb, >1123
        mov     {paper, <leap
leap    jmp     @0, 3359
bomb    dat     0, 0
