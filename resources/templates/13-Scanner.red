;redcode-94nop
;name Nameless
;author Anonymous
;strategy Looks for the enemy before it shoots.
;assert CORESIZE == 8000

step    equ     10              ; divides the core, so the eye
                                ; never lands on these lines
        org     scan
eye     dat     0, 18           ; its B-field is where to look
scan    add.ab  #step, eye
        jmz.f   scan, @eye      ; empty core: look further
        mov.i   bomb, @eye      ; something is there
        jmp     scan
bomb    dat     0, 0
        end
