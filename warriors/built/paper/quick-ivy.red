;redcode-94nop
;name Quickscan Ivy
;author cwide
;strategy quickscan: Tests 31 cells in 16 steps, and bombs an enemy that has not yet booted.
;strategy boot: Copies each fighting part far from the loaded code, which is easy to find.
;strategy ivy: Goes on copying itself from each place, for as long as its pointer is sound.
;assert CORESIZE == 8000

; ---- quickscan -------------------------------
q_unit          equ     302                     ;tune CORESIZE/36..CORESIZE/26
q_gap           equ     106                     ;tune CORESIZE/80..CORESIZE/66
q_reach         equ     -84                     ;tune -CORESIZE/70..-CORESIZE/200
q_creep         equ     6                       ;tune 3..11
q_darts         equ     21                      ;tune 10..24

; ---- ivy -------------------------------------
ivy_near        equ     809                     ;tune
ivy_spray       equ     3824                    ;tune
ivy_away        equ     712                     ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

                org     q_start

launch
                spl     1                       ; these lines make 6 processes
                mov.i   -1, #0                  ; the first process makes this an SPL
                spl     1
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
ivy_copy        for     1
                mov.i   {ivy_route, <ivy_route
                rof
                jmp     ivy_first+ivy_away
ivy_route       dat     ivy_last+1, ivy_last+1+ivy_away ; from where, and to where

; ---- ivy -------------------------------------
; Six processes run each line in turn. Their six SPLs wind the pointer back
; to the first line, and their six MOVs bring it forward again, to the empty
; cell after the copy. A copy is started while it is being written, so its
; own last three SPLs are just in time to wind its pointer back.
;
; The loop goes on only while that cell's A-field is zero. So a copy ends when
; another is laid behind it, or when stray processes upset its pointer. That
; leaves more steps to a stone, and gives an enemy no place to live on.
ivy_first       spl     ivy_near, <ivy_check
                mov.i   >ivy_check, }ivy_first
                mov.i   ivy_bomb, >ivy_spray    ; six bombs in a row
ivy_check       jmz.a   ivy_first, ivy_last+1
ivy_bomb        dat     <CORESIZE/3+1, <2*(CORESIZE/3+1) ; this also breaks up imp spirals
ivy_last        dat     0, 0

                for     14
                dat     0, 0
                rof

; ---- quickscan -------------------------------
; A loop would spend two steps in three on adding and jumping, so the
; tests are written out. Each SEQ compares two cells. Two empty cells are
; equal, and then it skips the jump after it.
;
; Every pair lies a small multiple of the unit from the aim. No step is
; spent on noting which pair differed. The jump lands on none, one or two
; multiplications by 4 and 3, and its B-operand alters a factor on the way.
q_start         seq.i   q_aim+q_unit*9, q_aim+q_unit*9+q_gap
                jmp     q_twice, {q_table       ; 3 * 3: the 4 goes down
                seq.i   q_aim+q_unit*15, q_aim+q_unit*15+q_gap
                jmp     q_twice, }q_table       ; 5 * 3: the 4 goes up
                seq.i   q_aim+q_unit*21, q_aim+q_unit*21+q_gap
                jmp     q_twice, {q_twice       ; 7 * 3: from the row above
                seq.i   q_aim+q_unit*18, q_aim+q_unit*18+q_gap
                djn.a   q_twice, {q_twice       ; 6 * 3: DJN lowers that 7 too
                seq.i   q_aim+q_unit*8, q_aim+q_unit*8+q_gap
                jmp     q_twice, <q_table       ; 4 * 2: the 3 goes down
                seq.i   q_aim+q_unit*16, q_aim+q_unit*16+q_gap
                jmp     q_twice, >q_table       ; 4 * 4: the 3 goes up
                seq.i   q_aim+q_unit*24, q_aim+q_unit*24+q_gap
                jmp     q_twice, {q_once        ; 4 * 6: from the row above
                seq.i   q_aim+q_unit*20, q_aim+q_unit*20+q_gap
                djn.b   q_twice, {q_once        ; 4 * 5: DJN lowers that 6 too
                seq.i   q_aim+q_unit*2, q_aim+q_unit*2+q_gap
                jmp     q_once, <q_table        ; 2
                seq.i   q_aim+q_unit*3, q_aim+q_unit*3+q_gap
                jmp     q_once                  ; 3
                seq.i   q_aim+q_unit*4, q_aim+q_unit*4+q_gap
                jmp     q_once, >q_table        ; 4
                seq.i   q_aim+q_unit*5, q_aim+q_unit*5+q_gap
                djn.b   q_once, {q_once         ; 5
                seq.i   q_aim+q_unit*6, q_aim+q_unit*6+q_gap
                jmp     q_once, {q_once         ; 6
                seq.i   q_aim+q_unit*7, q_aim+q_unit*7+q_gap
                jmp     q_once, }q_once         ; 7: from the row below
                seq.i   q_aim+q_unit, q_aim+q_unit+q_gap
                jmp     q_which                 ; 1
                jmz.f   launch, q_aim+q_unit*12 ; 4 * 3: the way out tests a cell too

; The aim holds the unit, so these lines turn it into the place of the
; find. They only multiply, which is right for any unit and any gap.
q_twice         mul.ab  q_table, q_aim
q_once          mul.b   q_table, q_aim
q_which         sne.i   q_start-1, @q_aim       ; if the first cell is empty,
                add.ab  #q_gap, q_aim           ; the second one was not

; One row of darts creeps on from the find. Each dart points back, and a
; second row lands there, since the enemy may lie on either side.
q_hurl          mov.i   q_dart, @q_aim
q_aim           mov.i   q_dart, {q_unit
                add.ab  #q_creep, q_aim
                djn.b   q_hurl, #q_darts
                jmp     launch

                dat     7, 6
q_table         dat     4, 3
q_dart          dat     >q_reach, >7            ; this is the table's last row too

                end

; Made by: cwide build quickscan boot ivy --rules 94nop
; Until this file is edited, another build may replace it. Checksum: aaa79d84
