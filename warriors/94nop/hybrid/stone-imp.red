;redcode-94nop
;name Stone and Imps
;author cwide
;strategy A small stone wins against scanners, while a growing imp
;strategy spiral turns the losses against papers into ties.
;assert CORESIZE == 8000

step    equ     3595            ;tune 5..7995 by 10
away    equ     4012            ;tune 200..7800
nest    equ     846             ;tune 200..7800
trail   equ     1667            ;tune 100..7900
wake    equ     6081            ;tune 100..7900
ring    equ     2667            ; three of these make 8001

; Boot both parts, and leave the originals as a decoy.
        org     boot
boot
n       for     6
        mov.i   stone+n-1, stone+n-1+away
        rof
        spl     stone+away
m       for     4
        mov.i   pump+m-1, pump+m-1+nest
        rof
        spl     1
        spl     1               ; four processes
        jmp     pump+nest

; The bombs fall on every fifth cell, and on stone last of all. The
; four lines between stone and bomb are never hit.
stone   spl     #0, #0          ; two SPLs, so that the stone gains
        spl     #0, #0          ; processes faster than the spiral
throw   mov.i   bomb, stone+step
        add.ab  #step, throw
        djn.f   throw, <-trail  ; a trail of damage, for free
bomb    dat     >-1, >1

; Each new process is sent a third of the core beyond the last. Three
; at a time would only keep up with the spiral; four make it grow.
pump    spl     #ring, #-1
        add.f   pump, leap
leap    djn.f   imp-4*ring, <-wake
imp     mov.i   #0, ring
