;redcode-94
;assert 1

loop    mvo     0, 1            ;! 9 error: 'mvo' is not an opcode; did you mean 'mov'?
        jpm     loop            ;! 9 error: 'jpm' is not an opcode; did you mean 'jmp'?
mvo     later, @later           ;! 1 error: 'mvo' is not an opcode; did you mean 'mov'?
later   ad      loop, later     ;! 9 error: 'ad' is not an opcode; did you mean 'add'?
        jmp     lop             ;! 17 error: 'lop' is not defined; did you mean 'loop'?
        mov     0 1             ;! 19 error: a comma is missing between the operands
        mov     0               ;! 9 error: MOV needs two operands
        mov.q   0, 1            ;! 13 error: 'q' is not a modifier
        dat     1/0             ;! 18 error: division by zero
        dat     (1              ;! 17 error: '(' has no ')'
        dat     1+              ;! 18 error: a value is missing after '+'
        dat     1, 2, 3         ;! 23 error: DAT takes two operands
        jmp     −1              ;! 17 error: '−' is a typographic minus (U+2212 MINUS SIGN)
        jmp     top             ;! 17 error: 'top' in line 18 is the counter of a FOR
top     for     9
        dat     nowhere         ;! 17 error: 'nowhere' is not defined
        rof
        rof                     ;! 9 error: ROF has no FOR
self    equ     self+1          ;! 1 error: 'self' is defined in terms of itself
        dat     self
CORESIZE equ    5               ;! 1 error: 'CORESIZE' is predefined
;assert CORESIZE == 80          ;! 2 error: the assert is false
