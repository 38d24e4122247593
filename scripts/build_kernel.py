"""Compiles the solvers' and the quick players' Python to kernel.wasm, through Numba and LLVM.

    python scripts/build_kernel.py           # needs wasm-ld, which is in Debian's package lld
    python scripts/build_kernel.py --check   # fails if a kernel.wasm was built from other sources

Another Numba or linker may give other bytes, so each module carries a digest of its sources. Only
a stale one is built.
"""

import argparse
import ctypes
import hashlib
import inspect
import operator
import os
import subprocess
import tempfile
from collections.abc import Callable
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba import extending, types
from numba.core.typing import templates

from cardwidget.wasm import bits, records


class Kernel(NamedTuple):
    package: str
    others: tuple[str, ...]
    """Its modules outside that package."""
    entry_points: tuple[str, ...]
    inlines_all: bool
    """That is a little faster, but too large where one function is called in many places."""

    @property
    def output(self) -> Path:
        return Path(str(files(self.package)), "kernel.wasm")

    @property
    def modules(self) -> list[ModuleType]:
        own = sorted(f"{self.package}.{path.stem}" for path in self.output.parent.glob("[a-z]*.py"))
        return [*map(import_module, [*own, *self.others])]


KERNELS = (
    Kernel(
        "cardwidget.klondike.solver.kernel",
        tuple(f"cardwidget.klondike.fair.{name}" for name in ("cues", "rollouts", "guesses")),
        ("search_on", "shorten_on", "list_choices", "play_games", "play_deal", "play_guesses"),
        inlines_all=True,
    ),
    Kernel(
        "cardwidget.patience.solver.kernel",
        (),
        (
            *("search_on", "clear_on", "outline_on", "shorten_on", "play_games"),
            *("tell_line", "tell_nodes", "tell_plans"),
        ),
        inlines_all=False,
    ),
)

TRIPLE = "wasm32-unknown-unknown"
# The kernel allocates nothing and raises nothing, so it needs none of Numba's runtime.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
BYTE, INDEX, WORD = ir.IntType(8), ir.IntType(32), ir.IntType(64)


class Reference(types.Type):
    """To Numba, a record or a row is its address. Any number in it is read as 64 bits."""

    def __init__(self, ctype: Any) -> None:
        self.ctype = ctype
        super().__init__(f"{ctype.__name__}_{id(ctype)}")


extending.register_model(Reference)(extending.models.OpaqueModel)


def type_of(ctype: Any) -> types.Type:
    is_compound = issubclass(ctype, ctypes.Structure | ctypes.Union | ctypes.Array)
    return Reference(ctype) if is_compound else types.int64


def field(builder: ir.IRBuilder, record: Reference, address: Any, name: str) -> tuple[Any, Any]:
    offset = INDEX(getattr(record.ctype, name).offset)
    return dict(record.ctype._fields_)[name], builder.gep(address, [offset], inbounds=True)


def item(builder: ir.IRBuilder, row: Reference, address: Any, index: Any) -> tuple[Any, Any]:
    size = INDEX(ctypes.sizeof(row.ctype._type_))
    offset = builder.mul(builder.trunc(index, INDEX), size, flags=["nuw", "nsw"])
    return row.ctype._type_, builder.gep(address, [offset], inbounds=True)


def number_at(builder: ir.IRBuilder, ctype: Any, address: Any) -> Any:
    return builder.bitcast(address, ir.IntType(8 * ctypes.sizeof(ctype)).as_pointer())


def read(builder: ir.IRBuilder, ctype: Any, address: Any) -> Any:
    if isinstance(type_of(ctype), Reference):
        return address
    widen = builder.sext if ctype(-1).value < 0 else builder.zext
    return widen(builder.load(number_at(builder, ctype, address)), WORD)


def write(builder: ir.IRBuilder, ctype: Any, address: Any, value: Any) -> None:
    narrowed = builder.trunc(value, ir.IntType(8 * ctypes.sizeof(ctype)))
    builder.store(narrowed, number_at(builder, ctype, address))


@extending.infer_getattr
class Fields(templates.AttributeTemplate):
    key = Reference

    def generic_resolve(self, record: Reference, name: str) -> types.Type:
        return type_of(dict(record.ctype._fields_)[name])


@extending.lower_getattr_generic(Reference)
def get_field(context: Any, builder: Any, record: Reference, address: Any, name: str) -> Any:
    return read(builder, *field(builder, record, address, name))


@extending.lower_setattr_generic(Reference)
def set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    value = context.cast(builder, values[1], signature.args[1], types.int64)
    write(builder, *field(builder, signature.args[0], values[0], name), value)


