"""A jump table over copies of the step function, each compiled for one common word."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic

from cwide.mars.kernels.step94 import step
from cwide.mars.words94 import RANK_MASK, RANKED, WORD_MASK, WORD_SHIFT


def _step_by_rank(typing: Any, arguments: Any) -> tuple[Any, Callable[..., Any]]:
    """`step(word, *arguments)`, with the word of the cell that is the first argument.

    Python has no `switch`, so this writes one in LLVM's terms. Each case calls `step` with a
    constant word, and the optimiser cuts the inlined copy down to what that word does.
    """
    signature = typing.resolve_value_type(step).get_call_type(typing, (types.int64, *arguments), {})
    compiled = cast(Any, step).overloads[signature.args]

    def generate(context: Any, builder: Any, _: Any, packed: Any) -> Any:
        context.add_linking_libs([compiled.library])
        values = [builder.extract_value(packed[0], index) for index in range(len(arguments))]
        cell, number = values[0], values[0].type
        general, done = builder.append_basic_block(), builder.append_basic_block()
        word = builder.and_(builder.lshr(cell, number(WORD_SHIFT)), number(WORD_MASK))
        switch = builder.switch(builder.and_(cell, number(RANK_MASK)), general)
        cases = [(general, word)]
        for rank, constant in enumerate(RANKED, 1):
            cases.append((builder.append_basic_block(), number(constant)))
            switch.add_case(number(rank), cases[-1][0])
        with builder.goto_block(done):
            result = builder.phi(context.get_value_type(signature.return_type))
        for block, word in cases:
            builder.position_at_end(block)
            value = context.call_internal(builder, compiled.fndesc, signature, [word, *values])
            result.add_incoming(value, builder.block)
            builder.branch(done)
        builder.position_at_end(done)
        return result

    return signature.return_type(arguments), generate


step_by_rank: Callable[[tuple[Any, ...]], tuple[int, int, int]] = intrinsic(_step_by_rank)
