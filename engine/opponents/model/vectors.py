"""Steps that take a whole array at once, for compiled code. Numba would go number by number."""

from collections.abc import Callable
from math import prod
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from engine.opponents.model.records import Floats

WIDTH = 32  # of a row of floats

_ROW = ir.VectorType(ir.FloatType(), WIDTH)


def _pointer(target: Any, builder: Any, kind: Any, array: Any, whole: Any) -> Any:
    return builder.bitcast(target.make_array(kind)(target, builder, array).data, whole.as_pointer())


def _load(target: Any, builder: Any, kind: Any, array: Any, whole: Any) -> Any:
    return builder.load(_pointer(target, builder, kind, array, whole), align=1)


def _repeated(builder: Any, value: Any, whole: Any) -> Any:
    first = builder.insert_element(whole(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), whole.count)(None))


# Rows of floats


def _add_row(context: Any, into: Any, row: Any, times: Any) -> Any:
    def generate(target: Any, builder: Any, _: Any, values: Any) -> None:
        sums = _pointer(target, builder, into, values[0], _ROW)
        terms = _load(target, builder, row, values[1], _ROW)
        more = builder.fmul(_repeated(builder, values[2], _ROW), terms, flags=["fast"])
        builder.store(builder.fadd(builder.load(sums, align=1), more, flags=["fast"]), sums, 1)

    return numba.void(into, row, numba.float32), generate


def _copy_row(context: Any, into: Any, row: Any) -> Any:
    def generate(target: Any, builder: Any, _: Any, values: Any) -> None:
        terms = _load(target, builder, row, values[1], _ROW)
        builder.store(terms, _pointer(target, builder, into, values[0], _ROW), 1)

    return numba.void(into, row), generate


def _gated_sum(context: Any, first: Any, second: Any, third: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums, floors, gates = (
            _load(target, builder, *each, _ROW) for each in zip(signature.args, values, strict=True)
        )
        levels = builder.select(builder.fcmp_ordered(">", sums, floors), sums, floors)
        kind = ir.FunctionType(_ROW.element, [_ROW.element, _ROW])
        name = f"llvm.vector.reduce.fadd.v{WIDTH}f32"
        total = cgutils.get_or_insert_function(builder.module, kind, name)
        terms = builder.fmul(levels, gates, flags=["fast"])
        return builder.call(total, [_ROW.element(0), terms], fastmath=["fast"])

    return numba.float32(first, second, third), generate


# `into += times * row`
add_row: Callable[[Floats, Floats, float], None] = intrinsic(_add_row)
# `into[:] = row`
copy_row: Callable[[Floats, Floats], None] = intrinsic(_copy_row)
# `(maximum(sums, floors) * gates).sum()`
gated_sum: Callable[[Floats, Floats, Floats], float] = intrinsic(_gated_sum)


# A record's arrays of bytes, each taken as flat


def _compare(target: Any, builder: Any, signature: Any, values: Any, how: str) -> Any:
    """A bit for each byte of the first argument, against the second: an array or a number."""
    kind, other = signature.args[:2]
    whole = ir.VectorType(ir.IntType(8), prod(kind.shape))
    if other == numba.intp:
        second = _repeated(builder, builder.trunc(values[1], whole.element), whole)
    else:
        second = _load(target, builder, other, values[1], whole)
    bits = builder.icmp_signed(how, _load(target, builder, kind, values[0], whole), second)
    return builder.bitcast(bits, ir.IntType(whole.count))


def _first_bit(builder: Any, bits: Any, start: Any) -> Any:
    wide = ir.IntType(bits.type.width + 1)
    ended = builder.or_(builder.zext(bits, wide), wide(1 << bits.type.width))
    skipped = builder.cttz(builder.lshr(ended, builder.zext(start, wide)), ir.IntType(1)(1))
    return builder.add(start, builder.trunc(skipped, start.type))


def _tally(context: Any, array: Any, value: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, values: Any) -> Any:
        bits = _compare(target, builder, signature, values, "==")
        return builder.trunc(builder.ctpop(bits), values[1].type)

    return numba.intp(array, numba.intp), generate


def _find(context: Any, array: Any, value: Any, start: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _first_bit(builder, _compare(target, builder, signature, values, "=="), values[2])

    return numba.intp(array, numba.intp, numba.intp), generate


def _mismatch(context: Any, array: Any, other: Any, start: Any) -> Any:
    def generate(target: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _first_bit(builder, _compare(target, builder, signature, values, "!="), values[2])

    return numba.intp(array, other, numba.intp), generate


# `(array == value).sum()`
tally: Callable[[Any, int], int] = intrinsic(_tally)
# The first place from `start` on where the array has the value, or else its size
find: Callable[[Any, int, int], int] = intrinsic(_find)
# The first place from `start` on where two arrays differ, or else their size
mismatch: Callable[[Any, Any, int], int] = intrinsic(_mismatch)
