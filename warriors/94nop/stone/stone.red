;redcode-94nop
;name Stone
;author cwide
;strategy A bomber. It throws DATs all over the core, then
;strategy wipes the rest. It beats scanners, but not papers.
;assert CORESIZE == 8000

; A multiple of 4 as the step hits every fourth cell, once.
step    equ     716             ;tune 4..7996 by 8
bombs   equ     590             ;tune 500..1990 by 10
gate    equ     (loop-4)        ; the clear's pointer

        org     loop
loop    add.ab  #step, throw    ; aim a step further on
throw   mov.i   bomb, loop      ; whoever runs the bomb dies
        djn.b   loop, #bombs    ; count down, and go again

clear   spl     #0, #0          ; feeds the loop for ever
wipe    mov.i   bomb, >gate     ; bomb the next cell
        djn.f   wipe, >gate     ; and damage the one after
bomb    dat     #0, #12         ; restarts the clear at gate
