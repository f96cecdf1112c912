;redcode-94nop
;name Decoy Sweep
;author cwide
;strategy boot: Copies each fighting part far from the loaded code, which is easy to find.
;strategy decoy: Fills the spare length with cells that scanners take for code.
;strategy sweep: Carpets its finds and leaves a false trail, and clears after some dozens of them.
;assert CORESIZE == 8000

; ---- sweep -----------------------------------
sweep_step      equ     2290                    ;tune 10..CORESIZE-10 by 10
sweep_gap       equ     7                       ;tune 5..9
sweep_lead      equ     3                       ;tune 1..8
sweep_finds     equ     34                      ;tune 8..80
sweep_trail     equ     6790                    ;tune MAXLENGTH..CORESIZE-MAXLENGTH
sweep_gate      equ     4                       ;tune 1..6
sweep_away      equ     5886                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

                org     launch

launch
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
sweep_copy      for     10
                mov.i   {sweep_route, <sweep_route
                rof
                jmp     sweep_start+sweep_away
sweep_route     dat     sweep_last+1, sweep_last+1+sweep_away ; from where, and to where

; ---- sweep -----------------------------------
; The DJN that closes the loop also decrements a row of far cells, which
; draws other scanners away. It counts finds instead of passes, so it
; scans for longer against a small enemy than against a paper.
sweep_first     mov.i   sweep_stun, >sweep_first-sweep_gate ; one SPL of the carpet in every pass
                add.f   sweep_stun, sweep_start
sweep_start     sne.i   }sweep_step*sweep_lead+sweep_gap, sweep_step*sweep_lead
                djn.f   sweep_first, <sweep_trail ; nothing there
                mov.b   sweep_start, sweep_first-sweep_gate ; move the carpet to the find
                djn.b   sweep_first, #sweep_finds

sweep_stun      spl     #sweep_step, >sweep_step ; the bomb, the step size and the clear's motor
sweep_wipe      mov.i   sweep_last, >sweep_first-sweep_gate
                djn.f   sweep_wipe, >sweep_first-sweep_gate
sweep_last      dat     <CORESIZE/3+1, #sweep_gate+12 ; on the gate, it sends the clear past this code

; ---- decoy -----------------------------------
; These cells never run. No two are alike, so a scanner that compares two
; of them sees a difference, and spends its attack here.
decoy_cell      for     78
                spl     #decoy_cell, #decoy_cell+1
                rof

                end

; Made by: cwide build boot decoy sweep --rules 94nop
; Until this file is edited, another build may replace it. Checksum: 2dff9219
