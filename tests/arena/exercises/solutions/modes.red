;redcode-94
;name My Sweeper
;author you
;assert CORESIZE == 8000

loop    add     #1, aim     ; aim further
        mov     bomb, @aim  ; drop the bomb
        jmp     loop
bomb    dat     0, 0
aim     dat     0, 0
