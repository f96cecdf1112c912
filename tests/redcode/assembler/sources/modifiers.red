;redcode-94
;assert 1
;start 1
        org     1

        dat     1               ;= DAT.F #0, $1
        nop     1               ;= NOP.F $1, $0
        jmp     -1              ;= JMP.B $-1, $0
        spl     #1, #2          ;= SPL.B #1, #2
        mov     #1, 2           ;= MOV.AB #1, $2
        mov     1, #2           ;= MOV.B $1, #2
        Mov     @1, <2          ;= MOV.I @1, <2
        add     *1, {2          ;= ADD.F *1, {2
        slt     }1, >2          ;= SLT.B }1, >2
        cmp     1, 2            ;= CMP.I $1, $2
        seq     1, 2            ;= SEQ.I $1, $2
        ldp     1, 2            ;= LDP.B $1, $2
        MUL.x   1, 2            ;= MUL.X $1, $2
        mov.a   #1, 2           ;= MOV.A #1, $2
