// PTX ISA, "Data Movement and Conversion Instructions": loads, stores, addresses and copies.
#include "compiler/ptx/opcode.h"
#include "compiler/support/markers.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {

// Reading and writing the operands does the packing and unpacking of {a, b}.
static Results lowerMov(IRBuilderBase &, const Operands &operands) { return operands.source(0); }

static bool hasAny(const Operands &operands, ArrayRef<StringRef> modifiers) {
  return any_of(modifiers, [&](StringRef modifier) { return operands.has(modifier); });
}

// A volatile access bypasses the SM's caches. So it serves for .cg, and for a scoped access that is
// wider than LLVM's atomics.
template <class Access>
static void applyModifiers(IRBuilderBase &ir, const Operands &operands, Access *access) {
  bool isScoped = hasAny(operands, {"relaxed", "acquire", "release"});
  bool isAtomic = isScoped && access->getAlign() <= 8;
  if (isAtomic)
    access->setAtomic(AtomicOrdering::Monotonic, syncScope(ir, operands));
  access->setVolatile(isScoped != isAtomic || hasAny(operands, {"volatile", "mmio", "cv", "wt"}) ||
                      (operands.has("cg") && isa<LoadInst>(access)));
  if (hasAny(operands, {"cs", "lu"}))
    access->setMetadata(LLVMContext::MD_nontemporal,
                        MDNode::get(ir.getContext(), ConstantAsMetadata::get(ir.getInt32(1))));
}

static Results lowerLoad(IRBuilderBase &ir, const Operands &operands) {
  unsigned count = operands.vectorLength();
  unsigned bits = findType(ir.getContext(), operands.typeName())->getPrimitiveSizeInBits();
  LoadInst *load =
      ir.CreateAlignedLoad(ir.getIntNTy(count * bits), operands.source(0), Align(count * bits / 8));
  applyModifiers(ir, operands, load);
  if (operands.has("acquire"))
    ir.CreateFence(AtomicOrdering::Acquire, syncScope(ir, operands));
  if (!operands.isSigned())
    return load;
  // A register may be wider than the type.
  Type *elements = FixedVectorType::get(ir.getIntNTy(bits), count);
  return ir.CreateSExt(ir.CreateBitCast(load, elements), elements->getWithNewBitWidth(64));
}

static Results lowerStore(IRBuilderBase &ir, const Operands &operands) {
  Value *value = operands.source(1);
  if (operands.has("release"))
    ir.CreateFence(AtomicOrdering::Release, syncScope(ir, operands));
  Align alignment(value->getType()->getPrimitiveSizeInBits() / 8);
  applyModifiers(ir, operands, ir.CreateAlignedStore(value, operands.source(0), alignment));
  return {};
}

// These only advise NVIDIA's caches, or wait for copies that here are done at once.
static Results lowerNothing(IRBuilderBase &, const Operands &) { return {}; }
static Results lowerCreatePolicy(IRBuilderBase &ir, const Operands &) { return ir.getInt64(0); }

static Results lowerCvta(IRBuilderBase &ir, const Operands &operands) {
  Type *from = ir.getPtrTy(addressSpace(operands.allModifiers())), *to = ir.getPtrTy();
  if (operands.has("to"))
    std::swap(from, to);
  return ir.CreateAddrSpaceCast(reinterpret(ir, operands.source(0), from), to);
}

// A kernel's parameters count as global memory. Constant memory is global memory on AMD's GPUs too,
// but must not count as such, because it does not on NVIDIA's.
static Results lowerIsspacep(IRBuilderBase &ir, const Operands &operands) {
  Value *pointer = reinterpret(ir, operands.source(0), ir.getPtrTy());
  if (hasAny(operands, {"param", "param::entry"}))
    return ir.CreateIsNotNull(callBuiltin(ir, "is_parameter", ir.getInt32Ty(), {pointer}));
  Value *isShared = ir.CreateIntrinsic(Intrinsic::amdgcn_is_shared, {pointer});
  Value *isLocal = ir.CreateIntrinsic(Intrinsic::amdgcn_is_private, {pointer});
  if (!hasAny(operands, {"global", "const"}))
    return operands.has("local") ? isLocal : isShared;
  Value *isConstant = ir.CreateCall(ir.GetInsertBlock()->getModule()->getOrInsertFunction(
                                        isConstantMarker, ir.getInt1Ty(), ir.getPtrTy()),
                                    pointer);
  return operands.has("const") ? isConstant
                               : ir.CreateNot(ir.CreateOr({isShared, isLocal, isConstant}));
}

