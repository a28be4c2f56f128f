// What the subcommands' messages and reports have in common.
#pragma once

#include "llvm/Support/JSON.h"

namespace redscale::tool {

void printError(const llvm::Twine &message);

/// Makes a JSON string of text that may not be valid UTF-8.
llvm::json::Value jsonText(llvm::StringRef text);

/// Like jsonText, but null if the text is empty.
llvm::json::Value jsonTextOrNull(llvm::StringRef text);

void printJson(const llvm::json::Value &report);

/// As in "1 probe" and "2 probes".
std::string counted(size_t count, llvm::StringRef noun);

/// Flushes the stream, and fails if anything was lost.
llvm::Error finishWriting(llvm::raw_fd_ostream &stream, llvm::StringRef name);

} // namespace redscale::tool
