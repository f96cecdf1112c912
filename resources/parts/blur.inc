;kind scanner
;usual
;summary Lays a carpet of SPLs on its latest find while it scans, and then clears.
;distance 905
;room 9

step    equ     1140            ;tune 10..CORESIZE-10 by 10
gap     equ     8               ;tune 6..9
lead    equ     2               ;tune 1..12
time    equ     500             ;tune CORESIZE/30..CORESIZE/12
gate    equ     2               ;tune 2..5

;body
; This way of scanning is called a blur. The loop never stops to attack:
; it drops one SPL in every pass, and a find only moves the carpet. An
; enemy that runs a SPL fills its queue with useless processes.
;
; The test also increments one of its cells, which harms an enemy there and
; leaves false finds for other scanners.
;
; The step size is a multiple of 10, so the tests fall on this loop only
; after they have been all round the core. The timer runs out before that.
first   mov.i   stun, >first-gate       ; the carpet's pointer is in an empty cell
        add.f   stun, start
start   seq.i   >step*lead+gap, step*lead
        mov.b   start, @first           ; they differ, so move the carpet there
        djn.b   first, #time

; The stunned enemy is slow, but alive. This clear kills it with DATs.
stun    spl     #step, >step            ; the bomb, the step size and the clear's motor
wipe    mov.i   last, >first-gate
        djn.f   wipe, >first-gate       ; the busy pointer is a gate that stops imps
last    dat     <CORESIZE/3+1, #gate+15 ; on the gate, it sends the clear past this code
