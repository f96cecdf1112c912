;redcode-94nop
;name Ivy
;author cwide
;strategy ivy: Goes on copying itself from each place, for as long as its pointer is sound.
;assert CORESIZE == 8000

; ---- ivy -------------------------------------
ivy_near        equ     809                     ;tune
ivy_spray       equ     3824                    ;tune

                org     launch

launch
                spl     1                       ; these lines make 6 processes
                mov.i   -1, #0                  ; the first process makes this an SPL
                spl     1
                jmp     ivy_first

                dat     0, 0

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

                end

; Made by: cwide build ivy --rules 94nop
; Until this file is edited, another build may replace it. Checksum: d3698eaf
