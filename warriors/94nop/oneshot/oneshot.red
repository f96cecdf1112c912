;redcode-94nop
;name One Shot
;author cwide
;strategy Scans until it sees anything, and starts a clear right there:
;strategy SPLs to stun, and then DATs to kill. Hard on papers.
;assert CORESIZE == 8000

step    equ     2676            ;tune
gap     equ     14              ;tune 4..16
first   equ     3681            ;tune 100..7900
trail   equ     2574            ;tune 100..7900
delay   equ     2804            ;tune 30..4000

        org     look
gate    dat     first+gap, first ; the scan's pointers, then the clear's
        dat     0, 0
        dat     0, 0
        dat     #-30, #10
kill    dat     #-30, #10       ; on the gate, a bomb restarts the clear
stun    spl     #-delay, #10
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
