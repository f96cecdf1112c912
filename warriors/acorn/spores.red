;redcode-acorn
;name Spores
;author cwide
;strategy A replicator: it copies itself, starts the copy, and repeats.
;assert CORESIZE == 8000

hop     equ     1611
size    equ     (to-start+1)

; The counter is the cell before the code, and also the source pointer.
; The last cell is copied first, so that to ends on the copy's start.
@0
start   MOV     #size, start-1
        ADD     #hop, to
copy    MOV     @start-1, <to
        DJN     copy, start-1
        SPL     @to             ; the child runs next
        JMP     start
to      DAT     0
