;redcode-nano
;name Mite
;author cwide
;strategy A paper for a core of 80, where copies soon overwrite all.
;assert CORESIZE == 80

hop     equ     61              ;tune
from    equ     40              ;tune
to      equ     60              ;tune
trail   equ     51              ;tune
dust    equ     30              ;tune

; SPL 0 makes processes without end, in place of a row of SPL 1.
start   spl     #0, <dust
paper   spl     @0, hop
        mov.i   }paper, >paper
        mov.i   <from, {to      ; a bomb, from wherever from points
        djn.f   -2, <trail
