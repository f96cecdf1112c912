;redcode-94
;assert 1

copy    equ     mov.i
via     equ     @
pair    equ     spl 1
        equ     dat 7, 7
        copy    via later, 1    ;= MOV.I @9, $1
        pair                    ;= SPL.B $1, $0 | DAT.F $7, $7
top
i       for     2
j       for     i
x&i&j   dat     i, j            ;= DAT.F $1, $1 | DAT.F $2, $1 | DAT.F $2, $2
        rof
        rof
        jmp     top, x0202      ;= JMP.B $-3, $-1
        for     0
        Prose may stand here, even with an
        end
        rof
later   equ     9
