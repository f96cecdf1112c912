;redcode-bjorke
;name Imp
;author A. K. Dewdney
;strategy Copies itself to the next cell, and then runs the copy.
;strategy After the manual of Kevin Bjorke's COREWARS 2.00.
;assert 1

imp     MOV     imp     imp+1
