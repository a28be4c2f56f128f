// Separate compilation: gathers the relocatable device code of objects and archives, and links it.
#include "compiler/host/host_module.h"
#include "compiler/pipeline/device_code.h"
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

namespace redscale::pipeline {
namespace {

struct RelocatableModule {
  std::string origin;
  std::string id;
  FatBinary fatBinary;
  bool isFromArchive;
};

class ModuleCollector {
public:
  Error addFile(const File &input) {
    auto file = input.contents ? MemoryBuffer::getMemBufferCopy(*input.contents, input.name)
                               : MemoryBuffer::getFile(input.name, /*IsText=*/false,
                                                       /*RequiresNullTerminator=*/true);
    if (!file)
      return createFileError(input.name, file.getError());
    MemoryBufferRef bytes = *buffers.emplace_back(std::move(*file));
    Error error = identify_magic(bytes.getBuffer()) == file_magic::archive
                      ? addArchive(bytes, input.name)
                  : input.name.ends_with(".fatbin") || isFatBinary(bytes.getBufferStart())
                      ? addFatBinaries(bytes.getBuffer(), input.name, /*isFromArchive=*/false)
                      : addObject(bytes, input.name, /*isFromArchive=*/false);
    return error ? createFileError(input.name, std::move(error)) : Error::success();
  }

  /// Returns each module once, except those that an earlier device link among the inputs contains.
  /// Modules from objects come before those from archives, so that their definitions win.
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
    // A device link inside an archive does not count, because it may lack code that the other
    // inputs need. Our object defines the same marker symbols, so the host linker will not extract
    // that one.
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

  /// `ld -r` puts several fat binaries in one section, with padding between them.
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

Expected<std::unique_ptr<Module>>
linkModules(const Session &session, ArrayRef<RelocatableModule> sources, const Target &target) {
  auto program = std::make_unique<Module>(session.options.programName, session.context);
  Linker linker(*program);
  for (const RelocatableModule &source : sources) {
    Expected<std::unique_ptr<Module>> module = loadBitcode(source, target, session.context);
    if (!module)
      return module;
    if (linker.linkInModule(std::move(*module)))
      return fail("cannot link the device code of '" + source.origin + "'");
  }
  return program;
}

Expected<std::string> linkDeviceCode(const Session &session, ArrayRef<File> inputs,
                                     Product product) {
  if (!is_contained({Product::CodeObject, Product::FatBinary, Product::HostObject}, product))
    return fail("a device link makes a code object, a fat binary or a host object");
  ModuleCollector collector;
  for (const File &input : inputs)
    if (Error error = collector.addFile(input))
      return error;
  std::vector<RelocatableModule> modules = collector.takeUnlinked();
  if (modules.empty() && product == Product::HostObject)
    return host::createDeviceLinkObject(session.context, "", {});
  if (modules.empty())
    return fail("the inputs have no relocatable device code; compile them with -dc");

  Strings codeObjects;
  for (const Target *target : session.options.targets) {
    Expected<std::unique_ptr<Module>> program = linkModules(session, modules, *target);
    if (!program)
      return program.takeError();
    if (Error error =
            buildCodeObject(session, **program, *target).moveInto(codeObjects.emplace_back()))
      return error;
  }
  if (product == Product::CodeObject)
    return std::move(codeObjects.front());

  std::string fatBinary = packFatBinary(session.options, codeObjects, CodeKind::CodeObject,
                                        modules.front().fatBinary.entries.front().cudaArch);
  if (product == Product::FatBinary)
    return fatBinary;
  Strings moduleIds;
  for (const RelocatableModule &module : modules)
    moduleIds.push_back(module.id);
  return host::createDeviceLinkObject(session.context, fatBinary, moduleIds);
}

} // namespace

Result link(const Options &options, ArrayRef<File> inputs, Product product) {
  return runSession(options, product, [&](const Session &session, Result &result) {
    return linkDeviceCode(session, inputs, product).moveInto(result.output);
  });
}

} // namespace redscale::pipeline
