#include "runtime/base/trace.h"

#include <cerrno>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <string>
#include <unistd.h>

namespace redscale::trace {
namespace {

constexpr size_t longestText = 200;

std::string setting(const char *name) {
  const char *value = std::getenv(name);
  return value ? value : "";
}

/// Returns the trace's file descriptor, or -1 if tracing is off. Each line is written by one
/// append, so several processes can share a file.
int openOutput() noexcept {
  std::string where = setting("REDSCALE_TRACE");
  if (where.empty() || where == "0")
    return -1;
  if (where == "1")
    return STDERR_FILENO;
  int file = open(where.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file < 0)
    tellUser("cannot write the trace to %s: %s", where.c_str(), std::strerror(errno));
  return file;
}

bool waitsForProfiler() noexcept {
  std::string range = setting("REDSCALE_TRACE_RANGE");
  if (!range.empty() && range != "all" && range != "profiler")
    tellUser("ignoring REDSCALE_TRACE_RANGE=%s: it must be 'all' or 'profiler'", range.c_str());
  return range == "profiler";
}

const int output = openOutput();
const bool onlyWhileProfiling = waitsForProfiler();

template <class... Values> std::string formatted(const char *format, Values... values) {
  char text[64];
  std::snprintf(text, sizeof text, format, values...);
  return text;
}

std::string quoted(const char *text) {
  std::string result = "\"";
  size_t length = strnlen(text, longestText + 1);
  for (unsigned char letter : std::string_view(text, std::min(length, longestText)))
    if (letter < ' ' || letter == '"' || letter == '\\')
      result += formatted("\\x%02x", letter);
    else
      result += char(letter);
  return result + (length > longestText ? "\"..." : "\"");
}

std::string_view takeWord(std::string_view &words) {
  std::string_view word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(words.size(), word.size() + 1));
  return word;
}

std::string describeNumber(int64_t number, std::string_view names) {
  std::string digits = std::to_string(number), key = " " + digits + "=";
  size_t found = names.find(key);
  if (found == std::string_view::npos)
    return digits;
  names.remove_prefix(found + key.size());
  return std::string(takeWord(names));
}

std::string describe(const Value &value) {
  switch (value.kind) {
  case Value::Kind::Signed:
    return describeNumber(int64_t(value.bits), value.names);
  case Value::Kind::Unsigned:
    return std::to_string(value.bits);
  case Value::Kind::Address:
    return value.bits ? formatted("%#" PRIx64, value.bits) : "null";
  case Value::Kind::Real:
    return formatted("%g", __builtin_bit_cast(double, value.bits));
  case Value::Kind::Text:
    return value.pointer ? quoted(static_cast<const char *>(value.pointer)) : "null";
  case Value::Kind::Dimensions: {
    const auto &size = *static_cast<const dim3 *>(value.pointer);
    return formatted("(%u,%u,%u)", size.x, size.y, size.z);
  }
  case Value::Kind::Opaque:
    break;
  }
  return "{...}";
}

template <class Describe>
void writeLine(std::string_view call, std::initializer_list<Value> arguments, Describe result) {
  int programsError = errno;
  try {
    std::string line = formatted("redscale: [%d:%d] ", getpid(), gettid());
    (line += takeWord(call)) += '(';
    for (const Value &argument : arguments) {
      (line += takeWord(call)) += argument.stored ? "->" : "=";
      line += describe(argument) + (call.empty() ? "" : ", ");
    }
    line += ") = " + result() + "\n";
    if (::write(output, line.data(), line.size()) < 0 && active.exchange(false))
      tellUser("the trace stops here: %s", std::strerror(errno));
  } catch (const std::bad_alloc &) {
    tellUser("the trace lacks a call: the host is out of memory");
  }
  errno = programsError;
}

} // namespace

std::atomic<bool> active{output >= 0 && !onlyWhileProfiling};

void setProfiling(bool profiling) {
  if (onlyWhileProfiling)
    active = profiling && output >= 0;
}

void write(std::string_view call, std::initializer_list<Value> arguments, Value result) noexcept {
  writeLine(call, arguments, [&] { return describe(result); });
}

void write(std::string_view call, std::initializer_list<Value> arguments, Status status, int code,
           std::span<const ErrorText> errors) noexcept {
  writeLine(call, arguments, [&] {
    const ErrorText *error = findErrorText(errors, code);
    std::string text = error ? error->name : std::to_string(code);
    return status.failed() ? text + " (" + status.reason() + ")" : text;
  });
}

} // namespace redscale::trace
