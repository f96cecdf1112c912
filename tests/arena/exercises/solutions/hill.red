;redcode-94
;name My Stone
;author you
;assert CORESIZE == 8000

step    equ     3532         ;tune best 40 mod 4
bombs   equ     850          ;tune 500..1990 by 10
gate    equ     (loop-4)     ; a pointer

loop    add     #step, throw
throw   mov     bomb, loop
        djn     loop, #bombs ; count the bombs

        spl     #0, #0       ; the core clear
wipe    mov     bomb, >gate
        djn.f   wipe, >gate
bomb    dat     #0, #12
