;redcode-94
;name My Clumsy Stone
;author you
;assert CORESIZE == 8000

step    equ     2388

loop    add     #step, aim
        mov     bomb, @aim
        jmp     loop
bomb    dat     0, 0
aim     dat     0, -1
