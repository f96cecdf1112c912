;redcode-cw30
;name Imp Gun
;author Daniel Sharpe
;strategy Fires imps until the table of 36 processes is full.
;strategy After the manual of Daniel Sharpe's COREWARS 3.0.
;assert 1

; Turns go round the table, so each imp is one more turn for this side.
gun     SPL     gun             ; the child is the next gun
imp     MOV     imp, imp+1      ; and the parent leaves as an imp

; The SPL that finds the table full is killed, which leaves 35 imps.
