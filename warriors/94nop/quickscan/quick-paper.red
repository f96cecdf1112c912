;redcode-94nop
;name Quick Paper
;author cwide
;strategy Looks at 48 cells in its first 24 turns, to bomb a long enemy
;strategy before it has booted. Then, hit or miss, it becomes a paper.
;assert CORESIZE == 8000

near    equ     203             ;tune
far     equ     1448            ;tune
last    equ     5843            ;tune
spray   equ     6438            ;tune
gap     equ     140             ; between the four cells of a group
span    equ     (4*gap)         ; between groups

        org     scan
start   spl     1
        spl     1
        spl     1               ; eight processes for eight lines

paper   spl     @0, near        ; start the copy before it is there:
        mov.i   }paper, >paper  ; it is written just in time
again   spl     @0, far
        mov.i   }again, >again
        mov.i   bomb, >spray    ; eight bombs in a row
        mov.i   {again, <leap   ; a third copy, written backwards
leap    jmp     @0, last
bomb    dat     <2667, <5334    ; its decrements break imp spirals

        for     30
        dat     0, 0
        rof

; No loop and no ADD: a SNE and a SEQ test a group of four cells. The
; JMP tells which group it was by where it enters the ladder (threes)
; and by what its B-operand does to aim (one less, or one more).
scan
n       for     4
        sne.i   aim+span*(3*n-3)+gap, aim+span*(3*n-3)+2*gap
        seq.i   aim+span*(3*n-3)+3*gap, aim+span*(3*n-3)+4*gap
        jmp     found+1-n, <aim
        sne.i   aim+span*(3*n-2)+gap, aim+span*(3*n-2)+2*gap
        seq.i   aim+span*(3*n-2)+3*gap, aim+span*(3*n-2)+4*gap
        jmp     found+1-n
        sne.i   aim+span*(3*n-1)+gap, aim+span*(3*n-1)+2*gap
        seq.i   aim+span*(3*n-1)+3*gap, aim+span*(3*n-1)+4*gap
        jmp     found+1-n, >aim
        rof
        jmp     start

        add.ab  #3, aim         ; the ladder
        add.ab  #3, aim
        add.ab  #3, aim
found   mul.ab  #span, aim      ; from the group's number to its place
seek    add.ab  #gap, aim
        jmz.f   seek, @aim      ; which of the four?

throw   mov.i   dart, @aim      ; one bomb on the find
aim     mov.i   dart, @1        ; and one where that bomb points
        sub.ab  #7, aim
        djn.b   throw, #9
        jmp     start
dart    dat     {0, 64
