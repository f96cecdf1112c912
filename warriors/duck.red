;redcode-94
;name Sitting Duck
;author cwide
;strategy It jumps to itself for ever: a target to practise on.
;assert 1

sit     jmp     sit
