// redscale check: reports what files need that we do not implement.
#include "tools/redscale/commands.h"
#include "tools/redscale/needs.h"
#include "tools/redscale/output.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace redscale::tool {
namespace {

using catalog::releaseName;
using Entry = std::pair<const std::string, Need>;

/// Many of the runtime's older functions are undated, so releases before this one cannot be told
/// apart.
constexpr int firstDatedRelease = 12000;

/// The oldest CUDA release that has everything that the files need.
struct MinimumRelease {
  int release = catalog::undated;
  /// The functions and libraries that first appeared in that release.
  Strings causes;
  bool isExact = true;

  explicit MinimumRelease(const Needs &needs) {
    bool hasUndated = false;
    for (const auto &[name, need] : concat<const Entry>(needs.functions, needs.libraries)) {
      hasUndated |= need.since == catalog::undated;
      if (need.since > release)
        causes.clear();
      release = std::max(release, need.since);
      if (need.since == release)
        causes.push_back(name);
    }
    if (hasUndated && release < firstDatedRelease) {
      release = firstDatedRelease;
      causes.clear();
      isExact = false;
    }
  }
};

std::string firstFew(const Strings &names) {
  constexpr size_t shown = 3;
  std::string text = join(ArrayRef(names).take_front(shown), ", ");
  return names.size() > shown ? text + " and " + utostr(names.size() - shown) + " more" : text;
}

size_t countOf(const std::map<std::string, Need> &needs, catalog::Status status) {
  return count_if(needs, [&](const Entry &entry) { return entry.second.support.status == status; });
}

void printText(const Needs &needs) {
  for (const auto &[name, need] : concat<const Entry>(needs.libraries, needs.functions)) {
    if (need.isMet())
      continue;
    outs() << (need.function.empty() ? name : need.function);
    if (!need.function.empty() && need.function != name)
      outs() << " (as " << name << ')';
    outs() << " is " << describe(need.support) << "\n  needed by "
           << firstFew({need.users.begin(), need.users.end()}) << '\n';
  }
  for (const std::string &note : needs.notes)
    outs() << "note: " << note << '\n';

  outs() << counted(needs.functions.size(), "CUDA function") << " imported:";
  ListSeparator separator(",");
  for (auto [status, name] : enumerate(catalog::statusNames))
    outs() << separator << ' ' << countOf(needs.functions, catalog::Status(status)) << ' ' << name;
  outs() << '\n';
  if (MinimumRelease minimum(needs); minimum.release != catalog::undated)
    outs() << "Oldest CUDA release: " << releaseName(minimum.release)
           << (minimum.isExact ? ", for " + firstFew(minimum.causes) : " or older") << '\n';
}

json::Value toJson(const Entry &entry) {
  const auto &[name, need] = entry;
  json::Object row{{"name", jsonText(name)},
                   {"release", jsonTextOrNull(releaseName(need.since))},
                   {"files", json::Array(map_range(need.users, jsonText))}};
  if (!need.function.empty())
    row["function"] = jsonText(need.function);
  addSupport(row, need.support);
  return row;
}

} // namespace

Expected<int> check(const CommandLine &commandLine) {
  if (commandLine.operands.empty())
    return createStringError("check needs a file");
  Linkage linkage;
  for (const std::string &path : commandLine.operands)
    if (Error error = linkage.addFile(path))
      return error;
  Needs needs(linkage);
  bool isMet = all_of(concat<const Entry>(needs.functions, needs.libraries),
                      [](const Entry &entry) { return entry.second.isMet(); });
  if (commandLine.has(OPT_json)) {
    MinimumRelease minimum(needs);
    printJson(json::Object{{"ok", isMet},
                           {"oldest_release", jsonTextOrNull(releaseName(minimum.release))},
                           {"oldest_release_for", json::Array(map_range(minimum.causes, jsonText))},
                           {"imports", json::Array(map_range(needs.functions, toJson))},
                           {"libraries", json::Array(map_range(needs.libraries, toJson))},
                           {"notes", json::Array(map_range(needs.notes, jsonText))}});
  } else {
    printText(needs);
  }
  return isMet ? 0 : failed;
}

} // namespace redscale::tool
