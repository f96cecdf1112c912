;redcode-94
;name My Early Bird
;author you
;assert CORESIZE == 8000

n       for     8
        seq     aim+n*800, aim+n*800+400
        mov     #n*800, aim
        rof
        jmz     start, aim
        sne     @aim, -100
        add     #400, aim
hit     mov     bomb, >aim
        add     #3, aim
        djn     hit, #24

start   spl     1
        mov     -1, 0
        spl     1           ; six processes

paper   spl     @0, 2341
        mov     }paper, >paper
        mov     bomb, >1123
        mov     {paper, <leap
leap    jmp     @0, 3359
bomb    dat     0, 0
aim     dat     0, 0
