;redcode-94nop
;name Nameless
;author Anonymous
;strategy Three imps that lay each other's next step.
;assert CORESIZE == 8000

gap     equ     2667            ; 3 * gap is 1 more than the core

        org     start
start   spl     third
        spl     second
        jmp     imp
second  jmp     imp+gap
third   nop     0               ; waits for the other two
        jmp     imp+2*gap
imp     mov.i   #0, gap
        end
