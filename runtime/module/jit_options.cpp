#include "runtime/module/jit_options.h"

#include <chrono>
#include <cstring>
#include <string_view>

namespace redscale {
namespace {

/// Writes `text` to a log buffer. The option for its size holds a number cast to a pointer, and is
/// overwritten with the length of the text.
void writeLog(void **buffer, void **size, std::string_view text) {
  size_t room = size ? unsigned(reinterpret_cast<uintptr_t>(*size)) : 0;
  if (!buffer || !*buffer || room == 0)
    return;
  size_t length = text.copy(static_cast<char *>(*buffer), room - 1);
  static_cast<char *>(*buffer)[length] = '\0';
  *size = reinterpret_cast<void *>(length);
}

} // namespace

Status JitOptions::check() const {
  if (count && (!keys || !values))
    return invalidValue("the options or their values are null");
  for (unsigned index = 0; index < count; ++index)
    if (unsigned(enumValue(keys[index])) >= CU_JIT_NUM_OPTIONS)
      return invalidValue("there is no such option");
  return success;
}

void **JitOptions::find(CUjit_option key) const {
  for (unsigned index = 0; index < count; ++index)
    if (keys[index] == key)
      return &values[index];
  return nullptr;
}

Status JitOptions::run(llvm::function_ref<Status()> work, const std::string &details) const {
  if (Status status = check(); status.failed())
    return status;
  auto start = std::chrono::steady_clock::now();
  Status status = work();
  std::chrono::duration<float, std::milli> time = std::chrono::steady_clock::now() - start;
  if (void **value = find(CU_JIT_WALL_TIME))
    std::memcpy(static_cast<void *>(value), &time, sizeof(float));
  writeLog(find(CU_JIT_INFO_LOG_BUFFER), find(CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES), "");
  writeLog(find(CU_JIT_ERROR_LOG_BUFFER), find(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES),
           details.empty() ? status.reason() : details);
  return status;
}

} // namespace redscale
