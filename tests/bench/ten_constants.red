;redcode-tiny
;name Ten Constants
;author cwide
;strategy The bundled Tiny Shot with ten marks, for tuning_many.py.
;strategy Only step and first have been given poor values.
;assert CORESIZE == 800

step    equ     100             ;tune
gap     equ     9               ;tune 3..14
first   equ     400             ;tune 20..780
trail   equ     452             ;tune 20..780
delay   equ     304             ;tune 10..700
early   equ     -30             ;tune
late    equ     -30             ;tune
restart equ     10              ;tune 1..30
again   equ     10              ;tune 1..30
anew    equ     10              ;tune 1..30

        org     look
gate    dat     first+gap, first ; the scan's pointers, then the clear's
        dat     0, 0
        dat     0, 0
        dat     #early, #restart
kill    dat     #late, #again   ; on the gate, a bomb restarts the clear
stun    spl     #-delay, #anew
wipe    mov.i   @pick, >gate
        mov.i   @pick, >gate

; This DJN leaves a trail of decrements, backwards round the core. When
; the trail comes to pick itself, the bomb changes from stun to kill.
pick    djn.b   wipe, {stun

        for     3
        dat     0, 0
        rof

scan    add.f   stride, gate
look    sne.i   *gate, @gate    ; two empty cells are equal
        djn.f   scan, <-trail   ; a false trail for other scanners
        jmp     stun
stride  dat     step, step
