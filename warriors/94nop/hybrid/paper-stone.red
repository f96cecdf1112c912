;redcode-94nop
;name Gravel
;author cwide
;strategy A paper whose every copy ends as a small bomber. It wins more
;strategy often than a plain paper, which mostly ties.
;assert CORESIZE == 8000

near    equ     3486            ;tune
far     equ     813             ;tune
step    equ     5119            ;tune
first   equ     7835            ;tune
trail   equ     6662            ;tune

        org     start
start   spl     1
        spl     1
        spl     1               ; eight processes for eight lines

paper   spl     @0, near        ; start the copy before it is there:
        mov.i   }paper, >paper  ; it is written just in time
again   spl     @0, far         ; this copy begins at again, so it
        mov.i   }again, >again  ; breeds more slowly, and bombs sooner

; The eight run each line together: eight cells in a row are hit with
; whatever lies at the A-address, which is mostly empty core.
stone   spl     #step, #-step
throw   mov.i   {-first, }first
        add.f   stone, throw
        djn.f   throw, <trail
