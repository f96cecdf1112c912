;kind stone
;usual
;summary Throws two bombs in four steps, and splits to hold its own beside a paper.
;beside paper imp
;processes 2
;distance 4709
;room 1

step    equ     7513            ;tune
time    equ     2448            ;tune CORESIZE/14..CORESIZE/2
hop     equ     3849            ;tune
trail   equ     3779            ;tune
shelf   equ     28              ;tune 4..40

;setup
        mov.i   bomb, last+shelf+AWAY   ; kept apart, for a small target

;body
; The first bomb lands on the aim. The second goes through the first one's
; A-field, and so lands a hop further on, with no ADD of its own.
;
; After so many passes, a bomb is meant to land on the ADD. The processes
; that die there move the aim on by one, so the stone becomes a clear.
first   spl     #step, #0               ; feeds the loop, and holds the step size
throw   mov.i   last+shelf, @aim
move    add.ab  first, @throw
aim     mov.i   last+shelf, }move-step*time
last    djn.f   throw, <trail           ; a trail of damage, for free
bomb    dat     >hop, >1
