// PTX ISA, "Data Movement and Conversion Instructions".
#include "compiler/ptx/opcode.h"

using namespace llvm;

namespace redscale::ptx {

// Reading and writing the operands does the packing and unpacking of {a, b}.
static Results lowerMov(IRBuilderBase &, const Operands &operands) { return operands.source(0); }

ArrayRef<Opcode> moveOpcodes() {
  static constexpr Opcode opcodes[] = {
      {"mov.{pred,b16,b32,b64,b128,u16,u32,u64,s16,s32,s64,f32,f64} d, a", lowerMov},
  };
  return opcodes;
}

} // namespace redscale::ptx
