;kind clear
;usual
;summary Wipes the core cell by cell from four lines, behind a gate that kills imps.
;beside imp
;distance 7356
;room 13

lead    equ     2497            ;tune 20..CORESIZE-MAXLENGTH
gate    equ     7               ;tune 3..13

;setup
        mov.ab  #lead, first-gate+AWAY  ; the clear begins this far on

;body
; The pointer lies in an empty cell before the code, and changes in nearly
; every step. An imp that steps on it is bent, copies itself to the wrong
; place, and dies. That is called a gate.
first   spl     #0, #0                  ; feeds the loop below for ever
wipe    mov.i   last, >first-gate       ; bomb the next cell
        djn.f   wipe, >first-gate       ; and damage the one after it
last    dat     <CORESIZE/3+1, #gate+6  ; on the gate, it sends the clear past this code
