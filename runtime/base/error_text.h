// Finds an error's name and description in one of the tables that are generated from the manifest.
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
