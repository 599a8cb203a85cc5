"""A number for each class of hand, as one value of compiled code.

Left to itself, numba compiles most loops over the classes one number at a time. These values take
+, -, * and / with each other and with plain numbers, in the processor's vector registers.
"""

import operator
from collections.abc import Callable
from itertools import accumulate
from typing import Any

import numba.core.cgutils
import numba.extending
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, register_model

# numba's means of extension are only partly typed.
cgutils: Any = numba.core.cgutils
models: Any = numba.extending.models
overload: Any = numba.extending.overload

# In parts, because LLVM takes apart any vector whose length is no power of two.
_WIDTHS = (16, 16, 8)
_PARTS = [ir.VectorType(ir.FloatType(), width) for width in _WIDTHS]
_WHOLE = ir.LiteralStructType(_PARTS)
_FAST = ("fast",)
_LanesType: Any = type("LanesType", (types.Type,), {})
LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _WHOLE))


def _parts(context: Any, builder: Any, kind: Any, value: Any) -> list[Any]:
    if kind == LANES:
        return [builder.extract_value(value, part) for part in range(len(_PARTS))]
    number = context.cast(builder, value, kind, types.float32)
    first = builder.insert_element(_PARTS[0](ir.Undefined), number, ir.IntType(32)(0))
    zeros = (ir.VectorType(ir.IntType(32), width)(None) for width in _WIDTHS)
    return [builder.shuffle_vector(first, first, places) for places in zeros]


def _addresses(context: Any, builder: Any, kind: Any, row: Any) -> list[Any]:
    data = context.make_array(kind)(context, builder, row).data
    places = [builder.gep(data, [ir.IntType(64)(at)]) for at in accumulate((0, *_WIDTHS))]
    return [builder.bitcast(places[at], part.as_pointer()) for at, part in enumerate(_PARTS)]


def _is_row(kind: Any) -> bool:
    return (kind.ndim, kind.dtype, kind.layout) == (1, types.float32, "C")


def _get(typing: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        places = _addresses(context, builder, row, given[0])
        return cgutils.pack_struct(builder, [builder.load(place, align=4) for place in places])

    return (LANES(row), emit) if _is_row(row) else None


def _put(typing: Any, row: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        places = _addresses(context, builder, row, given[0])
        for part, place in zip(_parts(context, builder, value, given[1]), places, strict=True):
            builder.store(part, place, align=4)
        return context.get_dummy_value()

    return (types.none(row, value), emit) if _is_row(row) else None


def _total(typing: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        summed = ir.FloatType()(0)
        for part in _parts(context, builder, lanes, given[0]):
            kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), part.type])
            name = f"llvm.vector.reduce.fadd.v{part.type.count}f32"
            add = cgutils.get_or_insert_function(builder.module, kind, name)
            summed = builder.call(add, [summed, part], fastmath=_FAST)
        return summed

    return types.float32(lanes), emit


def _lane_by_lane(combine: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(typing: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
            sides = (
                _parts(context, builder, left, given[0]),
                _parts(context, builder, right, given[1]),
            )
            parts = [combine(builder, *pair) for pair in zip(*sides, strict=True)]
            return cgutils.pack_struct(builder, parts)

        return LANES(left, right), emit

    return intrinsic(typed)


def _teach(sign: Any, instruction: str) -> None:
    apply = _lane_by_lane(lambda builder, a, b: getattr(builder, instruction)(a, b, flags=_FAST))

    def typed(left: Any, right: Any) -> Any:
        def compute(left: Any, right: Any) -> Any:
            return apply(left, right)

        return compute if LANES in (left, right) else None

    overload(sign, jit_options={"forceinline": True, "_nrt": False})(typed)


# `get(row)` and `put(row, lanes or a number)` take a contiguous row of float32, CLASSES long.
get: Any = intrinsic(_get)
put: Any = intrinsic(_put)
total: Any = intrinsic(_total)
larger = _lane_by_lane(lambda ir, a, b: ir.select(ir.fcmp_ordered(">", a, b, _FAST), a, b))
_teach(operator.add, "fadd")
_teach(operator.sub, "fsub")
_teach(operator.mul, "fmul")
_teach(operator.truediv, "fdiv")
