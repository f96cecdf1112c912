;redcode-94nop
;name Quick Stone
;author cwide
;strategy Quick Paper's scan, in front of a stone and imps. The stone
;strategy bombs until it hits its own ADD, and then wipes the core.
;assert CORESIZE == 8000

step    equ     2193            ;tune best 100 mod 1
bombs   equ     3000            ;tune 800..4000
away    equ     4964            ;tune 200..7800
nest    equ     7250            ;tune 200..7800
trail   equ     3110            ;tune 100..7900
wake    equ     6073            ;tune 100..7900
ring    equ     2667            ; three of these make 8001
reach   equ     -63             ;tune -100..100
darts   equ     12              ;tune 4..24

; These spread the scan's 26 cells round the core.
base    equ     6345
gap     equ     129
a0      equ     11
aa      equ     376
a2      equ     115
b0      equ     210
bb      equ     309
b2      equ     129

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

stone   spl     #0, #0          ; two SPLs, so that the stone gains
        spl     #0, #0          ; processes faster than the spiral
throw   mov.i   bomb, next-step*bombs
next    add.ab  #step, throw
        djn.f   throw, <-trail  ; a trail of damage, for free
bomb    dat     >-1, >1         ; on next, it moves the aim by one

; Each new process is sent a third of the core beyond the last. Three
; at a time would only keep up with the spiral; four make it grow.
pump    spl     #ring, #-1
        add.f   pump, leap
leap    djn.f   imp-4*ring, <-wake
imp     mov.i   #0, ring

        for     30
        dat     0, 0
        rof

; No loop and no ADD: each SEQ compares two cells, and skips its JMP
; if they are equal. The JMP picks the multiplications that turn base
; into that place, and its B-operand alters a factor on the way.
scan    seq.i   aim+base, aim+base+gap
        jmp     found
        seq.i   aim+base*bb, aim+base*bb+gap
        jmp     once
        seq.i   aim+base*(bb-1), aim+base*(bb-1)+gap
        jmp     once, <table
        seq.i   aim+base*(bb+1), aim+base*(bb+1)+gap
        jmp     once, >table
        seq.i   aim+base*b0, aim+base*b0+gap
        jmp     once, {once
        seq.i   aim+base*b2, aim+base*b2+gap
        jmp     once, }once
        seq.i   aim+(base-1)*bb, aim+(base-1)*bb+gap
        jmp     once, <aim
        seq.i   aim+(base+1)*bb, aim+(base+1)*bb+gap
        jmp     once, >aim
        seq.i   aim+base*bb*aa, aim+base*bb*aa+gap
        jmp     twice
        seq.i   aim+base*bb*(aa-1), aim+base*bb*(aa-1)+gap
        jmp     twice, {table
        seq.i   aim+base*bb*(aa+1), aim+base*bb*(aa+1)+gap
        jmp     twice, }table
        seq.i   aim+base*bb*a0, aim+base*bb*a0+gap
        jmp     twice, {twice
        seq.i   aim+base*bb*a2, aim+base*bb*a2+gap
        jmp     twice, }twice
        jmp     boot

        dat     a0, b0
table   dat     aa, bb
        dat     a2, b2

twice   mul.ab  table, aim
once    mul.b   table, aim
found   sne.i   dart+1, @aim    ; which of the two?
        add.ab  #gap, aim
hurl    mov.i   dart, @aim      ; one bomb on the find
aim     mov.i   dart, @base     ; and one where that bomb points
        sub.ab  #7, aim
        djn.b   hurl, #darts
        jmp     boot
dart    dat     {0, reach
