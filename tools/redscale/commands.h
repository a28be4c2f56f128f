// The subcommands of `redscale`. Each returns the exit status.
#pragma once

#include <span>
#include <string_view>

namespace redscale::tool {

using Arguments = std::span<const std::string_view>;

inline constexpr int failed = 1, misused = 2;

int env(Arguments arguments);

} // namespace redscale::tool
