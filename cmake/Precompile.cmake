# Precompiled headers. Parsing LLVM's headers or the C++ library's is most of the time that one of
# our files takes to compile. Only headers from outside the project belong in these lists, since a
# change to one recompiles every file of the target.
set(REDSCALE_STANDARD_HEADERS <algorithm> <atomic> <bitset> <chrono> <condition_variable> <deque>
    <functional> <map> <memory> <mutex> <optional> <set> <shared_mutex> <span> <string> <thread>
    <unordered_map> <variant> <vector>)
set(REDSCALE_LLVM_SUPPORT_HEADERS <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h>
    <llvm/Support/Error.h> <llvm/Support/FileSystem.h> <llvm/Support/raw_ostream.h>)
set(REDSCALE_LLVM_IR_HEADERS <llvm/ADT/SetVector.h> <llvm/ADT/StringExtras.h> <llvm/IR/IRBuilder.h>
    <llvm/IR/InstIterator.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/IntrinsicsAMDGPU.h>
    <llvm/IR/Module.h> <llvm/IR/PassManager.h> <llvm/IR/PatternMatch.h>)
set(REDSCALE_CLANG_HEADERS <clang/Basic/SourceManager.h> <clang/Lex/Preprocessor.h>
    <clang/Sema/Sema.h>)

# redscale_precompile(TARGET HEADER...), or redscale_precompile(TARGET REUSE_FROM OTHER) for a
# target that has the same compiler options as OTHER.
function(redscale_precompile target)
  # ccache can only store a precompiled header that has no timestamps.
  target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  if(ARGV1 STREQUAL REUSE_FROM)
    target_precompile_headers(${target} ${ARGN})
  else()
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()
