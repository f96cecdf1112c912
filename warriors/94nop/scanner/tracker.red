;redcode-94nop
;name Tracker
;author cwide
;strategy A JMZ scanner. It covers each thing it finds with SPLs, to
;strategy the very end, and then looks on. A clear finishes the job.
;assert CORESIZE == 8000

step    equ     7976            ;tune
first   equ     4425            ;tune 200..7800
laps    equ     5               ;tune 3..40
aim     equ     (cover-4)       ; in empty core, where it is hard to see

        org     start
cover   mov.i   stun, >aim
        mov.i   stun, >aim
        jmn.f   cover, @aim     ; until the next cell is empty
scan    add.ab  #step, aim
look    jmz.f   scan, @aim      ; on while both fields are zero
        slt.b   aim, #kill-aim+1 ; is it Tracker itself?
        jmp     cover
        djn.b   scan, #laps     ; seeing itself is its clock
        mov.i   kill, aim       ; aim past the end

; The stun's fields are zero, so the scan never finds its own carpets.
stun    spl     #0, #0
wipe    mov.i   kill, >aim
        djn.f   wipe, >aim
kill    dat     <2667, #19      ; on the pointer, it restarts the clear

        for     40
        dat     0, 0            ; finding start must not betray the loop
        rof
start   mov.ab  #first, aim
        jmp     look
