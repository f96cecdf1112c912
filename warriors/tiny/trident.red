;redcode-tiny
;name Tiny Trident
;author cwide
;strategy A fast stone: three bombs in five instructions, then a clear.
;assert CORESIZE == 800

step    equ     451             ;tune
laps    equ     15              ;tune 15..70
gate    equ     (loop-5)

; The first two bombs go where aim's fields point. Then aim copies the
; one to where the other points, which is a step further still.
        org     loop
loop    mov.i   bomb, *aim
        mov.i   bomb, @aim
aim     mov.i   gate+step, @gate+2*step
        add.f   clear, aim
        djn.b   loop, #laps

clear   spl     #3*step, #3*step
wipe    mov.i   sweep, >gate
        djn.f   wipe, >gate
sweep   dat     <267, #17      ; on the gate, it restarts the clear
bomb    dat     #1, #step
