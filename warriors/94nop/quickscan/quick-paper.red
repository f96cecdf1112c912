;redcode-94nop
;name Quick Paper
;author cwide
;strategy Looks at 26 cells in its first 13 turns, to bomb a long enemy
;strategy before it has booted. Then, hit or miss, it becomes a paper.
;assert CORESIZE == 8000

near    equ     198             ;tune
far     equ     1448            ;tune
last    equ     5843            ;tune
spray   equ     6443            ;tune
trail   equ     3335            ;tune
away    equ     4100            ;tune 200..7800
apart   equ     2308            ;tune 200..7800
reach   equ     12              ;tune -100..100
darts   equ     17              ;tune 4..24

; These spread the scan's 26 cells round the core.
base    equ     6345
gap     equ     129
a0      equ     11
aa      equ     376
a2      equ     115
b0      equ     210
bb      equ     309
b2      equ     129

        org     scan
start   spl     1
        spl     1
        spl     1               ; eight processes for eight lines
        mov.i   <one, {one      ; boot two copies, since this long
one     spl     away+8, paper+8 ; source is soon found
        mov.i   <two, {two
two     jmp     apart+8, paper+8

paper   spl     @0, >near       ; start the copy before it is there:
        mov.i   }paper, >paper  ; it is written just in time
again   spl     @0, >far
        mov.i   }again, >again
        mov.i   #spray, {1      ; an imp's own line, to wreck imps
        mov.i   trail, <trail+spray
        mov.i   {again, {leap   ; a third copy, written backwards
leap    jmz.a   last, *0        ; runs only if it looks whole

        for     40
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
        jmp     start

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
        jmp     start
dart    dat     {0, reach
