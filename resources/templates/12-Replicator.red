;redcode-94nop
;name Nameless
;author Anonymous
;strategy Copies itself faster than it can be killed.
;assert CORESIZE == 8000

hop     equ     1871            ; how far each copy lands
skip    equ     3357

        org     start
start   spl     1               ; four processes in step,
        spl     1               ; one for each line to copy
copy    spl     @0, hop         ; start the next copy,
        mov.i   }copy, >copy    ; and write it in time
        mov.i   {copy, <again   ; a second copy, backwards
again   jmp     @0, skip
        end
