#include "compiler/tests/harness.h"

#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/Endian.h"

#include <csignal>
#include <filesystem>
#include <unistd.h>

using namespace llvm;
using namespace redscale;

namespace harness {
namespace {

const ExitOnError orExit("cannot read an object: ");

std::unique_ptr<object::ObjectFile> open(StringRef bytes) {
  return orExit(object::ObjectFile::createELFObjectFile({bytes, ""}));
}

std::optional<object::SymbolRef> findSymbol(const object::ObjectFile &file, StringRef name) {
  for (const object::SymbolRef &symbol : file.symbols())
    if (orExit(symbol.getName()) == name)
      return symbol;
  return std::nullopt;
}

void expectOf(const pipeline::Result &result, bool condition, Caller caller) {
  if (!condition)
    for (const Diagnostic &diagnostic : result.diagnostics)
      errs() << diagnostic.text;
  expect(condition, caller);
}

} // namespace

void expect(bool condition, Caller caller) {
  if (condition)
    return;
  errs() << caller.file_name() << ':' << caller.line() << ": expectation failed\n";
  std::_Exit(1);
}

std::string expectOutput(const pipeline::Result &result, Caller caller) {
  expectOf(result, result.succeeded && result.diagnostics.empty(), caller);
  return result.output;
}

Diagnostic expectError(const pipeline::Result &result, StringRef words, Caller caller) {
  auto errors = make_filter_range(
      result.diagnostics, [](const Diagnostic &each) { return each.severity == Severity::Error; });
  expectOf(result,
           !result.succeeded && result.output.empty() && hasSingleElement(errors) &&
               StringRef(errors.begin()->message).contains(words),
           caller);
  return *errors.begin();
}

std::string targetOf(StringRef codeObject) {
  return open(codeObject)->tryGetCPUName().value_or("").str();
}

bool hasSymbol(StringRef object, StringRef name) {
  return findSymbol(*open(object), name).has_value();
}

uint32_t wordAt(StringRef object, StringRef name) {
  std::unique_ptr<object::ObjectFile> file = open(object);
  std::optional<object::SymbolRef> symbol = findSymbol(*file, name);
  expect(symbol.has_value());
  object::SectionRef section = *orExit(symbol->getSection());
  uint64_t offset = orExit(symbol->getAddress()) - section.getAddress();
  return support::endian::read32le(orExit(section.getContents()).substr(offset).data());
}

std::string describeProcess() {
  std::string description = std::filesystem::current_path();
  raw_string_ostream stream(description);
  for (int signal = 1; signal < SIGRTMIN; ++signal)
    if (struct sigaction action{}; sigaction(signal, nullptr, &action) == 0)
      stream << ' ' << reinterpret_cast<void *>(action.sa_handler);
  for (char **variable = environ; *variable; ++variable)
    stream << ' ' << *variable;
  for (const auto &file : std::filesystem::directory_iterator("/proc/self/fd"))
    stream << ' ' << file.path().string();
  return description;
}

} // namespace harness
