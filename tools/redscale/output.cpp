#include "tools/redscale/output.h"

using namespace llvm;

namespace redscale::tool {

void printError(const Twine &message) { errs() << ("redscale: " + message + "\n").str(); }

json::Value jsonText(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

json::Value jsonTextOrNull(StringRef text) { return text.empty() ? nullptr : jsonText(text); }

void printJson(const json::Value &report) {
  json::OStream(outs(), /*IndentSize=*/2).value(report);
  outs() << '\n';
}

std::string counted(size_t count, StringRef noun) {
  return (Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

Error finishWriting(raw_fd_ostream &stream, StringRef name) {
  stream.flush();
  std::error_code problem = stream.error();
  stream.clear_error();
  return problem ? createStringError("cannot write " + name + ": " + problem.message())
                 : Error::success();
}

} // namespace redscale::tool
