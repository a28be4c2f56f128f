# Programs that the lit tests in run-tests/simulator drive.
add_library(simulator_harness STATIC harness.cpp)
target_link_libraries(simulator_harness PUBLIC redscale_simulator Threads::Threads)
target_compile_options(simulator_harness PUBLIC -O1 -Wno-missing-designated-field-initializers)

add_executable(simulator-run-kernel run_kernel.cpp)
add_executable(simulator-hsa-test hsa_test.cpp memory_cases.cpp queue_cases.cpp)
target_link_libraries(simulator-run-kernel PRIVATE simulator_harness)
target_link_libraries(simulator-hsa-test PRIVATE simulator_harness)
