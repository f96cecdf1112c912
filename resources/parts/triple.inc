;kind paper
;usual
;summary Spreads fast through three silks in a row, and bombs with what is left.
;beside paper stone imp
;processes 8
;distance 1349
;room 1

near    equ     198             ;tune
far     equ     1445            ;tune
third   equ     1213            ;tune
spray   equ     4497            ;tune
trail   equ     1121            ;tune

;body
; Eight processes run each line in turn, so one MOV copies eight lines.
; A silk starts the copy before it is there: each new process waits in the
; queue behind the one that writes the cell it needs. The SPL's B-field is
; the distance, and its A-field counts through the lines to copy.
first   spl     @0, <near
        mov.i   }first, >first
again   spl     @0, {far                ; this copy begins here, with two silks
        mov.i   }again, >again
more    spl     @0, <third              ; and this one with one
        mov.i   }more, >more
        mov.i   #spray, {1              ; an imp's own line, which wrecks imps
last    mov.i   >trail, }trail+far      ; scatter damage along two more rows
