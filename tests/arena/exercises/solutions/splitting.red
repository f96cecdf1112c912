;redcode-94
;name My Paper
;author you
;assert CORESIZE == 8000

start   spl     1
        spl     1
        spl     1

paper   spl     @0, 1870       ; start a copy
        mov     }paper, >paper ; and write it
again   spl     @0, 3710       ; and another
        mov     }again, >again
        mov     bomb, >2310    ; drop bombs
        mov     bomb, }5101
        mov     bomb, >6007
bomb    dat     0, 0
