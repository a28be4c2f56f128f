"""The variables that the kernel and every function declare, and the result that they make."""

from .builder import Builder


def thread_variables(b: Builder) -> str:
    index = "threadIdx.x" + (" + blockDim.x * threadIdx.y" if b.shape.height > 1 else "")
    code = f"const unsigned t = {index}, lane = t % 32, warp = t / 32; unsigned x1 = t * 37u;"
    return code + ("unsigned a[4] = {1u, t, 3u, b0};" if b.has("local-arrays") else "")


def digest(b: Builder) -> str:
    code = "x0 + x1 * 3u + w0 * 5u + b0 * 7u"
    return code + (" + (a[0] ^ a[1] * 9u) + (a[2] ^ a[3] * 11u)" if b.has("local-arrays") else "")


def leave_kernel(b: Builder) -> str:
    return f"g[t] = {digest(b)}; return;"
