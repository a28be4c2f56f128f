// redscale features: shows the manifest.
#include "generated/api_levels.h"
#include "tools/redscale/catalog.h"
#include "tools/redscale/commands.h"
#include "tools/redscale/output.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace redscale::tool {
namespace {

using catalog::releaseName;
using catalog::Status;
using Functions = std::vector<const catalog::Function *>;

template <class Predicate> Functions functionsWhere(Predicate predicate) {
  Functions result;
  for (const catalog::Function &function : catalog::functions())
    if (predicate(function))
      result.push_back(&function);
  return result;
}

Functions functionsOf(StringRef feature) {
  return functionsWhere([&](const catalog::Function &each) { return each.feature == feature; });
}

size_t countOf(const Functions &functions, Status status) {
  return count_if(functions, [&](const auto *each) { return each->support.status == status; });
}

bool isOffered(const ApiLevel &level) { return StringRef(level.obstacles).empty(); }

/// Why CUDA_VERSION is no higher.
std::string whatHoldsTheVersion() {
  const ApiLevel *next =
      find_if(apiLevels, [](const ApiLevel &level) { return level.version > defaultApiVersion; });
  if (next == std::end(apiLevels))
    return "the manifest knows no later release";
  if (next->version / 1000 == defaultApiVersion / 1000)
    return "CUDA " + releaseName(next->version) + " lacks " + next->obstacles;
  return formatv("it is the last {0}.x release, and CUDA {1} changes signatures, so it is never "
                 "the default",
                 defaultApiVersion / 1000, next->version / 1000);
}

void printSummary() {
  outs() << "CUDA_VERSION is " << defaultApiVersion << " (CUDA " << releaseName(defaultApiVersion)
         << ").\nWhat holds it there: " << whatHoldsTheVersion() << ".\nnvcc --cuda-api offers:";
  for (const ApiLevel &level : make_filter_range(apiLevels, isOffered))
    outs() << ' ' << releaseName(level.version);
  outs() << '\n';
  if (const ApiLevel *level = find_if_not(apiLevels, isOffered); level != std::end(apiLevels))
    outs() << "CUDA " << releaseName(level->version) << " lacks: " << level->obstacles << '\n';

  constexpr const char *row = "{0,-26}{1,11}{2,8}{3,9}  {4}\n";
  outs() << '\n' << formatv(row, "FEATURE", "IMPLEMENTED", "WAIVED", "MISSING", "TITLE");
  for (const catalog::Feature &feature : catalog::features()) {
    Functions functions = functionsOf(feature.name);
    outs() << formatv(row, feature.name, countOf(functions, Status::Implemented),
                      countOf(functions, Status::Waived), countOf(functions, Status::Missing),
                      feature.title + (feature.isEssential ? " (essential)" : ""));
  }
}

void addSummary(json::Object &report) {
  json::Array releases, features;
  for (const ApiLevel &level : apiLevels)
    releases.push_back(json::Object{{"release", releaseName(level.version)},
                                    {"offered", isOffered(level)},
                                    {"lacks", jsonTextOrNull(level.obstacles)}});
  for (const catalog::Feature &feature : catalog::features()) {
    json::Object row{
        {"name", feature.name}, {"title", feature.title}, {"essential", feature.isEssential}};
    for (auto [status, name] : enumerate(catalog::statusNames))
      row[name] = countOf(functionsOf(feature.name), Status(status));
    features.push_back(std::move(row));
  }
  report["held_by"] = whatHoldsTheVersion();
  report["releases"] = std::move(releases);
  report["features"] = std::move(features);
}

auto symbolsOf(const catalog::Function &function) {
  return make_filter_range(catalog::symbols(), [&function](const catalog::Symbol &symbol) {
    return &symbol.function == &function;
  });
}

void print(const catalog::Function &function) {
  std::string release = function.isVersioned ? "before 12.0" : "not recorded";
  if (function.since != catalog::undated)
    release = releaseName(function.since);
  outs() << function.name << "\n  API:      " << function.api
         << "\n  feature:  " << function.feature << "\n  release:  " << release
         << "\n  status:   " << describe(function.support) << '\n';
  for (const catalog::Symbol &symbol : symbolsOf(function)) {
    outs() << "  symbol:   " << symbol.name;
    if (symbol.since != function.since)
      outs() << ", since " << releaseName(symbol.since);
    if (symbol.until != catalog::never)
      outs() << ", dropped in " << releaseName(symbol.until);
    if (symbol.support.status != function.support.status)
      outs() << ", " << describe(symbol.support);
    outs() << '\n';
  }
}

json::Value toJson(const catalog::Function *function) {
  json::Array symbols;
  for (const catalog::Symbol &symbol : symbolsOf(*function)) {
    json::Object row{{"name", symbol.name}, {"release", jsonTextOrNull(releaseName(symbol.since))}};
    row["dropped_in"] =
        jsonTextOrNull(symbol.until == catalog::never ? "" : releaseName(symbol.until));
    addSupport(row, symbol.support);
    symbols.push_back(std::move(row));
  }
  json::Object row{{"name", function->name},
                   {"api", function->api},
                   {"feature", function->feature},
                   {"release", jsonTextOrNull(releaseName(function->since))},
                   {"symbols", std::move(symbols)}};
  addSupport(row, function->support);
  return row;
}

Error unknownName(StringRef name) {
  constexpr unsigned farthest = 3;
  std::pair<unsigned, StringRef> nearest{farthest + 1, ""};
  for (const catalog::Function &function : catalog::functions())
    for (StringRef known : {function.name, function.feature})
      nearest = std::min(nearest, {name.edit_distance_insensitive(known, true, farthest), known});
  return createStringError(
      "the manifest has no function or feature '" + name + "'" +
      (nearest.second.empty() ? "" : "; did you mean '" + nearest.second.str() + "'?"));
}

Expected<Functions> select(const Strings &names) {
  Functions selected;
  for (const std::string &name : names) {
    const catalog::Function *function = catalog::findFunction(name);
    Functions found = function ? Functions{function} : functionsOf(name);
    if (found.empty())
      return unknownName(name);
    append_range(selected, found);
  }
  return selected;
}

} // namespace

Expected<int> features(const CommandLine &commandLine) {
  Expected<Functions> selected = select(commandLine.operands);
  if (!selected)
    return selected.takeError();
  if (commandLine.has(OPT_json)) {
    json::Object report{{"cuda_version", defaultApiVersion},
                        {"release", releaseName(defaultApiVersion)}};
    if (selected->empty())
      addSummary(report);
    else
      report["functions"] = json::Array(map_range(*selected, toJson));
    printJson(std::move(report));
  } else if (selected->empty()) {
    printSummary();
  } else {
    for (const catalog::Function *function : *selected)
      print(*function);
  }
  return countOf(*selected, Status::Implemented) == selected->size() ? 0 : failed;
}

} // namespace redscale::tool
