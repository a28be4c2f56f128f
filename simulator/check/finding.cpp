#include "simulator/check/finding.h"

#include "simulator/device/settings.h"
#include "simulator/device/support.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Regex.h>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace redscale::sim {
namespace {

using llvm::json::Value;

// The program may have been compiled anywhere, so headers are known by the shape of their paths.
bool isLibraryFile(const std::string &path) {
  return llvm::Regex("/redscale_impl/|/targets/gfx[0-9a-f]+/(bin/../)?include/|/include/(c\\+\\+|"
                     "cccl|cub|cuda|thrust)/|/lib/clang/|^/usr/include/")
      .match(path);
}

Value textOrNull(const std::string &text) {
  return text.empty() ? nullptr
                      : Value(llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text));
}

Value listOrNull(const std::optional<isa::Dim3> &id) {
  return id ? Value(llvm::json::Array(*id)) : nullptr;
}

std::string toJson(const Finding &finding) {
  const SourceLine *line = innermostUserLine(finding.source);
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream);
  json.object([&] {
    json.attribute("kind", finding.kind);
    json.attribute("message", textOrNull(finding.message));
    json.attribute("kernel", textOrNull(finding.kernel));
    json.attribute("block", listOrNull(finding.block));
    json.attribute("thread", listOrNull(finding.thread));
    json.attribute("address", finding.address ? Value(toHex(*finding.address)) : nullptr);
    json.attribute("file", line ? textOrNull(line->file) : nullptr);
    json.attribute("line", line ? Value(line->line) : nullptr);
  });
  return text;
}

// Uses a single write in append mode, so that the lines of several processes do not interleave.
void appendLine(const std::string &path, std::string line, const char *what) {
  line += '\n';
  int file = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  errno = file < 0 ? errno : ENOSPC;
  if (file < 0 || write(file, line.data(), line.size()) != ssize_t(line.size()))
    report("cannot write %s to %s: %s", what, path.c_str(), std::strerror(errno));
  if (file >= 0)
    close(file);
}

} // namespace

const SourceLine *innermostUserLine(const SourceStack &stack) {
  for (const SourceLine &line : stack)
    if (&line == &stack.back() || !isLibraryFile(line.file))
      return &line;
  return nullptr;
}

std::string toText(const isa::Dim3 &id) {
  return "(" + std::to_string(id[0]) + ", " + std::to_string(id[1]) + ", " + std::to_string(id[2]) +
         ")";
}

std::string toHex(uint64_t address) { return "0x" + llvm::utohexstr(address, true); }

std::string counted(uint64_t count, const char *noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

void record(const Finding &finding) {
  if (!settings().reportPath.empty())
    appendLine(settings().reportPath, toJson(finding), "a finding");
}

void recordCounts(const std::string &mangledKernel, uint64_t blocks, uint64_t instructions) {
  if (settings().countsPath.empty())
    return;
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream);
  json.object([&] {
    json.attribute("kernel", textOrNull(llvm::demangle(mangledKernel)));
    json.attribute("blocks", blocks);
    json.attribute("instructions", instructions);
  });
  appendLine(settings().countsPath, text, "a kernel's counts");
}

void publish(const Finding &finding) {
  std::string text = finding.message;
  if (!finding.instruction.empty()) {
    text += "\n  at '" + finding.instruction + "' in kernel " + finding.kernel;
    if (finding.block)
      text += ", block " + toText(*finding.block);
    if (finding.thread)
      text += ", thread " + toText(*finding.thread);
    for (const SourceLine &line : finding.source)
      text += (&line == finding.source.data() ? "\n  at " : "\n  inlined at ") + line.text();
  }
  report("%s", text.c_str());
  record(finding);
}

} // namespace redscale::sim
