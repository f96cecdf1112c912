;kind decoy
;summary Fills the spare length with equal cells, which your own scanner passes over.
;needs boot

;body
; These cells never run. A scanner that compares two near cells sees only
; the ends of this wall, but a quickscan or a JMZ scanner sees all of it.
cell    for     SPARE
        spl     #1, #1
        rof
