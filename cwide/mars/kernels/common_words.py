"""The instruction words that get a step function of their own, the most executed first.

Each is an opcode, a modifier and two modes, and stands for all words that behave as it does. The
list changes only the speed, never a result. tests/bench/rank_words.py makes it.
"""

COMMON_WORDS = """
SPL.F#$ MOV.I#$ MOV.I$$ MOV.I#* SPL.F$$ MOV.I$> MOV.I$< JMP.F$$ MOV.I#} SPL.F#< DAT.F$$ SPL.F$<
JMP.F$< MOV.I}> SPL.F#> MOV.I@> MOV.I*> MOV.I#< DJN.F$> ADD.F$$ SPL.F#{ ADD.AB#$ DAT.F<< MOV.I$}
DJN.F$< MOV.I$@ MOV.I#{ DJN.F${ DJN.B$< SPL.F@< MOV.I<< MOV.I{< JMP.F#$ DJN.B$# SPL.F#} DJN.B${
JMN.B$$ DAT.F<$ DJN.B$$ MOV.I@< JMP.F$> DJN.F#< JMZ.F$@ MOV.I<{ SPL.F@$ MOV.I{{ SPL.F@} DAT.F>>
MOV.I>} SPL.F$> MOV.AB#$ DJN.F$} JMP.F#< SPL.F@> MOV.I<$ MOV.I}} MOV.I${ MOV.I@} JMZ.B$$ SUB.F$$
JMP.F#> ADD.AB## DAT.F>$ SUB.AB#$ MOV.I$* MOV.I>$ JMP.F@> SEQ.I$$ MOV.I*< JMP.F$} DJN.A$<
ADD.AB#@ JMZ.B$@ MOV.I*} JMZ.F$< MOV.I>< JMN.B$@ JMP.F@$ SPL.F@{ JMP.F${ MOV.I>{ SUB.X#$ DAT.F{>
MOV.I>> DJN.A$$ MOV.AB## MOV.I{$ SPL.F$} SPL.F${ MOV.I}< MOV.I#> SUB.F$@ MOV.I*{ ADD.A#$ DAT.F$>
SNE.I$$ DAT.F$< ADD.F$@ MOV.I@{ JMN.A$* DJN.A#< DAT.F<> STP.AB## MOV.AB#@ JMN.F$@ DJN.F$$
JMZ.F$> JMP.F#{ JMZ.B$< JMZ.F$* DJN.A$} JMN.F$> MOV.I*@ DAT.F<{ DJN.F#$ DJN.F#{ JMP.F{} SPL.F{}
ADD.AB{} MOV.I@@ DAT.F}> JMZ.B@$ DAT.F$} ADD.BA{{ SEQ.I<< MOV.I<} SLT.AB#$ DJN.F@{ SPL.F}{
DJN.B$@ MOV.A#$ MOV.I}{ ADD.X$$ DJN.B$} DAT.F>} DJN.F@> MOV.AB#< MOV.I@$ DAT.F{$ STP.B#{ DJN.A${
DJN.B$> ADD.F{} MOV.I{} DJN.F*> JMN.A$$ JMN.F$# DJN.F@< MOV.I}$ JMZ.B$# SLT.B$# DAT.F{{ JMZ.F$$
DJN.A$> STP.B># SEQ.AB#$ SNE.I*@ JMZ.A$* DJN.A## JMZ.F$} SEQ.I*@ DAT.F${ JMZ.F@@ ADD.A#{ SPL.F<$
MOV.I}@ STP.AB#> MOV.I<> SUB.F#$ JMN.B$# ADD.F#$ DJN.F$* JMZ.A@$ MOV.I>* SEQ.I<$ STP.AB>#
SUB.F@< JMZ.B$* SPL.F*$ DAT.F>{ DJN.F@} MOV.I>@ DAT.F{< SNE.X$$ JMP.F>$ JMZ.A$@ ADD.X#{ SLT.A#$
SUB.AB## JMP.F@} MOV.I}* MOV.I<@ SUB.AB#@ SUB.X*@ SPL.F<< STP.F#} MOV.I{> ADD.F#@ MOV.I{@
JMZ.A$$ JMZ.F${ JMP.F@< DAT.F<} DAT.F}} SLT.AB#@ ADD.B$$ SNE.X>> JMN.B$* DJN.F$@ SNE.X*@ DAT.F}<
JMN.F@{ JMZ.B${ SPL.F>} JMP.F#} SLT.B@# SNE.F$$ ADD.AB$# JMZ.F#> DJN.F*< SPL.F*> DAT.F>< JMZ.F#{
DJN.F*{ MOD.F$$ MOV.I@* MOD.F>> JMZ.B@@ MOV.X<{ SEQ.X$$ SEQ.I}> SEQ.I$@ JMN.B}* MOV.F#$ SNE.F@*
ADD.F@@ JMZ.B@# JMN.B@* STP.AB#< SEQ.I@@ SNE.I>> JMP.F*< SPL.F<> SNE.F>> JMN.F## SEQ.I@< SPL.F{$
MOD.F}{ DJN.F}@ SEQ.B$# SNE.I*< MOV.X{{ ADD.F${ DIV.AB#< SNE.I*>
"""
