;redcode-94nop
;name Clear and Imps
;author cwide
;strategy A core clear, with an imp spiral to live on if it is hit.
;assert CORESIZE == 8000

away    equ     2000            ;tune 200..7800
nest    equ     5834            ;tune 200..7800
first   equ     3000            ;tune 20..7900
wake    equ     5960            ;tune 100..7900
room    equ     8               ;tune 3..14
gate    equ     (clear-room)
ring    equ     2667            ; three of these make 8001

        org     boot
boot    mov.i   aim, gate+away
        spl     1
        spl     1               ; four processes copy four cells
        mov.i   {toimp, <toimp
        mov.i   {toclear, <toclear
        spl     @toclear        ; each starts one in the clear
        jmp     @toimp          ; and goes on to the pump
toclear dat     bomb+1, bomb+1+away
toimp   dat     imp+1, imp+1+nest
aim     dat     0, first

clear   spl     #0, #0
wipe    mov.i   bomb, >gate     ; bomb the next cell
        djn.f   wipe, >gate     ; and damage the one after it
bomb    dat     <2667, #room+6  ; on the gate, it restarts the clear

; Each new process is sent a third of the core beyond the last. Three
; at a time would only keep up with the spiral; four make it grow.
pump    spl     #ring, #-1
        add.f   pump, leap
leap    djn.f   imp-4*ring, <-wake
imp     mov.i   #0, ring
