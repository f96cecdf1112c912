;kind paper
;summary Goes on copying itself from each place, for as long as its pointer is sound.
;beside paper stone imp
;processes 6
;distance 712
;room 1

near    equ     809             ;tune
spray   equ     3824            ;tune

;body
; Six processes run each line in turn. Their six SPLs wind the pointer back
; to the first line, and their six MOVs bring it forward again, to the empty
; cell after the copy. A copy is started while it is being written, so its
; own last three SPLs are just in time to wind its pointer back.
;
; The loop goes on only while that cell's A-field is zero. So a copy ends when
; another is laid behind it, or when stray processes upset its pointer. That
; leaves more steps to a stone, and gives an enemy no place to live on.
first   spl     near, <check
        mov.i   >check, }first
        mov.i   bomb, >spray            ; six bombs in a row
check   jmz.a   first, last+1
bomb    dat     <CORESIZE/3+1, <2*(CORESIZE/3+1) ; this also breaks up imp spirals
last    dat     0, 0
