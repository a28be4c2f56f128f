#include "compiler/pipeline/memory_files.h"
#include "compiler/support/error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace redscale::pipeline {

std::string pathOf(const File &file) {
  if (file.contents && !sys::path::is_absolute(file.name))
    return memoryDirectory.str() + file.name;
  // clang would take such a name for an option. A lone "-" is standard input.
  return file.name.starts_with("-") && file.name != "-" ? "./" + file.name : file.name;
}

bool hasMemoryFiles(const Source &source) {
  return source.file.contents || !source.headers.empty();
}

bool mayHideDiskFiles(const Source &source) {
  return any_of(source.headers, [](const File &header) {
    SmallString<128> path(pathOf(header));
    sys::path::remove_dots(path, /*remove_dot_dot=*/true);
    return !path.starts_with(memoryDirectory);
  });
}

Expected<IntrusiveRefCntPtr<vfs::FileSystem>> fileSystemFor(const Source &source) {
  if (!hasMemoryFiles(source))
    return vfs::getRealFileSystem();
  auto memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const File &file : concat<const File>(ArrayRef(source.file), source.headers)) {
    if (!file.contents && &file != &source.file)
      return fail("the header '" + file.name + "' has no contents");
    // clang needs a zero byte after the text, so the text is copied.
    if (file.contents &&
        !memory->addFile(pathOf(file), 0, MemoryBuffer::getMemBufferCopy(*file.contents)))
      return fail("two different files in memory are called '" + file.name + "'");
  }
  auto files = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::getRealFileSystem());
  files->pushOverlay(memory);
  return files;
}

void restoreNames(Result &result) {
  auto restore = [](std::string &text) { text = join(split(text, memoryDirectory), ""); };
  for_each(result.dependencies, restore);
  for (Diagnostic &diagnostic : result.diagnostics)
    for (std::string *text : {&diagnostic.position.file, &diagnostic.message, &diagnostic.text})
      restore(*text);
}

} // namespace redscale::pipeline
