#include "compiler/nvcc/command_line.h"
#include "compiler/support/error.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace llvm::opt;

namespace redscale::nvcc {
namespace {

#define OPTTABLE_STR_TABLE_CODE
#include "options.inc"
#undef OPTTABLE_STR_TABLE_CODE

#define OPTTABLE_PREFIXES_TABLE_CODE
#include "options.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info optionRows[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "options.inc"
#undef OPTION
};

const OptTable &optionTable() {
  static const struct Table : GenericOptTable {
    Table() : GenericOptTable(OptionStrTable, OptionPrefixesTable, optionRows) {}
  } table;
  return table;
}

constexpr size_t optionsFileDepthLimit = 16, optionsFileCountLimit = 10000;
constexpr size_t optionsFileMebibytes = 32, wordLimit = 500000;

using Words = SmallVector<const char *, 64>;

Expected<InputArgList> parseWords(ArrayRef<const char *> words) {
  unsigned missingIndex = 0, missingCount = 0;
  InputArgList parsed = optionTable().ParseArgs(words, missingIndex, missingCount);
  if (missingCount)
    return fail("'" + Twine(words[missingIndex]) + "' needs a value");
  return parsed;
}

/// Puts the words of each options file in place of its name.
class Expander {
public:
  explicit Expander(StringSaver &saver) : saver(saver) {}

  Error append(ArrayRef<const char *> words, unsigned depth = 0) {
    wordCount += words.size();
    if (wordCount > wordLimit)
      return fail("the command line and its options files have more than " + Twine(wordLimit) +
                  " words");
    Expected<InputArgList> parsed = parseWords(words);
    if (!parsed)
      return parsed.takeError();
    SmallVector<const Arg *> arguments(parsed->begin(), parsed->end());
    for (auto [position, argument] : enumerate(arguments)) {
      size_t end =
          position + 1 < arguments.size() ? arguments[position + 1]->getIndex() : words.size();
      Strings files;
      if (argument->getOption().matches(OPT_options_file))
        files = splitList(argument->getValue());
      else if (StringRef first = words[argument->getIndex()]; first.consume_front("@"))
        files = {first.str()};
      else
        append_range(expanded, words.take_front(end).drop_front(argument->getIndex()));
      for (const std::string &file : files)
        if (Error error = appendFile(file, depth))
          return error;
    }
    return Error::success();
  }

  Words expanded;

private:
  Error appendFile(StringRef path, unsigned depth) {
    if (depth == optionsFileDepthLimit)
      return fail("options files are nested more than " + Twine(depth) + " deep; does '" + path +
                  "' name itself?");
    if (++fileCount > optionsFileCountLimit)
      return fail("options files are named more than " + Twine(optionsFileCountLimit) + " times");
    Expected<std::string> text = read(path);
    if (!text)
      return fail("cannot read the options file '" + path + "': " + toString(text.takeError()));
    Words words;
    cl::TokenizeGNUCommandLine(*text, saver, words);
    return append(words, depth + 1);
  }

  /// Reads in chunks, because a pipe or a device such as /dev/zero has no size and may never end.
  Expected<std::string> read(StringRef path) {
    Expected<sys::fs::file_t> file = sys::fs::openNativeFileForRead(path);
    if (!file)
      return file.takeError();
    scope_exit close([&] { std::ignore = sys::fs::closeFile(*file); });
    std::string bytes;
    for (std::array<char, 16 << 10> chunk; byteCount <= optionsFileMebibytes << 20;) {
      Expected<size_t> size = sys::fs::readNativeFile(*file, chunk);
      if (!size)
        return size.takeError();
      if (*size == 0)
        return decode(bytes);
      bytes.append(chunk.data(), *size);
      byteCount += *size;
    }
    return fail("options files may hold " + Twine(optionsFileMebibytes) + " MiB together");
  }

  /// Editors on Windows write a byte order mark, and some write UTF-16.
  static Expected<std::string> decode(StringRef bytes) {
    std::string converted;
    if (ArrayRef<char> raw(bytes.data(), bytes.size()); hasUTF16ByteOrderMark(raw)) {
      if (!convertUTF16ToUTF8String(raw, converted))
        return fail("it is not valid UTF-16");
      bytes = converted;
    }
    bytes.consume_front("\xef\xbb\xbf");
    if (bytes.contains('\0'))
      return fail("it has a zero byte, so it is not text");
    return bytes.str();
  }

