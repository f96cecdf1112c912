;redcode-94
;name My Scanner
;author you
;assert CORESIZE == 8000

step    equ     3060

        org     scan
aim     dat     0, 115
        dat     0, 0
scan    add     #step, aim
        jmz.f   scan, @aim  ; on while empty

wipe    mov     first, >aim ; cover the core
        mov     first, >aim
        djn     wipe, #7999 ; twice round
        mov     kill, first ; the next bomb
        jmp     wipe
first   spl     #0, 12
kill    dat     0, 12
