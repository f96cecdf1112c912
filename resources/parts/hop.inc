;kind stone
;usual
;summary Throws two bombs in four steps, and splits to hold its own beside a paper.
;beside paper imp
;processes 2
;starts 2
;distance 5856
;room 1

step    equ     5586            ;tune
time    equ     828             ;tune CORESIZE/14..CORESIZE/4
trail   equ     5679            ;tune
shelf   equ     5               ;tune 4..40

;setup
        mov.i   bomb, last+shelf+AWAY   ; kept apart, for a small target

;body
; The first bomb lands on the aim. The second goes through the first one's
; A-field, and so lands one step size further on, with no ADD of its own.
;
; After so many passes, a bomb is meant to land on the ADD. The processes
; that die there move the aim on by one, so the stone becomes a clear.
first   spl     #2*step, #0             ; feeds the loop, and holds the step size
throw   mov.i   last+shelf, @aim
move    add.ab  first, @throw
aim     mov.i   last+shelf, }move-2*step*time
last    djn.f   throw, <trail           ; a trail of damage, for free
bomb    dat     >step, >1
