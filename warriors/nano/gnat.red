;redcode-nano
;name Gnat
;author cwide evolve
;strategy Bred against the nano hill of 2006, and not edited, by
;strategy cwide evolve --against nano --candidates 600000 --seed 1
;assert CORESIZE == 80

start   spl.i   #36, >-19
        mov.i   <28, {-4
        mov.i   >-27, {0
        mov.i   }-2, {22
        djn.f   $-2, <-17
        end     start
