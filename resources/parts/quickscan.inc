;kind quickscan
;usual
;summary Tests 31 cells in 16 steps, and bombs an enemy that has not yet booted.
;prefix q
;needs boot
;room 14

unit    equ     302             ;tune CORESIZE/36..CORESIZE/26
gap     equ     106             ;tune CORESIZE/80..CORESIZE/66
reach   equ     -84             ;tune -CORESIZE/70..-CORESIZE/200
creep   equ     6               ;tune 3..11
darts   equ     21              ;tune 10..24

;body
; A loop would spend two steps in three on adding and jumping, so the
; tests are written out. Each SEQ compares two cells. Two empty cells are
; equal, and then it skips the jump after it.
;
; Every pair lies a small multiple of the unit from the aim. No step is
; spent on noting which pair differed. The jump lands on none, one or two
; multiplications by 4 and 3, and its B-operand alters a factor on the way.
start   seq.i   aim+unit*9, aim+unit*9+gap
        jmp     twice, {table           ; 3 * 3: the 4 goes down
        seq.i   aim+unit*15, aim+unit*15+gap
        jmp     twice, }table           ; 5 * 3: the 4 goes up
        seq.i   aim+unit*21, aim+unit*21+gap
        jmp     twice, {twice           ; 7 * 3: from the row above
        seq.i   aim+unit*18, aim+unit*18+gap
        djn.a   twice, {twice           ; 6 * 3: DJN lowers that 7 too
        seq.i   aim+unit*8, aim+unit*8+gap
        jmp     twice, <table           ; 4 * 2: the 3 goes down
        seq.i   aim+unit*16, aim+unit*16+gap
        jmp     twice, >table           ; 4 * 4: the 3 goes up
        seq.i   aim+unit*24, aim+unit*24+gap
        jmp     twice, {once            ; 4 * 6: from the row above
        seq.i   aim+unit*20, aim+unit*20+gap
        djn.b   twice, {once            ; 4 * 5: DJN lowers that 6 too
        seq.i   aim+unit*2, aim+unit*2+gap
        jmp     once, <table            ; 2
        seq.i   aim+unit*3, aim+unit*3+gap
        jmp     once                    ; 3
        seq.i   aim+unit*4, aim+unit*4+gap
        jmp     once, >table            ; 4
        seq.i   aim+unit*5, aim+unit*5+gap
        djn.b   once, {once             ; 5
        seq.i   aim+unit*6, aim+unit*6+gap
        jmp     once, {once             ; 6
        seq.i   aim+unit*7, aim+unit*7+gap
        jmp     once, }once             ; 7: from the row below
        seq.i   aim+unit, aim+unit+gap
        jmp     which                   ; 1
        jmz.f   NEXT, aim+unit*12       ; 4 * 3: the way out tests a cell too

; The aim holds the unit, so these lines turn it into the place of the
; find. They only multiply, which is right for any unit and any gap.
twice   mul.ab  table, aim
once    mul.b   table, aim
which   sne.i   start-1, @aim           ; if the first cell is empty,
        add.ab  #gap, aim               ; the second one was not

; One row of darts creeps on from the find. Each dart points back, and a
; second row lands there, since the enemy may lie on either side.
hurl    mov.i   dart, @aim
aim     mov.i   dart, {unit
        add.ab  #creep, aim
        djn.b   hurl, #darts
        jmp     NEXT

        dat     7, 6
table   dat     4, 3
dart    dat     >reach, >7              ; this is the table's last row too
