;redcode-94
;name My Bomber
;author you
;assert CORESIZE == 8000

step    equ     4

loop    add     #step, bomb     ; aim
        mov     bomb, @bomb     ; throw
        jmp     loop
bomb    dat     #0, #0
