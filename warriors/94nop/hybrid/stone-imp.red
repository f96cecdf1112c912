;redcode-94nop
;name Stone and Imps
;author cwide
;strategy A small stone wins against scanners, while a growing imp
;strategy spiral turns the losses against papers into ties.
;assert CORESIZE == 8000

step    equ     3364            ;tune 4..7996 by 8
away    equ     2000            ;tune 200..7800
nest    equ     5000            ;tune 200..7800
trail   equ     1500            ;tune 100..7900
wake    equ     2500            ;tune 100..7900
ring    equ     2667            ; three of these make 8001

; Boot both parts, and leave the originals as a decoy.
        org     boot
boot
n       for     5
        mov.i   stone+n-1, stone+n-1+away
        rof
        spl     stone+away
m       for     4
        mov.i   pump+m-1, pump+m-1+nest
        rof
        jmp     pump+nest

; The bombs fall on every fourth cell, and on stone last of all. The
; three lines between stone and bomb are never hit.
stone   spl     #0, #0
throw   mov.i   bomb, stone+step
        add.ab  #step, throw
        djn.f   throw, <-trail  ; a trail of damage, for free
bomb    dat     >-1, >1

; The pump sends each new process to the spiral's next point.
pump    spl     #ring, #-1
        add.f   pump, leap
leap    djn.f   imp-ring, <-wake
imp     mov.i   #0, ring
