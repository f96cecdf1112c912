;redcode-94nop
;name Vampire
;author cwide
;strategy Throws fangs: JMPs that lead to a pit. There the captives
;strategy split until their warrior all but stops. A clear follows.
;assert CORESIZE == 8000

step    equ     539             ;tune
bites   equ     778             ;tune 500..2000
first   equ     3063            ;tune

        org     loop
pit     spl     #0, #0          ; before the gate, so it is wiped last
        spl     pit
        jmp     pit

        for     8
        dat     0, 0
        rof

; As the fang's target moves on, its jump shortens by as much, so that
; every copy leads to the pit. The clear uses it as its pointer.
fang    jmp     pit-first, first
        dat     0, 0
        dat     0, 0

loop    add.f   clear, fang
        mov.i   fang, @fang
        djn.b   loop, #bites
        mov.i   bomb, fang

clear   spl     #-step, #step
wipe    mov.i   bomb, >fang
        djn.f   wipe, >fang
bomb    dat     <2667, #13      ; on the pointer, it restarts the clear
