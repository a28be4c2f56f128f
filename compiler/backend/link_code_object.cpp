// Runs lld inside this process, with its input and output in memory.
//
// lld is written as a program, and two of its calls into LLVM have effects on the whole process.
// CMakeLists.txt redirects them here with the linker's --wrap option.
#include "compiler/backend/backend.h"
#include "compiler/support/error.h"
#include "compiler/support/fatal_errors.h"

#include "lld/Common/Driver.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileOutputBuffer.h"
#include "llvm/Support/thread.h"

#include <mutex>
#include <sys/mman.h>

LLD_HAS_DRIVER(elf)

using namespace llvm;

namespace redscale::backend {
namespace {

/// lld keeps its state in global variables, so one link runs at a time.
struct {
  std::mutex mutex;
  /// False once lld has had a fatal error, after which it must not be called again.
  bool canRunAgain = true;
  std::string output;
} linker;

class MemoryOutput final : public FileOutputBuffer {
public:
  MemoryOutput(StringRef path, size_t size) : FileOutputBuffer(path), bytes(size, '\0') {}

  [[nodiscard]] uint8_t *getBufferStart() const override {
    return reinterpret_cast<uint8_t *>(bytes.data());
  }
  [[nodiscard]] uint8_t *getBufferEnd() const override { return getBufferStart() + bytes.size(); }
  [[nodiscard]] size_t getBufferSize() const override { return bytes.size(); }

  Error commit() override {
    linker.output = std::move(bytes);
    return Error::success();
  }

private:
  mutable std::string bytes;
};

/// Nothing if the link fails.
std::optional<std::string> runLld(ArrayRef<std::string> command, DiagnosticLog &log) {
  std::scoped_lock lock(linker.mutex);
  if (!linker.canRunAgain) {
    log.report(Severity::Error, "lld cannot run again in this process after its fatal error");
    return std::nullopt;
  }
  std::string messages;
  raw_string_ostream stream(messages);
  lld::Result result{.retCode = 1, .canRunAgain = false};
  runWithFatalErrorRecovery(log, [&] {
    result = lld::lldMain(map_to_vector(command, std::mem_fn(&std::string::c_str)), stream, stream,
                          {{lld::Gnu, &lld::elf::link}});
  });
  linker.canRunAgain = result.canRunAgain;
  if (!messages.empty())
    log.add({result.retCode ? Severity::Error : Severity::Warning,
             {},
             StringRef(messages).rtrim().str(),
             messages});
  return result.retCode ? std::nullopt : std::optional(std::exchange(linker.output, {}));
}

} // namespace

/// Replaces FileOutputBuffer::create, which writes through a temporary file and installs LLVM's
/// signal handlers in order to remove that file.
Expected<std::unique_ptr<FileOutputBuffer>>
createOutputInMemory(StringRef, size_t,
                     unsigned) __asm("__wrap__ZN4llvm16FileOutputBuffer6createENS_9StringRefEmj");
Expected<std::unique_ptr<FileOutputBuffer>> createOutputInMemory(StringRef path, size_t size,
                                                                 unsigned) {
  return std::make_unique<MemoryOutput>(path, size);
}

/// Replaces cl::ResetAllOptionOccurrences. That would undo the options that initialize() has set,
/// and write to all the others while compiles on other threads read them.
void keepLlvmOptions() __asm("__wrap__ZN4llvm2cl25ResetAllOptionOccurrencesEv");
void keepLlvmOptions() {}

std::vector<std::string> linkerCommand(StringRef objectPath, StringRef outputPath) {
  return {"ld.lld",         "--threads=1", "-shared",       "--no-undefined",
          objectPath.str(), "-o",          outputPath.str()};
}

Expected<std::string> linkCodeObject(StringRef object, DiagnosticLog &log) {
  // lld opens its inputs by path, and a memfd has one without being on any disk.
  int input = memfd_create("device code", MFD_CLOEXEC);
  if (input < 0)
    return fail("cannot make a file in memory for lld: " + errnoAsErrorCode().message());
  raw_fd_ostream stream(input, /*shouldClose=*/true, /*unbuffered=*/true);
  stream << object;
  std::error_code problem = stream.error();
  stream.clear_error();
  if (problem)
    return fail("cannot write a file in memory for lld: " + problem.message());

  // lld allocates sections and symbols from thread_local pools, which only a thread's end frees.
  std::optional<std::string> codeObject;
  llvm::thread([&] {
    codeObject = runLld(linkerCommand("/proc/self/fd/" + std::to_string(input), "/dev/null"), log);
  }).join();
  if (!codeObject)
    return make_error<ReportedError>();
  return std::move(*codeObject);
}

} // namespace redscale::backend
