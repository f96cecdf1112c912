;redcode-94nop
;name Spiral
;author cwide
;strategy A three-point imp spiral. It seldom wins, but it is very hard
;strategy to kill, and unlike one imp it kills what it runs over.
;assert CORESIZE == 8000

; Three steps go once round the core and one cell on. So each process
; writes the cell that the next one is about to run.
step    equ     2667

        org     launch
launch  spl     1
        spl     1
        spl     1
        spl     1               ; sixteen processes
        spl     shift           ; each makes a partner, which runs next
leap    jmp     imp             ; one leaps into the spiral
shift   add.a   #step, leap     ; its partner aims the next leap
        dat     0, 0            ; and ends here

; With an immediate A-operand, MOV.I copies itself, whatever damage its
; A-field has taken.
imp     mov.i   #0, step
