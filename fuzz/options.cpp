// nvcc's command line. The input is an options file, which may name itself as "self".
#include "compiler/nvcc/api_level.h"
#include "compiler/nvcc/architectures.h"

#include "common/targets.h"
#include "fuzz/fuzzer.h"

#include <algorithm>
#include <fcntl.h>
#include <unistd.h>

using namespace redscale::nvcc;

namespace {

void requireMessage(llvm::Error error) {
  if (error)
    require(!toString(std::move(error)).empty(), "an error says something");
}

} // namespace

void fuzz(std::string_view input) {
  // With no slash, in either encoding, it can name no file outside the current directory.
  std::string text(input);
  std::ranges::replace(text, '/', '_');
  static const int file = open("self", O_WRONLY | O_CREAT, 0666);
  require(pwrite(file, text.data(), text.size(), 0) == ssize_t(text.size()) &&
              ftruncate(file, text.size()) == 0,
          "the current directory is writable");

  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::Expected<CommandLine> commandLine = CommandLine::parse({"-w", "@self"}, saver);
  if (!commandLine)
    return requireMessage(commandLine.takeError());
  requireMessage(commandLine->checkUnknownOptions());
  requireMessage(selectApiVersion(*commandLine, /*rootMajor=*/12).takeError());
  llvm::Expected<Architectures> chosen = selectArchitectures(*commandLine, redscale::targets[0]);
  require(!chosen || !chosen->targets.empty(), "there is a target");
  requireMessage(chosen.takeError());
  for (const std::string &item : commandLine->list(OPT_library))
    require(!item.empty(), "a list has no empty item");
  commandLine->toolOptions(OPT_linker_options);
}
