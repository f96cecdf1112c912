;redcode-88
;name Nameless
;author Anonymous
;strategy A bomber without modifiers.
;assert CORESIZE == 8000

step    equ     3044

aim     dat     #0, #0
loop    add     #step, aim
        mov     aim, @aim
        jmp     loop
        end     loop
