;redcode-94
;name Nameless
;author Anonymous
;strategy What it does, in a line.
;assert CORESIZE == 8000

        org     start
start   jmp     start           ; your code goes here
        end
