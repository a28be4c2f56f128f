#include "tools/redscale/catalog.h"
#include "tools/redscale/output.h"

#include "llvm/Support/Regex.h"

using namespace llvm;

namespace redscale::tool::catalog {
namespace {

#include "generated/catalog.inc"

const Function *findByName(StringRef name) {
  const Function *found = std::ranges::find(functionRows, name, &Function::name);
  return found == std::end(functionRows) ? nullptr : found;
}

} // namespace

ArrayRef<Feature> features() { return featureRows; }
ArrayRef<Function> functions() { return functionRows; }
ArrayRef<Symbol> symbols() { return symbolRows; }

const Symbol *findSymbol(StringRef name, std::optional<int> major) {
  for (const Symbol &symbol : symbols())
    if (symbol.name == name &&
        (!major || (symbol.since / 1000 <= *major && *major < symbol.until / 1000)))
      return &symbol;
  return nullptr;
}

const Function *findFunction(StringRef name) {
  if (const Function *function = findByName(name))
    return function;
  if (const Symbol *symbol = findSymbol(name))
    return &symbol->function;
  // The manifest has no revisions for what is missing, such as cublasSgemm_v2_64.
  const Function *function = findByName(Regex("_v[0-9]+").sub("", name));
  return function && function->support.status == Status::Missing ? function : nullptr;
}

std::string releaseName(int release) {
  if (release == undated)
    return "";
  return std::to_string(release / 1000) + "." + std::to_string(release % 1000 / 10);
}

std::string describe(const Support &support) {
  std::string text(statusNames[int(support.status)]);
  if (!support.waiverKind.empty())
    text += " (" + support.waiverKind.str() + ")";
  return support.reason.empty() ? text : text + ": " + support.reason.str();
}

void addSupport(json::Object &object, const Support &support) {
  object["status"] = statusNames[int(support.status)];
  object["waiver"] = jsonTextOrNull(support.waiverKind);
  object["reason"] = jsonTextOrNull(support.reason);
}

} // namespace redscale::tool::catalog
