;redcode-94nop
;name Tracker
;author cwide
;strategy tracker: Tests single cells, and covers each find with SPLs to its very end.
;assert CORESIZE == 8000

; ---- tracker ---------------------------------
tracker_step    equ     7976                    ;tune
tracker_lead    equ     4425                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH
tracker_laps    equ     5                       ;tune 3..40
tracker_aim     equ     (tracker_first-4)       ; in an empty cell, where it is hard to see

                org     launch

launch
                mov.ab  #tracker_lead, tracker_aim+0
                jmp     tracker_start

                for     5
                dat     0, 0
                rof

; ---- tracker ---------------------------------
tracker_first   mov.i   tracker_stun, >tracker_aim
                mov.i   tracker_stun, >tracker_aim
                jmn.f   tracker_first, @tracker_aim ; until the next cell is empty
tracker_scan    add.ab  #tracker_step, tracker_aim
tracker_start   jmz.f   tracker_scan, @tracker_aim ; on while both fields are zero
                slt.b   tracker_aim, #tracker_last-tracker_aim+1 ; is it this very code?
                jmp     tracker_first
                djn.b   tracker_scan, #tracker_laps ; seeing itself is its clock
                mov.i   tracker_last, tracker_aim ; aim past the end

; The bomb's fields are zero, so the scan never finds its own carpets.
tracker_stun    spl     #0, #0
tracker_wipe    mov.i   tracker_last, >tracker_aim
                djn.f   tracker_wipe, >tracker_aim
tracker_last    dat     <CORESIZE/3+1, #19      ; on the pointer, it restarts the clear

                end

; Made by: cwide build tracker --rules 94nop
; Until this file is edited, another build may replace it. Checksum: b340cdd2
