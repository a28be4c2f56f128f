// PTX ISA, "Special Registers".
#include "common/device_state.h"
#include "compiler/ptx/opcode.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {
namespace {

constexpr unsigned warpSize = 32;
constexpr unsigned maxThreadsPerBlock = 1024;

// AMDGPU Backend User Guide, "Code Object V5 Metadata": offsets of the hidden kernel arguments.
constexpr unsigned hiddenBlockCountOffset = 0;
constexpr unsigned hiddenGroupSizeOffset = 12;

constexpr unsigned nanosecondsPerTick = 10;
// The shader's own cycle counter is only 20 bits wide, so a loop that waits on clock64() would
// never end. %clock is the steady clock, scaled to a typical shader clock of 2.5 GHz.
constexpr unsigned cyclesPerTick = 25;

LoadInst *loadInvariant(IRBuilderBase &ir, Type *type, Value *base, unsigned offset) {
  LoadInst *load = ir.CreateLoad(type, ir.CreateInBoundsPtrAdd(base, ir.getInt64(offset)));
  load->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(ir.getContext(), {}));
  load->setMetadata(LLVMContext::MD_noundef, MDNode::get(ir.getContext(), {}));
  return load;
}

LoadInst *loadHiddenArgument(IRBuilderBase &ir, Type *type, unsigned offset) {
  return loadInvariant(ir, type, ir.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {}), offset);
}

Value *loadDeviceState(IRBuilderBase &ir, unsigned offset) {
  Module &module = *ir.GetInsertBlock()->getModule();
  GlobalVariable *state = module.getNamedGlobal(deviceStateSymbol);
  if (!state)
    state = new GlobalVariable(module, ArrayType::get(ir.getInt8Ty(), sizeof(DeviceState)),
                               /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr,
                               deviceStateSymbol, nullptr, GlobalValue::NotThreadLocal,
                               AMDGPUAS::CONSTANT_ADDRESS);
  return loadInvariant(ir, ir.getInt32Ty(), state, offset);
}

template <Intrinsic::ID id> Value *readIntrinsic(IRBuilderBase &ir) {
  return ir.CreateIntrinsic(id, {});
}

template <unsigned axis> Value *readBlockSize(IRBuilderBase &ir) {
  LoadInst *size = loadHiddenArgument(ir, ir.getInt16Ty(), hiddenGroupSizeOffset + (2 * axis));
  size->setMetadata(
      LLVMContext::MD_range,
      MDBuilder(ir.getContext()).createRange(APInt(16, 1), APInt(16, maxThreadsPerBlock + 1)));
  return ir.CreateZExt(size, ir.getInt32Ty());
}

template <unsigned axis> Value *readGridSize(IRBuilderBase &ir) {
  return loadHiddenArgument(ir, ir.getInt32Ty(), hiddenBlockCountOffset + (4 * axis));
}

Value *readWarpId(IRBuilderBase &ir) {
  Value *index = readIntrinsic<Intrinsic::amdgcn_workitem_id_z>(ir);
  index = ir.CreateMul(index, readBlockSize<1>(ir));
  index = ir.CreateAdd(index, readIntrinsic<Intrinsic::amdgcn_workitem_id_y>(ir));
  index = ir.CreateMul(index, readBlockSize<0>(ir));
  index = ir.CreateAdd(index, readIntrinsic<Intrinsic::amdgcn_workitem_id_x>(ir));
  return ir.CreateUDiv(index, ir.getInt32(warpSize));
}

/// The lanes that a comparison with this lane's number selects.
template <uint32_t maskOfLaneZero, bool isInverted> Value *readLaneMask(IRBuilderBase &ir) {
  Value *mask = ir.CreateShl(ir.getInt32(maskOfLaneZero), readLaneId(ir));
  return isInverted ? ir.CreateNot(mask) : mask;
}

// RDNA3 ISA, "Wave State Registers": HW_ID1 says where the wave runs.
Value *readSmId(IRBuilderBase &ir) {
  constexpr unsigned hardwareId1 = 23, allBits = 31 << 11;
  Value *id = ir.CreateIntrinsic(Intrinsic::amdgcn_s_getreg, {ir.getInt32(hardwareId1 | allBits)});
  auto field = [&](unsigned offset, unsigned width) {
    return ir.CreateAnd(ir.CreateLShr(id, offset), (1U << width) - 1);
  };
  Value *processor = field(10, 4), *array = field(16, 1), *engine = field(18, 3);
  Value *index = ir.CreateMul(processor, loadDeviceState(ir, offsetof(DeviceState, shaderArrays)));
  index = ir.CreateAdd(index, array);
  index = ir.CreateMul(index, loadDeviceState(ir, offsetof(DeviceState, shaderEngines)));
  return ir.CreateAdd(index, engine);
}

Value *readSmIdLimit(IRBuilderBase &ir) {
  return loadDeviceState(ir, offsetof(DeviceState, smIdLimit));
}

