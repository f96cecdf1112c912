;redcode-94nop
;name Decoy Flare
;author cwide
;strategy boot: Copies each fighting part far from the loaded code, which is easy to find.
;strategy decoy: Fills the spare length with cells that scanners take for code.
;strategy flare: Throws incendiary bombs that stun even a paper, and then clears.
;assert CORESIZE == 8000

; ---- flare -----------------------------------
flare_step      equ     1409                    ;tune
flare_hop       equ     7871                    ;tune
flare_time      equ     700                     ;tune CORESIZE/27..CORESIZE/5
flare_gate      equ     4                       ;tune 1..6
flare_away      equ     3300                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

                org     launch

launch
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
flare_copy      for     9
                mov.i   {flare_route, <flare_route
                rof
                jmp     flare_first+flare_away
flare_route     dat     flare_last+1, flare_last+1+flare_away ; from where, and to where

; ---- flare -----------------------------------
; Each bomb has two halves, a hop apart. An enemy that runs the SPL is
; slowed. One that runs the MOV fetches that SPL and lays it in its own
; path, again for every process that follows.
flare_first     add.ab  #flare_step, flare_aim
                mov.i   flare_last, @flare_aim
flare_aim       mov.i   flare_stun, *flare_first+flare_step ; through the MOV's A-field
                djn.b   flare_first, #flare_time ; stop before a bomb falls here

; The stunned enemy is slow, but alive. This clear kills it with DATs.
flare_stun      spl     #0, #1-flare_hop
flare_wipe      mov.i   flare_kill, >flare_first-flare_gate
                djn.f   flare_wipe, >flare_first-flare_gate
flare_kill      dat     <CORESIZE/3+1, #flare_gate+12 ; on the gate, it sends the clear past this code
flare_last      mov.i   flare_hop, >flare_hop

; ---- decoy -----------------------------------
; These cells never run. No two are alike, so a scanner that compares two
; of them sees a difference, and spends its attack here.
decoy_cell      for     80
                spl     #decoy_cell, #decoy_cell+1
                rof

                end

; Made by: cwide build boot decoy flare --rules 94nop
; Until this file is edited, another build may replace it. Checksum: 7f02978d
