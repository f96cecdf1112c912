;redcode-94nop
;name Blur
;author cwide
;strategy blur: Lays a carpet of SPLs on its latest find while it scans, and then clears.
;assert CORESIZE == 8000

; ---- blur ------------------------------------
blur_step       equ     1140                    ;tune 10..CORESIZE-10 by 10
blur_gap        equ     8                       ;tune 6..9
blur_lead       equ     2                       ;tune 1..12
blur_time       equ     500                     ;tune CORESIZE/30..CORESIZE/12
blur_gate       equ     2                       ;tune 2..5

                org     blur_start

                for     9
                dat     0, 0
                rof

; ---- blur ------------------------------------
; This way of scanning is called a blur. The loop never stops to attack:
; it drops one SPL in every pass, and a find only moves the carpet. An
; enemy that runs a SPL fills its queue with useless processes.
;
; The test also increments one of its cells, which harms an enemy there and
; leaves false finds for other scanners.
;
; The step size is a multiple of 10, so the tests fall on this loop only
; after they have been all round the core. The timer runs out before that.
blur_first      mov.i   blur_stun, >blur_first-blur_gate ; the carpet's pointer is in an empty cell
                add.f   blur_stun, blur_start
blur_start      seq.i   >blur_step*blur_lead+blur_gap, blur_step*blur_lead
                mov.b   blur_start, @blur_first ; they differ, so move the carpet there
                djn.b   blur_first, #blur_time

; The stunned enemy is slow, but alive. This clear kills it with DATs.
blur_stun       spl     #blur_step, >blur_step  ; the bomb, the step size and the clear's motor
blur_wipe       mov.i   blur_last, >blur_first-blur_gate
                djn.f   blur_wipe, >blur_first-blur_gate ; the busy pointer is a gate that stops imps
blur_last       dat     <CORESIZE/3+1, #blur_gate+15 ; on the gate, it sends the clear past this code

                end

; Made by: cwide build blur --rules 94nop
; Until this file is edited, another build may replace it. Checksum: 0b9fc3d9
