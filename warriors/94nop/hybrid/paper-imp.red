;redcode-94nop
;name Paper and Imps
;author cwide
;strategy A paper whose every copy ends as imps. Few warriors can kill
;strategy both, so it seldom loses.
;assert CORESIZE == 8000

near    equ     1531            ;tune
far     equ     1352            ;tune
spray   equ     5506            ;tune
ring    equ     2667            ; three of these make 8001

        org     start
start   spl     1
        spl     1
        spl     1               ; eight processes for eight lines

paper   spl     @0, near        ; start the copy before it is there:
        mov.i   }paper, >paper  ; it is written just in time
again   spl     @0, far
        mov.i   }again, >again

        mov.i   #1, {spray      ; eight bombs in a row

; A last copy goes a third of the core on, and does the same in turn.
; So the imps of three generations stand at the points of one ring.
points  spl     @0, ring
        mov.i   }points, >points
imp     mov.i   #0, ring
