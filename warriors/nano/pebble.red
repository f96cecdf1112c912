;redcode-nano
;name Pebble
;author cwide
;strategy A stone for a core of 80. With five cells to spend, every
;strategy operand has to do some damage.
;assert CORESIZE == 80

step    equ     10              ;tune
stride  equ     26              ;tune
from    equ     41              ;tune
to      equ     22              ;tune
shot    equ     55              ;tune
trail   equ     31              ;tune

stone   spl     #step, <stride  ; both fields are also the steps
throw   mov.i   <from, {to      ; copies a cell, mostly an empty one
        add.f   stone, throw
        mov.i   {from, <shot    ; wipes backwards meanwhile
        djn.f   throw, <trail
