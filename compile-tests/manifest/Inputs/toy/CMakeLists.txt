# Builds libtoy as Redscale's own build would, but with no path to runtime/.
cmake_minimum_required(VERSION 3.25)
project(Toy LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-Wall -Wextra -Werror)
include_directories(..)

set(REDSCALE_TOOLKIT ${PROJECT_BINARY_DIR}/toolkit)
add_library(redscale_cuda_headers INTERFACE)
target_include_directories(redscale_cuda_headers SYSTEM INTERFACE ${PUBLIC_HEADERS})
include(../../../../generator/Library.cmake)

redscale_api_library(toy handles.cpp vectors.cpp)
