"""The kernel as machine code.

numba takes half a second to start, and many more to compile. So it runs once, in a process of its
own, and the cache keeps what it made. Later runs load that with llvmlite, and call it through
ctypes, which lets go of the interpreter's lock.
"""

import ctypes
import inspect
import mmap
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib import import_module
from itertools import count
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, Any, get_type_hints

import numpy as np

from connote import data, progress
from connote_texts.engine.columns import dtypes_of
from connote_texts.engine.kernel import steps
from connote_texts.engine.kernel.sentence import part

Entry = Callable[..., int]
"""Takes where the addresses of all the arrays lie, a step and a size."""
Step = Callable[[int, int], int]
"""The same for certain arrays."""

_ARGUMENTS = (steps.Shared, steps.Work)
_DTYPES = ("int64", "float64", "uint32")
"""The addresses are given once as those of each type, since numba can't cast them."""
_LAYER, _NAME = "kernel", "connote_run"
_ENGINE = Path(__file__).parent
_KERNEL = sorted(_ENGINE.glob("kernel/*.py"))
_RUNTIME = re.compile(r"^declare (.*@(?:numba|NRT)_\w+\(.*\)).*$", re.MULTILINE)
"""numba's helpers for exceptions and for memory. The kernel has no use for either."""

_loaded: list[tuple[Entry, object]] = []
"""The entry, once there is one, with the engine that owns its memory."""


def entry(*, compile: bool = False, wait: bool = False) -> Entry | None:
    """The compiled kernel, if there is one yet. With `compile` there will be, and `wait` waits."""
    if not _loaded and (arrays := data.recalled(_LAYER, _key())):
        _load(arrays["code"].tobytes())
    if not _loaded and compile:
        process, output = _compiler()
        if wait and process.stderr:
            with progress.task("Compiling the engine, once"):
                # A forked worker can't wait for its parent's child, but it sees the pipe close.
                process.stderr.read()
                process.wait()
        # The cache may be one that can't be written.
        if process.poll() == 0 and os.fstat(output.fileno()).st_size:
            _load(mmap.mmap(output.fileno(), 0, access=mmap.ACCESS_READ)[:])
    return _loaded[0][0] if _loaded else None


def bound(entry: Entry, arrays: list[np.ndarray]) -> Step:
    """The kernel on these arrays, which are those of `Shared` and then those of `Work`."""
    addresses = (ctypes.c_void_p * len(arrays))(*[array.ctypes.data for array in arrays])
    step = partial(entry, *[ctypes.cast(addresses, ctypes.c_void_p)] * len(_DTYPES))
    vars(step)["arrays"] = addresses, arrays  # which must not be freed while it may run
    return step


def wait_for_compiler() -> None:
    """See to it that `entry` gives the compiled kernel."""
    if not entry(compile=True, wait=True):
        raise RuntimeError(f"The kernel didn't compile. `python -m {__name__}` shows why.")


@cache
def _compiler() -> tuple[Popen[bytes], IO[bytes]]:
    """Another process, which finishes even if this one ends first, and the file for its output."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-m", __name__]
    output = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as this process)
    process = Popen(command, stdin=DEVNULL, stdout=output, stderr=PIPE, env=environment)
    return process, output


@cache
def _key() -> str:
    from llvmlite import __version__, binding

    files = [*_KERNEL, *(_ENGINE / f"{name}.py" for name in ("constants", "roles", "machine_code"))]
    layout = [dtypes_of(kind) for whole in _ARGUMENTS for kind in get_type_hints(whole).values()]
    machine = binding.get_process_triple(), binding.get_host_cpu_features().flatten()
    return repr([__version__, machine, layout, [file.read_bytes() for file in files]])


def _target_machine() -> Any:
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    target = binding.Target.from_triple(binding.get_process_triple())
    features = binding.get_host_cpu_features().flatten()
    return target.create_target_machine(features=features, jit=True)


def _load(code: bytes) -> None:
    from llvmlite import binding

    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), _target_machine())
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    number, pointer = ctypes.c_int64, ctypes.c_void_p
    prototype = ctypes.CFUNCTYPE(number, *[pointer] * len(_DTYPES), number, number)
    _loaded.append((prototype(engine.get_function_address(_NAME)), engine))


def _compiled() -> dict[str, np.ndarray]:
    # numba would optimise each function again inside each of its callers. Once is enough.
    os.environ["NUMBA_OPT"] = "0"
    import numba
    from numba.extending import register_jitable

    # The kernel makes no array, so it needs no reference counts, which would slow every call.
    jitable = register_jitable(_nrt=False, error_model="numpy")
    for module in (import_module(f"{__package__}.kernel.{file.stem}") for file in _KERNEL):
        for function in vars(module).values():
            is_own = inspect.isfunction(function) and function.__module__ == module.__name__
            if is_own and function is not part:
                jitable(function)
    _teach_part()
    number, pointer = numba.int64, numba.types.CPointer
    addresses = [pointer(pointer(getattr(numba, dtype))) for dtype in _DTYPES]
    signature = number(*addresses, number, number)
    compiled = numba.cfunc(signature)(_entry_in_python())
    return {"code": np.frombuffer(_optimised(compiled.inspect_llvm(), compiled.native_name), "u1")}


def _teach_part() -> None:
    """A part of a column that is a bare address is the address of its first element."""
    from numba import types
    from numba.extending import lower_builtin, type_callable

    type_callable(part)(lambda _context: lambda column, start, stop: column)
    lower_builtin(part, types.CPointer, types.Integer, types.Integer)(
        lambda _context, builder, _signature, values: builder.gep(values[0], [values[1]])
    )


def _optimised(assembly: str, entry_name: str) -> bytes:
    """The object file of numba's assembly, in which all but the entry may be inlined."""
    from llvmlite import binding

    module = binding.parse_assembly(_RUNTIME.sub(r"define \1 { unreachable }", assembly))
    for function in module.functions:
        if function.name == entry_name:
            function.name = _NAME
        elif not function.is_declaration:
            function.linkage = "internal"
            function.add_function_attribute("alwaysinline")
    machine = _target_machine()
    passes = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(2))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _entry_in_python() -> Any:
    """A function that makes tables of addresses, which numba can't do in a loop."""
    places = count()
    names: dict[str, Any] = {"run": steps.run}

    def table(kind: type) -> str:
        columns, hints = [], get_type_hints(kind)
        for (name, dtype), place in zip(dtypes_of(kind).items(), places, strict=False):
            is_constant = hints[name] in (int, float)
            columns.append(f"{dtype}[{place}][0]" if is_constant else f"{dtype}[{place}]")
        return call(kind, columns)

    def call(kind: type, fields: Iterable[str]) -> str:
        names[kind.__name__] = kind
        return f"{kind.__name__}({', '.join(fields)})"

    shared, work = (call(whole, map(table, get_type_hints(whole).values())) for whole in _ARGUMENTS)
    source = f"lambda {', '.join(_DTYPES)}, step, size: run(step, size, {shared}, {work})"
    return eval(source, names)


if __name__ == "__main__":
    sys.stdout.buffer.write(data.cached(_LAYER, _key(), _compiled)["code"].tobytes())
