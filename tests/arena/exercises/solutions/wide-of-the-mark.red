;redcode-94
;name My Sniper
;author you
;assert CORESIZE == 8000

step    equ     2930

scan    add     #step, look
look    jmz.f   scan, -2
found   mov.b   look, aim   ; note the place
        mov     bomb, @look ; and bomb it
        jmp     scan
bomb    dat     0, 0

        for     14
        dat     0, 0
        rof
aim     dat     0, 0
