;redcode-94nop
;name Decoy Spiral Hop
;author cwide
;strategy boot: Copies each fighting part far from the loaded code, which is easy to find.
;strategy decoy: Fills the spare length with cells that scanners take for code.
;strategy spiral: Pumps processes into an imp spiral, which seldom wins but is very hard to kill.
;strategy hop: Throws two bombs in four steps, and splits to hold its own beside a paper.
;assert CORESIZE == 8000

; ---- spiral ----------------------------------
spiral_ring     equ     2667                    ;tune = inverse(3)
spiral_wake     equ     5480                    ;tune MAXLENGTH..CORESIZE-MAXLENGTH
spiral_away     equ     6709                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

; ---- hop -------------------------------------
hop_step        equ     2646                    ;tune
hop_time        equ     1733                    ;tune CORESIZE/14..CORESIZE/4
hop_trail       equ     6268                    ;tune
hop_shelf       equ     16                      ;tune 4..40
hop_away        equ     4918                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

                org     launch

launch
                mov.i   hop_bomb, hop_last+hop_shelf+hop_away ; kept apart, for a small target
                spl     1                       ; these lines make 4 processes
                spl     1
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
hop_copy        for     2
                mov.i   {hop_route, <hop_route
                rof
spiral_copy     for     1
                mov.i   {spiral_route, <spiral_route
                rof
                spl     hop_first+hop_away
                spl     hop_first+hop_away
                spl     hop_first+hop_away
                jmp     spiral_first+spiral_away
hop_route       dat     hop_last+1, hop_last+1+hop_away ; from where, and to where
spiral_route    dat     spiral_last+1, spiral_last+1+spiral_away ; from where, and to where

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

                for     3
                dat     0, 0
                rof

; ---- hop -------------------------------------
; The first bomb lands on the aim. The second goes through the first one's
; A-field, and so lands one step size further on, with no ADD of its own.
;
; After so many passes, a bomb is meant to land on the ADD. The processes
; that die there move the aim on by one, so the stone becomes a clear.
hop_first       spl     #0, #0                  ; feeds the loop, and a JMZ scanner misses it
hop_throw       mov.i   hop_last+hop_shelf, @hop_aim
hop_move        add.ab  #2*hop_step, @hop_throw
hop_aim         mov.i   hop_last+hop_shelf, }hop_move-2*hop_step*hop_time
hop_last        djn.f   hop_throw, <hop_trail   ; a trail of damage, for free
hop_bomb        dat     >hop_step, >1

; ---- decoy -----------------------------------
; These cells never run. No two are alike, so a scanner that compares two
; of them sees a difference, and spends its attack here.
decoy_cell      for     75
                spl     #decoy_cell, #decoy_cell+1
                rof

                end

; Made by: cwide build boot decoy spiral hop --rules 94nop --seed 2
; Until this file is edited, another build may replace it. Checksum: d568d955
