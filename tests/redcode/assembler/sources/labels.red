;redcode-94
;assert 1

        org     one
        org     Two
one:    jmp     Two             ;= JMP.B $1, $0
Two
two     jmp     one, last       ;= JMP.B $-1, $1
last    end
        this is never read
;start 1
