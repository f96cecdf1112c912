;kind vampire
;usual
;summary Throws JMPs that lead the enemy into a pit of SPLs, and then clears.
;distance 3300
;room 14

step    equ     539             ;tune
bites   equ     778             ;tune CORESIZE/16..CORESIZE/4
lead    equ     3063            ;tune
pit     equ     (first-14)      ; before the clear's pointer, so it is wiped last
fang    equ     (first-3)

;setup
        mov.i   trap, pit+AWAY
        mov.i   trap+1, pit+1+AWAY
        mov.i   trap+2, pit+2+AWAY
        mov.i   tooth, fang+AWAY

;body
; As the fang's target moves on, its jump shortens by as much, so that
; every copy leads to the pit. Later the clear uses it as its pointer.
first   add.f   clear, fang
        mov.i   fang, @fang
        djn.b   first, #bites
        mov.i   last, fang

clear   spl     #-step, #step
wipe    mov.i   last, >fang
        djn.f   wipe, >fang
last    dat     <CORESIZE/3+1, #13      ; on the pointer, it restarts the clear

; The setup puts these in place. Captives in the pit split until their
; warrior all but stops.
trap    spl     #0, #0
        spl     -1
        jmp     -2
tooth   jmp     pit-fang-lead, lead
