;redcode-94nop
;name Oneshot
;author cwide
;strategy oneshot: Scans until it sees anything, and clears from there: first SPLs, and then DATs.
;assert CORESIZE == 8000

; ---- oneshot ---------------------------------
shot_step       equ     2676                    ;tune
shot_gap        equ     14                      ;tune 4..16
shot_lead       equ     3681                    ;tune MAXLENGTH..CORESIZE-MAXLENGTH
shot_trail      equ     2574                    ;tune MAXLENGTH..CORESIZE-MAXLENGTH
shot_delay      equ     2804                    ;tune 30..CORESIZE/2

                org     shot_start

; ---- oneshot ---------------------------------
shot_first      dat     shot_lead+shot_gap, shot_lead ; the scan's pointers, and then the clear's
                dat     0, 0
                dat     0, 0
                dat     #-30, #10
                dat     #-30, #10               ; on the pointer, a bomb restarts the clear
shot_stun       spl     #-shot_delay, #10
shot_wipe       mov.i   @shot_pick, >shot_first
                mov.i   @shot_pick, >shot_first

; This DJN leaves a trail of decrements, backwards round the core. When
; the trail comes to the DJN itself, the bomb changes from SPL to DAT.
shot_pick       djn.b   shot_wipe, {shot_stun
                dat     0, 0
                dat     0, 0
                dat     0, 0

; The scan tests two cells in three steps, and is not needed after a find.
shot_scan       add.f   shot_last, shot_first
shot_start      sne.i   *shot_first, @shot_first ; two empty cells are equal
                djn.f   shot_scan, <-shot_trail ; a false trail for other scanners
                jmp     shot_stun
shot_last       dat     shot_step, shot_step

                end

; Made by: cwide build oneshot --rules 94nop
; Until this file is edited, another build may replace it. Checksum: fe75972b
