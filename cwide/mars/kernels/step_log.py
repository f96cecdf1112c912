"""The records that the `anatomy94` kernel writes of a warrior that runs alone.

A *line* here is the offset of the instruction that a cell is a copy of, or `NONE`. Entry n of a log
describes step n. Entry 0 stands for the loading, so a step of 0 in any field means "never".
"""

import numpy as np

LOGGED_STEP = np.dtype(
    [
        ("address", np.int32),
        ("line", np.int32),
        ("earlier_runs", np.int32),  # how often copies of this line ran before
        ("before", np.int32),  # the previous step of this process, or the SPL that made it
        ("placed", np.int32),  # the step that copied this instruction to its address
        ("processes", np.int32),  # how many there are after the step
        ("a", np.int32),  # the address that the A operand resolved to
        ("b", np.int32),
        ("a_number", np.int32),  # the A-field of the cell that the A operand read
        ("a_line", np.int32),
        ("b_line", np.int32),  # the other b fields also describe the cell before it was written
        ("a_pointer_line", np.int32),  # the line through which an indirect operand went
        ("b_pointer_line", np.int32),
        ("b_placed", np.int32),
        ("b_used", np.int32),  # as in `LOGGED_CELL`
        ("b_uses", np.int32),
        ("opcode", np.int8),
        ("copies", np.bool_),  # the instruction is a MOV of a whole cell
        ("a_is_same", np.bool_),  # the A operand read a cell that equals the running instruction
        ("a_empty", np.bool_),  # the operand read DAT.F $0, $0
        ("b_empty", np.bool_),
        ("b_differs", np.bool_),  # the B operand's cell differed from the A operand's
        ("copy_runs", np.bool_),  # the cell that this step copied was executed later
        ("copy_is_used", np.bool_),  # that cell was executed or otherwise used later
        ("ends", np.bool_),  # the process did not survive the step
    ],
    align=True,
)

LOGGED_CELL = np.dtype(
    [
        ("line", np.int32),
        ("placed", np.int32),  # the last step that replaced the whole cell
        ("used", np.int32),  # the last step that ran it, went through it, or took a value from it
        ("uses", np.int32),  # how often that has happened since it was placed
    ]
)
