;redcode-bjorke
;name Hopper
;author cwide
;strategy Copies itself 137 cells on and jumps to the copy, for ever.
;strategy The idea is that of Dewdney's Gemini.
;assert CORESIZE > 2*137

hop     equ     137
size    equ     (last-from+1)

; The copy runs from the last cell to the first, and from is both its
; pointer and its counter. Each life sets the pointers afresh, so it
; does not matter in what state they are copied.
from    DAT     0
to      DAT     0
start   MOV     #size-1         from
        MOV     #size-2+hop     to
copy    MOV     @from   @to
        SUB     #1      to
        DJZ     start+hop       from    ; all copied: go there
last    JMP     copy
