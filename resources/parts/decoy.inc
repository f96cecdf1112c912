;kind decoy
;usual
;summary Fills the spare length with cells that scanners take for code.
;needs boot

;body
; These cells never run. No two are alike, so a scanner that compares two
; of them sees a difference, and spends its attack here.
cell    for     SPARE
        spl     #cell, #cell+1
        rof
