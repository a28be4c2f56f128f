#include "runtime/module/launch.h"

#include "common/launch_info.h"
#include "runtime/base/limits.h"
#include "runtime/context/event.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"
#include "runtime/module/occupancy.h"

#include <algorithm>

namespace redscale {
namespace {

constexpr Status badShape =
    invalidValue("the grid or the block is empty, or larger than the device allows");

uint64_t volume(dim3 size) { return uint64_t(size.x) * size.y * size.z; }

bool fits(dim3 size, const unsigned (&limit)[3]) {
  return size.x - 1 < limit[0] && size.y - 1 < limit[1] && size.z - 1 < limit[2];
}

[[gnu::always_inline]] inline Status dispatch(const Launch &launch, void **arguments,
                                              Function &function, Stream &stream) {
  return stream.submit([&](hip::Stream queue) {
    return hip::api().hipModuleLaunchKernel(
        function.kernel, launch.grid.x, launch.grid.y, launch.grid.z, launch.block.x,
        launch.block.y, launch.block.z, launch.sharedBytes, queue, arguments, nullptr);
  });
}

Status dispatch(const Launch &launch, Function &function, Stream &stream) {
  if (!function.info.takesLaunchInfo)
    return dispatch(launch, launch.arguments, function, stream);
  static std::atomic<uint64_t> grids;
  LaunchInfo info{++grids, uint32_t(launch.sharedBytes), launch.attributes.cooperative};
  Launch::Pointers extended(launch.arguments, launch.arguments + function.info.parameters.size());
  extended.push_back(&info);
  return dispatch(launch, extended.data(), function, stream);
}

Status captureLaunch(const Launch &launch, Function &function, Stream &stream) {
  CUDA_KERNEL_NODE_PARAMS_v3 kernel{};
  kernel.func = function.handle();
  kernel.ctx = stream.context->handle();
  std::tie(kernel.gridDimX, kernel.gridDimY, kernel.gridDimZ) =
      std::tie(launch.grid.x, launch.grid.y, launch.grid.z);
  std::tie(kernel.blockDimX, kernel.blockDimY, kernel.blockDimZ) =
      std::tie(launch.block.x, launch.block.y, launch.block.z);
  kernel.sharedMemBytes = launch.sharedBytes;
  kernel.kernelParams = launch.arguments;
  LaunchAttributes attributes = launch.attributes;
  attributes.priority = attributes.priority.value_or(stream.priority());
  return captureRecorder->addKernel(stream, kernel, attributes);
}

size_t dynamicSharedLimit(const Function &function, unsigned mode) {
  if (mode == CU_SHARED_MEMORY_MODE_DEFAULT)
    return function.dynamicSharedLimit;
  size_t whole = mode == CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE
                     ? limits::sharedPerBlock + function.info.reservedSharedBytes
                     : limits::sharedPerBlockOptIn;
  return whole - std::min(whole, function.info.sharedBytes);
}

/// Finds and checks the event that a launch is to record. The result is null if the launch names
/// none.
Found<Event> eventOf(Launch::Signal signal, Stream &stream) {
  Found<Event> event = findUnlessNull<Event>(signal.event);
  if (event.failed() || !*event)
    return event;
  if ((*event)->timing == Marker::Timing::Timed || signal.flags)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a launch signals only an untimed event, without flags");
  if ((*event)->owner.get() != &stream.context->owner())
    return fail(CUDA_ERROR_INVALID_HANDLE, "the event belongs to another context");
  return event;
}

[[gnu::noinline]] Status checkCooperative(const Launch &launch, Function &function,
                                          Context &context) {
  Result<int> perSm = blocksPerSm(function, int(volume(launch.block)), launch.sharedBytes, 0);
  if (perSm.ok() && volume(launch.grid) > *perSm * context.sms.count())
    return fail(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, "the blocks cannot all run at once");
  return perSm.status();
}

/// Handles captured and cooperative launches, events and hidden parameters. It is not inlined, so
/// that an ordinary launch does not pay for them.
[[gnu::noinline]] Status submitSlowPath(const Launch &launch, Function &function, Stream &stream) {
  Found<Event> events[] = {eventOf(launch.programmaticEvent, stream),
                           eventOf(launch.completionEvent, stream)};
  for (Found<Event> &event : events)
    if (event.failed())
      return stream.invalidateCapture(event.status());
  Status status = stream.isCapturing() ? captureLaunch(launch, function, stream)
                                       : launch.enqueue(function, stream);
  for (Found<Event> &event : events)
    if (*event && status.ok())
      status = (*event)->record(stream, 0);
  return status;
}

} // namespace

Status serializeCooperativeWork(Stream &stream, llvm::function_ref<Status()> submit) {
  // Deferred work was serialised as a whole when it was submitted, and later cooperative work
  // already waits for it.
  if (stream.role == Stream::Role::DeferredWork)
    return submit();
  const SmSet &sms = stream.context->sms;
  auto &[mutex, running] = stream.context->device.cooperative;
  std::lock_guard lock(mutex);
  Markers overlapping;
  for (auto &[others, work] : running)
    if (!work.isFinished() && (others & sms).any())
      overlapping.add(work);
  std::erase_if(running, [](const auto &entry) { return entry.second.empty(); });
  if (Status status = stream.waitFor(overlapping); status.failed())
    return status;
  if (Status status = submit(); status.failed())
    return status;
  return stream.unfinished().storeIn(running.emplace_back(sms, Markers()).second);
}

bool Launch::hasValidShape() const {
  return fits(grid, limits::gridDim) && fits(block, limits::blockDim) &&
         volume(block) <= limits::threadsPerBlock;
}

Status Launch::apply(const CUlaunchAttribute *list, unsigned count) {
  if (count && !list)
    return invalidValue("the attributes are null");
  for (const CUlaunchAttribute &attribute : std::span(list, count)) {
    const CUlaunchAttributeValue &value = attribute.value;
    if (enumValue(attribute.id) == CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT)
      programmaticEvent = {value.programmaticEvent.event, unsigned(value.programmaticEvent.flags)};
    else if (enumValue(attribute.id) == CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT)
      completionEvent = {value.launchCompletionEvent.event,
                         unsigned(value.launchCompletionEvent.flags)};
    else if (Status status = attributes.set(enumValue(attribute.id), value); status.failed())
      return status;
  }
  return success;
}

Status Launch::unpack(void **extra, const Function &function, Pointers &storage) {
  char *buffer = nullptr;
  const size_t *size = nullptr;
  for (; extra && extra[0] != CU_LAUNCH_PARAM_END; extra += 2) {
    if (extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER)
      buffer = static_cast<char *>(extra[1]);
    else if (extra[0] == CU_LAUNCH_PARAM_BUFFER_SIZE)
      size = static_cast<const size_t *>(extra[1]);
    else
      return invalidValue("unknown key among the extra options");
  }
  if (!buffer)
    return success;
  if (arguments || !size)
    return invalidValue("a packed buffer needs a size, and excludes an array of arguments");
  for (const KernelInfo::Parameter &parameter : function.info.parameters) {
    if (parameter.offset + parameter.size > *size)
      return invalidValue("the buffer is shorter than the kernel's parameters");
    storage.push_back(buffer + parameter.offset);
  }
  arguments = storage.data();
  return success;
}

Status Launch::check(Function &function, Context &context) const {
  return hasValidShape() ? checkAgainstKernel(function, context) : badShape;
}

Status Launch::checkAgainstKernel(Function &function, Context &context) const {
  if (volume(block) > function.info.maxThreads)
    return invalidValue("the block has more threads than the kernel's launch bounds allow");
  if (sharedBytes && sharedBytes > dynamicSharedLimit(function, attributes.sharedMemoryMode))
    return invalidValue("more dynamic shared memory than the kernel's attribute allows");
  if (!arguments && !function.info.parameters.empty())
    return invalidValue("the kernel has parameters, but no arguments were given");
  if (function.code->owner.get() != &context.owner())
    return fail(CUDA_ERROR_INVALID_HANDLE, "the kernel and the stream are of different contexts");
  if (uint64_t(grid.x) * block.x > UINT32_MAX) {
    tellUser("cannot launch %s: an AMD GPU takes fewer than 2^32 threads along x",
             function.name.c_str());
    return invalidValue("the grid has 2^32 threads or more along x");
  }
  return attributes.cooperative ? checkCooperative(*this, function, context) : success;
}

/// HIP's cooperative launch uses one queue for the whole device, and would escape a CU mask. So
/// ours is a plain launch of a grid that fits.
Status Launch::enqueue(Function &function, Stream &stream) const {
  auto submit = [&] { return dispatch(*this, function, stream); };
  return attributes.cooperative ? serializeCooperativeWork(stream, submit) : submit();
}

[[gnu::flatten]] Status Launch::submit(Function &function, Stream &stream) const {
  return hasValidShape() ? submitWithValidShape(function, stream)
                         : stream.invalidateCapture(badShape);
}

[[gnu::flatten]] Status Launch::submitWithValidShape(Function &function, Stream &stream) const {
  if (Status status = checkAgainstKernel(function, *stream.context); status.failed()) [[unlikely]]
    return stream.invalidateCapture(status);
  if (programmaticEvent.event || completionEvent.event || attributes.cooperative ||
      function.info.takesLaunchInfo || stream.isCapturing()) [[unlikely]]
    return submitSlowPath(*this, function, stream);
  return dispatch(*this, arguments, function, stream);
}

Status Launch::submitPacked(void **extra, Function &function, Stream &stream) const {
  Launch launch = *this;
  Pointers unpacked;
  Status status = launch.unpack(extra, function, unpacked);
  return status.failed() ? status : launch.submit(function, stream);
}

} // namespace redscale
