;redcode-cw30
;name Backwards Imp
;author Daniel Sharpe
;strategy An imp that walks towards lower addresses.
;strategy After the manual of Daniel Sharpe's COREWARS 3.0.
;assert 1

imp     MOV     imp, imp-1
start   PCI     #-1             ; from now on, the next cell is above
        END     start
