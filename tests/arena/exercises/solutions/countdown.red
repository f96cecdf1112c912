;redcode-94
;name My Counter
;author you
;assert CORESIZE == 8000

step    equ     2936

        org     loop
aim     dat     499, 7      ; count, pointer
loop    add.b   stride, aim
        mov     bomb, @aim
        djn.a   loop, aim   ; count down

clear   mov     bomb, aim
wipe    mov     bomb, >aim
        jmp     wipe
        dat     0, 0
stride  dat     step, step
bomb    dat     0, 12
