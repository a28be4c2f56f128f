// RDNA3 ISA, "Program Flow Control": branches, calls, waits, messages and the state registers.
#include "simulator/isa/integer_bits.h"
#include "simulator/isa/opcodes.h"
#include "simulator/isa/wave.h"

#include <atomic>

namespace redscale::isa {
namespace {

// An optional scalar destination and source, then the 16-bit immediate.
Binder control(Handler handler, Type result = Type::None, Type source = Type::None) {
  return [=](Syntax &syntax, Instruction &instruction) {
    instruction.execute = handler;
    if (result != Type::None)
      instruction.destination = syntax.destination(result);
    if (source != Type::None)
      instruction.sources[0] = syntax.source(source);
    instruction.immediate = I16(syntax.immediate());
  };
}

void nothing(Wave &, const Instruction &) {}

// Simulated memory instructions finish at once, but the host CPU may still buffer stores, so this
// is a real fence.
void fence(Wave &, const Instruction &) { std::atomic_thread_fence(std::memory_order_seq_cst); }

void waitForCounts(Wave &wave, const Instruction &instruction) {
  wave.counters.wait(instruction.immediate >> 10 & 63, instruction.immediate >> 4 & 63);
}

template <bool isVmCount> void waitForCount(Wave &wave, const Instruction &instruction) {
  constexpr unsigned any = WaitCounters::maxCount;
  unsigned count = (wave.read<U32>(instruction.sources[0]) & any) + (instruction.immediate & any);
  wave.counters.wait(isVmCount ? count : any, isVmCount ? any : count);
}

void waitUntilIdle(Wave &wave, const Instruction &instruction) {
  wave.counters.wait(0, 0);
  fence(wave, instruction);
}

template <Wave::State state> void enter(Wave &wave, const Instruction &) { wave.state = state; }

void branch(Wave &wave, const Instruction &instruction) { wave.pc += 4 * instruction.immediate; }

template <unsigned index, bool ifSet> void branchOn(Wave &wave, const Instruction &instruction) {
  if ((wave.sgprs[index] != 0) == ifSet)
    branch(wave, instruction);
}

void getPc(Wave &wave, const Instruction &instruction) {
  wave.write(instruction.destination, wave.pc);
}

void setPc(Wave &wave, const Instruction &instruction) {
  wave.pc = wave.read<U64>(instruction.sources[0]);
}

void swapPc(Wave &wave, const Instruction &instruction) {
  U64 target = wave.read<U64>(instruction.sources[0]);
  getPc(wave, instruction);
  wave.pc = target;
}

void call(Wave &wave, const Instruction &instruction) {
  getPc(wave, instruction);
  branch(wave, instruction);
}

// AMDGPU Backend guide, "Trap Handler ABI": without a debugger, the debug trap does nothing.
void trap(Wave &wave, const Instruction &instruction) {
  constexpr I32 debugTrap = 3;
  if ((instruction.immediate & 0xff) != debugTrap)
    wave.fail(Fault::Kind::Trap, "the kernel trapped");
}

void sendMessage(Wave &wave, const Instruction &instruction) {
  constexpr I32 interrupt = 1, deallocateVgprs = 3;
  if (instruction.immediate == interrupt)
    wave.machine->interrupt();
  else if (instruction.immediate != deallocateVgprs)
    wave.fail(Fault::Kind::IllegalInstruction, "this message is not modelled");
}

template <class T> void sendMessageWithReturn(Wave &wave, const Instruction &instruction) {
  constexpr I32 getRealtime = 0x83;
  if ((instruction.immediate & 0xff) == getRealtime)
    wave.write(instruction.destination, T(timestamp() / (1'000'000'000 / realtimeHz)));
  else
    wave.fail(Fault::Kind::IllegalInstruction, "this message is not modelled");
}

template <class T> void bindMessageWithReturn(Syntax &syntax, Instruction &instruction) {
  control(sendMessageWithReturn<T>, typeOf<T>())(syntax, instruction);
  instruction.completion = Completion::Unordered;
}

struct RegisterField {
  enum Id : uint8_t { ModeRegister = 1, HardwareId1 = 23, ShaderCycles = 29 };

  explicit RegisterField(I32 immediate)
      : id(immediate & 63), offset(immediate >> 6 & 31), width((immediate >> 11 & 31) + 1) {}

  U32 id, offset, width;
};

void getRegister(Wave &wave, const Instruction &instruction) {
  RegisterField field(instruction.immediate);
  U32 value = 0;
  switch (field.id) {
  case RegisterField::ModeRegister:
    value = wave.mode.bits;
    break;
  case RegisterField::HardwareId1:
    value = wave.hardwareId;
    break;
  case RegisterField::ShaderCycles:
    value = U32(timestamp() * (shaderClockMHz / 100) / 10) & 0xfffff;
    break;
  default:
    return wave.fail(Fault::Kind::IllegalInstruction, "this hardware register is not modelled");
  }
  wave.write(instruction.destination, extractField(value, field.offset, field.width));
}

void setModeField(Wave &wave, U32 offset, U32 width, U32 value) {
  U32 mask = U32(((U64(1) << width) - 1) << offset);
  wave.mode.bits = (wave.mode.bits & ~mask) | (value << offset & mask);
}

void setRegister(Wave &wave, const Instruction &instruction) {
  RegisterField field(instruction.immediate);
  if (field.id != RegisterField::ModeRegister)
    return wave.fail(Fault::Kind::IllegalInstruction, "only MODE can be written");
  setModeField(wave, field.offset, field.width, wave.read<U32>(instruction.sources[0]));
}

void bindSetRegister(Syntax &syntax, Instruction &instruction) {
  syntax.skipOperand();
  control(setRegister, Type::None, Type::B32)(syntax, instruction);
}

template <U32 offset> void setModeNibble(Wave &wave, const Instruction &instruction) {
  setModeField(wave, offset, 4, instruction.immediate);
}

} // namespace

void addProgramControl(OpcodeTable &table) {
  // These tune timing, which is not modelled.
  for (const char *hint :
       {"s_nop", "s_clause", "s_delay_alu", "s_setprio", "s_set_inst_prefetch_distance", "s_wakeup",
        "s_waitcnt_depctr", "s_waitcnt_expcnt", "s_icache_inv", "s_dcache_inv", "buffer_gl0_inv",
        "v_nop"})
    table.add(hint, control(nothing));
  for (const char *ordering : {"s_waitcnt_vscnt", "s_gl1_inv", "buffer_gl1_inv"})
    table.add(ordering, control(fence));

  table.add("s_waitcnt", control(waitForCounts));
  table.add("s_waitcnt_vmcnt", control(waitForCount<true>, Type::None, Type::B32));
  table.add("s_waitcnt_lgkmcnt", control(waitForCount<false>, Type::None, Type::B32));
  table.add("s_wait_idle", control(waitUntilIdle));

  table.add("s_endpgm", control(enter<Wave::State::Ended>));
  table.add("s_barrier", control(enter<Wave::State::AtBarrier>));
  table.add("s_sleep", control(enter<Wave::State::Sleeping>));
  table.add("s_trap", control(trap));

  table.add("s_branch", control(branch));
  table.add("s_cbranch_scc0", control(branchOn<sgpr::scc, false>));
  table.add("s_cbranch_scc1", control(branchOn<sgpr::scc, true>));
  table.add("s_cbranch_vccz", control(branchOn<sgpr::vcc, false>));
  table.add("s_cbranch_vccnz", control(branchOn<sgpr::vcc, true>));
  table.add("s_cbranch_execz", control(branchOn<sgpr::exec, false>));
  table.add("s_cbranch_execnz", control(branchOn<sgpr::exec, true>));
  table.add("s_getpc_b64", control(getPc, Type::B64));
  table.add("s_setpc_b64", control(setPc, Type::None, Type::B64));
  table.add("s_swappc_b64", control(swapPc, Type::B64, Type::B64));
  table.add("s_call_b64", control(call, Type::B64));

  table.add("s_sendmsg", control(sendMessage));
  table.add("s_sendmsg_rtn_b32", bindMessageWithReturn<U32>);
  table.add("s_sendmsg_rtn_b64", bindMessageWithReturn<U64>);
  table.add("s_getreg_b32", control(getRegister, Type::B32));
  table.add("s_setreg_b32", bindSetRegister);
  table.add("s_setreg_imm32_b32", bindSetRegister);
  table.add("s_round_mode", control(setModeNibble<0>));
  table.add("s_denorm_mode", control(setModeNibble<4>));
}

} // namespace redscale::isa
