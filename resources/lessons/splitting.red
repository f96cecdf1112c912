;redcode-94
;name My Paper
;author you
;assert CORESIZE == 8000

start   spl     1               ; two processes

paper   spl     @0, 1870        ; start the copy
        mov     }paper, >paper  ; and write it
        mov     bomb, >2310     ; drop bombs
bomb    dat     0, 0
