;kind imp
;usual
;summary Pumps processes into an imp spiral, which seldom wins but is very hard to kill.
;beside paper stone clear
;processes 4
;distance 3164
;room 1

ring    equ     2667            ;tune = inverse(3)
wake    equ     2377            ;tune MAXLENGTH..CORESIZE-MAXLENGTH

;body
; Three step sizes go once round the core and one cell on. So each process
; writes the cell that the next one is about to run. The pump sends every
; new process one step size beyond the last. Three at a time would only keep
; up with the spiral, and more make it grow.
first   spl     #ring, #-1
        add.f   first, leap
leap    djn.f   last-PROCESSES*ring, <wake

; With an immediate A-operand, MOV.I copies itself, whatever damage its
; A-field has taken.
last    mov.i   #0, ring
