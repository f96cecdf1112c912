;kind scanner
;summary Tests single cells, and covers each find with SPLs to its very end.
;distance 3300
;room 5

step    equ     7976            ;tune
lead    equ     4425            ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH
laps    equ     5               ;tune 3..40
aim     equ     (first-4)       ; in an empty cell, where it is hard to see

;setup
        mov.ab  #lead, aim+AWAY

;body
first   mov.i   stun, >aim
        mov.i   stun, >aim
        jmn.f   first, @aim             ; until the next cell is empty
scan    add.ab  #step, aim
start   jmz.f   scan, @aim              ; on while both fields are zero
        slt.b   aim, #last-aim+1        ; is it this very code?
        jmp     first
        djn.b   scan, #laps             ; seeing itself is its clock
        mov.i   last, aim               ; aim past the end

; The bomb's fields are zero, so the scan never finds its own carpets.
stun    spl     #0, #0
wipe    mov.i   last, >aim
        djn.f   wipe, >aim
last    dat     <CORESIZE/3+1, #19      ; on the pointer, it restarts the clear
