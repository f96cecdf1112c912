;redcode-nano
;name Pebble
;author cwide
;strategy A stone for a core of 80. With five cells to spend, every
;strategy operand has to do some damage.
;assert CORESIZE == 80

step    equ     23              ;tune
stride  equ     31              ;tune
from    equ     20              ;tune
to      equ     40              ;tune
shot    equ     60              ;tune
trail   equ     70              ;tune

stone   spl     #step, <stride  ; both fields are also the steps
throw   mov.i   <from, {to      ; copies a cell, mostly an empty one
        add.f   stone, throw
        mov.i   {from, <shot    ; wipes backwards meanwhile
        djn.f   throw, <trail
