// Links relocatable device code at run time, with the toolkit's own nvcc.
#pragma once

#include "runtime/base/handles.h"
#include "runtime/module/jit_options.h"

#include <mutex>
#include <vector>

namespace redscale {

class Device;

class Linker : public HandleObject<Linker, CUlinkState, handles::Kind::LinkState> {
public:
  /// The caller keeps the options alive, and reads the logs from them.
  static Result<CUlinkState> create(const Device &device, JitOptions options);

  Linker(const Device &device, JitOptions options);
  Status destroy() { return unpublish(); }

  Status add(int type, std::string bytes);

  /// Links the inputs, and returns the code object, which lasts as long as the linker.
  Result<std::string_view> complete();

private:
  struct Input {
    const char *extension;
    std::string bytes;
  };

  /// Runs `work` under the linker's lock, and writes its time and its errors to the options' logs.
  Status logged(llvm::function_ref<Status(std::string &details)> work);
  Status link(std::string &details);

  const Device &device;
  const JitOptions options;
  /// The options' original values. Writing a log overwrites its size, so they are restored before
  /// each call.
  const std::vector<void *> givenValues;
  std::mutex mutex;
  std::vector<Input> inputs;
  std::string output;
};

} // namespace redscale
