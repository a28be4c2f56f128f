// The bodies of the functions in manifest/features/toy-handles.toml.
#include "generated/toy_bodies.h"
#include "generated/toy_tables.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace toy {
namespace {

bool isEnabled = true;
std::map<const void *, std::unique_ptr<Context>> contexts;

} // namespace

Status requireEnabled() { return {isEnabled ? TOY_STATUS_SUCCESS : TOY_STATUS_NOT_INITIALIZED}; }

FoundContext findContext(toyHandle_t handle) {
  auto found = contexts.find(handle);
  if (found == contexts.end())
    return {nullptr, {TOY_STATUS_BAD_HANDLE}};
  return {found->second.get(), {}};
}

FoundContext findContextUnlessNull(toyHandle_t handle) {
  return handle ? findContext(handle) : FoundContext{};
}

Status impl::toyCreate(toyHandle_t &handle) {
  auto context = std::make_unique<Context>();
  handle = reinterpret_cast<toyHandle_t>(context.get());
  contexts[handle] = std::move(context);
  return {};
}

Status impl::toyDestroy(Context &handle) {
  contexts.erase(&handle);
  return {};
}

void impl::toyEnable(int enabled) { isEnabled = enabled; }

Status impl::toyGetVersion(Context * /*handle*/, int &version) {
  version = libraryVersion;
  return {};
}

const char *impl::toyGetStatusName(toyStatus_t status) {
  const ErrorText *found = std::ranges::find(toyErrors, status, &ErrorText::code);
  return found == std::end(toyErrors) ? "unknown" : found->name;
}

Status impl::toySwapStream(Context &handle, cudaStream_t stream, cudaStream_t &previous) {
  previous = std::exchange(handle.stream, stream);
  return {};
}

Status impl::toyReserve(Context &handle, int64_t bytes) {
  handle.workspace.reserve(bytes);
  return {};
}

Status impl::toyApply(int (*function)(int), int *values, int count) {
  std::transform(values, values + count, values, function);
  return {};
}

} // namespace toy
