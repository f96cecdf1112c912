;redcode-94
;assert 1

        dat     2+3*4, (2+3)*4          ;= DAT.F $14, $20
        dat     -7/2, -7%2              ;= DAT.F $-3, $-1
        dat     !0+1, 1<2==1            ;= DAT.F $2, $1
        dat     1||0&&0, 8001           ;= DAT.F $1, $1
        dat     a=5, a*a                ;= DAT.F $5, $25
        dat     CURLINE, CORESIZE/4     ;= DAT.F $5, $2000
        dat     4000, 4001              ;= DAT.F $4000, $-3999
