;redcode-acorn
;name Nameless
;author Anonymous
;strategy A bomber. The origin line makes it start at loop.

@-1
aim     dat     #0, #0
loop    add     #4, aim
        mov     aim, @aim
        jmp     loop
