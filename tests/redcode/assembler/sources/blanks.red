;redcode-dewdney
;assert 1

        dat     -1              ;= DAT -1
        add     #5 -1           ;= ADD #5 -1
        mov     # 0 @ -2 / bomb ;= MOV #0 @-2
        djz     (1 + 1), -3     ;= DJZ 2 -3
;start 1
