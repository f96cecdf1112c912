;kind paper
;summary Is six lines long, and throws DATs that also break up imp spirals.
;beside paper stone imp
;processes 6
;distance 7033
;room 1

near    equ     1808            ;tune
jump    equ     749             ;tune
spray   equ     6716            ;tune
trail   equ     7180            ;tune

;body
; Six processes run each line in turn. The first copy is started before it
; is written, and the second is written backwards and then jumped to.
first   spl     @0, }near
        mov.i   }first, >first
        mov.i   last, {spray            ; six bombs in a row
        mov.i   {first, {leap
leap    djn.f   jump, <trail

; An imp that runs this bomb damages the other two points of its own ring.
last    dat     <2*(CORESIZE/3+1), <CORESIZE/3+1
