;redcode-94nop
;name Paper
;author cwide
;strategy A replicator. It copies itself faster than bombs
;strategy can find it. It beats stones, but not scanners.
;assert CORESIZE == 8000

near    equ     1870            ;tune
far     equ     3710            ;tune
spray   equ     2310            ;tune

; Each SPL 1 doubles the processes. Eight then run every
; line in turn, so one MOV copies eight cells.
        org     start
start   spl     1
        spl     1
        spl     1

paper   spl     @0, near        ; start the copy first:
        mov.i   }paper, >paper  ; it is written just in time
again   spl     @0, far         ; the same, to another place
        mov.i   }again, >again
        mov.i   bomb, >spray    ; eight bombs in a row
        mov.i   {again, <leap   ; a third copy, backwards
leap    jmp     @0, near+far
bomb    dat     <2667, <5334    ; this breaks imp spirals
