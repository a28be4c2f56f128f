// Vector comparisons. Each has a v_cmp form that writes a mask and a v_cmpx form that writes EXEC.
#include "simulator/isa/float_bits.h"
#include "simulator/isa/lanewise.h"

namespace redscale::isa {
namespace {

void addBothForms(OpcodeTable &table, const std::string &name, const LanewiseOp &op) {
  table.add("v_cmp_" + name, op);
  table.add("v_cmpx_" + name, op.with(LanewiseOp::WritesExec));
}

template <class T> void addOrdered(OpcodeTable &table, const std::string &type) {
  addBothForms(table, "lt_" + type, lanewise([](T a, T b) { return a < b; }));
  addBothForms(table, "eq_" + type, lanewise([](T a, T b) { return a == b; }));
  addBothForms(table, "le_" + type, lanewise([](T a, T b) { return a <= b; }));
  addBothForms(table, "gt_" + type, lanewise([](T a, T b) { return a > b; }));
  addBothForms(table, "ge_" + type, lanewise([](T a, T b) { return a >= b; }));
  addBothForms(table, (std::is_integral_v<T> ? "ne_" : "neq_") + type,
               lanewise([](T a, T b) { return a != b; }));
}

// RDNA3 ISA, "V_CMP_CLASS_F32": after the two kinds of NaN, the bits run from -inf to +inf.
template <class T> unsigned classOf(T x) {
  if (isNan(x))
    return isSignalling(x) ? 0 : 1;
  unsigned size = isInfinite(x) ? 3 : biasedExponent(x) != 0 ? 2 : magnitudeBits(x) != 0;
  return isNegative(x) ? 5 - size : 6 + size;
}

template <class T> void addFloat(OpcodeTable &table, const std::string &type) {
  using Classes = std::conditional_t<sizeof(T) == 2, U16, U32>;
  addOrdered<T>(table, type);
  addBothForms(table, "lg_" + type, lanewise([](T a, T b) { return a < b || a > b; }));
  addBothForms(table, "o_" + type, lanewise([](T a, T b) { return !isNan(a) && !isNan(b); }));
  addBothForms(table, "u_" + type, lanewise([](T a, T b) { return isNan(a) || isNan(b); }));
  addBothForms(table, "nlt_" + type, lanewise([](T a, T b) { return !(a < b); }));
  addBothForms(table, "nle_" + type, lanewise([](T a, T b) { return !(a <= b); }));
  addBothForms(table, "ngt_" + type, lanewise([](T a, T b) { return !(a > b); }));
  addBothForms(table, "nge_" + type, lanewise([](T a, T b) { return !(a >= b); }));
  addBothForms(table, "nlg_" + type, lanewise([](T a, T b) { return !(a < b || a > b); }));
  LanewiseOp isOfClass = lanewise([](T x, Classes set) { return (set >> classOf(x) & 1) != 0; });
  addBothForms(table, "class_" + type, isOfClass.with(LanewiseOp::ReadsDenormals));
}

} // namespace

void addVectorCompare(OpcodeTable &table) {
  addOrdered<I16>(table, "i16");
  addOrdered<U16>(table, "u16");
  addOrdered<I32>(table, "i32");
  addOrdered<U32>(table, "u32");
  addOrdered<I64>(table, "i64");
  addOrdered<U64>(table, "u64");
  addFloat<F16>(table, "f16");
  addFloat<F32>(table, "f32");
  addFloat<F64>(table, "f64");
}

} // namespace redscale::isa
