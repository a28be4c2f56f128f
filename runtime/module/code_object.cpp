#include "runtime/module/code_object.h"

#include "common/fat_binary.h"
#include "common/launch_info.h"
#include "common/managed_description.h"
#include "common/readable.h"
#include "common/reserved_shared.h"
#include "common/targets.h"
#include "runtime/module/image_checks.h"

#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/Object/ELF.h>

#include <cstring>

namespace redscale {
namespace {

using Elf = llvm::object::ELF64LEFile;
using llvm::msgpack::DocNode;

Status invalidImage(const std::string &problem) {
  tellUser("cannot load a module: %s", problem.c_str());
  return fail(CUDA_ERROR_INVALID_IMAGE, "the module's image is not valid");
}

Status invalidImage(llvm::Error error) { return invalidImage(llvm::toString(std::move(error))); }

Status noBinary(const std::string &contents, std::string_view target) {
  tellUser("a module has %s, but the GPU is %.*s. Compile it with Redscale's nvcc -arch=%.*s.",
           contents.c_str(), int(target.size()), target.data(), int(target.size()), target.data());
  return fail(CUDA_ERROR_NO_BINARY_FOR_GPU, "the module has no code for this GPU");
}

// msgpack's own accessors assert on a node of the wrong kind, and this input is not trusted.
DocNode field(DocNode node, llvm::StringRef key) {
  if (node.isEmpty() || !node.isMap())
    return {};
  auto found = node.getMap().find(key);
  return found == node.getMap().end() ? DocNode() : found->second;
}

uint64_t number(DocNode node) {
  return !node.isEmpty() && node.getKind() == llvm::msgpack::Type::UInt ? node.getUInt() : 0;
}

bool isTrue(DocNode node) {
  return !node.isEmpty() && node.getKind() == llvm::msgpack::Type::Boolean && node.getBool();
}

llvm::StringRef text(DocNode node) {
  return !node.isEmpty() && node.isString() ? node.getString() : "";
}

std::vector<DocNode> elements(DocNode node) {
  if (node.isEmpty() || !node.isArray())
    return {};
  return {node.getArray().begin(), node.getArray().end()};
}

KernelInfo readKernel(DocNode kernel) {
  KernelInfo info;
  info.maxThreads = number(field(kernel, ".max_flat_workgroup_size"));
  info.registers = number(field(kernel, ".vgpr_count"));
  info.sharedBytes = number(field(kernel, ".group_segment_fixed_size"));
  info.privateBytes = number(field(kernel, ".private_segment_fixed_size"));
  info.hasDynamicStack = isTrue(field(kernel, ".uses_dynamic_stack"));
  for (DocNode argument : elements(field(kernel, ".args")))
    if (text(field(argument, ".name")) == launchInfoParameter)
      info.takesLaunchInfo = true;
    else if (!text(field(argument, ".value_kind")).starts_with("hidden_"))
      info.parameters.push_back(
          {number(field(argument, ".offset")), number(field(argument, ".size"))});
  return info;
}

Status readMetadata(llvm::msgpack::Document &document, std::string_view target, CodeObject &code) {
  // The target is in a string such as "amdgcn-amd-amdhsa--gfx1100:xnack-".
  llvm::StringRef builtFor =
      text(field(document.getRoot(), "amdhsa.target")).split("--").second.split(':').first;
  if (builtFor != llvm::StringRef(target))
    return noBinary("code for " + builtFor.str(), target);
  for (DocNode kernel : elements(field(document.getRoot(), "amdhsa.kernels")))
    code.kernels.emplace(text(field(kernel, ".name")), readKernel(kernel));
  return success;
}

Status readManaged(const Elf &file, const Elf::Elf_Sym &symbol, llvm::StringRef name,
                   CodeObject &code) {
  auto start = file.toMappedAddr(symbol.st_value);
  if (!start)
    return invalidImage(start.takeError());
  llvm::StringRef bytes = llvm::StringRef(code.bytes).substr(*start - file.base(), symbol.st_size);
  uint64_t size = 0;
  std::memcpy(&size, bytes.data(), std::min(sizeof size, bytes.size()));
  if (bytes.size() < sizeof size ||
      (bytes.size() > sizeof size && bytes.size() - sizeof size != size))
    return invalidImage("the description of the managed variable " + name.str() + " is corrupt");
  code.managed.emplace(name, ManagedInfo{size, bytes.substr(sizeof size).str()});
  return success;
}

Status readVariables(const Elf &file, const Elf::Elf_Shdr &section, CodeObject &code) {
  auto symbols = file.symbols(&section);
  if (!symbols)
    return invalidImage(symbols.takeError());
  auto names = file.getStringTableForSymtab(section);
  if (!names)
    return invalidImage(names.takeError());
  for (const Elf::Elf_Sym &symbol : *symbols) {
    auto name = symbol.getName(*names);
    if (!name)
      return invalidImage(name.takeError());
    if (symbol.getType() != llvm::ELF::STT_OBJECT || !symbol.isDefined() || name->ends_with(".kd"))
      continue;
    if (!name->consume_back(managedDescriptionSuffix))
      code.variables.emplace(*name, symbol.st_size);
    else if (Status status = readManaged(file, symbol, *name, code); status.failed())
      return status;
  }
  return success;
}

Result<CodeObject> readElf(std::string_view bytes, unsigned cudaArch, std::string_view target) {
  CodeObject code{std::string(bytes), cudaArch, {}, {}, {}, bytes.size()};
  auto file = Elf::create(code.bytes);
  if (!file)
    return invalidImage(file.takeError());
  const Elf::Elf_Ehdr &header = file->getHeader();
  if (header.e_machine == llvm::ELF::EM_CUDA)
    return noBinary("machine code for an NVIDIA GPU", target);
  if (header.e_machine != llvm::ELF::EM_AMDGPU || header.e_type != llvm::ELF::ET_DYN)
    return invalidImage("it is an ELF file, but not a linked AMD GPU code object");
  llvm::msgpack::Document metadata;
  if (llvm::Error error = checkCodeObject(code.bytes, metadata))
    return invalidImage(std::move(error));
  auto sections = file->sections();
  if (!sections)
    return invalidImage(sections.takeError());

  for (const Elf::Elf_Shdr &section : *sections)
    if (section.sh_type == llvm::ELF::SHT_DYNSYM)
      if (Status status = readVariables(*file, section, code); status.failed())
        return status;
  if (Status status = readMetadata(metadata, target, code); status.failed())
    return status;
  for (auto &[name, kernel] : code.kernels)
    if (auto reserved = code.variables.extract(name + reservedSharedSuffix))
      kernel.reservedSharedBytes = std::min(reserved.mapped(), kernel.sharedBytes);
  return code;
}

Result<CodeObject> readFat(const FatBinaryOrError &parsed, std::string_view target) {
  if (const auto *error = std::get_if<FatBinaryError>(&parsed))
    return invalidImage(error->message);
  const auto &fat = std::get<FatBinary>(parsed);
  if (const FatBinaryEntry *entry = fat.find(target, CodeKind::CodeObject)) {
    Result<CodeObject> code = readElf(entry->bytes, entry->cudaArch, target);
    if (code.ok())
      code->imageSize = fat.size;
    return code;
  }
  if (fat.find(target, CodeKind::Bitcode))
    return invalidImage("its device code is relocatable, and has not been through nvcc -dlink");
  std::string targets;
  for (const FatBinaryEntry &entry : fat.entries)
    targets += (targets.empty() ? "" : ", ") + std::string(entry.target);
  return noBinary(targets.empty() ? "no code" : "code for " + targets, target);
}

/// Finds the extent of an ELF image whose size was not given. lld puts the section headers last, so
/// their end is the image's end.
std::string_view unsizedElf(const void *image) {
  llvm::ELF::Elf64_Ehdr header{};
  std::string_view start = readableBytes(image, sizeof header);
  std::memcpy(&header, start.data(), start.size());
  if (header.e_machine != llvm::ELF::EM_AMDGPU || header.e_shoff > largestImage ||
      header.e_shoff < sizeof header)
    return start;
  return readableBytes(image, header.e_shoff + size_t(header.e_shnum) * header.e_shentsize);
}

} // namespace

Result<CodeObject> readCodeObject(const void *image, std::optional<size_t> size,
                                  std::string_view target) {
  if (size > largestImage)
    return invalidImage("it is larger than 4 GiB");
  std::string_view text =
      size ? std::string_view(static_cast<const char *>(image), *size) : readableText(image);
  if (isFatBinary(image))
    return readFat(size ? readFatBinary(text) : readFatBinaryAt(image), target);
  if (text.starts_with(llvm::ELF::ElfMagic))
    return readElf(size ? text : unsizedElf(image), computeCapability, target);
  if (text.starts_with("\x50\xed\x55\xba"))
    return noBinary("code for NVIDIA GPUs", target);
  if (text.find(".version") != text.npos && text.find(".target") != text.npos) {
    tellUser("cannot load a module from PTX text. Compile its source with nvcc -fatbin.");
    return fail(CUDA_ERROR_JIT_COMPILER_NOT_FOUND, "there is no compiler for PTX text");
  }
  return invalidImage("it is neither a fat binary nor a code object");
}

} // namespace redscale
