;redcode-nano
;name Mite
;author cwide
;strategy A paper for a core of 80, where the copies are also the bombs.
;assert CORESIZE == 80

hop     equ     61              ;tune
dust    equ     15              ;tune
grit    equ     32              ;tune
trail   equ     32              ;tune

start   spl     1, <dust        ; spare operands do damage too
        spl     1, <grit        ; four processes
paper   spl     @0, hop         ; start the copy before it is there:
        mov.i   }paper, >paper  ; it is written just in time
        djn.f   paper, <trail   ; and breed again
