;redcode-icws86
;name Spores
;author cwide
;strategy A replicator: it copies itself, starts the copy, and repeats.
;assert CORESIZE == 8192

hop     equ     2891
size    equ     (to-start+1)

; The counter is the cell before the code, and also the source pointer.
; The last cell is copied first, so that to ends on the copy's start.
start   MOV     #size, start-1
        ADD     #hop, to
copy    MOV     @start-1, <to
        DJN     copy, start-1
        SPL     @to             ; in 1986 the child runs next
        JMP     start
to      DAT     0
