;redcode-94nop
;name Nameless
;author Anonymous
;strategy Wipes the core from end to end.
;assert CORESIZE == 8000

        org     start
gate    dat     0, size         ; points at the next cell to wipe
bomb    dat     0, size         ; resets the gate after each lap
start   spl     #0, 0           ; keeps the loop supplied
loop    mov.i   bomb, >gate
        jmp     loop
size    equ     5
        end
