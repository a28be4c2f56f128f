#include "simulator/hsa/code_object.h"

#include "simulator/check/debug_info.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Object/ELF.h>

namespace redscale::sim {
namespace {

using namespace llvm::ELF;
using Elf = llvm::object::ELFFile<llvm::object::ELF64LE>;
using llvm::Error;

Error malformed(const llvm::Twine &reason) { return llvm::createStringError(reason); }

class Loader {
public:
  Loader(Agent &device, const Elf &elf, const SymbolResolver &resolve, CodeObject &loaded)
      : device(device), elf(elf), resolve(resolve), loaded(loaded) {}

  Error load() {
    if (Error error = checkHeader())
      return error;
    if (Error error = loadSegments())
      return error;
    auto sections = elf.sections();
    if (!sections)
      return sections.takeError();
    // Like ROCr, this finds nothing to export from a stripped file.
    for (const Elf::Elf_Shdr &section : *sections)
      if (section.sh_type == SHT_SYMTAB)
        if (Error error = readSymbols(section))
          return error;
    for (const Elf::Elf_Shdr &section : *sections)
      if (section.sh_type == SHT_RELA && section.sh_info == 0)
        if (Error error = relocate(section))
          return error;
    loaded.code = std::make_shared<isa::Code>(
        base() + codeBegin, std::span(loaded.image->data<uint8_t>() + codeBegin, codeSize));
    return Error::success();
  }

  // The status to return if load() fails.
  hsa_status_t failure = HSA_STATUS_ERROR_INVALID_CODE_OBJECT;

private:
  uint64_t base() const { return addressOf(loaded.image->data()); }
  bool inImage(uint64_t offset, uint64_t size) const {
    return size <= imageSize && offset <= imageSize - size;
  }

  Error checkHeader() {
    const Elf::Elf_Ehdr &header = elf.getHeader();
    if (!header.checkMagic() || header.getFileClass() != ELFCLASS64 ||
        header.e_machine != EM_AMDGPU || header.e_ident[EI_OSABI] != ELFOSABI_AMDGPU_HSA ||
        header.e_type != ET_DYN)
      return malformed("it is not a linked AMDGPU HSA code object");
    unsigned version = header.e_ident[EI_ABIVERSION];
    if (version < ELFABIVERSION_AMDGPU_HSA_V4 || version > ELFABIVERSION_AMDGPU_HSA_V6)
      return malformed("its version is not 4, 5 or 6");
    if ((header.e_flags & EF_AMDGPU_MACH) != EF_AMDGPU_MACH_AMDGCN_GFX1100) {
      failure = HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;
      return malformed("it is not for gfx1100");
    }
    if ((header.e_flags & EF_AMDGPU_FEATURE_XNACK_V4) > EF_AMDGPU_FEATURE_XNACK_ANY_V4 ||
        (header.e_flags & EF_AMDGPU_FEATURE_SRAMECC_V4) > EF_AMDGPU_FEATURE_SRAMECC_ANY_V4) {
      failure = HSA_STATUS_ERROR_INVALID_ISA_NAME;
      return malformed("it sets xnack or sramecc, which gfx1100 lacks");
    }
    return Error::success();
  }

  Error loadSegments() {
    auto headers = elf.program_headers();
    if (!headers)
      return headers.takeError();
    auto segments = llvm::make_filter_range(
        *headers, [](const auto &header) { return header.p_type == PT_LOAD; });
    for (const Elf::Elf_Phdr &segment : segments) {
      if (segment.p_filesz > segment.p_memsz || (segment.p_vaddr | segment.p_memsz) >> 48 != 0)
        return malformed("a segment has an impossible size");
      if (segment.p_vaddr < imageSize)
        return malformed("its segments overlap or are out of order");
      imageSize = segment.p_vaddr + segment.p_memsz;
    }
    if (imageSize == 0)
      return malformed("it has nothing to load");
    loaded.image = std::make_unique<Buffer>(device, imageSize, device.asSet());
    if (!*loaded.image) {
      failure = HSA_STATUS_ERROR_OUT_OF_RESOURCES;
      return malformed("it does not fit in the device's memory");
    }
    for (const Elf::Elf_Phdr &segment : segments) {
      auto contents = elf.getSegmentContents(segment);
      if (!contents)
        return contents.takeError();
      std::memcpy(loaded.image->data() + segment.p_vaddr, contents->data(), contents->size());
      if (!(segment.p_flags & PF_X))
        continue;
      if (codeSize != 0)
        return malformed("it has more than one segment of code");
      codeBegin = segment.p_vaddr;
      codeSize = segment.p_filesz;
    }
    return Error::success();
  }

  Error undefined(const std::string &name) {
    failure = HSA_STATUS_ERROR_VARIABLE_UNDEFINED;
    return malformed("the symbol " + name + " is not defined");
  }

