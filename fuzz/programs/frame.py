"""The variables that the kernel and every function declare, and the result that they make."""

from .builder import Builder


def variable(b: Builder, name: str, initial: str) -> str:
    """Declares a thread's variable, in a register or as a reference to a word of global memory.

    A loop with all its state in memory has no phi nodes, which lets the optimiser do more to it.
    """
    if b.has("state-in-memory") and b.chance(0.9):
        return f"unsigned &{name} = g[{b.allocate_global(b.shape.threads)} + t] = {initial};"
    return f"unsigned {name} = {initial};"


def _indices(b: Builder) -> str:
    index = "threadIdx.x" + (" + blockDim.x * threadIdx.y" if b.shape.height > 1 else "")
    return f"const unsigned t = {index}, lane = t % 32, warp = t / 32;"


def _array(b: Builder) -> str:
    return "unsigned a[4] = {1u, t, 3u, b0};" if b.has("local-arrays") else ""


def kernel_variables(b: Builder) -> str:
    initial = {
        "b0": "argument",
        "w0": "argument / 3u + warp * 77u",
        "x0": "(t + argument) * 2654435761u >> 7",
        "x1": "t * 37u",
    }
    return _indices(b) + "".join(variable(b, *pair) for pair in initial.items()) + _array(b)


def function_variables(b: Builder) -> str:
    """The variables that are not among a function's parameters."""
    return f"{_indices(b)} unsigned x1 = t * 37u; {_array(b)}"


def digest(b: Builder) -> str:
    code = "x0 + x1 * 3u + w0 * 5u + b0 * 7u"
    return code + (" + (a[0] ^ a[1] * 9u) + (a[2] ^ a[3] * 11u)" if b.has("local-arrays") else "")


def leave_kernel(b: Builder) -> str:
    return f"g[t] = {digest(b)}; return;"
