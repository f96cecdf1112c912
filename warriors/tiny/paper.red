;redcode-tiny
;name Tiny Paper
;author cwide
;strategy A replicator. It copies itself faster than bombs can find
;strategy the copies. Papers beat stones and lose to scanners.
;assert CORESIZE == 800

near    equ     137             ;tune
far     equ     290             ;tune
spray   equ     654             ;tune

; Each SPL 1 doubles the processes. Eight then run every line in turn,
; so one MOV copies eight cells.
        org     start
start   spl     1
        spl     1
        spl     1

paper   spl     @0, near        ; start the copy before it is there:
        mov.i   }paper, >paper  ; it is written just in time
again   spl     @0, far         ; the same, to a second place
        mov.i   }again, >again
        mov.i   bomb, >spray    ; eight bombs in a row
        mov.i   {again, <leap   ; a third copy, written backwards
leap    jmp     @0, near+far
bomb    dat     <267, <534      ; its decrements break imp spirals
