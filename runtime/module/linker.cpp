// The link runs in a process of its own, because HIP brings another LLVM into this one.
#include "runtime/module/linker.h"

#include "common/fat_binary.h"
#include "common/process.h"
#include "runtime/base/toolkit.h"
#include "runtime/device/device.h"
#include "runtime/module/device_code.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/FileSystem.h>

#include <fstream>

namespace redscale {
namespace {

constexpr Status notRelocatable = fail(
    CUDA_ERROR_NO_BINARY_FOR_GPU,
    "the input has no relocatable code for this GPU; compile it with -dc, or -rdc=true -fatbin");

/// Checks an input, and returns the file extension that tells nvcc its kind.
Result<const char *> classify(int type, std::string_view bytes, std::string_view target,
                              std::string &details) {
  llvm::file_magic magic = llvm::identify_magic(bytes);
  switch (type) {
  case CU_JIT_INPUT_OBJECT:
    if (magic != llvm::file_magic::elf_relocatable)
      return fail(CUDA_ERROR_INVALID_IMAGE, "the input is not an object file");
    return ".o";
  case CU_JIT_INPUT_LIBRARY:
    if (magic != llvm::file_magic::archive || bytes.starts_with("!<thin>"))
      return fail(CUDA_ERROR_INVALID_IMAGE, "the input is not an archive that holds its members");
    return ".a";
  case CU_JIT_INPUT_CUBIN:
  case CU_JIT_INPUT_FATBINARY: {
    if (bytes.starts_with("\177ELF"))
      return notRelocatable;
    FatBinaryOrError read = readFatBinary(bytes);
    if (const auto *error = std::get_if<FatBinaryError>(&read)) {
      details = error->message;
      return fail(CUDA_ERROR_INVALID_IMAGE, "the input is not a valid fat binary");
    }
    if (!std::get<FatBinary>(read).find(target, CodeKind::Bitcode))
      return notRelocatable;
    return ".fatbin";
  }
  case CU_JIT_INPUT_PTX:
  case CU_JIT_INPUT_NVVM:
    tellUser("cannot link PTX text or NVVM code. Compile its source with nvcc -dc.");
    return fail(CUDA_ERROR_JIT_COMPILER_NOT_FOUND, "there is no compiler for PTX or NVVM");
  default:
    return invalidValue("there is no such type of input");
  }
}

} // namespace

Result<CUlinkState> Linker::create(const Device &device, JitOptions options) {
  if (Status status = options.check(); status.failed())
    return status;
  return publish(std::make_shared<Linker>(device, options));
}

Linker::Linker(const Device &device, JitOptions options)
    : device(device), options(options),
      givenValues(options.values, options.values + options.count) {}

Status Linker::logged(llvm::function_ref<Status(std::string &)> work) {
  std::lock_guard lock(mutex);
  std::ranges::copy(givenValues, options.values);
  std::string details;
  return options.run([&] { return work(details); }, details);
}

Status Linker::add(int type, std::string bytes) {
  return logged([&](std::string &details) {
    if (bytes.empty())
      return invalidValue("the input is empty");
    if (!output.empty())
      return fail(CUDA_ERROR_ILLEGAL_STATE, "the link is already complete");
    Result<const char *> extension = classify(type, bytes, device.target.name, details);
    if (extension.ok())
      inputs.push_back({*extension, std::move(bytes)});
    return extension.status();
  });
}

Status Linker::link(std::string &details) {
  constexpr Status noRoom =
      fail(CUDA_ERROR_OPERATING_SYSTEM, "the link cannot write to the temporary directory");
  llvm::SmallString<128> directory;
  if (llvm::sys::fs::createUniqueDirectory("redscale-link", directory))
    return noRoom;
  llvm::scope_exit cleanUp([&] {
    std::error_code ignored;
    std::filesystem::remove_all(directory.c_str(), ignored);
  });
  std::string prefix = directory.str().str() + "/";
  std::string linked = prefix + "linked.cubin";

  std::vector<std::string> command = {toolkitRoot() / "bin/nvcc", "-cubin", "-o", linked,
                                      "-arch=" + std::string(device.target.name)};
  // With no inputs, NVIDIA's driver produces an empty module. Compiling an empty file does the
  // same.
  std::vector<Input> nothing{{".cu", ""}};
  const std::vector<Input> &files = inputs.empty() ? nothing : inputs;
  if (!inputs.empty())
    command.emplace_back("-dlink");
  for (size_t index = 0; index < files.size(); ++index) {
    command.push_back(prefix + "input" + std::to_string(index + 1) + files[index].extension);
    if (!(std::ofstream(command.back(), std::ios::binary) << files[index].bytes << std::flush))
      return noRoom;
  }
  llvm::Expected<Process> nvcc = Process::start(command, Process::Streams::Capture);
  if (!nvcc) {
    details = llvm::toString(nvcc.takeError());
    tellUser("linking at run time needs %s: %s", command[0].c_str(), details.c_str());
    return fail(CUDA_ERROR_JIT_COMPILER_NOT_FOUND, "the toolkit's nvcc cannot be run");
  }
  // The exit status is lost if the program ignores SIGCHLD. nvcc leaves no partial output, so the
  // output file tells whether the link succeeded.
  llvm::consumeError(nvcc->wait().takeError());
  if (readImageFile(linked.c_str()).storeIn(output).ok())
    return success;
  details = nvcc->output();
  return fail(CUDA_ERROR_INVALID_SOURCE, "the inputs do not link; the error log says why");
}

Result<std::string_view> Linker::complete() {
  Status status =
      logged([this](std::string &details) { return output.empty() ? link(details) : success; });
  return status.failed() ? Result<std::string_view>(status) : std::string_view(output);
}

} // namespace redscale