  Error readSymbol(const Elf::Elf_Sym &symbol, const std::string &name) {
    if (symbol.getType() != STT_OBJECT || symbol.getBinding() == STB_LOCAL)
      return Error::success();
    if (symbol.isUndefined())
      return resolve(name) ? Error::success() : undefined(name);
    if (!names.insert(name).second) {
      failure = HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED;
      return malformed("the symbol " + name + " is defined twice");
    }
    auto section = elf.getSection(symbol.st_shndx);
    if (!section)
      return section.takeError();
    constexpr uint64_t descriptorSize = 64;
    bool isKernel = name.ends_with(".kd");
    if (!inImage(symbol.st_value, isKernel ? descriptorSize : uint64_t(symbol.st_size)))
      return malformed("the symbol " + name + " lies outside the segments");
    loaded.symbols.push_back({name, &device, base() + symbol.st_value, symbol.st_size, isKernel,
                              !((*section)->sh_flags & SHF_WRITE)});
    return Error::success();
  }

  Error readSymbols(const Elf::Elf_Shdr &table) {
    auto strings = elf.getStringTableForSymtab(table);
    if (!strings)
      return strings.takeError();
    auto symbols = elf.symbols(&table);
    if (!symbols)
      return symbols.takeError();
    for (const Elf::Elf_Sym &symbol : *symbols) {
      auto name = symbol.getName(*strings);
      if (!name)
        return name.takeError();
      if (Error error = readSymbol(symbol, name->str()))
        return error;
    }
    return Error::success();
  }

  template <class T> Error patch(uint64_t offset, T value) {
    if (!inImage(offset, sizeof value))
      return malformed("a relocation lies outside the segments");
    std::memcpy(loaded.image->data() + offset, &value, sizeof value);
    return Error::success();
  }

  // As in ROCr, a symbol without a type is looked up by name, and any other must be defined in this
  // file.
  llvm::Expected<uint64_t> targetOf(const Elf::Elf_Rela &relocation, const Elf::Elf_Shdr &table) {
    auto symbol = elf.getSymbol(&table, relocation.getSymbol(false));
    if (!symbol)
      return symbol.takeError();
    unsigned type = (*symbol)->getType();
    if (type == STT_NOTYPE) {
      auto strings = elf.getStringTableForSymtab(table);
      auto name = strings ? (*symbol)->getName(*strings) : strings.takeError();
      if (!name)
        return name.takeError();
      if (std::optional<uint64_t> address = resolve(name->str()))
        return *address;
      return undefined(name->str());
    }
    if ((type != STT_OBJECT && type != STT_FUNC) || (*symbol)->isUndefined() ||
        !inImage((*symbol)->st_value, 0))
      return malformed("a relocation names a symbol that is no variable or function of the file");
    return base() + (*symbol)->st_value;
  }

  // AMDGPU Backend guide, "Relocation Records".
  Error apply(const Elf::Elf_Rela &relocation, const Elf::Elf_Shdr &symbols) {
    if (relocation.getType(false) == R_AMDGPU_RELATIVE64)
      return patch<uint64_t>(relocation.r_offset, base() + relocation.r_addend);
    llvm::Expected<uint64_t> target = targetOf(relocation, symbols);
    if (!target)
      return target.takeError();
    uint64_t value = *target + relocation.r_addend;
    switch (relocation.getType(false)) {
    case R_AMDGPU_ABS64:
      return patch(relocation.r_offset, value);
    case R_AMDGPU_ABS32:
    case R_AMDGPU_ABS32_LO:
      return patch(relocation.r_offset, uint32_t(value));
    case R_AMDGPU_ABS32_HI:
      return patch(relocation.r_offset, uint32_t(value >> 32));
    default:
      return malformed("relocation type " + llvm::Twine(relocation.getType(false)) + " is unknown");
    }
  }

  Error relocate(const Elf::Elf_Shdr &section) {
    auto relocations = elf.relas(section);
    if (!relocations)
      return relocations.takeError();
    auto symbols = elf.getSection(section.sh_link);
    if (!symbols)
      return symbols.takeError();
    for (const Elf::Elf_Rela &relocation : *relocations)
      if (Error error = apply(relocation, **symbols))
        return error;
    return Error::success();
  }

  Agent &device;
  const Elf &elf;
  const SymbolResolver &resolve;
  CodeObject &loaded;
  uint64_t imageSize = 0, codeBegin = 0, codeSize = 0;
  llvm::StringSet<> names;
};

hsa_status_t refuse(Error error, hsa_status_t status) {
  report("cannot load a code object: %s", llvm::toString(std::move(error)).c_str());
  return status;
}

} // namespace

hsa_status_t loadCodeObject(Agent &device, std::span<const char> file,
                            const SymbolResolver &resolve, CodeObject &loaded) {
  llvm::Expected<Elf> elf = Elf::create({file.data(), file.size()});
  if (!elf)
    return refuse(elf.takeError(), HSA_STATUS_ERROR_INVALID_CODE_OBJECT);
  Loader loader(device, *elf, resolve, loaded);
  if (Error error = loader.load())
    return refuse(std::move(error), loader.failure);
  loaded.debugInfo = std::make_shared<DebugInfo>(file, addressOf(loaded.image->data()));
  return HSA_STATUS_SUCCESS;
}

} // namespace redscale::sim
