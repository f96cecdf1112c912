;kind stone
;usual
;summary Throws two bombs in four steps, and splits to hold its own beside a paper.
;beside paper imp
;processes 2
;starts 3
;distance 1742
;room 1

step    equ     5586            ;tune
time    equ     828             ;tune CORESIZE/14..CORESIZE/4
trail   equ     659             ;tune
shelf   equ     10              ;tune 4..40

;setup
        mov.i   bomb, last+shelf+AWAY   ; kept apart, for a small target

;body
; The first bomb lands on the aim. The second goes through the first one's
; A-field, and so lands one step size further on, with no ADD of its own.
;
; After so many passes, a bomb is meant to land on the ADD. The processes
; that die there move the aim on by one, so the stone becomes a clear.
first   spl     #0, #0                  ; feeds the loop, and a JMZ scanner misses it
throw   mov.i   last+shelf, @aim
move    add.ab  #2*step, @throw
aim     mov.i   last+shelf, }move-2*step*time
last    djn.f   throw, <trail           ; a trail of damage, for free
bomb    dat     >step, >1
