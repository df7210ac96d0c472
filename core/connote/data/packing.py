"""How a record of arrays goes into the cache, and comes out again."""

import json
from typing import Any, TypeVar, get_origin, get_type_hints

import attrs
import numpy as np
from numpy.typing import NDArray

from connote.model.arrays import Arrays

Record = TypeVar("Record")


def pack(value: object, path: str = "") -> dict[str, NDArray[Any]]:
    """Flatten an attrs record into named arrays. Anything but arrays travels as text."""
    if attrs.has(type(value)):
        parts = attrs.asdict(value, recurse=False, filter=lambda field, _: field.init)  # type: ignore[arg-type]
    elif isinstance(value, dict):
        parts = value
    elif isinstance(value, np.ndarray):
        return {f"{path}#array": value}
    else:
        return {f"{path}#json": np.frombuffer(json.dumps(value).encode(), np.uint8)}
    return {k: v for name, part in parts.items() for k, v in pack(part, f"{path}/{name}").items()}


def unpack(kind: type[Record], arrays: Arrays, path: str = "") -> Record:
    """The record that `pack` flattened. Its arrays are views, not copies."""
    value: Any
    if attrs.has(kind):
        types = get_type_hints(kind)
        fields = [field for field in attrs.fields(kind) if field.init]
        value = kind(**{f.name: unpack(types[f.name], arrays, f"{path}/{f.name}") for f in fields})
    elif get_origin(kind) is dict:
        inside = [name for name in arrays if name.startswith(f"{path}/")]
        names = [name.removeprefix(f"{path}/").rpartition("#")[0] for name in inside]
        value = {name: unpack(object, arrays, f"{path}/{name}") for name in names}
    elif (text := arrays.get(f"{path}#json")) is not None:
        value = json.loads(text.tobytes())
    else:
        value = arrays[f"{path}#array"]
    return value  # type: ignore[no-any-return]
