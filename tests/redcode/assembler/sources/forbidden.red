;redcode-88
;assert 1

        mov.i   0, 1            ;! 12 error: ICWS'88 has no modifiers
        seq     0, 1            ;! 9 error: ICWS'88 has no SEQ
        mov     0, >1           ;! 20 error: ICWS'88 has no '>' mode
        mov     0, #1           ;! 20 error: in ICWS'88 the B operand of MOV cannot be immediate
        dat     1               ;! 17 error: in ICWS'88 an operand of DAT needs
        org     0               ;! 9 error: ICWS'88 has no ORG
