;redcode-nano
;name Broom
;author cwide
;strategy Three clears at once, each sweeping back from its own start.
;assert CORESIZE == 80

one     equ     56              ;tune
two     equ     69              ;tune
three   equ     24              ;tune
dust    equ     43              ;tune
grit    equ     76              ;tune
trail   equ     27              ;tune

; An empty cell's pointer is zero, so each < or { starts from wherever
; it names and walks backwards. What is copied is mostly empty core.
broom   spl     #one, <dust
sweep   mov.i   grit, {broom
        mov.i   grit, <two
        mov.i   grit, <three
        djn.f   sweep, <trail
