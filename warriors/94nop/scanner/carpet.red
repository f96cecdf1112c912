;redcode-94nop
;name Carpet
;author cwide
;strategy A scanner that never stops to attack. It lays a carpet of
;strategy SPLs as it looks, and moves the carpet to whatever it sees.
;strategy Stunned papers are then killed by a clear.
;assert CORESIZE == 8000

; With these ranges, look's B-field never points at Carpet itself.
step    equ     2930            ;tune 10..7990 by 20
gap     equ     25              ;tune 5..7995 by 10
first   equ     1207            ;tune 107..7907 by 10
laps    equ     900             ;tune 800..4000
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
        dat     0, 0            ; finding start must not betray the loop
        rof
start   mov.ab  #first, gate    ; keep the first carpet off the loop
        jmp     look
