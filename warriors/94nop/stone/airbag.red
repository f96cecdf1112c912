;redcode-94nop
;name Airbag Bomber
;author cwide
;strategy A bomber that outlives a hit. Five processes share
;strategy its loop, notice a death, and fall into a clear.
;strategy The airbag technique is Paulsson's.
;assert CORESIZE == 8000

away    equ     6834            ;tune 300..7700
step    equ     4553            ;tune
laps    equ     401             ;tune 400..1200
gate    equ     (aim-2)         ; the clear's pointer
first   equ     (loop-2*step*laps)

; Boot: copy ten cells from aim on, and leave these as decoys.
        org     boot
boot    spl     1               ; two processes
        mov.i   -1, 0           ; three: it becomes a SPL
        mov.i   -1, 0           ; five
        mov.i   {route, <route  ; five cells, last first
        mov.i   {route, <route  ; and five more
enter   jmp     >route          ; each lands a cell further
route   dat     bomb+1, bomb+1+away

; Five processes, a cell apart, run this loop in the order
; that one would. So arm and check take turns, and the bomb's
; A-field goes 1, 0, 1, 0. A DAT on loop, throw or arm breaks
; that rhythm: check comes twice, and lets a process out. Only
; a hit on check is fatal. The process that lands on aim just
; spends a turn there, which gives it its place in the order.
aim     nop     first-step, first ; the two targets
loop    add.f   clear, aim
throw   mov.i   bomb, *aim
arm     mov.i   }bomb, @aim     ; throw, and count up
check   jmz.a   loop, {bomb     ; count down: 0 means no hit

; If no enemy sets the airbag off, the last bomb hits loop.
clear   spl     #2*step, #2*step
wipe    mov.i   sweep, >gate
        djn.f   wipe, >gate
sweep   dat     <2667, #14      ; restarts the clear at gate
bomb    dat     0, #14
