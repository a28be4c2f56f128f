#include "runtime/hip/imports.h"

#include "runtime/base/status.h"

#include <cstring>
#include <dlfcn.h>
#include <elf.h>
#include <link.h>
#include <span>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace redscale::hip {
namespace {

Elf64_Xword dynamicEntry(const link_map &library, Elf64_Sxword tag) {
  for (const Elf64_Dyn *entry = library.l_ld; entry->d_tag != DT_NULL; ++entry)
    if (entry->d_tag == tag)
      return entry->d_un.d_val;
  return 0;
}

/// Returns the table that a dynamic entry points to. The dynamic linker has already relocated it.
template <class T> const T *table(const link_map &library, Elf64_Sxword tag) {
  return reinterpret_cast<const T *>(dynamicEntry(library, tag));
}

bool overwrite(uintptr_t slot, void *value) {
  // The page is left writable, because we do not know whether it was read-only before.
  auto pageSize = static_cast<uintptr_t>(sysconf(_SC_PAGESIZE));
  if (mprotect(reinterpret_cast<void *>(slot & -pageSize), pageSize, PROT_READ | PROT_WRITE))
    return false;
  *reinterpret_cast<void **>(slot) = value;
  return true;
}

} // namespace

bool redirectImport(void *library, const char *name, void *replacement) {
  link_map *map = nullptr;
  if (dlinfo(library, RTLD_DI_LINKMAP, &map))
    return false;
  const auto *symbols = table<Elf64_Sym>(*map, DT_SYMTAB);
  const auto *names = table<char>(*map, DT_STRTAB);

  bool found = false;
  for (auto [start, size] : {std::pair{DT_JMPREL, DT_PLTRELSZ}, std::pair{DT_RELA, DT_RELASZ}}) {
    size_t count = dynamicEntry(*map, size) / sizeof(Elf64_Rela);
    for (const Elf64_Rela &relocation : std::span(table<Elf64_Rela>(*map, start), count)) {
      auto type = ELF64_R_TYPE(relocation.r_info);
      if ((type == R_X86_64_JUMP_SLOT || type == R_X86_64_GLOB_DAT) &&
          std::strcmp(names + symbols[ELF64_R_SYM(relocation.r_info)].st_name, name) == 0)
        found |= overwrite(map->l_addr + relocation.r_offset, replacement);
    }
  }
  if (!found)
    tellUser("cannot use this build of HIP: it does not import %s", name);
  return found;
}

} // namespace redscale::hip
