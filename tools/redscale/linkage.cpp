#include "tools/redscale/linkage.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace redscale::tool {
namespace {

using Elf = object::ELF64LEFile;

class ElfReader {
public:
  ElfReader(const Elf &file, Unit &unit, StringSet<> &definitions)
      : file(file), unit(unit), definitions(definitions) {}

  Error read() {
    if (Error error = file.sections().moveInto(sections))
      return error;
    if (sections.empty())
      return createStringError("it has no section headers, so its symbols cannot be found");
    if (Error error = readVersions())
      return error;
    for (const Elf::Elf_Shdr &section : sections)
      if (Error error = readSection(section))
        return error;
    return Error::success();
  }

private:
  const Elf::Elf_Shdr *findSection(unsigned type) const {
    const auto *found = find_if(sections, [&](const auto &each) { return each.sh_type == type; });
    return found == sections.end() ? nullptr : found;
  }

  Error readVersions() {
    const Elf::Elf_Shdr *indices = findSection(ELF::SHT_GNU_versym);
    if (!indices)
      return Error::success();
    if (Error error =
            file.getSectionContentsAsArray<Elf::Elf_Versym>(*indices).moveInto(versionIndices))
      return error;
    return file.loadVersionMap(findSection(ELF::SHT_GNU_verneed), nullptr).moveInto(versions);
  }

  std::string versionOf(size_t symbol) const {
    size_t index =
        symbol < versionIndices.size() ? versionIndices[symbol].vs_index & ELF::VERSYM_VERSION : 0;
    return index < versions.size() && versions[index] ? versions[index]->Name : "";
  }

  Error readSection(const Elf::Elf_Shdr &section) {
    bool isLinked = file.getHeader().e_type != ELF::ET_REL;
    if (section.sh_type == (isLinked ? ELF::SHT_DYNSYM : ELF::SHT_SYMTAB))
      return readSymbols(section);
    if (section.sh_type == ELF::SHT_DYNAMIC)
      return readLibraries(section);
    Expected<StringRef> name = file.getSectionName(section);
    if (!name || *name != ".nv_fatbin" || section.sh_type == ELF::SHT_NOBITS)
      return name.takeError();
    Expected<ArrayRef<uint8_t>> contents = file.getSectionContents(section);
    unit.hasNvidiaCode |= contents && toStringRef(*contents).starts_with("\x50\xed\x55\xba");
    return contents.takeError();
  }

  Error readSymbols(const Elf::Elf_Shdr &table) {
    StringRef names;
    Elf::Elf_Sym_Range symbols;
    if (Error error = joinErrors(file.getStringTableForSymtab(table).moveInto(names),
                                 file.symbols(&table).moveInto(symbols)))
      return error;
    for (auto [index, symbol] : enumerate(symbols)) {
      Expected<StringRef> name = symbol.getName(names);
      if (!name)
        return name.takeError();
      if (*name == "__gnu_lto_slim")
        return createStringError("gcc -flto left its symbols out; check the linked file, or add "
                                 "-ffat-lto-objects");
      // In a relocatable object, the symbol's version is part of its name, after an @.
      auto [plain, version] = name->split('@');
      if (symbol.isUndefined())
        unit.imports.push_back({plain.str(), version.empty() ? versionOf(index) : version.str()});
      else if (symbol.isExternal())
        definitions.insert(plain);
    }
    return Error::success();
  }

  Error readLibraries(const Elf::Elf_Shdr &section) {
    StringRef names;
    ArrayRef<Elf::Elf_Dyn> entries;
    if (Error error =
            joinErrors(file.getLinkAsStrtab(section).moveInto(names),
                       file.getSectionContentsAsArray<Elf::Elf_Dyn>(section).moveInto(entries)))
      return error;
    for (const Elf::Elf_Dyn &entry : entries)
      if (entry.d_tag == ELF::DT_NEEDED)
        unit.libraries.emplace_back(names.substr(entry.getVal()).split('\0').first);
    return Error::success();
  }

