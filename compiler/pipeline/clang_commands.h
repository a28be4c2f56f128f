// Turns Options into clang's command lines. Every default of a CUDA compile is in here.
#pragma once

#include "compiler/pipeline/pipeline.h"

namespace redscale::pipeline {

struct ClangCommands {
  frontend::ClangCommand device, host;
};

ClangCommands clangCommands(const Options &options, const Source &source);

} // namespace redscale::pipeline
