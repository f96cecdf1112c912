;kind stone
;summary Throws incendiary bombs that stun even a paper, and then clears.
;distance 3300
;room 6

step    equ     1409            ;tune
hop     equ     7871            ;tune
time    equ     700             ;tune CORESIZE/27..CORESIZE/5
gate    equ     4               ;tune 1..6

;body
; Each bomb has two halves, a hop apart. An enemy that runs the SPL is
; slowed. One that runs the MOV fetches that SPL and lays it in its own
; path, again for every process that follows.
first   add.ab  #step, aim
        mov.i   last, @aim
aim     mov.i   stun, *first+step       ; through the MOV's A-field
        djn.b   first, #time            ; stop before a bomb falls here

; The stunned enemy is slow, but alive. This clear kills it with DATs.
stun    spl     #0, #1-hop
wipe    mov.i   kill, >first-gate
        djn.f   wipe, >first-gate
kill    dat     <CORESIZE/3+1, #gate+12 ; on the gate, it sends the clear past this code
last    mov.i   hop, >hop
