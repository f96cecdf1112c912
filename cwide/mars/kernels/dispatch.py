"""Threaded code: a small machine function for each common word, each of which jumps to the next.

One loop over all the words would leave its variables on the stack. Here they are the arguments of
a tail call, so they stay in registers, and each handler has its own jump for the processor to
predict.
"""

from collections.abc import Callable, Sequence
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from cwide.mars.kernels.compiling import Array
from cwide.mars.kernels.intrinsics import Lowering

State = tuple[int, ...]
_NUMBER = ir.IntType(64)
_ALL_IN_REGISTERS = "preserve_nonecc"


def handlers(
    function: Callable[..., tuple[int, int, State]], words: Sequence[int], length: int
) -> Callable[[Array], None]:
    """Return a kernel function that writes the address of each word's handler into a table.

    A handler calls `function(word, state)`, where the state is `length` numbers and the word is a
    constant, so the optimiser cuts the inlined copy down to what that word does. The function
    returns whether to go on, at which handler, and with what state.
    """

    def write(typing: Any, table: Any) -> Lowering:
        arguments = types.int64, types.UniTuple(types.int64, length)
        signature = typing.resolve_value_type(function).get_call_type(typing, arguments, {})
        compiled = cast(Any, function).overloads[arguments]

        def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
            context.add_linking_libs([compiled.library])
            entries = context.make_array(table)(context, builder, values[0]).data
            for index, word in enumerate(words):
                handler = ir.Function(builder.module, _kind(length), f"handler{index}")
                handler.linkage, handler.calling_convention = "internal", _ALL_IN_REGISTERS
                body = ir.IRBuilder(handler.append_basic_block())
                given = _NUMBER(word), context.make_tuple(body, arguments[1], handler.args)
                _, answer = context.call_internal_no_propagate(
                    body, compiled.fndesc, signature, given
                )
                goes_on, following, state = _parts(body, answer, 3)
                with body.if_then(body.icmp_signed("!=", goes_on, _NUMBER(0)), likely=True):
                    _call(body, following, _parts(body, state, length), "musttail")
                    body.ret_void()
                body.ret_void()
                address = builder.ptrtoint(handler, _NUMBER)
                builder.store(address, builder.gep(entries, [_NUMBER(index)]))
            return context.get_dummy_value()

        return types.none(table), generate

    return cast(Callable[[Array], None], intrinsic(write))


def _enter(_: Any, handler: Any, state: Any) -> Lowering:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        _call(builder, values[0], _parts(builder, values[1], len(state)), "")
        return context.get_dummy_value()

    return types.none(handler, state), generate


enter: Callable[[int, State], None] = intrinsic(_enter)
"""Run from this handler on, until one does not go on."""


def _kind(length: int) -> Any:
    return ir.FunctionType(ir.VoidType(), [_NUMBER] * length)


def _parts(builder: Any, whole: Any, length: int) -> list[Any]:
    return [builder.extract_value(whole, index) for index in range(length)]


def _call(builder: Any, handler: Any, state: list[Any], tail: str) -> None:
    function = builder.inttoptr(handler, _kind(len(state)).as_pointer())
    builder.call(function, state, cconv=_ALL_IN_REGISTERS, tail=tail)
