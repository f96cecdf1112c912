;redcode-94nop
;name Carpet
;author cwide
;strategy A scanner that never stops to attack. It lays a carpet of
;strategy SPLs as it looks, and moves the carpet to whatever it sees.
;strategy Stunned papers are then killed by a clear.
;assert CORESIZE == 8000

step    equ     2930            ;tune
gap     equ     25              ;tune
first   equ     1200            ;tune
laps    equ     900             ;tune 500..1800
gate    equ     (loop-4)        ; the carpet's pointer, and the clear's

        org     start
loop    mov.i   stun, >gate     ; one more cell of carpet
        add.f   stun, look
look    seq.i   first+gap, first ; two empty cells are equal
        mov.b   look, gate      ; these are not: start just before one
        djn.b   loop, #laps

; A process that runs SPL # only makes more of its kind, and they take
; the turns of the enemy's useful ones.
stun    spl     #step, #step
wipe    mov.i   kill, >gate
        djn.f   wipe, >gate
kill    dat     <2667, #14      ; on the gate, it restarts the clear

        for     40
        dat     0, 0            ; room, so that start is no clue
        rof
start   mov.ab  #first, gate    ; keep the first carpet off the loop
        jmp     look
