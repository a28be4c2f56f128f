#include "runtime/module/image_checks.h"

#include <llvm/Object/ELF.h>

namespace redscale {
namespace {

using namespace llvm::ELF;
using Elf = llvm::object::ELF64LEFile;
using Objects = llvm::StringMap<const Elf::Elf_Sym *>;
using llvm::Error;
using llvm::StringRef;

constexpr uint64_t largestAddress = uint64_t(1) << 40, largestAlignment = uint64_t(1) << 32;
/// The most padding that a linker may add after the last section.
constexpr uint64_t maxPadding = 64 << 10;
constexpr uint64_t descriptorSize = 64;

Error corrupt(const llvm::Twine &part) { return llvm::createStringError(part + " is corrupt"); }

bool liesIn(uint64_t start, uint64_t size, uint64_t outerStart, uint64_t outerSize) {
  return start >= outerStart && size <= outerSize && start - outerStart <= outerSize - size;
}

bool isAlignment(uint64_t value) { return (value & (value - 1)) == 0 && value <= largestAlignment; }

class Checker {
public:
  Checker(const Elf &file, llvm::msgpack::Document &document) : file(file), document(document) {}

  Error run() {
    for (auto step : {&Checker::readTables, &Checker::checkSegments, &Checker::checkSections,
                      &Checker::checkContents, &Checker::checkObjects, &Checker::checkNotes})
      if (Error error = (this->*step)())
        return error;
    return Error::success();
  }

private:
  const Elf::Elf_Phdr *segmentAt(uint64_t address, uint64_t size) const {
    for (const Elf::Elf_Phdr &segment : segments)
      if (segment.p_type == PT_LOAD && liesIn(address, size, segment.p_vaddr, segment.p_memsz))
        return &segment;
    return nullptr;
  }

  bool hasType(size_t index, unsigned type) const {
    return index < sections.size() && sections[index].sh_type == type;
  }

  Error readTables() {
    const Elf::Elf_Ehdr &header = file.getHeader();
    if (header.getFileClass() != ELFCLASS64 || header.getDataEncoding() != ELFDATA2LSB ||
        header.e_ident[EI_VERSION] != EV_CURRENT || header.e_version != EV_CURRENT ||
        header.e_ident[EI_OSABI] != ELFOSABI_AMDGPU_HSA || header.e_ehsize != sizeof header ||
        header.e_shnum == 0 || header.e_phnum == 0 || header.e_phnum == PN_XNUM ||
        header.e_phoff % 8 != 0 || header.e_phoff > header.e_shoff ||
        header.e_phnum * sizeof(Elf::Elf_Phdr) > header.e_shoff - header.e_phoff)
      return corrupt("its ELF header");
    unsigned version = header.e_ident[EI_ABIVERSION];
    if (version < ELFABIVERSION_AMDGPU_HSA_V4 || version > ELFABIVERSION_AMDGPU_HSA_V6)
      return llvm::createStringError("its code object version is not 4, 5 or 6");
    if (Error error = llvm::joinErrors(file.sections().moveInto(sections),
                                       file.program_headers().moveInto(segments)))
      return error;
    constexpr size_t maxSegments = 64;
    if (segments.size() > maxSegments || !hasType(header.e_shstrndx, SHT_STRTAB) ||
        !hasType(0, SHT_NULL))
      return corrupt("its ELF header");
    return Error::success();
  }

  /// HIP is not told the file's size, and takes the section headers for its end.
  bool precedesSectionHeaders(uint64_t offset, uint64_t size) const {
    return liesIn(offset, size, 0, file.getHeader().e_shoff);
  }

  Error checkSegments() {
    for (const Elf::Elf_Phdr &segment : segments) {
      if (!precedesSectionHeaders(segment.p_offset, segment.p_filesz) ||
          !isAlignment(segment.p_align) ||
          !liesIn(segment.p_vaddr, segment.p_memsz, 0, largestAddress))
        return corrupt("a segment");
      if (segment.p_type != PT_LOAD)
        continue;
      if (segment.p_filesz > segment.p_memsz || segment.p_vaddr < imageEnd)
        return corrupt("a loaded segment");
      imageEnd = segment.p_vaddr + segment.p_memsz;
    }
    return Error::success();
  }