Value *readClock(IRBuilderBase &ir) {
  return ir.CreateMul(readIntrinsic<Intrinsic::readsteadycounter>(ir), ir.getInt64(cyclesPerTick));
}

template <Value *(*read)(IRBuilderBase &), unsigned shift> Value *readWord(IRBuilderBase &ir) {
  return ir.CreateTrunc(ir.CreateLShr(read(ir), shift), ir.getInt32Ty());
}

template <unsigned value> Value *readConstant(IRBuilderBase &ir) { return ir.getInt32(value); }

template <unsigned bits, const char *builtin> Value *readBuiltin(IRBuilderBase &ir) {
  return callBuiltin(ir, builtin, ir.getIntNTy(bits), {});
}

constexpr char gridId[] = "grid_id", dynamicShared[] = "dynamic_shared_bytes",
               totalShared[] = "total_shared_bytes";

struct SpecialRegister {
  StringLiteral name;
  Value *(*read)(IRBuilderBase &);
};

constexpr SpecialRegister specialRegisters[] = {
    {"%tid.x", readIntrinsic<Intrinsic::amdgcn_workitem_id_x>},
    {"%tid.y", readIntrinsic<Intrinsic::amdgcn_workitem_id_y>},
    {"%tid.z", readIntrinsic<Intrinsic::amdgcn_workitem_id_z>},
    {"%ctaid.x", readIntrinsic<Intrinsic::amdgcn_workgroup_id_x>},
    {"%ctaid.y", readIntrinsic<Intrinsic::amdgcn_workgroup_id_y>},
    {"%ctaid.z", readIntrinsic<Intrinsic::amdgcn_workgroup_id_z>},
    {"%ntid.x", readBlockSize<0>},
    {"%ntid.y", readBlockSize<1>},
    {"%ntid.z", readBlockSize<2>},
    {"%nctaid.x", readGridSize<0>},
    {"%nctaid.y", readGridSize<1>},
    {"%nctaid.z", readGridSize<2>},
    {"%laneid", readLaneId},
    {"%warpid", readWarpId},
    {"%nwarpid", readConstant<maxThreadsPerBlock / warpSize>},
    {"%lanemask_eq", readLaneMask<1, false>},
    {"%lanemask_ge", readLaneMask<~0U, false>},
    {"%lanemask_lt", readLaneMask<~0U, true>},
    {"%lanemask_gt", readLaneMask<~1U, false>},
    {"%lanemask_le", readLaneMask<~1U, true>},
    {"%smid", readSmId},
    {"%nsmid", readSmIdLimit},
    {"%clock", readWord<readClock, 0>},
    {"%clock_hi", readWord<readClock, 32>},
    {"%clock64", readClock},
    {"%globaltimer", readGlobalTimer},
    {"%globaltimer_lo", readWord<readGlobalTimer, 0>},
    {"%globaltimer_hi", readWord<readGlobalTimer, 32>},
    {"%gridid", readBuiltin<64, gridId>},
    {"%dynamic_smem_size", readBuiltin<32, dynamicShared>},
    {"%total_smem_size", readBuiltin<32, totalShared>},
};

// No shared memory is reserved, no graph is launched from the device, the runtime defines no
// environment, and no profiler runs the counters. `<n>` stands for a number below n.
constexpr StringLiteral zeroRegisters[] = {
    "%tid.w",
    "%ntid.w",
    "%ctaid.w",
    "%nctaid.w",
    "%reserved_smem_offset_begin",
    "%reserved_smem_offset_end",
    "%reserved_smem_offset_cap",
    "%reserved_smem_offset_<2>",
    "%current_graph_exec",
    "%envreg<32>",
    "%pm<8>",
    "%pm<8>_64",
};

bool fitsPattern(StringRef name, StringRef pattern) {
  auto [prefix, rest] = pattern.split('<');
  auto [count, suffix] = rest.split('>');
  unsigned limit = 0, number = 0;
  if (count.getAsInteger(10, limit))
    return name == pattern;
  return name.consume_front(prefix) && name.consume_back(suffix) &&
         !name.getAsInteger(10, number) && number < limit;
}

} // namespace

Value *readLaneId(IRBuilderBase &ir) {
  CallInst *lane =
      ir.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_lo, {ir.getInt32(~0U), ir.getInt32(0)});
  lane->addRangeRetAttr(ConstantRange(APInt(32, 0), APInt(32, warpSize)));
  return lane;
}

Value *readGlobalTimer(IRBuilderBase &ir) {
  return ir.CreateMul(readIntrinsic<Intrinsic::readsteadycounter>(ir),
                      ir.getInt64(nanosecondsPerTick));
}

Value *readSpecialRegister(IRBuilderBase &ir, StringRef name) {
  for (const SpecialRegister &special : specialRegisters)
    if (special.name == name)
      return special.read(ir);
  bool isZero = any_of(zeroRegisters, [&](StringRef each) { return fitsPattern(name, each); });
  return isZero ? ir.getInt32(0) : nullptr;
}

} // namespace redscale::ptx
