;redcode-cw30
;name Imp
;author A. K. Dewdney
;strategy Copies itself to the next cell, and then runs the copy.
;strategy After the manual of Daniel Sharpe's COREWARS 3.0.
;assert 1

imp     MOV     imp, imp+1
