"""Numbers as the reader's language writes them, short enough for a screen."""

from decimal import ROUND_DOWN, Context

from game.core.text import tr

_UNITS = ("million", "billion", "trillion")


def short(number: int) -> str:
    """In seven characters at most. It is rounded down, so an unpaid bill never looks paid."""
    if number < 10**6:
        return f"{number:,}".replace(",", tr("night.number.thousands"))
    rounded = Context(3, ROUND_DOWN).create_decimal(number)
    power = rounded.adjusted()
    if (unit := power // 3 - 2) < len(_UNITS):
        digits = plain(float(rounded.scaleb(power % 3 - power)))
        return tr(f"night.number.{_UNITS[unit]}", digits=digits)
    leading = "".join(map(str, rounded.as_tuple().digits))
    return f"{plain(int(leading[:2]) / 10)}e{power}" if power < 1000 else f"{leading[0]}e{power}"


def plain(amount: float) -> str:
    """Without a needless decimal point."""
    return f"{round(amount, 2):g}".replace(".", tr("number.point"))
