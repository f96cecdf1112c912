;redcode-94
;name My Fugitive
;author you
;assert CORESIZE == 8000

step    equ     2930

boot    mov     <from, <to
        djn     boot, #7
        spl     @to
        mov     #0, to
from    dat     0, stride+1
to      dat     0, 3000

loop    add.f   stride, aim
        mov     bomb, *aim
        mov     bomb, @aim
        jmp     loop
bomb    dat     0, 0
aim     dat     4, -1
stride  dat     step, step

n       for     80          ; the decoy
        spl     #n, #1
        rof
