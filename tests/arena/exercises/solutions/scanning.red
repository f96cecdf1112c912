;redcode-94
;name My Scanner
;author you
;assert CORESIZE == 8000

step    equ     2936

        org     scan
aim     dat     0, 100
        dat     0, 0
scan    add     #step, aim
        jmz.f   scan, @aim      ; on while that cell is empty

wipe    mov     first, >aim     ; cover the core from there
        mov     first, >aim
        djn     wipe, #7999     ; twice round
        mov     kill, first     ; then change the bomb
        jmp     wipe
first   spl     #0, 12
kill    dat     0, 12
