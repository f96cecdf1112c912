;redcode-94nop
;name Nameless
;author Anonymous
;strategy Throws bombs across the core.
;assert CORESIZE == 8000

step    equ     3044            ; a multiple of 4: bombs miss the loop

        org     loop
aim     dat     0, 0            ; the bomb; its B-field aims
loop    add.ab  #step, aim
        mov.i   aim, @aim
        jmp     loop
        end
