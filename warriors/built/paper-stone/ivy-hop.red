;redcode-94nop
;name Ivy Hop
;author cwide
;strategy boot: Copies each fighting part far from the loaded code, which is easy to find.
;strategy ivy: Goes on copying itself from each place, for as long as its pointer is sound.
;strategy hop: Throws two bombs in four steps, and splits to hold its own beside a paper.
;assert CORESIZE == 8000

; ---- ivy -------------------------------------
ivy_near        equ     809                     ;tune
ivy_spray       equ     3824                    ;tune
ivy_away        equ     712                     ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

; ---- hop -------------------------------------
hop_step        equ     5586                    ;tune
hop_time        equ     828                     ;tune CORESIZE/14..CORESIZE/4
hop_trail       equ     659                     ;tune
hop_shelf       equ     10                      ;tune 4..40
hop_away        equ     1742                    ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

                org     launch

launch
                mov.i   hop_bomb, hop_last+hop_shelf+hop_away ; kept apart, for a small target
                spl     1                       ; these lines make 6 processes
                mov.i   -1, #0                  ; the first process makes this an SPL
                spl     1
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
hop_copy        for     1
                mov.i   {hop_route, <hop_route
                rof
ivy_copy        for     1
                mov.i   {ivy_route, <ivy_route
                rof
                spl     hop_first+hop_away
                spl     hop_first+hop_away
                spl     hop_first+hop_away
                jmp     ivy_first+ivy_away
hop_route       dat     hop_last+1, hop_last+1+hop_away ; from where, and to where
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

                dat     0, 0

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

                end

; Made by: cwide build boot ivy hop --rules 94nop
; Until this file is edited, another build may replace it. Checksum: 245b3f67
