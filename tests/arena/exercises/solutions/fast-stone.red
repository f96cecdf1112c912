;redcode-94
;name My Fast Stone
;author you
;assert CORESIZE == 8000

loop    add.f   stride, aim
        mov     bomb, *aim
        mov     bomb, @aim
        jmp     loop
bomb    dat     0, 0
aim     dat     4, -1
stride  dat     2930, 2930
