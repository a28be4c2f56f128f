#include "simulator/isa/opcodes.h"

#include <cassert>
#include <cstdlib>

namespace redscale::isa {

bool hostHasAvx2() {
  static const bool answer =
      __builtin_cpu_supports("x86-64-v3") && !std::getenv("REDSCALE_SIM_NO_AVX2");
  return answer;
}

const OpcodeTable &OpcodeTable::get() {
  // Never destroyed, since kernels may still run while the process exits.
  static const OpcodeTable &instance = *[] {
    auto *table = new OpcodeTable;
    for (auto addFamily :
         {addScalarAlu, addProgramControl, addVectorInteger, addVectorFloat, addVectorDivide,
          addVectorConvert, addVectorCompare, addCrossLane, addMatrix, addMemory, addLds})
      addFamily(*table);
    return table;
  }();
  return instance;
}

void OpcodeTable::add(std::string_view mnemonic, const Binder &binder) {
  [[maybe_unused]] bool isNew = rows.emplace(mnemonic, binder).second;
  assert(isNew && "two rows have one mnemonic");
}

const Binder *OpcodeTable::find(std::string_view mnemonic) const {
  auto row = rows.find(mnemonic);
  return row == rows.end() ? nullptr : &row->second;
}

} // namespace redscale::isa