  const Elf &file;
  Unit &unit;
  StringSet<> &definitions;
  Elf::Elf_Shdr_Range sections;
  ArrayRef<Elf::Elf_Versym> versionIndices;
  SmallVector<std::optional<object::VersionEntry>, 0> versions;
};

Error readElf(MemoryBufferRef buffer, Unit &unit, StringSet<> &definitions) {
  // A member of an archive need not be aligned as ELF's structures are.
  std::unique_ptr<MemoryBuffer> copy;
  StringRef bytes = buffer.getBuffer();
  if (!isAddrAligned(Align(8), bytes.data()))
    bytes = (copy = MemoryBuffer::getMemBufferCopy(bytes))->getBuffer();
  Expected<Elf> file = Elf::create(bytes);
  if (!file)
    return file.takeError();
  const Elf::Elf_Ehdr &header = file->getHeader();
  if (header.getFileClass() != ELF::ELFCLASS64 || header.getDataEncoding() != ELF::ELFDATA2LSB)
    return createStringError("it is not a 64-bit little-endian ELF file");
  return ElfReader(*file, unit, definitions).read();
}

/// An object from clang -flto.
Error readBitcode(MemoryBufferRef buffer, Unit &unit, StringSet<> &definitions) {
  LLVMContext context;
  Expected<std::vector<BitcodeModule>> parts = getBitcodeModuleList(buffer);
  if (!parts)
    return parts.takeError();
  for (BitcodeModule &part : *parts) {
    auto module = part.getLazyModule(context, /*ShouldLazyLoadMetadata=*/true, false);
    if (!module)
      return module.takeError();
    for (const GlobalValue &value : (*module)->global_values())
      if (value.isDeclarationForLinker())
        unit.imports.push_back({GlobalValue::dropLLVMManglingEscape(value.getName()).str(), ""});
      else if (!value.hasLocalLinkage())
        definitions.insert(value.getName());
  }
  return Error::success();
}

bool isObject(MemoryBufferRef buffer) {
  return buffer.getBuffer().starts_with(ELF::ElfMagic) ||
         identify_magic(buffer.getBuffer()) == file_magic::bitcode;
}

Error addObject(Linkage &linkage, MemoryBufferRef buffer, const Twine &name) {
  Unit &unit = linkage.units.emplace_back();
  unit.name = name.str();
  auto *read = buffer.getBuffer().starts_with(ELF::ElfMagic) ? readElf : readBitcode;
  return read(buffer, unit, linkage.definitions);
}

Error addMember(Linkage &linkage, const object::Archive::Child &child, StringRef archive) {
  Expected<MemoryBufferRef> member = child.getMemoryBufferRef();
  // Skip a member that is not an object, as a linker does.
  if (!member || !isObject(*member))
    return member.takeError();
  StringRef name = member->getBufferIdentifier();
  if (Error error = addObject(linkage, *member, archive + "(" + name + ")"))
    return createFileError(name, std::move(error));
  return Error::success();
}

Error addArchive(Linkage &linkage, MemoryBufferRef buffer) {
  auto archive = object::Archive::create(buffer);
  if (!archive)
    return archive.takeError();
  Error damage = Error::success();
  for (const object::Archive::Child &child : (*archive)->children(damage))
    if (Error error = addMember(linkage, child, buffer.getBufferIdentifier()))
      return joinErrors(std::move(error), std::move(damage));
  return damage;
}

Error addContents(Linkage &linkage, StringRef path) {
  if (sys::fs::exists(path) && !sys::fs::is_regular_file(path))
    return createStringError("it is not a regular file");
  auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return errorCodeToError(file.getError());
  if (identify_magic((*file)->getBuffer()) == file_magic::archive)
    return addArchive(linkage, **file);
  if (isObject(**file))
    return addObject(linkage, **file, path);
  return createStringError("it is not an object, an archive, a shared library or a program");
}

} // namespace

Error Linkage::addFile(StringRef path) {
  if (Error error = addContents(*this, path))
    return createStringError("cannot read '" + path + "': " + toString(std::move(error)));
  return Error::success();
}

} // namespace redscale::tool
