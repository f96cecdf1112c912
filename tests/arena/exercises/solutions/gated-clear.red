;redcode-94
;name My Sentry
;author you
;assert CORESIZE == 8000

        org     wipe
aim     dat     0, 10
        dat     0, 0
        dat     0, 0
wipe    mov     bomb, >aim
        djn.f   wipe, >aim
bomb    dat     0, 10
