// printf and assert, on HIP's hostcall service. The host does the formatting: a message is the
// format, then a 64-bit word for each argument, with strings in place of their addresses.
#include "compiler/builtins/fault.h"
#include "compiler/builtins/ockl.h"

namespace {

class Arguments {
public:
  explicit Arguments(const void *packed) : next(static_cast<const char *>(packed)) {}

  /// The front end aligns each argument to its size.
  uint64_t take(bool isWide) {
    size_t size = isWide ? 8 : 4;
    next = __builtin_align_up(next, size) + size;
    ++count;
    return isWide ? reinterpret_cast<const uint64_t *>(next)[-1]
                  : reinterpret_cast<const int32_t *>(next)[-1];
  }

  int count = 0;

private:
  const char *next;
};

bool isOneOf(char c, const char *set) {
  while (*set && *set != c)
    ++set;
  return *set;
}

/// Finds what a format's conversions take, one argument at a time.
class Format {
public:
  enum class Argument { None, Narrow, Wide, String };

  explicit Format(const char *text) : text(text) {}

  Argument next() {
    while (char c = *text) {
      ++text;
      if (c == '%') {
        isInConversion = !isInConversion;
        isLong = false;
      } else if (!isInConversion) {
        continue;
      } else if (c == '*') {
        return Argument::Narrow;
      } else if (isOneOf(c, "ljzt")) {
        isLong = true;
      } else if (isOneOf(c, "diouxXcfFeEgGaApns")) {
        isInConversion = false;
        if (c == 's')
          return Argument::String;
        return isLong || !isOneOf(c, "diouxXc") ? Argument::Wide : Argument::Narrow;
      }
    }
    return Argument::None;
  }

private:
  const char *text;
  bool isInConversion = false;
  bool isLong = false;
};

// Each hostcall expands to hundreds of instructions, so there is one copy of this.
[[gnu::noinline]] int print(bool toStandardError, const char *text, const void *packed) {
  Format format(text);
  Arguments arguments(packed);
  uint64_t message =
      toStandardError ? __ockl_fprintf_stderr_begin() : __ockl_fprintf_stdout_begin();
  auto current = Format::Argument::String;
  auto value = reinterpret_cast<uint64_t>(text);
  while (true) {
    Format::Argument following = format.next();
    bool isLast = following == Format::Argument::None;
    if (current == Format::Argument::String) {
      const char *string = value ? reinterpret_cast<const char *>(value) : "(null)";
      size_t length = 0;
      while (string[length])
        ++length;
      message = __ockl_fprintf_append_string_n(message, string, length + 1, isLast);
    } else {
      message = __ockl_fprintf_append_args(message, 1, value, 0, 0, 0, 0, 0, 0, isLast);
    }
    if (isLast)
      return arguments.count;
    current = following;
    value = arguments.take(current != Format::Argument::Narrow);
  }
}

} // namespace

// clang turns printf into this. CUDA's result is the number of arguments.
extern "C" int vprintf(const char *format, const void *arguments) {
  return format ? print(/*toStandardError=*/false, format, arguments) : -1;
}

extern "C" void __assert_fail(const char *condition, const char *file, unsigned line,
                              const char *function) {
  struct {
    const char *file;
    unsigned line;
    const char *function;
    unsigned block[3], thread[3];
    const char *condition;
  } arguments = {file, line, function, {}, {}, condition};
  for (unsigned axis = 0; axis < 3; ++axis) {
    arguments.block[axis] = __ockl_get_group_id(axis);
    arguments.thread[axis] = __ockl_get_local_id(axis);
  }
  print(/*toStandardError=*/true,
        "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", &arguments);
  fault(redscale::assertFaultCode);
}
