;redcode-acorn
;name Imp
;author A. K. Dewdney
;strategy Copies itself to the next cell, and then runs the copy.
;strategy After Scientific American, May 1984.
;assert 1

@0
imp     MOV     imp, imp+1
