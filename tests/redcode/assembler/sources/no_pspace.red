;redcode-94nop
;assert 1

        ldp     0, 1            ;! 9 error: LDP needs p-space
        pin     7               ;! 9 error: PIN needs p-space
