"""Base classes of the pydantic models."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Immutable. Validators are built on first use, which keeps start-up short."""

    model_config = ConfigDict(frozen=True, defer_build=True, validate_by_name=True, serialize_by_alias=True)


class Strict(Frozen):
    """For files that people write: an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)
