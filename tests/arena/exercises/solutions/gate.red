;redcode-94
;name My Gate
;author you
;assert CORESIZE == 8000

wait    jmp     wait, <-5
