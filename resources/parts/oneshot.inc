;kind scanner
;summary Scans until it sees anything, and clears from there: first SPLs, and then DATs.
;prefix shot
;distance 6163

step    equ     2676            ;tune
gap     equ     14              ;tune 4..16
lead    equ     3681            ;tune MAXLENGTH..CORESIZE-MAXLENGTH
trail   equ     2574            ;tune MAXLENGTH..CORESIZE-MAXLENGTH
delay   equ     2804            ;tune 30..CORESIZE/2

;body
first   dat     lead+gap, lead          ; the scan's pointers, and then the clear's
        dat     0, 0
        dat     0, 0
        dat     #-30, #10
        dat     #-30, #10               ; on the pointer, a bomb restarts the clear
stun    spl     #-delay, #10
wipe    mov.i   @pick, >first
        mov.i   @pick, >first

; This DJN leaves a trail of decrements, backwards round the core. When
; the trail comes to the DJN itself, the bomb changes from SPL to DAT.
pick    djn.b   wipe, {stun
        dat     0, 0
        dat     0, 0
        dat     0, 0

; The scan tests two cells in three steps, and is not needed after a find.
scan    add.f   last, first
start   sne.i   *first, @first          ; two empty cells are equal
        djn.f   scan, <-trail           ; a false trail for other scanners
        jmp     stun
last    dat     step, step
