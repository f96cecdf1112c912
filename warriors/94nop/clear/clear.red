;redcode-94nop
;name Clear
;author cwide
;strategy Boots a four-line core clear away from a decoy, and wipes the
;strategy core cell by cell. Small, and deadly to imps.
;assert CORESIZE == 8000

away    equ     7356            ;tune 200..7800
first   equ     2497            ;tune 20..7900
room    equ     7               ;tune 3..14
gate    equ     (clear-room)

        org     boot
boot    mov.i   aim, gate+away
        spl     1
        spl     1               ; four processes copy four cells
        mov.i   {route, <route
        jmp     @route
route   dat     bomb+1, bomb+1+away
aim     dat     0, first

; The gate's B-field changes on nearly every turn. An imp that steps on
; it is bent, copies itself to the wrong place, and dies.
clear   spl     #0, #0          ; feeds the loop below for ever
wipe    mov.i   bomb, >gate     ; bomb the next cell
        djn.f   wipe, >gate     ; and damage the one after it
bomb    dat     <2667, #room+6  ; on the gate, it restarts the clear

; Scanners waste their time on these. No two are alike.
n       for     60
        spl     #n, #n+1
        rof
