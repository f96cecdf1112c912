;redcode-94
;name Switcher
;author cwide
;strategy Remembers its last round in p-space. It keeps to a strategy
;strategy until that loses, and then tries the next of three.
;assert CORESIZE == 8000 && PSPACESIZE > 7

result  equ     0               ; 0 after a loss; -1 in the first round
memory  equ     7               ; any other cell of p-space is ours
near    equ     203             ;tune
far     equ     1448            ;tune
last    equ     1347            ;tune
spray   equ     6438            ;tune
step    equ     3078            ;tune
away    equ     2635            ;tune 200..7800
first   equ     667             ;tune 20..7900

        org     think
think   ldp.ab  #result, lost
        ldp.a   #memory, choose
lost    jmn.b   keep, #0        ; LDP has put the result in this B-field
        add.a   #1, choose
keep    mod.a   #3, choose      ; also repairs a brainwashed memory
        stp.ab  choose, #memory
        add.a   #1, choose      ; the table starts a cell further on
choose  jmp     0               ; to one of the next three lines
        jmp     look
        jmp     breed

; A clear, booted away: it beats scanners.
boot    mov.i   aim, clear-6+away
        spl     1
        spl     1
        mov.i   {route, <route
        jmp     @route
route   dat     bomb+1, bomb+1+away
aim     dat     0, first
clear   spl     #0, #0
        mov.i   bomb, >clear-6
        djn.f   -1, >clear-6
bomb    dat     <2667, #12

; A paper: it beats stones.
breed   spl     1
        spl     1
        spl     1
paper   spl     @0, near
        mov.i   }paper, >paper
again   spl     @0, far
        mov.i   }again, >again
        mov.i   snag, >spray
        mov.i   {again, <leap
leap    jmp     @0, last
snag    dat     <2667, <5334

        for     48
        dat     0, 0
        rof

; A one-shot scanner: it beats papers.
gate    dat     7190, 7179
        dat     0, 0
        dat     0, 0
        dat     #-30, #10
kill    dat     #-30, #10
stun    spl     #-3565, #10
wipe    mov.i   @pick, >gate
        mov.i   @pick, >gate
pick    djn.b   wipe, {stun
        dat     0, 0
        dat     0, 0
scan    add.f   stride, gate
look    sne.i   *gate, @gate
        jmp     scan
        jmp     stun
stride  dat     step, step
