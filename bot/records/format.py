"""The format number that every record carries, and how an older record is read."""

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationInfo, model_validator

FORMAT = 2


class NewerFormat(Exception):
    """A later release wrote this record. It is left as it is."""


class Record(BaseModel):
    """Read in any format up to today's, and always written in today's."""

    # A validation error must not print a seed or a hand into the log.
    model_config = ConfigDict(hide_input_in_errors=True)

    format: int = FORMAT

    @classmethod
    def upgrade(cls, fields: dict[str, Any], was: int) -> dict[str, Any]:
        """Today's fields, from those that an older format stored. Override it to migrate."""
        return fields

    @model_validator(mode="before")
    @classmethod
    def _read(cls, fields: Any, info: ValidationInfo) -> Any:
        if info.mode != "json" or not isinstance(fields, dict):
            return fields
        was = fields.get("format", 1)
        if type(was) is not int or was < 1:
            raise ValueError("the format is no number from 1 up")
        if was > FORMAT:
            raise NewerFormat(was)  # no ValueError, so that it outranks the other fields' errors
        return fields if was == FORMAT else cls.upgrade(fields, was) | {"format": FORMAT}
