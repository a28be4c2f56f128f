// printf and assert, on HIP's hostcall service. A message is a format, then a 64-bit word for each
// argument, and the host prints it when it is complete. HIP loses its place after a string that has
// a width or a precision, and after a malformed conversion. So the format that it gets has strings
// as plain text, and only numbers' conversions, each with its width and precision as arguments.
#include "compiler/builtins/fault.h"
#include "compiler/builtins/format.h"
#include "compiler/builtins/ockl.h"

using redscale::Format;
using redscale::Piece;

namespace {

/// On NVIDIA's GPUs, printf returns at most this as its number of arguments.
constexpr int argumentLimit = 32;

class Message {
public:
  explicit Message(bool toStandardError)
      : handle(toStandardError ? __ockl_fprintf_stderr_begin() : __ockl_fprintf_stdout_begin()) {}

  void addWord(uint64_t word) {
    if (count == wordsPerCall)
      send(/*isLast=*/false);
    words[count++] = word;
  }

  void addByte(char byte) {
    bytes |= uint64_t(uint8_t(byte)) << (8 * byteCount);
    if (++byteCount == sizeof bytes)
      endWord();
  }

  /// The zeros of the last word end the format, even if it has no other bytes.
  void endWord() {
    addWord(bytes);
    bytes = byteCount = 0;
  }

  // Each hostcall expands to hundreds of instructions, so there is one copy of this.
  [[gnu::noinline]] void send(bool isLast) {
    handle = __ockl_fprintf_append_args(handle, count, words[0], words[1], words[2], words[3],
                                        words[4], words[5], words[6], isLast);
    count = 0;
  }

private:
  static constexpr unsigned wordsPerCall = 7;
  uint64_t handle, words[wordsPerCall] = {}, bytes = 0;
  unsigned count = 0, byteCount = 0;
};

void addText(Message &message, char c) {
  message.addByte(c);
  if (c == '%')
    message.addByte(c);
}

void addString(Message &message, const Piece &piece) {
  // A negative precision becomes a limit that no string reaches.
  auto limit = size_t(piece.precision);
  const auto *string = reinterpret_cast<const char *>(piece.value);
  // glibc, which formats for NVIDIA's driver, prints "(null)" whole or not at all.
  if (!string)
    string = limit < sizeof "(null)" - 1 ? "" : "(null)";
  int64_t length = 0;
  while (size_t(length) < limit && string[length])
    ++length;
  int64_t first = piece.width > length ? length - piece.width : 0;
  for (int64_t index = first; index < length || index - first < -int64_t(piece.width); ++index)
    addText(message, index >= 0 && index < length ? string[index] : ' ');
}

void addConversion(Message &message, const Piece &piece) {
  message.addByte('%');
  for (const char *flag = piece.flags; flag != piece.flagsEnd; ++flag)
    message.addByte(*flag);
  for (const char *c = "*.*"; *c; ++c)
    message.addByte(*c);
  for (int count = piece.isLong ? 1 : piece.halvings; count; --count)
    message.addByte(piece.isLong ? 'l' : 'h');
  message.addByte(piece.letter);
}

[[gnu::noinline]] int print(bool toStandardError, const char *text, const void *packed) {
  Message message(toStandardError);
  for (Format format(text, packed); !format.isAtEnd();) {
    Piece piece = format.next();
    if (piece.kind == Piece::Kind::Text)
      addText(message, piece.letter);
    else if (piece.kind == Piece::Kind::String)
      addString(message, piece);
    else if (piece.kind == Piece::Kind::Number)
      addConversion(message, piece);
  }
  message.endWord();

  Format format(text, packed);
  while (!format.isAtEnd())
    if (Piece piece = format.next(); piece.kind == Piece::Kind::Number) {
      message.addWord(piece.width);
      message.addWord(piece.precision);
      message.addWord(piece.value);
    }
  message.send(/*isLast=*/true);
  return format.argumentCount() < argumentLimit ? format.argumentCount() : argumentLimit;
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
