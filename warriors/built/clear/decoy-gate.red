;redcode-94nop
;name Decoy Gate
;author cwide
;strategy boot: Copies each fighting part far from the loaded code, which is easy to find.
;strategy decoy: Fills the spare length with cells that scanners take for code.
;strategy gate: Wipes the core cell by cell from four lines, behind a gate that kills imps.
;assert CORESIZE == 8000

; ---- gate ------------------------------------
gate_lead       equ     2497                    ;tune 20..CORESIZE-MAXLENGTH
gate_gate       equ     7                       ;tune 3..13
gate_away       equ     7356                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

                org     launch

launch
                mov.ab  #gate_lead, gate_first-gate_gate+gate_away ; the clear begins this far on
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
gate_copy       for     4
                mov.i   {gate_route, <gate_route
                rof
                jmp     gate_first+gate_away
gate_route      dat     gate_last+1, gate_last+1+gate_away ; from where, and to where

; ---- gate ------------------------------------
; The pointer lies in an empty cell before the code, and changes in nearly
; every step. An imp that steps on it is bent, copies itself to the wrong
; place, and dies. That is called a gate.
gate_first      spl     #0, #0                  ; feeds the loop below for ever
gate_wipe       mov.i   gate_last, >gate_first-gate_gate ; bomb the next cell
                djn.f   gate_wipe, >gate_first-gate_gate ; and damage the one after it
gate_last       dat     <CORESIZE/3+1, #gate_gate+6 ; on the gate, it sends the clear past this code

; ---- decoy -----------------------------------
; These cells never run. No two are alike, so a scanner that compares two
; of them sees a difference, and spends its attack here.
decoy_cell      for     89
                spl     #decoy_cell, #decoy_cell+1
                rof

                end

; Made by: cwide build boot decoy gate --rules 94nop
; Until this file is edited, another build may replace it. Checksum: 38b6a99a
