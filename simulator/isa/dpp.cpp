#include "simulator/isa/dpp.h"

namespace redscale::isa {
namespace {

constexpr int rowSize = 16;

// A DPP row operation. `source` gives the position that `place` reads, which may lie outside the
// row.
struct RowControl {
  const char *name;
  int (*source)(int place, int amount);
};

constexpr RowControl rowControls[] = {
    {"row_shl", [](int place, int amount) { return place + amount; }},
    {"row_shr", [](int place, int amount) { return place - amount; }},
    {"row_ror", [](int place, int amount) { return (place + rowSize - amount) % rowSize; }},
    {"row_share", [](int, int amount) { return amount; }},
    {"row_xmask", [](int place, int amount) { return place ^ amount; }},
};

template <class F> std::unique_ptr<Dpp> withinRows(F source) {
  auto dpp = std::make_unique<Dpp>();
  for (int lane = 0; lane < int(waveSize); ++lane) {
    int place = source(lane % rowSize);
    if (place >= 0 && place < rowSize)
      dpp->sourceLane[lane] = lane / rowSize * rowSize + place;
    else
      dpp->inRange &= ~laneBit[lane];
  }
  return dpp;
}

std::unique_ptr<Dpp> withinGroups(const std::vector<unsigned> &order) {
  int size = int(order.size());
  return withinRows([&](int place) { return place / size * size + int(order[place % size]); });
}

std::unique_ptr<Dpp> bindPattern(Syntax &syntax) {
  if (std::vector<unsigned> order = syntax.list("dpp8"); !order.empty()) {
    auto dpp = withinGroups(order);
    dpp->zeroIfInvalid = true;
    return dpp;
  }
  if (std::vector<unsigned> order = syntax.list("quad_perm"); !order.empty())
    return withinGroups(order);
  if (syntax.flag("row_mirror"))
    return withinRows([](int place) { return place ^ 15; });
  if (syntax.flag("row_half_mirror"))
    return withinRows([](int place) { return place ^ 7; });
  for (const RowControl &control : rowControls)
    if (auto amount = syntax.number(control.name))
      return withinRows([&](int place) { return control.source(place, int(*amount)); });
  return nullptr;
}

} // namespace

std::unique_ptr<Dpp> bindDpp(Syntax &syntax) {
  std::unique_ptr<Dpp> dpp = bindPattern(syntax);
  if (!dpp)
    return nullptr;
  dpp->zeroIfInvalid |= syntax.flag("bound_ctrl");
  dpp->fetchInactive = syntax.flag("fi");
  I64 rows = syntax.number("row_mask").value_or(0xf);
  I64 banks = syntax.number("bank_mask").value_or(0xf);
  for (unsigned lane = 0; lane < waveSize; ++lane)
    if (!(rows >> lane / rowSize & 1) || !(banks >> lane / 4 % 4 & 1))
      dpp->enabled &= ~laneBit[lane];
  return dpp;
}

U32 applyDpp(const Dpp &dpp, U32 exec, const Lanes &from, Lanes &to) {
  const Lanes source = from;
  U32 readable = dpp.fetchInactive ? allLanes : exec, valid = 0;
  for (unsigned lane = 0; lane < waveSize; ++lane) {
    bool isValid = dpp.inRange & laneBit[lane] && readable & laneBit[dpp.sourceLane[lane]];
    to[lane] = isValid ? source[dpp.sourceLane[lane]] : 0;
    valid |= isValid ? laneBit[lane] : 0;
  }
  return exec & dpp.enabled & (dpp.zeroIfInvalid ? allLanes : valid);
}

} // namespace redscale::isa
