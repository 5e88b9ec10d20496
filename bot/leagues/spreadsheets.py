"""CSV files, as spreadsheets save them and as they will open them."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import StringIO

from bot.refusals import Refused, quote
from bot.typed.settings import words_key
from render.language import _
from render.markup import inert

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 30  # rows
# A spreadsheet set to semicolons starts a new cell at one, even inside our quotes.
_FORMULA = re.compile(r"(^|;\s*)(?=[\"']*[=+\-@＝＋－＠])")
_DEFUSED = re.compile(r"(^|;\s*)'(?=[\"']*[=+\-@＝＋－＠])")
_THOUSANDS = re.compile(r"(?<=\d)[ ,.'’](?=\d{3}(?:[.,]\d\d?)?$)")
_NUMBER = re.compile(r"\d{1,6}(?:\.\d+)?(?:e\+?\d\d?)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fault(self, cause: str) -> Refused:
        text = _("Row {row}: {cause} Nothing was imported.")
        return Refused(text.format(row=self.number, cause=cause))

    def whole_number(self, column: str, valid: range) -> int | None:
        """None for an empty cell. Thousands may be grouped."""
        if not self[column]:
            return None
        # With no fractions to expect, 5.400 and 5,400 both mean 5400 wherever that is in range.
        bare = _THOUSANDS.sub("", self[column]) if valid[-1] >= 1000 else self[column]
        bare = bare.replace(",", ".")
        if _NUMBER.fullmatch(bare) and float(bare).is_integer() and int(float(bare)) in valid:
            return int(float(bare))
        text = _("{column} must be a whole number from {low} to {high}, and {value} is not.")
        raise self.fault(
            text.format(column=column, low=valid[0], high=valid[-1], value=quote(self[column]))
        )


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        text = _("Line {line} of that file is not UTF-8 text. Save it as UTF-8, and send it again.")
        raise Refused(text.format(line=data.count(b"\n", 0, error.start) + 1)) from None


def read(
    text: str, columns: Mapping[str, Collection[str]], needed: Collection[str]
) -> list[Row] | None:
    """The rows under the header that has the needed columns, or None if there is no such header.

    `columns` gives the other names of each. Columns that it does not list are passed over.
    """
    names = {words_key(name): column for column in columns for name in (column, *columns[column])}
    headers = []
    for delimiter in _DELIMITERS:
        for number, cells in _records(text, delimiter, strict=False):
            found = {names.get(words_key(cell)) for cell in cells} - {None}
            if found.issuperset(needed):
                headers.append((len(found), -number, len(cells), delimiter))
            if number >= _HEADER_WITHIN:
                break
    if not headers:
        return None
    _found, above, _width, delimiter = max(headers, key=lambda each: each[:3])
    (number, header), *body = list(_records(text, delimiter, strict=True))[-above - 1 :]
    known = [names.get(words_key(cell)) for cell in header]
    for column in filter(None, known):
        if known.count(column) > 1:
            cause = _("two columns mean {column}.").format(column=column)
            raise Row(number, {}).fault(cause)
    return [_row(n, cells, known) for n, cells in body if not _is_padding(cells, header)]


def _is_padding(cells: Sequence[str], header: Sequence[str]) -> bool:
    """A blank row, a rule, a repeated header or a line of totals."""
    blank = not "".join(cells).strip("`-=_")
    return blank or cells == header or cells[0].casefold().rstrip(": ") in ("total", "totals")


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, [_DEFUSED.sub(r"\1", inert(cell)) for cell in cells]
    except csv.Error:
        if strict:
            raise Row(number + 1, {}).fault(_("a quotation mark is out of place.")) from None


def _row(number: int, cells: Sequence[str], columns: Sequence[str | None]) -> Row:
    row = Row(number, {name: cell for name, cell in zip(columns, cells, strict=False) if name})
    if any(cells[len(columns) :]):
        raise row.fault(
            _("it has more cells than the header. Put quotes round a cell with a comma.")
        )
    return row


def write(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(header)
    for row in rows:
        writer.writerow(
            _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row
        )
    return file.getvalue().encode("utf-8-sig")
