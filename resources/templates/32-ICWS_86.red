;redcode-icws86
;name Nameless
;author Anonymous
;strategy A bomber. MOV of a whole cell drops the bomb.

aim     dat     #0, #0
loop    add     #4, aim
        mov     aim, @aim
        jmp     loop
        end     loop
