;redcode-94
;assert 1

gap     equ     2+3
        dat     gap*2           ;= DAT.F #0, $8 ;! 17 warning: 'gap' is put in as text
        dat     gap+1, (gap)*2  ;= DAT.F $6, $10
        dat     20-2*3-4        ;= DAT.F #0, $10 ;! 19 warning: this gives 10, but pMARS 0.9.2
        dat     20-(2*3)-4      ;= DAT.F #0, $10
twice   dat     1 2, 0          ;= DAT.F $12, $0 ;! 19 warning: no comma or operator
twice   dat     0               ;! 1 warning: 'twice' is already defined
        org     50              ;! 9 warning: execution starts outside the warrior
;start 50
