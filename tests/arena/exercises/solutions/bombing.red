;redcode-94
;name My Bomber
;author you
;assert CORESIZE == 8000

step    equ     3044

loop    add     #step, bomb ; aim
        mov     bomb, @bomb ; throw
        djn.f   loop, <-20
bomb    dat     #0, #0
