;redcode-acorn
;assert 1

@-1
        dat     #1, #2          ;= DAT #1, #2
        pct     -1              ;= PCT $-1, #0
;start 1
