;redcode-94nop
;name Nameless
;author Anonymous
;strategy Throws bombs across the core.
;assert CORESIZE == 8000

; With a multiple of 4, the bombs miss the loop.
step    equ     3044            ;tune 4..7996 by 4

        org     loop
aim     dat     0, 0            ; the bomb; its B-field aims
loop    add.ab  #step, aim
        mov.i   aim, @aim
        jmp     loop
        end
