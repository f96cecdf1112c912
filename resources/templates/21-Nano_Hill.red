;redcode-nano
;name Nameless
;author Anonymous
;strategy Five lines in a core of 80 cells.
;assert CORESIZE == 80

        org     start
start   spl     #0, 0
loop    mov.i   bomb, <start-1  ; wipes backwards
        jmp     loop
bomb    dat     0, -1
        end
