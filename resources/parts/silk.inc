;kind paper
;summary Makes three copies of itself, and wrecks imps as it spreads.
;beside paper stone imp
;processes 8
;distance 1809
;room 1

near    equ     198             ;tune
far     equ     2706            ;tune
jump    equ     1429            ;tune
spray   equ     6443            ;tune
trail   equ     2374            ;tune

;body
; Eight processes run each line in turn, so one MOV copies eight lines.
; A silk starts the copy before it is there: each new process waits in the
; queue behind the one that writes the cell it needs.
first   spl     @0, {near
        mov.i   }first, >first
again   spl     @0, >far
        mov.i   }again, >again
        mov.i   #spray, {1              ; an imp's own line, which wrecks imps
        mov.i   trail, >trail+spray
        mov.i   {again, {last           ; a third copy, written backwards
last    jmp     jump, >near+far
