# An ordinary CUDA project, which docs/guides/tutorial.md builds. Nothing in it is specific to
# Redscale, and NVIDIA's toolkit builds it too.
cmake_minimum_required(VERSION 3.25)
project(blur LANGUAGES CXX CUDA)

add_library(blur blur.cu)
set_target_properties(blur PROPERTIES CUDA_ARCHITECTURES "75;86")

add_executable(blur_test blur_test.cpp)
target_link_libraries(blur_test PRIVATE blur)

enable_testing()
add_test(NAME whole_blocks COMMAND blur_test 1024)
add_test(NAME partial_block COMMAND blur_test 1000)
