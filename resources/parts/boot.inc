;kind boot
;usual
;summary Copies each fighting part far from the loaded code, which is easy to find.

away    equ     DISTANCE        ;tune 2*MAXLENGTH..CORESIZE-2*MAXLENGTH

;body
; The boot copies the part from its last line back to its first. Every
; process copies one cell for each MOV, and no step is spent on a loop.
copy    for     PASSES
        mov.i   {route, <route
        rof

;data
route   dat     last+1, last+1+away     ; from where, and to where
