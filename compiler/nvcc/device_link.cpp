#include "compiler/nvcc/device_link.h"
#include "common/fat_binary.h"
#include "common/targets.h"
#include "compiler/host/host_module.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;

namespace redscale::nvcc {
namespace {

struct RelocatableModule {
  std::string origin;
  std::string id;
  FatBinary fatBinary;
  bool isFromArchive;
};

class ModuleCollector {
public:
  Error addFile(const std::string &path) {
    auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    if (!file)
      return createFileError(path, file.getError());
    MemoryBufferRef bytes = *buffers.emplace_back(std::move(*file));
    Error error = identify_magic(bytes.getBuffer()) == file_magic::archive ? addArchive(bytes, path)
                  : StringRef(path).ends_with(".fatbin")
                      ? addFatBinaries(bytes.getBuffer(), path, /*isFromArchive=*/false)
                      : addObject(bytes, path, /*isFromArchive=*/false);
    return error ? createFileError(path, std::move(error)) : Error::success();
  }

  /// Each once, without those that an object among the inputs has already linked. Objects come
  /// before archive members, so that their definitions win.
  std::vector<RelocatableModule> takeUnlinked() {
    std::vector<RelocatableModule> unlinked;
    for (bool isFromArchive : {false, true})
      for (const RelocatableModule &module : modules)
        if (module.isFromArchive == isFromArchive && linkedIds.insert(module.id).second)
          unlinked.push_back(module);
    return unlinked;
  }

private:
  std::vector<std::unique_ptr<MemoryBuffer>> buffers;
  /// A thin archive owns its members' bytes.
  std::vector<std::unique_ptr<object::Archive>> archives;
  std::vector<RelocatableModule> modules;
  StringSet<> linkedIds;

  Error addArchive(MemoryBufferRef bytes, const std::string &path) {
    auto opened = object::Archive::create(bytes);
    if (!opened)
      return opened.takeError();
    Error error = Error::success();
    for (const object::Archive::Child &member :
         archives.emplace_back(std::move(*opened))->children(error)) {
      Expected<MemoryBufferRef> memberBytes = member.getMemoryBufferRef();
      if (!memberBytes)
        return joinErrors(memberBytes.takeError(), std::move(error));
      std::string origin = path + "(" + memberBytes->getBufferIdentifier().str() + ")";
      if (Error problem = addObject(*memberBytes, origin, /*isFromArchive=*/true))
        return joinErrors(std::move(problem), std::move(error));
    }
    return error;
  }

  Error addObject(MemoryBufferRef bytes, const std::string &origin, bool isFromArchive) {
    if (identify_magic(bytes.getBuffer()) != file_magic::elf_relocatable)
      return Error::success();
    auto object = object::ObjectFile::createELFObjectFile(bytes);
    if (!object)
      return object.takeError();
    for (const object::SectionRef &section : (*object)->sections()) {
      if (expectedToOptional(section.getName()) != host::relocatableSection)
        continue;
      Expected<StringRef> contents = section.getContents();
      if (!contents)
        return contents.takeError();
      if (Error error = addFatBinaries(*contents, origin, isFromArchive))
        return error;
    }
    // An archive's own device link may lack what the other inputs need from its members. Ours
    // defines the same markers, so the host linker leaves that one out.
    if (!isFromArchive)
      noteLinkedModules(**object);
    return Error::success();
  }

  void noteLinkedModules(const object::ObjectFile &object) {
    for (const object::SymbolRef &symbol : object.symbols()) {
      StringRef name = expectedToOptional(symbol.getName()).value_or("");
      if (name.consume_front(host::linkedMarkerPrefix) &&
          !(expectedToOptional(symbol.getFlags()).value_or(0) & object::SymbolRef::SF_Undefined))
        linkedIds.insert(name);
    }
  }

  /// `ld -r` puts several in one section, with padding between them.
  Error addFatBinaries(StringRef bytes, const std::string &origin, bool isFromArchive) {
    while (!(bytes = bytes.ltrim('\0')).empty()) {
      FatBinaryOrError read = readFatBinary(bytes);
      if (const auto *error = std::get_if<FatBinaryError>(&read))
        return fail(error->message);
      FatBinary &fatBinary = std::get<FatBinary>(read);
      size_t size = fatBinary.size;
      modules.push_back(
          {origin, host::moduleId(bytes.take_front(size)), std::move(fatBinary), isFromArchive});
      bytes = bytes.drop_front(size);
    }
    return Error::success();
  }
};

Expected<std::unique_ptr<Module>> loadBitcode(const RelocatableModule &source, const Target &target,
                                              LLVMContext &context) {
  const FatBinaryEntry *entry = source.fatBinary.find(target.name, CodeKind::Bitcode);
  if (!entry) {
    auto names = map_range(source.fatBinary.entries,
                           [](const FatBinaryEntry &other) { return StringRef(other.target); });
    return fail("'" + source.origin + "' has no relocatable device code for " +
                StringRef(target.name) + "; it was compiled for " + join(names, ", ") +
                ". Give the same -arch when compiling and linking");
  }
  auto module = parseBitcodeFile(MemoryBufferRef(entry->bytes, source.origin), context);
  // The host linker would take only the first member that defines a name.
  if (module && source.isFromArchive)
    for (GlobalValue &value : (*module)->global_values())
      if (!value.isDeclaration() && value.hasExternalLinkage())
        value.setLinkage(GlobalValue::WeakODRLinkage);
  return module;
}

Expected<std::unique_ptr<Module>> linkModules(ArrayRef<RelocatableModule> sources,
                                              const Target &target, LLVMContext &context) {
  auto program = std::make_unique<Module>("nvcc", context);
  Linker linker(*program);
  for (const RelocatableModule &source : sources) {
    Expected<std::unique_ptr<Module>> module = loadBitcode(source, target, context);
    if (!module)
      return module;
    if (linker.linkInModule(std::move(*module)))
      return fail("cannot link the device code of '" + source.origin + "'");
  }
  return program;
}

} // namespace

Expected<LinkedDeviceCode> linkDeviceCode(const Settings &settings, LLVMContext &context,
                                          const Strings &inputs, const CodeObjectBuilder &builder) {
  ModuleCollector collector;
  for (const std::string &input : inputs)
    if (Error error = collector.addFile(input))
      return error;
  std::vector<RelocatableModule> modules = collector.takeUnlinked();
  LinkedDeviceCode linked;
  if (modules.empty())
    return linked;

  for (auto [index, target] : enumerate(settings.architectures.targets)) {
    Expected<std::unique_ptr<Module>> program = linkModules(modules, *target, context);
    if (!program)
      return program.takeError();
    Expected<std::string> codeObject = builder.build(**program, index);
    if (!codeObject)
      return codeObject.takeError();
    linked.codeObjects.push_back(std::move(*codeObject));
  }
  linked.cudaArch = modules.front().fatBinary.entries.front().cudaArch;
  for (const RelocatableModule &module : modules)
    linked.moduleIds.push_back(module.id);
  return linked;
}

} // namespace redscale::nvcc
