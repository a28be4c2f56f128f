#include "simulator/check/debug_info.h"

#include "common/atomic_accesses.h"
#include "simulator/device/settings.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/Path.h>

namespace redscale::sim {
namespace {

using llvm::expectedToOptional;
using llvm::object::SectionRef;
using Object = llvm::object::ELF64LEObjectFile;

std::optional<Object> parse(std::span<const char> file) {
  return expectedToOptional(Object::create({{file.data(), file.size()}, "code object"}));
}

// The extents of a section's variables. Empty if the section may hold data without a symbol, which
// shows as a gap too wide to be padding.
std::vector<Range> variablesIn(const Object &object, const SectionRef &section, uint64_t base) {
  std::vector<Range> found;
  for (llvm::object::ELFSymbolRef symbol : object.symbols())
    if (section.containsSymbol(symbol) && symbol.getSize() != 0)
      found.push_back({base + expectedToOptional(symbol.getValue()).value_or(0), symbol.getSize()});
  std::ranges::sort(found, {}, &Range::begin);
  uint64_t covered = base + section.getAddress();
  for (const Range &variable : found) {
    if (variable.begin >= covered + section.getAlignment().value())
      return {};
    covered = std::max(covered, variable.end());
  }
  return covered == base + section.getAddress() + section.getSize() ? found : std::vector<Range>();
}

} // namespace

// The DWARF is parsed on first use.
struct DebugInfo::Dwarf {
  std::vector<char> file;
  std::optional<Object> object;
  std::unique_ptr<llvm::DWARFContext> context;

  llvm::DIInliningInfo framesAt(uint64_t address) {
    if (!context) {
      object.emplace(*parse(file));
      context =
          llvm::DWARFContext::create(*object, llvm::DWARFContext::ProcessDebugRelocations::Ignore,
                                     nullptr, "", llvm::consumeError, llvm::consumeError);
    }
    return context->getInliningInfoForAddress(
        {address}, {llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath});
  }
};

DebugInfo::DebugInfo(std::span<const char> file, uint64_t base) : base(base) {
  std::optional<Object> object = parse(file);
  if (!object)
    return;
  for (const SectionRef &section : object->sections()) {
    llvm::StringRef name = expectedToOptional(section.getName()).value_or("");
    if (name == ".debug_line")
      dwarf = std::make_unique<Dwarf>(std::vector(file.begin(), file.end()));
    if (!settings().checks)
      continue;
    if (name == atomicAccessSection) {
      llvm::StringRef entries = expectedToOptional(section.getContents()).value_or("");
      for (size_t at = 0; at + 4 <= entries.size(); at += 4)
        atomics.insert(base + section.getAddress() + at +
                       int32_t(llvm::support::endian::read32le(entries.data() + at)));
    } else if (name == ".data" || name == ".bss") {
      std::vector<Range> found = variablesIn(*object, section, base);
      if (!found.empty())
        addArena({base + section.getAddress(), section.getSize()});
      llvm::append_range(variables, found);
    }
  }
  std::ranges::for_each(variables, addPart);
}

DebugInfo::~DebugInfo() { std::ranges::for_each(variables, removePart); }

SourceStack DebugInfo::sourceOf(uint64_t pc) {
  // An instruction that was merged from several lines has no line, so search backwards for one that
  // has.
  constexpr uint64_t farthest = 256;
  std::lock_guard lock(mutex);
  SourceStack stack;
  for (uint64_t back = 0; dwarf && stack.empty() && back <= farthest; back += 4) {
    llvm::DIInliningInfo frames = dwarf->framesAt(pc - base - back);
    for (unsigned i = 0; i < frames.getNumberOfFrames(); ++i) {
      if (const llvm::DILineInfo &frame = frames.getFrame(i); frame.Line != 0) {
        llvm::SmallString<128> path(frame.FileName);
        llvm::sys::path::remove_dots(path);
        stack.push_back({std::string(path), frame.Line});
      }
    }
  }
  return stack;
}

} // namespace redscale::sim
