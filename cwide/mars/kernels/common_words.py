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
ADD.AB{} MOV.I@@ DAT.F}> JMZ.B@$ DAT.F$} ADD.BA{{ SEQ.I<< MOV.I<} SLT.AB#$ DJN.F@{
"""
