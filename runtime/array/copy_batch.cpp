#include "runtime/array/copy_batch.h"

#include "runtime/array/array.h"
#include "runtime/device/device.h"

namespace redscale {
namespace {

Status checkStream(Stream &stream, size_t *failedAt, bool takesLegacyStream) {
  setIfWanted(failedAt, SIZE_MAX);
  if (stream.role == Stream::Role::Legacy && !takesLegacyStream)
    return invalidValue("a batch cannot go in the legacy stream");
  if (stream.isCapturing())
    return fail(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, "a batch cannot be captured");
  return success;
}

Status checkAttributes(const CUmemcpySrcAccessOrder &order, unsigned flags) {
  if (enumValue(order) < CU_MEMCPY_SRC_ACCESS_ORDER_STREAM ||
      enumValue(order) > CU_MEMCPY_SRC_ACCESS_ORDER_ANY)
    return invalidValue("there is no such access order");
  return flags & ~CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE
             ? invalidValue("unknown flags for a copy")
             : success;
}

Status checkHint(const CUmemLocation &hint) {
  bool isAbsentDevice =
      enumValue(hint.type) == CU_MEM_LOCATION_TYPE_DEVICE && findDevice(hint.id).failed();
  return isAbsentDevice ? invalidValue("a hint names a device that is not there") : success;
}

Status checkAttributes(const RowBatch &batch) {
  if (!batch.to || !batch.from || !batch.sizes || !batch.attributes || !batch.starts ||
      !batch.attributeCount)
    return invalidValue("a list is null or empty");
  for (size_t index = 0; index < batch.attributeCount; ++index) {
    size_t start = batch.starts[index];
    if (start >= batch.count || (index ? start <= batch.starts[index - 1] : start != 0))
      return invalidValue("the attributes' indices must rise from 0, and stay below the count");
    const CUmemcpyAttributes &a = batch.attributes[index];
    for (Status status : {checkAttributes(a.srcAccessOrder, a.flags), checkHint(a.srcLocHint),
                          checkHint(a.dstLocHint)})
      if (status.failed())
        return status;
  }
  return success;
}

Status copyInOrder(Stream &stream, CopyPlan plan, CUmemcpySrcAccessOrder order) {
  Status status = copy(stream, Call::Asynchronous, plan.to, plan.from, plan.extent);
  // A copy from pageable memory has read its source by the time it returns, so only other sources
  // need a wait.
  bool mustWait =
      order == CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL && addressSpace::find(plan.from.address);
  return status.ok() && mustWait ? stream.waitForOwnWork() : status;
}

/// The source or the destination of a 3D copy.
struct Operand {
  const CUmemcpy3DOperand *given = nullptr;
  Ref<Array> array;

  static Result<Operand> of(const CUmemcpy3DOperand &given, const CUextent3D &extent) {
    if (enumValue(given.type) == CU_MEMCPY_OPERAND_TYPE_ARRAY) {
      Found<Array> array = Array::find(given.op.array.array);
      return array.ok() ? Result<Operand>({&given, *array})
                        : invalidValue("there is no such array");
    }
    if (enumValue(given.type) != CU_MEMCPY_OPERAND_TYPE_POINTER)
      return invalidValue("there is no such operand type");
    const auto &[start, rowLength, layerHeight, hint] = given.op.ptr;
    if ((rowLength && rowLength < extent.width) || (layerHeight && layerHeight < extent.height))
      return invalidValue("the copy is wider than a row, or taller than a layer");
    if (Status status = checkHint(hint); status.failed())
      return status;
    return Operand{&given, nullptr};
  }

  [[nodiscard]] Result<Region> region(Elements elements, Extent box) const {
    if (array) {
      auto [x, y, z] = given->op.array.offset;
      return array->regionAt(elements.bytes(x), elements.rows(y), z, box);
    }
    const auto &[start, rowLength, layerHeight, hint] = given->op.ptr;
    return Region(start, Region::Claim::Any, rowLength ? elements.bytes(rowLength) : box.width,
                  layerHeight ? elements.rows(layerHeight) : box.height);
  }
};

struct Box {
  Operand to, from;
  Elements elements;

  static Result<Box> of(const CUDA_MEMCPY3D_BATCH_OP &op) {
    if (!op.extent.width || !op.extent.height || !op.extent.depth)
      return invalidValue("a copy in a batch cannot be empty");
    Box box;
    for (Status status : {checkAttributes(op.srcAccessOrder, op.flags),
                          Operand::of(op.dst, op.extent).storeIn(box.to),
                          Operand::of(op.src, op.extent).storeIn(box.from)})
      if (status.failed())
        return status;
    if (Status status =
            Elements::of(box.to.array.get(), box.from.array.get()).storeIn(box.elements);
        status.failed())
      return status;
    return box;
  }

  [[nodiscard]] Result<CopyPlan> plan(const CUextent3D &extent) const {
    CopyPlan plan{
        {}, {}, {elements.bytes(extent.width), elements.rows(extent.height), extent.depth}};
    for (Status status : {to.region(elements, plan.extent).storeIn(plan.to),
                          from.region(elements, plan.extent).storeIn(plan.from)})
      if (status.failed())
        return status;
    return plan;
  }
};

} // namespace

Status copyBatch(Stream &stream, const RowBatch &batch, size_t *failedAt, bool takesLegacyStream) {
  for (Status status : {checkStream(stream, failedAt, takesLegacyStream), checkAttributes(batch)})
    if (status.failed())
      return status;
  for (size_t index = 0, current = 0; index < batch.count; ++index) {
    current += current + 1 < batch.attributeCount && batch.starts[current + 1] == index;
    CopyPlan plan{{batch.to[index], Region::Claim::Any},
                  {batch.from[index], Region::Claim::Any},
                  {batch.sizes[index]}};
    if (Status status = plan.extent.empty()
                            ? invalidValue("a copy in a batch cannot be empty")
                            : copyInOrder(stream, plan, batch.attributes[current].srcAccessOrder);
        status.failed()) {
      setIfWanted(failedAt, index);
      return status;
    }
  }
  return success;
}

Status copyBatch(Stream &stream, const CUDA_MEMCPY3D_BATCH_OP *boxes, size_t count,
                 unsigned long long flags, size_t *failedAt, bool takesLegacyStream) {
  if (Status status = checkStream(stream, failedAt, takesLegacyStream); status.failed())
    return status;
  if (!boxes || !count || flags)
    return invalidValue("the list is null or empty, or the flags are not 0");
  for (size_t index = 0; index < count; ++index) {
    Result<Box> box = Box::of(boxes[index]);
    if (box.failed()) {
      setIfWanted(failedAt, index);
      return box.status();
    }
    // NVIDIA's driver gives no index for a box that does not fit its memory.
    Result<CopyPlan> plan = box->plan(boxes[index].extent);
    if (Status status =
            plan.ok() ? copyInOrder(stream, *plan, boxes[index].srcAccessOrder) : plan.status();
        status.failed())
      return status;
  }
  return success;
}

} // namespace redscale
