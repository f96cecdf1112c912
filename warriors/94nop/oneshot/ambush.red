;redcode-94nop
;name Ambush
;author cwide
;strategy A one-shot that looks at four cells in five instructions.
;strategy Its clear chooses each pass's bomb through its own pointer.
;assert CORESIZE == 8000

step    equ     4806            ;tune
gap     equ     11              ;tune 4..16
first   equ     7266            ;tune 100..7900
trail   equ     3462            ;tune 100..7900
after   equ     (kill-gate+2)

        org     look
gate    dat     stun, look

        for     3
        dat     0, 0
        rof

scan    add.f   clear, look
look    sne.i   first+gap, first
        add.f   clear, look     ; nothing there: try the next pair
        sne.i   *look, @look
        djn.f   scan, <-trail   ; a false trail for other scanners
        add.b   look, gate      ; start the clear at the find

; The gate's A-field picks the bomb, and its B-field the target. Each
; pass ends by bombing the gate, and so the bomb names its successor.
clear   spl     #step, #step
wipe    mov.i   *gate, >gate
        mov.i   *gate, >gate
        jmp     wipe, <gate-2   ; the decrement stops imps
stun    spl     #again-gate, #after
again   spl     #kill-gate, #after
kill    dat     #kill-gate, #after