@extending.intrinsic
def get_item(_: Any, row: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return read(builder, *item(builder, row, *values))

    return type_of(row.ctype._type_)(row, types.int64), emit


@extending.intrinsic
def set_item(_: Any, row: Any, index: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        write(builder, *item(builder, row, *values[:2]), values[2])
        return context.get_dummy_value()

    return types.none(row, types.int64, types.int64), emit


@extending.intrinsic
def count_ones(_: Any, cards: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@extending.intrinsic
def trailing_zeros(_: Any, cards: Any) -> Any:
    no_promise = ir.IntType(1)(0)
    return types.int64(types.int64), lambda _, builder, __, v: builder.cttz(v[0], no_promise)


@extending.intrinsic
def leading_zeros(_: Any, number: Any) -> Any:
    no_promise = ir.IntType(1)(0)
    return types.int64(types.int64), lambda _, builder, __, v: builder.ctlz(v[0], no_promise)


def teach_numba() -> None:
    """Let compiled code use records, rows and sets of bits."""
    # Numba must leave the optimising to us: it would do it for this machine's processor.
    os.environ.update(NUMBA_OPT="0")
    numba.core.config.reload_config()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    overload = lambda function: extending.overload(function, jit_options=OPTIONS)  # noqa: E731
    overload(operator.getitem)(
        lambda row, at: (lambda row, at: get_item(row, at)) if isinstance(row, Reference) else None
    )
    overload(operator.setitem)(
        lambda row, at, value: (
            (lambda row, at, value: set_item(row, at, value))
            if isinstance(row, Reference)
            else None
        )
    )
    overload(bits.size)(lambda members: lambda members: count_ones(members))
    overload(bits.lowest)(lambda members: lambda members: trailing_zeros(members))
    overload(bits.width)(lambda number: lambda number: 64 - leading_zeros(number))


def translated(entry: Callable[..., None]) -> llvm.ModuleRef:
    """An entry point as a function without arguments, whose records lie at fixed addresses."""
    job, workspace, _ = inspect.get_annotations(entry).values()
    signature = (Reference(job), Reference(workspace))
    compiled = numba.njit(signature, no_cpython_wrapper=True, **OPTIONS)(entry)
    # Numba's functions take a place for the result and one for an error first.
    code = f"""{compiled.inspect_llvm(signature)}
        define void @{entry.__name__}() {{
          %result = alloca ptr
          %error = alloca ptr
          call i32 @{compiled.overloads[signature].fndesc.mangled_name}(ptr %result, ptr %error,
            ptr inttoptr (i32 {records.JOB_ADDRESS} to ptr),
            ptr inttoptr (i32 {records.WORKSPACE_ADDRESS} to ptr))
          ret void
        }}"""
    # Numba promises LLVM that no product overflows, but those of a hash are meant to.
    return llvm.parse_assembly(code.replace("mul nsw i64", "mul i64"))


def optimised(module: llvm.ModuleRef, kernel: Kernel, machine: llvm.TargetMachine) -> bytes:
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for variable in module.global_variables:
        variable.linkage = "internal"
    for function in module.functions:
        if not function.is_declaration and function.name not in kernel.entry_points:
            function.linkage = "internal"
            if kernel.inlines_all:
                function.add_function_attribute("alwaysinline")
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = False
    tuning.loop_unrolling = kernel.inlines_all
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return machine.emit_object(module)


def build(kernel: Kernel) -> bytes:
    entries = []
    for module in kernel.modules:
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                extending.register_jitable(**OPTIONS)(function)
                entries += [function] * (name in kernel.entry_points)
    whole, *others = map(translated, entries)
    for other in others:
        whole.link_in(other)
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features="+bulk-memory,+sign-ext", opt=3, reloc="static", codemodel="default"
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.o").write_bytes(optimised(whole, kernel, machine))
        options = ["--no-entry", "--strip-all", f"--initial-memory={records.WORKSPACE_ADDRESS}"]
        exports = [f"--export={name}" for name in kernel.entry_points]
        subprocess.run(
            ["wasm-ld", "-o", "a.out", *options, *exports, "a.o"], cwd=folder, check=True
        )
        return Path(folder, "a.out").read_bytes()


def stamp(kernel: Kernel) -> bytes:
    """A custom section, which engines ignore, with the digest of all that the module is made of."""
    digest = hashlib.sha256()
    for path in [__file__, *(module.__file__ for module in [records, bits, *kernel.modules])]:
        digest.update(Path(path).read_bytes())
    name = b"generated by scripts/build_kernel.py"
    section = bytes([len(name)]) + name + digest.hexdigest().encode()
    return bytes([0, len(section)]) + section


def is_stale(kernel: Kernel) -> bool:
    return not (kernel.output.exists() and kernel.output.read_bytes().endswith(stamp(kernel)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile the kernels to WebAssembly.")
    parser.add_argument("--check", action="store_true", help="only test that they are fresh")
    stale = [*filter(is_stale, KERNELS)]
    if parser.parse_args().check and stale:
        raise SystemExit(f"{stale[0].output} is stale. Run python scripts/build_kernel.py.")
    teach_numba()
    for kernel in stale:
        kernel.output.write_bytes(build(kernel) + stamp(kernel))


if __name__ == "__main__":
    main()
