;redcode-94
;name My One-shot
;author you
;assert CORESIZE == 8000

        org     look
aim     dat     30, 20
        dat     0, 0
        dat     0, 0
scan    add.f   stride, aim
look    sne.i   *aim, @aim
        jmp     scan
wipe    mov     stun, >aim
        mov     stun, >aim
        djn     wipe, #7000
        mov     kill, stun
        jmp     wipe
stride  dat     20, 20
stun    spl     #0, 16
kill    dat     0, 16
