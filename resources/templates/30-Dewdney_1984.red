;redcode-dewdney
;name Nameless
;author Anonymous
;strategy A bomber. It starts at the first line that is not DAT.

aim     dat     0
loop    add     #4, aim
        mov     #0, @aim
        jmp     loop