// The fourth operand is the number of bytes to read, or a predicate that says to read none. The
// rest is filled with zeros.
static Results lowerAsyncCopy(IRBuilderBase &ir, const Operands &operands) {
  using namespace PatternMatch;
  auto *size = dyn_cast<ConstantInt>(operands.source(2));
  if (!size || !is_contained({4U, 8U, 16U}, size->getZExtValue())) {
    refuse(ir, "the size of 'cp.async' must be 4, 8 or 16");
    return {};
  }
  // Under .L2::cache_hint the last operand is the policy.
  Value *read = operands.source(operands.has("L2::cache_hint") ? 4 : 3) ? operands.source(3) : size,
        *ignore = nullptr;
  if (match(read, m_ZExt(m_Value(ignore))) && ignore->getType()->isIntegerTy(1))
    read = ir.CreateSelect(ignore, ir.getInt32(0), size);
  callBuiltin(ir, "copy_" + Twine(size->getZExtValue()), ir.getVoidTy(),
              {operands.source(0), operands.source(1), read});
  return {};
}

ArrayRef<Opcode> memoryOpcodes() {
#define SPACE "[global,shared,shared::cta,local,const,param,param::entry,param::func]"
#define HINTS                                                                                      \
  "[L1::evict_normal,L1::evict_unchanged,L1::evict_first,L1::evict_last,L1::no_allocate].[L2::"    \
  "cache_hint]"
#define PREFETCH "[L2::64B,L2::128B,L2::256B]"
#define PRIORITIES                                                                                 \
  "{L2::evict_last,L2::evict_normal,L2::evict_first,L2::evict_unchanged}.[L2::evict_first,L2::"    \
  "evict_unchanged]"
#define DATA "[v2,v4].{b8,b16,b32,b64,b128,u8,u16,u32,u64,s8,s16,s32,s64,f32,f64}"
  static constexpr Opcode opcodes[] = {
      {"mov.{v2,v4}.{b16,b32,b64,u16,u32,u64,s16,s32,s64,f32,f64} d, a", lowerMov},
      {"mov.{pred,b16,b32,b64,b128,u16,u32,u64,s16,s32,s64,f32,f64} d, a", lowerMov},
      {"ld.[weak,volatile]." SPACE ".[ca,cg,cs,lu,cv].[nc]." HINTS "." PREFETCH "." DATA
       " d, [a], policy:b64?",
       lowerLoad},
      {"ld.[mmio].{relaxed,acquire}.{cta,gpu,sys}.[global,shared,shared::cta]"
       "." HINTS "." PREFETCH "." DATA " d, [a], policy:b64?",
       lowerLoad},
      {"ldu.[global]." DATA " d, [a]", lowerLoad},
      {"st.[weak,volatile]." SPACE ".[wb,cg,cs,wt]." HINTS "." DATA " [a], b, policy:b64?",
       lowerStore},
      {"st.[mmio].{relaxed,release}.{cta,gpu,sys}.[global,shared,shared::cta]"
       "." HINTS "." DATA " [a], b, policy:b64?",
       lowerStore},
      {"prefetch.[global,local].{L1,L2,L2::evict_last,L2::evict_normal} [a]", lowerNothing},
      {"prefetchu.L1 [a]", lowerNothing},
      {"applypriority.[global].L2::evict_normal [a], size:u32", lowerNothing},
      {"discard.[global].L2 [a], size:u32", lowerNothing},
      {"createpolicy.fractional." PRIORITIES ".b64 d, fraction:f32?", lowerCreatePolicy},
      {"createpolicy.range.[global]." PRIORITIES ".b64 d, [a], primary:u32, total:u32",
       lowerCreatePolicy},
      {"createpolicy.cvt.L2.b64 d, property", lowerCreatePolicy},
      {"cvta.[to].{global,shared,shared::cta,local,const,param,param::entry}.u64 d, a", lowerCvta},
      {"isspacep.{global,shared,shared::cta,local,const,param,param::entry} d, a:u64",
       lowerIsspacep},
      {"cp.async.{ca,cg}.{shared,shared::cta}.global." PREFETCH
       " [a]:shared, [b]:global, size:u32, read:u32?",
       lowerAsyncCopy},
      {"cp.async.{ca,cg}.{shared,shared::cta}.global.L2::cache_hint." PREFETCH
       " [a]:shared, [b]:global, size:u32, read:u32, policy:b64?",
       lowerAsyncCopy},
      {"cp.async.commit_group", lowerNothing},
      {"cp.async.wait_group n:u32", lowerNothing},
      {"cp.async.wait_all", lowerNothing},
  };
#undef SPACE
#undef HINTS
#undef PREFETCH
#undef PRIORITIES
#undef DATA
  return opcodes;
}

} // namespace redscale::ptx
