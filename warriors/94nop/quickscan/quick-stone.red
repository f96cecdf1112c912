;redcode-94nop
;name Quick Stone
;author cwide
;strategy Quick Paper's scan, in front of Stone and Imps: a few early
;strategy wins, for the price of a slower boot.
;assert CORESIZE == 8000

step    equ     3595            ;tune 5..7995 by 10
away    equ     4012            ;tune 200..7800
nest    equ     7250            ;tune 200..7800
trail   equ     1667            ;tune 100..7900
wake    equ     6081            ;tune 100..7900
ring    equ     2667            ; three of these make 8001
gap     equ     140             ; between the four cells of a group
span    equ     (4*gap)         ; between groups

; Boot both parts, and leave the originals as a decoy.
        org     scan
boot
n       for     6
        mov.i   stone+n-1, stone+n-1+away
        rof
        spl     stone+away
m       for     4
        mov.i   pump+m-1, pump+m-1+nest
        rof
        spl     1
        spl     1               ; four processes
        jmp     pump+nest

; The bombs fall on every fifth cell, and on stone last of all. The
; four lines between stone and bomb are never hit.
stone   spl     #0, #0          ; two SPLs, so that the stone gains
        spl     #0, #0          ; processes faster than the spiral
throw   mov.i   bomb, stone+step
        add.ab  #step, throw
        djn.f   throw, <-trail  ; a trail of damage, for free
bomb    dat     >-1, >1

; Each new process is sent a third of the core beyond the last. Three
; at a time would only keep up with the spiral; four make it grow.
pump    spl     #ring, #-1
        add.f   pump, leap
leap    djn.f   imp-4*ring, <-wake
imp     mov.i   #0, ring

        for     20
        dat     0, 0
        rof

; No loop and no ADD: a SNE and a SEQ test a group of four cells. The
; JMP tells which group it was by where it enters the ladder (threes)
; and by what its B-operand does to aim (one less, or one more).
scan
q       for     4
        sne.i   aim+span*(3*q-3)+gap, aim+span*(3*q-3)+2*gap
        seq.i   aim+span*(3*q-3)+3*gap, aim+span*(3*q-3)+4*gap
        jmp     found+1-q, <aim
        sne.i   aim+span*(3*q-2)+gap, aim+span*(3*q-2)+2*gap
        seq.i   aim+span*(3*q-2)+3*gap, aim+span*(3*q-2)+4*gap
        jmp     found+1-q
        sne.i   aim+span*(3*q-1)+gap, aim+span*(3*q-1)+2*gap
        seq.i   aim+span*(3*q-1)+3*gap, aim+span*(3*q-1)+4*gap
        jmp     found+1-q, >aim
        rof
        jmp     boot

        add.ab  #3, aim         ; the ladder
        add.ab  #3, aim
        add.ab  #3, aim
found   mul.ab  #span, aim      ; from the group's number to its place
seek    add.ab  #gap, aim
        jmz.f   seek, @aim      ; which of the four?

hurl    mov.i   dart, @aim      ; one bomb on the find
aim     mov.i   dart, @1        ; and one where that bomb points
        sub.ab  #7, aim
        djn.b   hurl, #9
        jmp     boot
dart    dat     {0, 64