  /// Whether a loader that reads only the segments would put the section's bytes at the section's
  /// address.
  bool isLoaded(const Elf::Elf_Shdr &section) const {
    const Elf::Elf_Phdr *segment = segmentAt(section.sh_addr, section.sh_size);
    return segment &&
           (section.sh_type == SHT_NOBITS ||
            (liesIn(section.sh_offset, section.sh_size, segment->p_offset, segment->p_filesz) &&
             section.sh_offset - segment->p_offset == section.sh_addr - segment->p_vaddr));
  }

  Error checkSections() {
    uint64_t sectionsEnd = 0;
    for (const Elf::Elf_Shdr &section : sections) {
      llvm::Expected<StringRef> name = file.getSectionName(section);
      if (!name)
        return name.takeError();
      uint64_t stored = section.sh_type == SHT_NOBITS ? 0 : uint64_t(section.sh_size);
      bool takesMemory = section.sh_flags & SHF_ALLOC && section.sh_size != 0;
      if (!precedesSectionHeaders(section.sh_offset, stored) ||
          !isAlignment(section.sh_addralign) || section.sh_link >= sections.size() ||
          (takesMemory && !isLoaded(section)))
        return corrupt("the section '" + *name + "'");
      sectionTypes.try_emplace(*name, section.sh_type);
      if (takesMemory)
        sectionsEnd = std::max<uint64_t>(sectionsEnd, section.sh_addr + section.sh_size);
    }
    return imageEnd > sectionsEnd + maxPadding ? corrupt("a loaded segment") : Error::success();
  }

  Error checkContents() {
    auto countOf = [&](unsigned type) {
      return llvm::count_if(sections, [&](const auto &each) { return each.sh_type == type; });
    };
    // ROCr finds nothing in a stripped file, and HIP looks for these two by name.
    if (sectionTypes.lookup(".symtab") != SHT_SYMTAB ||
        sectionTypes.lookup(".strtab") != SHT_STRTAB)
      return llvm::createStringError("it has no symbol table; was it stripped?");
    if (countOf(SHT_DYNSYM) != 1 || countOf(SHT_SYMTAB) != 1 || countOf(SHT_REL) != 0)
      return corrupt("its table of sections");
    for (const Elf::Elf_Shdr &section : sections) {
      Error error = section.sh_type == SHT_STRTAB ? file.getStringTable(section).takeError()
                    : section.sh_type == SHT_RELA ? checkRelocations(section)
                    : section.sh_type == SHT_DYNSYM || section.sh_type == SHT_SYMTAB
                        ? checkSymbols(section)
                        : Error::success();
      if (error)
        return error;
    }
    return Error::success();
  }

  bool isInItsSection(const Elf::Elf_Sym &symbol) const {
    if (symbol.st_shndx >= sections.size())
      return false;
    const Elf::Elf_Shdr &section = sections[symbol.st_shndx];
    return section.sh_flags & SHF_ALLOC &&
           liesIn(symbol.st_value, symbol.st_size, section.sh_addr, section.sh_size);
  }

  Error checkSymbols(const Elf::Elf_Shdr &table) {
    StringRef names;
    Elf::Elf_Sym_Range symbols;
    if (Error error = llvm::joinErrors(file.getStringTableForSymtab(table).moveInto(names),
                                       file.symbols(&table).moveInto(symbols)))
      return error;
    bool isDynamic = table.sh_type == SHT_DYNSYM;
    Objects &objects = isDynamic ? exported : listed;
    for (const Elf::Elf_Sym &symbol : symbols) {
      llvm::Expected<StringRef> name = symbol.getName(names);
      if (!name)
        return name.takeError();
      bool isSound = symbol.st_shndx < sections.size() || symbol.isAbsolute();
      if (symbol.getType() == STT_OBJECT && symbol.isDefined() &&
          (isDynamic || symbol.isExternal()))
        isSound = symbol.isExternal() && isInItsSection(symbol) &&
                  objects.try_emplace(*name, &symbol).second;
      if (!isSound)
        return corrupt("the symbol '" + *name + "'");
    }
    return Error::success();
  }

  /// Whether an exported symbol is the same in .symtab. HIP lists variables from one symbol table
  /// and looks them up through ROCr in the other, and aborts if one is missing there.
  bool matchesSymtab(StringRef name, const Elf::Elf_Sym &symbol) const {
    const Elf::Elf_Sym *other = listed.lookup(name);
    return other && other->st_value == symbol.st_value && other->st_size == symbol.st_size &&
           other->st_info == symbol.st_info;
  }

