;redcode-tiny
;name Nameless
;author Anonymous
;strategy A bomber for a core of 800 cells.
;assert CORESIZE == 800

step    equ     284

        org     loop
aim     dat     0, 0
loop    add.ab  #step, aim
        mov.i   aim, @aim
        jmp     loop
        end
