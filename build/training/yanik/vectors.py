"""The few operations that numba cannot be brought to compile well, written as LLVM code."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_Adder = Callable[[Floats, Floats, Floats], None]
# The values that are looked at together.
BLOCK = 64
_WORD, _FLOAT = ir.IntType(64), ir.FloatType()


def _vector_at(builder: Any, data: Any, index: Any, width: int) -> Any:
    return builder.bitcast(builder.gep(data, [index]), ir.VectorType(_FLOAT, width).as_pointer())


def _spread(builder: Any, value: Any, width: int) -> Any:
    one = builder.insert_element(ir.VectorType(_FLOAT, width)(None), value, _WORD(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), width)(None))


def _add_lines(builder: Any, total: Any, weights: Any, values: Any, width: int) -> None:
    units, count = total.nitems, values.nitems
    kind, fast = ir.VectorType(_FLOAT, width), ("contract",)
    variable: Any = cgutils.alloca_once
    running, pending = variable(builder, kind), variable(builder, _WORD)
    with cgutils.for_range_slice(builder, _WORD(0), units, _WORD(width)) as (unit, _):
        target = _vector_at(builder, total.data, unit, width)
        builder.store(builder.load(target, align=4), running)
        with cgutils.for_range_slice(builder, _WORD(0), count, _WORD(BLOCK)) as (first, _):
            block = builder.load(_vector_at(builder, values.data, first, BLOCK), align=4)
            nonzero = builder.fcmp_ordered("!=", block, block.type(None))
            builder.store(builder.bitcast(nonzero, _WORD), pending)
            test, step, done = (builder.append_basic_block() for _ in range(3))
            builder.branch(test)
            builder.position_at_end(test)
            mask = builder.load(pending)
            builder.cbranch(builder.icmp_unsigned("!=", mask, _WORD(0)), step, done)
            builder.position_at_end(step)
            at = builder.add(first, builder.cttz(mask, cgutils.true_bit))
            start = builder.add(builder.mul(at, units), unit)
            line = builder.load(_vector_at(builder, weights.data, start, width), align=4)
            value = _spread(builder, builder.load(builder.gep(values.data, [at])), width)
            product = builder.fmul(line, value, flags=fast)
            builder.store(builder.fadd(builder.load(running), product, flags=fast), running)
            builder.store(builder.and_(mask, builder.sub(mask, _WORD(1))), pending)
            builder.branch(test)
            builder.position_at_end(done)
        builder.store(builder.load(running), target, align=4)


def _adder(width: int) -> _Adder:
    """total += values @ weights, passing over the values that are 0. The total is kept in
    registers, `width` units at a time."""

    def typed(_: Any, total: Any, weights: Any, values: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
            kinds = (context.make_array(kind) for kind in signature.args)
            arrays = [kind(context, builder, it) for kind, it in zip(kinds, arguments, strict=True)]
            _add_lines(builder, arrays[0], arrays[1], arrays[2], width)

        return types.none(total, weights, values), build

    return cast(_Adder, intrinsic(typed))


WIDE, NARROW = 128, 64
add_wide, add_narrow = _adder(WIDE), _adder(NARROW)


def _count_bits(_: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, given: builder.ctpop(given[0])


def _lowest_bit(_: Any, mask: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return types.int64(types.int64), build


count_bits = cast(Callable[[int], int], intrinsic(_count_bits))
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))
