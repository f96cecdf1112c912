;redcode-94
;name My Lookout
;author you
;assert CORESIZE == 8000

scan    add.f   stride, look
look    sne.i   20, 60
        jmp     scan
        mov     bomb, *look
        mov     bomb, @look
        jmp     scan
stride  dat     80, 80
bomb    dat     0, 0
