;redcode-icws86
;assert 1

        space   1
        dat     5               ;= DAT #0, #5
go      spl     -1              ;= SPL $-1
        mov     <1 @2           ;= MOV <1, @2
        end     go
;start 1
