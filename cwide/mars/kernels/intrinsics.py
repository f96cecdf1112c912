"""Operations that kernels need and Numba's Python lacks, written in LLVM's terms."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from cwide.mars.kernels.compiling import Array

Lowering = tuple[Any, Callable[..., Any]]
"""A signature, and the function that generates the code for it."""


def _pointer(_: Any, address: Any, kind: Any) -> Lowering:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.inttoptr(values[0], context.get_value_type(signature.return_type))

    return types.CPointer(kind.dtype)(address, kind), generate


def _rarely(_: Any, condition: Any) -> Lowering:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        bit = values[0].type
        expect = builder.module.declare_intrinsic(
            "llvm.expect", [bit], ir.FunctionType(bit, [bit, bit])
        )
        return builder.call(expect, [values[0], bit(0)])

    return types.boolean(types.boolean), generate


pointer: Callable[[int, type], Array] = intrinsic(_pointer)
"""Return the memory at an address, to be indexed as numbers of one type. It has no length."""
rarely: Callable[[bool], bool] = intrinsic(_rarely)
"""Return the condition, and advise LLVM that it is usually false."""
