;redcode-94
;name My Traveller
;author you
;assert CORESIZE == 8000

boot    mov     <from, <to
        djn     boot, #7
        jmp     @to
from    dat     0, stride+1
to      dat     0, 3000

loop    add.f   stride, aim
        mov     bomb, *aim
        mov     bomb, @aim
        jmp     loop
bomb    dat     0, 0
aim     dat     4, -1
stride  dat     2930, 2930

n       for     80
        spl     #n, #1
        rof
