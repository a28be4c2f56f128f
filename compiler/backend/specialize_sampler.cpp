// A kernel needs the registers of every function that it may call. So each kind of texture fetch
// gets its own copy of the general sampler, from which the optimiser removes what that kind never
// does.
#include "common/texture_descriptor.h"
#include "compiler/backend/passes.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace redscale::backend {

// The builtins that call the sampler, with the indices of the two arguments that decide the kind of
// fetch: the geometry and the number of channels. A gather always has four channels, so its
// geometry is named twice.
struct Entry {
  StringLiteral name;
  unsigned geometry, channels;
};
constexpr Entry entries[] = {{"__redscale_texture_load", 1, 3},
                             {"__redscale_texture_sample", 1, 3},
                             {"__redscale_texture_gather", 1, 1}};

// Without a limit, LLVM avoids the callee-saved registers (every other group of eight above v40),
// and so spreads over more of the register file. Nothing spills within these limits.
static StringRef registerLimit(const Constant *geometry, const Constant *channels) {
  auto *shape = dyn_cast_or_null<ConstantInt>(geometry);
  if (channels && channels->isOneValue())
    return "72";
  return shape && shape->getZExtValue() <= unsigned(texture::Geometry::Flat) ? "96" : "120";
}

static Function *copyWithSampler(Function &entry, Function &sampler, StringRef registers) {
  ValueToValueMapTy inSampler, inEntry;
  Function *copy = CloneFunction(&sampler, inSampler);
  copy->addFnAttr("amdgpu-num-vgpr", registers);
  inEntry[&sampler] = copy;
  return CloneFunction(&entry, inEntry);
}

Error specializeSampler(const Program &program) {
  Function *sampler = program.module.getFunction("__redscale_sampler");
  for (auto [name, geometry, channels] : entries) {
    Function *entry = sampler ? program.module.getFunction(name) : nullptr;
    if (!entry)
      continue;
    DenseMap<std::pair<Constant *, Constant *>, Function *> copies;
    for (Use &use : make_early_inc_range(entry->uses())) {
      auto *call = dyn_cast<CallInst>(use.getUser());
      if (!call || call->getCalledFunction() != entry)
        continue;
      std::pair kind(dyn_cast<Constant>(call->getArgOperand(geometry)),
                     dyn_cast<Constant>(call->getArgOperand(channels)));
      Function *&copy = copies[kind];
      if (!copy)
        copy = copyWithSampler(*entry, *sampler, registerLimit(kind.first, kind.second));
      use.set(copy);
    }
  }
  return Error::success();
}

} // namespace redscale::backend
