cmake_minimum_required(VERSION 3.25)
project(Redscale VERSION 0.1.0 LANGUAGES C CXX)

set(REDSCALE_LLVM /usr/lib/llvm-22 CACHE PATH "Prefix of LLVM, clang and lld 22")
set(REDSCALE_ROCM /opt/rocm CACHE PATH "Prefix with HIP 6, the HSA headers and the device libraries")
set(REDSCALE_DEPS ${PROJECT_BINARY_DIR}/deps CACHE PATH "Where the scripts install packages")
set(REDSCALE_SANITIZE "" CACHE STRING "A -fsanitize= list for the runtime and the simulator")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions guard our own invariants, so they stay on.
string(REPLACE "-DNDEBUG" "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra)
add_link_options(-fuse-ld=lld)
if(REDSCALE_SANITIZE)
  add_compile_options(-fsanitize=${REDSCALE_SANITIZE} -g1)
  add_link_options(-fsanitize=${REDSCALE_SANITIZE})
endif()
# For the instrumented runtime and the fuzzers. A C program may pass any int as one of CUDA's enums,
# and without -fstrict-enums the compiler assumes nothing about their range.
set(REDSCALE_ADDRESS_CHECKS -fsanitize=address,undefined -fno-sanitize=enum -fno-sanitize-recover=all)
include_directories(${PROJECT_SOURCE_DIR})

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)
find_package(LLVM 22.1 REQUIRED CONFIG PATHS ${REDSCALE_LLVM}/lib/cmake/llvm NO_DEFAULT_PATH)

enable_testing()
include(cmake/Ccache.cmake)
include(cmake/Precompile.cmake)
include(cmake/Toolkit.cmake)
include(cmake/Cccl.cmake)
include(cmake/Nvtx.cmake)
include(cmake/Rocm.cmake)
include(cmake/Lit.cmake)

foreach(part generator common compiler runtime simulator tools fuzz)
  add_subdirectory(${part})
endforeach()
include(cmake/Install.cmake)

# The runtime's tests again, under AddressSanitizer and UBSan. Those left out test other parts.
file(GLOB suites CONFIGURE_DEPENDS LIST_DIRECTORIES true ${PROJECT_SOURCE_DIR}/run-tests/*)
list(FILTER suites EXCLUDE REGEX
     "/(Inputs|checks|coverage|device|examples|fuzz|install|nvcc|random-programs|simulator|tools)$")
# queues.cu measures resident memory, and AddressSanitizer holds on to what is freed.
add_test(NAME sanitized COMMAND ${PROJECT_BINARY_DIR}/bin/lit --succinct --verbose -D sanitize
         "--filter-out=green-contexts/queues|robustness/(directories|full-disk|no-hip)" ${suites})