  /// HIP treats a symbol NAME.managed as the initial value of a managed variable, and writes an
  /// address to NAME. So NAME must exist and have the size of a pointer.
  bool suitsHip(StringRef name, const Elf::Elf_Sym &symbol) const {
    constexpr llvm::StringLiteral suffix = ".managed";
    if (!name.contains(suffix))
      return true;
    const Elf::Elf_Sym *pointer = name.consume_back(suffix) ? exported.lookup(name) : nullptr;
    return pointer && pointer->st_size == sizeof(void *) && symbol.st_size != 0;
  }

  Error checkObjects() {
    for (const auto &[name, symbol] : exported) {
      bool isDescriptor = name.ends_with(".kd");
      if (!matchesSymtab(name, *symbol) || !suitsHip(name, *symbol) ||
          (isDescriptor && symbol->st_size != descriptorSize))
        return corrupt("the symbol '" + name + "'");
      if (isDescriptor)
        descriptors.insert(name);
    }
    return Error::success();
  }

  Error checkRelocations(const Elf::Elf_Shdr &table) const {
    auto relocations = file.relas(table);
    if (!relocations)
      return relocations.takeError();
    if (!hasType(table.sh_link, SHT_DYNSYM) || table.sh_info >= sections.size())
      return corrupt("a table of relocations");
    uint64_t symbolCount = sections[table.sh_link].sh_size / sizeof(Elf::Elf_Sym);
    for (const Elf::Elf_Rela &relocation : *relocations) {
      unsigned type = relocation.getType(/*isMips64EL=*/false);
      uint64_t width = type == R_AMDGPU_ABS64 || type == R_AMDGPU_RELATIVE64 ? 8 : 4;
      if (relocation.getSymbol(/*isMips64EL=*/false) >= symbolCount ||
          !segmentAt(relocation.r_offset, width))
        return corrupt("a relocation");
    }
    return Error::success();
  }

  /// Some readers find the notes by section and some by segment, so both must be the same bytes.
  Error checkNotes() {
    auto isNotes = [](const Elf::Elf_Shdr &section) { return section.sh_type == SHT_NOTE; };
    for (const Elf::Elf_Phdr &segment : segments)
      if (segment.p_type == PT_NOTE)
        if (Error error = checkNoteRange(segment.p_offset, segment.p_filesz, segment.p_align))
          return error;
    for (const Elf::Elf_Shdr &section : llvm::make_filter_range(sections, isNotes))
      if (Error error = checkNoteRange(section.sh_offset, section.sh_size, section.sh_addralign))
        return error;
    if (metadata.empty())
      return llvm::createStringError("it has no kernel metadata");
    return checkKernelMetadata(metadata, descriptors, document);
  }

  Error checkNoteRange(uint64_t offset, uint64_t size, uint64_t alignment) {
    if (alignment != 4 || offset % 4 != 0)
      return corrupt("the place of its notes");
    Elf::Elf_Phdr range{};
    range.p_type = PT_NOTE;
    range.p_offset = offset;
    range.p_filesz = size;
    range.p_align = alignment;
    Error error = Error::success();
    bool agrees = true;
    for (const Elf::Elf_Note &note : file.notes(range, error))
      if (note.getName() == "AMDGPU" && note.getType() == NT_AMDGPU_METADATA) {
        StringRef blob = note.getDescAsStringRef(alignment);
        agrees &= metadata.empty() || metadata.data() == blob.data();
        metadata = blob;
      } else {
        // HIP would take any other note of AMD's for metadata in an older format.
        agrees &= !note.getName().starts_with("AMD");
      }
    return error || agrees ? std::move(error) : corrupt("its kernel metadata");
  }

  const Elf &file;
  llvm::msgpack::Document &document;
  Elf::Elf_Shdr_Range sections;
  Elf::Elf_Phdr_Range segments;
  uint64_t imageEnd = 0;
  /// The global variables in .dynsym, and those in .symtab.
  Objects exported, listed;
  llvm::StringMap<unsigned> sectionTypes;
  llvm::StringSet<> descriptors;
  StringRef metadata;
};

} // namespace

Error checkCodeObject(StringRef bytes, llvm::msgpack::Document &document) {
  llvm::Expected<Elf> file = Elf::create(bytes);
  return file ? Checker(*file, document).run() : file.takeError();
}

} // namespace redscale
