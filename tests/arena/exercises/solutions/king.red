;redcode-94
;name Lookout
;author you
;assert CORESIZE == 8000

step    equ     2940            ;tune
gap     equ     14              ;tune 4..16
first   equ     3515            ;tune 100..7900
trail   equ     6346            ;tune 100..7900
stuns   equ     928             ;tune 200..7000

        org     look
aim     dat     first+gap, first
        for     3
        dat     0, 0
        rof
slow    mov     stun, >aim
        mov     stun, >aim
        djn     slow, #stuns
stun    spl     #0, #24
wipe    mov     kill, >aim
        djn.f   wipe, >aim
kill    dat     <2667, #24
scan    add.f   stride, aim
look    sne.i   *aim, @aim
        djn.f   scan, <-trail
        jmp     slow
stride  dat     step, step
