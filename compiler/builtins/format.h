// Reads a printf format, and the arguments that its conversions take.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace redscale {

/// A character of plain text, or a conversion.
struct Piece {
  enum class Kind { Text, Number, String, Count };

  Kind kind = Kind::Text;
  /// For plain text the character, and otherwise the conversion's letter.
  char letter = 0;
  const char *flags = nullptr, *flagsEnd = nullptr;
  /// A negative width pads on the right. A negative precision is none.
  int width = 0, precision = -1;
  /// The length modifier: a number of h's, or a 64-bit integer.
  int halvings = 0;
  bool isLong = false;
  uint64_t value = 0;
};

class Format {
public:
  Format(const char *text, const void *packed)
      : text(text), arguments(static_cast<const char *>(packed)) {}

  bool isAtEnd() const { return !*text; }
  int argumentCount() const { return count; }

  /// As on NVIDIA's GPUs, a malformed conversion is plain text and takes no argument.
  Piece next() {
    Piece piece = {.letter = *text++};
    if (piece.letter != '%')
      return piece;
    Format before = *this;
    if (readConversion(piece))
      return piece;
    *this = before;
    return {.letter = '%'};
  }

private:
  const char *text, *arguments;
  int count = 0;

  static bool isOneOf(char c, const char *set) {
    while (*set && *set != c)
      ++set;
    return *set;
  }

  bool skip(char c) {
    if (*text != c)
      return false;
    ++text;
    return true;
  }

  /// The front end aligns each argument to its size, and passes null if there are none.
  uint64_t take(bool isWide) {
    ++count;
    if (!arguments)
      return 0;
    size_t size = isWide ? 8 : 4;
    arguments = __builtin_align_up(arguments, size) + size;
    return isWide ? reinterpret_cast<const uint64_t *>(arguments)[-1]
                  : reinterpret_cast<const int32_t *>(arguments)[-1];
  }

  int readSize() {
    if (skip('*'))
      return int(take(/*isWide=*/false));
    unsigned size = 0;
    while (*text >= '0' && *text <= '9')
      size = (size * 10) + (*text++ - '0');
    return int(size);
  }

  bool readConversion(Piece &piece) {
    bool isLeftJustified = false;
    for (piece.flags = text; isOneOf(*text, "-+ #0'"); ++text)
      isLeftJustified |= *text == '-';
    piece.flagsEnd = text;
    piece.width = readSize();
    if (isLeftJustified && piece.width > 0)
      piece.width = -piece.width;
    if (skip('.'))
      piece.precision = readSize();
    while (piece.halvings < 2 && skip('h'))
      ++piece.halvings;
    if (!piece.halvings && isOneOf(*text, "lLqjzt")) {
      piece.isLong = true;
      if (*text++ == 'l')
        skip('l');
    }

    piece.letter = *text++;
    bool isInteger = isOneOf(piece.letter, "diouxX");
    if (!isInteger && !isOneOf(piece.letter, "cfFeEgGaApsn"))
      return piece.letter == '%';
    piece.kind = piece.letter == 's'   ? Piece::Kind::String
                 : piece.letter == 'n' ? Piece::Kind::Count
                                       : Piece::Kind::Number;
    piece.value = take(isInteger ? piece.isLong : piece.letter != 'c');
    if (!isInteger) {
      piece.halvings = 0;
      piece.isLong = false;
    }
    return true;
  }
};

} // namespace redscale
