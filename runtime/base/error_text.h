// Looks an error up in one of the manifest's tables.
#pragma once

#include "generated/api_tables.h"

#include <algorithm>
#include <span>

namespace redscale {

inline const ErrorText *findErrorText(std::span<const ErrorText> table, int code) {
  auto found = std::ranges::find(table, code, &ErrorText::code);
  return found == table.end() ? nullptr : &*found;
}

} // namespace redscale
