;redcode-94nop
;name Paper and Imps
;author cwide
;strategy A paper whose every copy launches an imp spiral. Few warriors
;strategy can kill both, so it loses seldom.
;assert CORESIZE == 8000

near    equ     1870            ;tune
far     equ     3710            ;tune
spray   equ     2310            ;tune
ring    equ     2667            ; three of these make 8001

        org     start
start   spl     1
        spl     1
        spl     1               ; eight processes for eight lines

paper   spl     @0, near        ; start the copy before it is there:
        mov.i   }paper, >paper  ; it is written just in time
again   spl     @0, far
        mov.i   }again, >again

        spl     shift, <spray   ; each makes a partner, which runs next
leap    jmp     imp             ; one leaps into the spiral
shift   add.a   #ring, leap     ; its partner aims the next leap
imp     mov.i   #0, ring
