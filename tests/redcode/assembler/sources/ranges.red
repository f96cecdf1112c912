;redcode-cw30
;assert 1

        dat     100000          ;= DAT 100000
        hlt                     ;= HLT
        rnd     #9, -2048       ;= RND #9, -2048
        jmp     2048            ;! 17 error: 2048 does not fit
