;redcode-94
;name My Scanner
;author you
;assert CORESIZE == 8000

step    equ     3044

loop    add     #step, look
look    jmz.f   loop, gate      ; go on while that cell is empty
