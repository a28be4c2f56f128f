#include "tools/redscale/privacy.h"
#include "tools/redscale/tree.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <pwd.h>
#include <unistd.h>

using namespace llvm;

namespace redscale::tool {
namespace {

bool namesUser(StringRef path) {
  const passwd *account = getpwuid(getuid());
  const char *names[] = {account ? account->pw_name : nullptr, std::getenv("USER"),
                         std::getenv("LOGNAME"), std::getenv("SUDO_USER")};
  return any_of(names, [&](StringRef name) { return !name.empty() && path.contains(name); });
}

bool isCommon(StringRef path) {
  static const Regex common(
      "^(/tmp|/var/tmp|/dev/(kfd|null|dri(/renderD[0-9]+)?)|/sys/.*|"
      "(/usr|/usr/local|/usr/lib/llvm-[0-9]+|(/opt|/usr/local)/(cuda|rocm)[-.0-9]*)?"
      "(/(bin|lib|lib64|lib/x86_64-linux-gnu)(/[^/]*)?)?)/?$");
  return common.match(path) && !namesUser(path);
}

std::string redactPath(StringRef path) {
  std::string prefix = treePrefix().string();
  if (StringRef rest = path; rest.consume_front(prefix) &&
                             (rest.starts_with("/targets/") || rest.starts_with("/lib/redscale/")))
    return "<redscale>" + rest.str();
  if (isCommon(path))
    return path.str();
  static const Regex informative("^(nvcc|lib.*\\.so[.0-9]*|.*\\.(cu|h))$");
  StringRef name = sys::path::filename(path);
  return informative.match(name) && !namesUser(name) ? "<private>/" + name.str() : "<private>";
}

/// A path ends at a space or punctuation, unless that is part of a directory that we know.
size_t pathLength(StringRef text) {
  std::error_code ignored;
  std::string known = treePrefix().string() + ":" + std::filesystem::current_path(ignored).string();
  for (const char *variable : {"HOME", "TMPDIR", "PATH", "LD_LIBRARY_PATH"})
    known += ":" + StringRef(std::getenv(variable)).str();
  size_t length = 0;
  for (StringRef directory : split(known, ':'))
    if (text.starts_with(directory))
      length = std::max(length, directory.size());
  StringRef path = text.take_front(text.find_first_of(" \t\n'\"`:,;)", length));
  return std::max<size_t>({length, path.rtrim('.').size(), 1});
}

/// Whether a slash after `before` is the root, as in -I/usr and not in lib/redscale.
bool startsPath(StringRef before) {
  return before.empty() || !isAlnum(before.back()) || before.drop_back().ends_with("-");
}

} // namespace

std::string withoutPersonalPaths(StringRef text) {
  std::string result;
  while (!text.empty()) {
    bool isPath = text.front() == '/' && startsPath(result);
    size_t length = isPath ? pathLength(text) : 1;
    result += isPath ? redactPath(text.take_front(length)) : text.take_front().str();
    text = text.drop_front(length);
  }
  return result;
}

} // namespace redscale::tool
