// An error, warning or note, as the compiler gives it to its caller.
#pragma once

#include <string>

namespace redscale {

enum class Severity {
  Error,
  Warning,
  Note, ///< Adds to the error or warning before it.
  Info, ///< Something that the caller asked for, such as a kernel's register count.
};

struct SourcePosition {
  /// Empty if the diagnostic is about no file in particular.
  std::string file;
  /// Both count from 1, and are 0 if unknown.
  unsigned line = 0, column = 0;
};

struct Diagnostic {
  Severity severity;
  SourcePosition position;
  std::string message;
  /// What a command-line compiler prints: the position, the severity, the message and perhaps the
  /// source line. It ends with a newline.
  std::string text;
};

} // namespace redscale
