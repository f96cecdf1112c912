;kind scanner
;summary Carpets its finds and leaves a false trail, and clears after some dozens of them.
;distance 5886
;room 6

step    equ     2290            ;tune 10..CORESIZE-10 by 10
gap     equ     7               ;tune 5..9
lead    equ     3               ;tune 1..8
finds   equ     34              ;tune 8..80
trail   equ     6790            ;tune MAXLENGTH..CORESIZE-MAXLENGTH
gate    equ     4               ;tune 1..6

;body
; The DJN that closes the loop also decrements a row of far cells, which
; draws other scanners away. It counts finds instead of passes, so it
; scans for longer against a small enemy than against a paper.
first   mov.i   stun, >first-gate       ; one SPL of the carpet in every pass
        add.f   stun, start
start   sne.i   }step*lead+gap, step*lead
        djn.f   first, <trail           ; nothing there
        mov.b   start, first-gate       ; move the carpet to the find
        djn.b   first, #finds

stun    spl     #step, >step            ; the bomb, the step size and the clear's motor
wipe    mov.i   last, >first-gate
        djn.f   wipe, >first-gate
last    dat     <CORESIZE/3+1, #gate+12 ; on the gate, it sends the clear past this code