  StringSaver &saver;
  size_t wordCount = 0, fileCount = 0, byteCount = 0;
};

std::string asTyped(const Arg &argument) {
  return (argument.getAlias() ? argument.getAlias() : &argument)->getSpelling().rtrim('=').str();
}

Error checkArgument(const Arg &argument) {
  const Option &option = argument.getOption();
  const OptTable::Info &row = optionRows[option.getID() - 1];
  if (option.matches(OPT_refused_group))
    return fail("'" + asTyped(argument) + "' is not supported. " +
                StringRef(row.HelpText).split(") ").second);

  if (option.matches(OPT_optimize) || option.matches(OPT_threads))
    if (unsigned number = 0; StringRef(argument.getValue()).getAsInteger(10, number))
      return fail("'" + asTyped(argument) + "' takes a number, not '" + argument.getValue() + "'");

  if (!row.Values)
    return Error::success();
  SmallVector<StringRef> allowed(split(row.Values, ','));
  for (const std::string &value :
       option.matches(OPT_werror) ? splitList(argument.getValue()) : Strings{argument.getValue()})
    if (!is_contained(allowed, value))
      return fail("'" + value + "' is not a value of '" + asTyped(argument) + "', which takes " +
                  join(allowed, ", "));
  return Error::success();
}

} // namespace

Expected<CommandLine> CommandLine::parse(ArrayRef<const char *> arguments, StringSaver &saver) {
  Words words;
  cl::TokenizeGNUCommandLine(std::getenv("NVCC_PREPEND_FLAGS"), saver, words);
  append_range(words, arguments);
  cl::TokenizeGNUCommandLine(std::getenv("NVCC_APPEND_FLAGS"), saver, words);
  Expander expander(saver);
  if (Error error = expander.append(words))
    return error;
  Expected<InputArgList> parsed = parseWords(expander.expanded);
  if (!parsed)
    return parsed.takeError();
  for (const Arg *argument : *parsed)
    if (Error error = checkArgument(*argument))
      return error;
  return CommandLine(std::move(*parsed));
}

Error CommandLine::checkUnknownOptions() const {
  if (!has(OPT_UNKNOWN) || has(OPT_forward_to_compiler, OPT_forward_to_linker, OPT_forward_to_both))
    return Error::success();
  StringRef unknown = (*each(OPT_UNKNOWN).begin())->getValue();
  std::string nearest;
  if (optionTable().findNearest(unknown, nearest) <= 2)
    return fail("unknown option '" + unknown + "'; did you mean '" + nearest + "'?");
  return fail("unknown option '" + unknown +
              "'; if it is for the host compiler, write '-Xcompiler " + unknown + "'");
}

Strings CommandLine::list(OptionId id) const {
  Strings items;
  for (const Arg *argument : each(id))
    append_range(items, splitList(argument->getValue()));
  return items;
}

Strings CommandLine::toolOptions(OptionId id) const {
  Strings items;
  for (const Arg *argument : each(id))
    append_range(items, splitToolOptions(argument->getValue()));
  return items;
}

Strings splitList(StringRef list) {
  Strings items(1);
  bool isQuoted = false;
  int depth = 0;
  for (size_t index = 0; index < list.size(); ++index) {
    char c = list[index];
    if (c == '\\' && index + 1 < list.size()) {
      if (list[++index] != ',')
        items.back() += c;
      items.back() += list[index];
    } else if (c == ',' && !isQuoted && depth <= 0) {
      items.emplace_back();
    } else {
      isQuoted ^= c == '"';
      depth += isQuoted ? 0 : StringRef("([{").contains(c) - StringRef(")]}").contains(c);
      items.back() += c;
    }
  }
  erase(items, "");
  return items;
}

Strings splitToolOptions(StringRef list) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  Words words;
  for (const std::string &item : splitList(list))
    cl::TokenizeGNUCommandLine(item, saver, words);
  return {words.begin(), words.end()};
}

void printHelp(raw_ostream &stream) {
  optionTable().printHelp(stream, "nvcc [options] <file>...",
                          "Redscale's nvcc compiles CUDA source for AMD GPUs.");
}

void warn(const Twine &message) { WithColor::warning(errs(), "nvcc") << message << '\n'; }

} // namespace redscale::nvcc
