;redcode-tiny
;name Moth
;author cwide evolve
;strategy Bred against the tiny hill of 2006, and not edited, by
;strategy cwide evolve --against tiny --candidates 50000 --seed 1
;assert CORESIZE == 800

start   spl.f   $1, >-226
        spl.b   $1, }-51
        spl.i   $1, $388
        spl.i   @0, }315
        mov.i   }-1, >-1
        spl.b   @0, >119
        mov.i   }-1, >-1
        mov.i   <203, {-1
        mov.i   @-200, {0
        djn.f   $-2, *-350
        end     start
