;redcode-94nop
;name Quickscan Gate Spiral
;author cwide
;strategy quickscan: Tests 31 cells in 16 steps, and bombs an enemy that has not yet booted.
;strategy boot: Copies each fighting part far from the loaded code, which is easy to find.
;strategy gate: Wipes the core cell by cell from four lines, behind a gate that kills imps.
;strategy spiral: Pumps processes into an imp spiral, which seldom wins but is very hard to kill.
;assert CORESIZE == 8000

; ---- quickscan -------------------------------
q_unit          equ     302                     ;tune CORESIZE/36..CORESIZE/26
q_gap           equ     106                     ;tune CORESIZE/80..CORESIZE/66
q_reach         equ     -84                     ;tune -CORESIZE/70..-CORESIZE/200
q_creep         equ     6                       ;tune 3..11
q_darts         equ     21                      ;tune 10..24

; ---- gate ------------------------------------
gate_lead       equ     2497                    ;tune 20..CORESIZE-MAXLENGTH
gate_gate       equ     7                       ;tune 3..13
gate_away       equ     7356                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

; ---- spiral ----------------------------------
spiral_ring     equ     2667                    ;tune = inverse(3)
spiral_wake     equ     2377                    ;tune MAXLENGTH..CORESIZE-MAXLENGTH
spiral_away     equ     3164                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

                org     q_start

launch
                mov.ab  #gate_lead, gate_first-gate_gate+gate_away ; the clear begins this far on
                spl     1                       ; these lines make 4 processes
                spl     1
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
gate_copy       for     1
                mov.i   {gate_route, <gate_route
                rof
spiral_copy     for     1
                mov.i   {spiral_route, <spiral_route
                rof
                spl     gate_first+gate_away
                jmp     spiral_first+spiral_away
gate_route      dat     gate_last+1, gate_last+1+gate_away ; from where, and to where
spiral_route    dat     spiral_last+1, spiral_last+1+spiral_away ; from where, and to where

; ---- gate ------------------------------------
; The pointer lies in an empty cell before the code, and changes in nearly
; every step. An imp that steps on it is bent, copies itself to the wrong
; place, and dies. That is called a gate.
gate_first      spl     #0, #0                  ; feeds the loop below for ever
gate_wipe       mov.i   gate_last, >gate_first-gate_gate ; bomb the next cell
                djn.f   gate_wipe, >gate_first-gate_gate ; and damage the one after it
gate_last       dat     <CORESIZE/3+1, #gate_gate+6 ; on the gate, it sends the clear past this code

; ---- spiral ----------------------------------
; Three step sizes go once round the core and one cell on. So each process
; writes the cell that the next one is about to run. The pump sends every
; new process one step size beyond the last. Three at a time would only keep
; up with the spiral, and more make it grow.
spiral_first    spl     #spiral_ring, #-1
                add.f   spiral_first, spiral_leap
spiral_leap     djn.f   spiral_last-4*spiral_ring, <spiral_wake

; With an immediate A-operand, MOV.I copies itself, whatever damage its
; A-field has taken.
spiral_last     mov.i   #0, spiral_ring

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

; Made by: cwide build quickscan boot gate spiral --rules 94nop
; Until this file is edited, another build may replace it. Checksum: fd0a24ab
