"""An arena allocator for compiled code: one block, which is emptied before each hand.

The lean model makes thousands of short lists a turn, and numba would spend most of its time
allocating them, counting references to them and checking their bounds. `install` changes how numba
compiles all that, for the whole process. Compiled code must then keep nothing from one `rewind` to
the next, return no array to Python, and use a negative index only as a constant.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.runtime.context import NRTContext
from numba.cpython import listobj
from numba.extending import intrinsic

_SYMBOL = "yanik_arena"
_SIZE = 1 << 29
_WORD = ir.IntType(64)
# The block's first word is the address of its first free byte.
_BLOCK = np.zeros(_SIZE // 8, np.int64)
_BLOCK[0] = _BLOCK.ctypes.data + 64
# The words of numba's record of an allocation.
_REFERENCES, _DATA, _BYTES, _RECORD = 0, 3, 4, 6
# Room for a list to grow, which spares moving it.
_SPARE = 128


def _top(builder: Any) -> Any:
    found = builder.module.globals.get(_SYMBOL)
    return found or ir.GlobalVariable(builder.module, _WORD, _SYMBOL)


def _take(builder: Any, size: Any, alignment: int = 8) -> Any:
    top = _top(builder)
    start = builder.and_(builder.add(builder.load(top), _WORD(alignment - 1)), _WORD(-alignment))
    end = builder.add(start, size)
    used = builder.sub(end, builder.ptrtoint(top, _WORD))
    with builder.if_then(builder.icmp_unsigned(">", used, _WORD(_SIZE)), likely=False):
        builder.call(_declared(builder, "llvm.trap", ir.VoidType()), [])
    builder.store(end, top)
    return builder.inttoptr(start, cgutils.voidptr_t)


def _declared(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    found = builder.module.globals.get(name)
    return found or ir.Function(builder.module, ir.FunctionType(result, arguments), name)


def _field(builder: Any, record: Any, index: int, kind: Any = _WORD) -> Any:
    word = builder.gep(builder.bitcast(record, _WORD.as_pointer()), [_WORD(index)])
    return builder.bitcast(word, kind.as_pointer())


def _apart(builder: Any, access: Any, kind: str) -> Any:
    """Tell the optimiser that memory of one kind is never that of another."""
    add = builder.module.add_metadata
    node = add([kind, add(["lists"]), _WORD(0)])
    access.set_metadata("tbaa", add([node, node, _WORD(0)]))
    return access


def _point(builder: Any, record: Any, data: Any, size: Any) -> None:
    builder.store(data, _field(builder, record, _DATA, cgutils.voidptr_t))
    builder.store(size, _field(builder, record, _BYTES))


def _allocate(builder: Any, size: Any, alignment: int) -> Any:
    record = _take(builder, _WORD(8 * _RECORD))
    # Too many for the call from Python, which still counts them, ever to free it.
    builder.store(_WORD(1 << 40), _field(builder, record, _REFERENCES))
    _point(builder, record, _take(builder, size, alignment), size)
    return record


def _new_array(_: Any, builder: Any, size: Any, align: Any) -> Any:
    return _allocate(builder, size, 64)


def _new_list(_: Any, builder: Any, size: Any, dtor: Any) -> Any:
    return _allocate(builder, builder.add(size, _WORD(_SPARE)), 8)


def _data(_: Any, builder: Any, record: Any) -> Any:
    return _apart(builder, builder.load(_field(builder, record, _DATA, cgutils.voidptr_t)), "data")


def _resize(self: Any, size: Any) -> None:
    builder, record = self._builder, self.meminfo
    held = builder.load(_field(builder, record, _BYTES))
    # numba puts the length, the capacity and a flag before the items.
    needed = builder.add(builder.mul(size, _WORD(self._itemsize)), _WORD(24))
    with builder.if_then(builder.icmp_signed(">", needed, held), likely=False):
        doubled = builder.shl(needed, _WORD(1))
        data = _take(builder, doubled)
        old = _data(None, builder, record)
        cgutils.raw_memcpy(builder, data, old, held, 1)  # type: ignore[no-untyped-call]
        _point(builder, record, data, doubled)
    self.size = size


def _length(self: Any) -> Any:
    return _apart(self._builder, self._builder.load(self._payload._get_ptr_by_name("size")), "size")


def _get_item(self: Any, index: Any) -> Any:
    item = _apart(self._builder, self._builder.load(self._gep(index)), f"{self._datamodel.fe_type}")
    return self._datamodel.from_data(self._builder, item)


def _set_item(self: Any, index: Any, value: Any, *_: Any, **__: Any) -> None:
    stored = self._builder.store(self._datamodel.as_data(self._builder, value), self._gep(index))
    _apart(self._builder, stored, f"{self._datamodel.fe_type}")


def _from_either_end(self: Any, index: Any) -> Any:
    builder = self._builder
    known = _declared(builder, f"llvm.is.constant.{index.type}", ir.IntType(1), index.type)
    negative = builder.icmp_signed("<", index, index.type(0))
    backwards = builder.and_(builder.call(known, [index]), negative)
    return builder.select(backwards, builder.add(index, self.size), index)


def _only_at_the_border(counting: Callable[..., None]) -> Callable[..., None]:
    """The arrays that Python passes in must still be let go."""

    def count(self: Any, builder: Any, *rest: Any) -> None:
        if "cpython" in builder.function.name[:12]:
            counting(self, builder, *rest)

    return count


def install() -> None:
    binding.add_symbol(_SYMBOL, _BLOCK.ctypes.data)
    changes: dict[type, dict[str, Any]] = {
        NRTContext: {
            "incref": _only_at_the_border(NRTContext.incref),
            "decref": _only_at_the_border(NRTContext.decref),
            "meminfo_alloc_aligned_unchecked": _new_array,
            "meminfo_new_varsize_dtor_unchecked": _new_list,
            "meminfo_data": _data,
        },
        listobj._ListPayloadMixin: {
            "size": property(_length, vars(listobj._ListPayloadMixin)["size"].fset),
            "getitem": _get_item,
            "fix_index": _from_either_end,
            "guard_index": lambda *_, **__: None,
        },
        listobj.ListInstance: {
            "resize": _resize,
            "setitem": _set_item,
            "inititem": _set_item,
            "zfill": lambda *_: None,
        },
    }
    for owner, methods in changes.items():
        for name, method in methods.items():
            if not hasattr(owner, name):
                raise RuntimeError(f"this numba has no {owner.__name__}.{name}")
            setattr(owner, name, method)


def _mark(_: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        top = _top(builder)
        return builder.sub(builder.load(top), builder.ptrtoint(top, _WORD))

    return types.int64(), build


def _rewind(_: Any, used: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        top = _top(builder)
        builder.store(builder.add(builder.ptrtoint(top, _WORD), arguments[0]), top)
        # Memory changes its kind here, so no access may be moved across.
        builder.asm(ir.FunctionType(ir.VoidType(), []), "", "~{memory}", [], True)

    return types.none(types.int64), build


EMPTY = 64
# `rewind(used)` frees all that was made since `used = mark()`, and `rewind(EMPTY)` everything.
mark = cast(Callable[[], int], intrinsic(_mark))
rewind = cast(Callable[[int], None], intrinsic(_rewind))
